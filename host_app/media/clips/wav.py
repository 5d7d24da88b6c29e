"""WAV: the format and the samples."""

import re
import struct
from typing import IO

from host_app.media.clips import mp3, tags
from host_app.media.faults import Unplayable
from host_app.media.source import Source

_CHUNK_NAME = re.compile(rb"[\w ]{4}")
_TAG_CHUNK = re.compile(rb"LIST.{4}(?:INFO|adtl)|(?:id3|ID3) .{4}ID3", re.DOTALL)
_MP3 = b"\x55\0"


def recognises(opening: bytes) -> bool:
    return opening[:4] in (b"RIFF", b"RF64") and opening[8:12] == b"WAVE"


def clean(source: Source, out: IO[bytes]) -> str:
    form, samples = _parts(source)
    if form.startswith(_MP3):
        return mp3.clean(samples, out)
    head = b"WAVE" + struct.pack("<4sI", b"fmt ", len(form)) + form + bytes(len(form) % 2)
    head += struct.pack("<4sI", b"data", samples.size)
    padding = bytes(samples.size % 2)
    out.write(struct.pack("<4sI", b"RIFF", len(head) + samples.size + len(padding)) + head)
    samples.copy(0, samples.size, out)
    out.write(padding)
    return "audio/wav"


def _parts(source: Source) -> tuple[bytes, Source]:
    at, form, samples, long_size = 12, b"", None, 0
    while at + 8 <= source.size and not (form and samples):
        name, size = struct.unpack("<4sI", source.read(at, 8))
        at += 8
        if name == b"ds64":
            long_size = int.from_bytes(source.read(at + 8, 8), "little")
        elif name == b"fmt ":
            extra = int.from_bytes(source.read(at + 16, 2), "little")
            form = source.read(at, min(size, 18 + extra))
        elif name == b"data":
            size = long_size or size
            if not 0 < size <= source.size - at:
                # A recorder that was stopped, or wrote to a pipe, never filled in the size.
                rest = tags.before_trailing(source.between(at, source.size))
                size = rest.find(_TAG_CHUNK, 0)
            samples = source.between(at, at + size)
        at += size
        # Some writers leave out the byte that should follow a chunk of odd size.
        if size % 2 and not _CHUNK_NAME.fullmatch(source.read(at, 4)):
            at += 1
    if len(form) < 14 or not (samples and samples.size):
        raise Unplayable
    return form, samples
