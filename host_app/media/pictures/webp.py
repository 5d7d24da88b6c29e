"""WebP, still or moving."""

import struct
from collections.abc import Iterator

from host_app.media.faults import Unplayable
from host_app.media.pictures import exif, icc
from host_app.media.pictures.pixels import Limits

_PIXELS = (b"ALPH", b"VP8 ", b"VP8L")
_HAS_PROFILE, _HAS_ALPHA, _HAS_EXIF, _MOVES = 0x20, 0x10, 0x08, 0x02


def clean(data: bytes, limits: Limits) -> bytes:
    kept, extended, profile, turn = bytearray(), b"", b"", b""
    for kind, body in _chunks(data[12 : 8 + int.from_bytes(data[4:8], "little")]):
        if kind == b"VP8X" and not extended:
            extended = body
            width, height = (1 + int.from_bytes(body[at : at + 3], "little") for at in (4, 7))
            limits.check_webp(width, height)
        elif kind == b"ICCP":
            profile = icc.clean(body)
        elif kind == b"EXIF":
            turn = exif.orientation_only(body)
        elif kind == b"ANIM":
            kept += _chunk(kind, body[:6])
        elif kind == b"ANMF":
            parts = (_chunk(*each) for each in _chunks(body[16:]) if each[0] in _PIXELS)
            kept += _chunk(kind, body[:16] + b"".join(parts))
        elif kind in _PIXELS:
            if kind != b"ALPH":
                limits.check_webp(*_size(kind, body))
            kept += _chunk(kind, body)
    if not kept:
        raise Unplayable
    if not extended:
        return _chunk(b"RIFF", b"WEBP" + kept)
    flags = extended[0] & (_HAS_ALPHA | _MOVES)
    flags |= (_HAS_PROFILE if profile else 0) | (_HAS_EXIF if turn else 0)
    head = _chunk(b"VP8X", bytes((flags, 0, 0, 0)) + extended[4:10])
    return _chunk(b"RIFF", b"WEBP" + head + _chunk(b"ICCP", profile) + kept + _chunk(b"EXIF", turn))


def _size(kind: bytes, body: bytes) -> tuple[int, int]:
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", body, 1)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", body, 6)
    return width & 0x3FFF, height & 0x3FFF


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        kind, size = struct.unpack_from("<4sI", data, at)
        yield kind, data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack("<4sI", kind, len(body)) + body + bytes(len(body) % 2) if body else b""
