"""Pictures at a phone's size: 25 copies of a camera's 5 MB would stall a pub's Wi-Fi."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

_LONGEST_SIDE = 1000
_SMALL_ENOUGH_BYTES = 150_000


@lru_cache(maxsize=32)
def shrunk(path: Path) -> bytes | None:
    """As WebP, or None for what is small already, moves, or is no picture that Pillow reads."""
    if path.stat().st_size <= _SMALL_ENOUGH_BYTES:
        return None
    try:
        with Image.open(path, formats=("JPEG", "PNG", "GIF", "WEBP")) as picture:
            # A camera's JPEG may hold a second frame, for depth or HDR.
            if picture.format != "MPO" and getattr(picture, "is_animated", False):
                return None
            picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            ImageOps.exif_transpose(picture).save(small := BytesIO(), "WEBP")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return small.getvalue()
