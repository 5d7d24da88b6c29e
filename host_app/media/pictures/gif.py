"""GIF: its frames, their timing and the number of loops."""

import re
import struct

from host_app.media.faults import Unplayable
from host_app.media.pictures.pixels import Limits

_BLOCK = re.compile(b"[!,;]")
_LOOPS = (b"!\xff\x0bNETSCAPE2.0\3\1", b"!\xff\x0bANIMEXTS1.0\3\1")


def clean(data: bytes, limits: Limits) -> bytes:
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at, frames = 13 + _palette(flags), 0
    kept = bytearray(data[:at])
    while (found := _BLOCK.search(data, at)) and found[0] != b";":
        start = found.start()
        if found[0] == b"!":
            at = _after_pieces(data, start + 2)
            if data.startswith(b"!\xf9\4", start):
                kept += data[start : start + 7] + b"\0"
            elif data.startswith(_LOOPS, start):
                kept += data[start : start + 18] + b"\0"
        elif start + 10 < len(data):
            left, top, across, down, flags = struct.unpack_from("<4HB", data, start + 1)
            # A frame that overhangs makes the picture larger.
            width, height = max(width, left + across), max(height, top + down)
            limits.check(width, height)
            at = _after_pieces(data, start + 11 + _palette(flags))
            kept += data[start:at]
            frames += 1
        else:
            break
    if not frames:
        raise Unplayable
    return bytes(kept + b";")


def _palette(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _after_pieces(data: bytes, at: int) -> int:
    while at < len(data) and data[at]:
        at += data[at] + 1
    return at + 1
