"""Screenshots, which the browser or Pillow decodes and a game then reads."""

import re
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit

_MOST_PIXELS = 40_000_000
_MOST_READ = 4_200_000
_SIGNATURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff[\xdb-\xef]|RIFF....WEBP", re.DOTALL)


class Pixels(NamedTuple):
    rgba: bytes
    """Row by row, laid over white."""
    width: int
    height: int


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def size_to_read(width: int, height: int) -> tuple[int, int]:
    """What to scale a picture to. Ask before decoding it, since one past the limit is refused.

    >>> size_to_read(1920, 1080), size_to_read(3840, 2160)
    ((1920, 1080), (2733, 1537))
    """
    if width * height > _MOST_PIXELS:
        raise too_large()
    if not width * height:
        raise damaged()
    scale = min(1.0, (_MOST_READ / (width * height)) ** 0.5)
    return max(1, round(width * scale)), max(1, round(height * scale))


def too_large() -> OverLimit:
    return OverLimit("This picture is larger than the limit of 40 megapixels.")


def damaged() -> BadInput:
    return BadInput("This picture is damaged or cut short, so it cannot be read.")
