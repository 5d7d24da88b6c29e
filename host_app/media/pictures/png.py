"""PNG, still or moving."""

import struct
import zlib
from collections.abc import Iterator

from host_app.media.faults import Unplayable
from host_app.media.pictures import exif, icc
from host_app.media.pictures.pixels import Limits

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_CHUNKS = (b"gAMA", b"cHRM", b"sRGB", b"cICP", b"mDCV", b"cLLI")
_DRAWING = (b"PLTE", b"tRNS", b"IDAT", b"acTL", b"fcTL", b"fdAT")
# The most that Pillow will unpack.
_LONGEST_PROFILE = 1_000_000


def clean(data: bytes, limits: Limits) -> bytes:
    if data[12:16] != b"IHDR":
        raise Unplayable
    limits.check(*struct.unpack_from(">II", data, 16))
    kept, has_pixels = bytearray(), False
    rewritten: dict[bytes, bytes] = {}
    for kind, body in chunks(data):
        if kind in _DRAWING or kind in COLOUR_CHUNKS:
            kept += _chunk(kind, body)
            has_pixels |= kind == b"IDAT"
        elif kind == b"eXIf":
            rewritten[kind] = exif.orientation_only(body)
        elif kind == b"iCCP" and kind not in rewritten:
            rewritten[kind] = _profile(body)
    if not has_pixels:
        raise Unplayable
    head = [_chunk(kind, body) for kind, body in rewritten.items() if body]
    return b"".join((SIGNATURE, _chunk(b"IHDR", data[16:29]), *head, kept, _chunk(b"IEND", b"")))


def chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        # A browser shows what there is of a picture that is cut short.
        if kind == b"IEND" or (at + 8 + size > len(data) and kind != b"IDAT"):
            return
        yield kind, data[at + 8 : at + 8 + size]
        at += size + 12


def _profile(body: bytes) -> bytes:
    try:
        profile = zlib.decompressobj().decompress(body.partition(b"\0")[2][1:], _LONGEST_PROFILE)
    except zlib.error:
        return b""
    return b"ICC\0\0" + zlib.compress(cleaned) if (cleaned := icc.clean(profile)) else b""


def _chunk(kind: bytes, body: bytes) -> bytes:
    return b"".join((len(body).to_bytes(4), kind, body, zlib.crc32(kind + body).to_bytes(4)))
