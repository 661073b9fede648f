"""What each cell looks like, and which cells look alike."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import dist
from typing import NamedTuple

from lusoria.games.mines.screenshot.extent import Frame
from lusoria.games.mines.screenshot.planes import Plane, bits, digits, summed
from lusoria.games.mines.screenshot.shapes import HEIGHT, WIDTH, Shape

Colour = tuple[int, ...]
_SIDE, _THUMB = 32, 8
"""Each cell is redrawn at both sizes."""
_FAINTEST = 22
_MARGIN = 7
_SHARES = (0.3, 0.5, 0.2)


def _square(inset: int) -> int:
    row = (1 << _SIDE - inset) - (1 << inset)
    return sum(row << y * _SIDE for y in range(inset, _SIDE - inset))


_FACE, _MIDDLE, _ROW = _square(2), _square(9), (1 << _SIDE) - 1
_COLUMN = sum(1 << y * _SIDE for y in range(_SIDE))
_OUTER = [*range(_MARGIN), *range(_SIDE - _MARGIN, _SIDE)]
_RULES = [line & _FACE for at in _OUTER for line in (_ROW << at * _SIDE, _COLUMN << at)]
_RIM = [
    not (0 < x < _THUMB - 1 and 0 < y < _THUMB - 1) for y in range(_THUMB) for x in range(_THUMB)
]


class Mark(NamedTuple):
    shape: Shape
    aspect: float
    height: float
    """As a share of the cell's."""
    colour: Colour
    contrast: int


class Look(NamedTuple):
    ground: Colour
    rim: Colour
    """The colours all round its edge, where a bevel shows."""
    mark: Mark | None

    def tile_distance(self, other: "Look") -> float:
        """In levels of colour, heedless of the marks."""
        return dist(self.ground, other.ground) / 3.5 + dist(self.rim, other.rim) / 18

    def is_like(self, other: "Look") -> bool:
        mine, theirs = self.mark, other.mark
        if mine is None or theirs is None:
            return mine is theirs and self.tile_distance(other) < 2.5
        return (
            dist(mine.colour, theirs.colour) < 45
            and abs(mine.aspect - theirs.aspect) < 0.2
            and mine.shape.distance(theirs.shape) < 0.17
            and self.tile_distance(other) < 20
        )


class Group(NamedTuple):
    look: Look
    cells: list[int]
    """Their places in reading order."""


def groups(colours: Sequence[Plane], frame: Frame) -> list[Group]:
    """The largest comes first."""
    found: list[Group] = []
    for index, look in enumerate(_looks(colours, frame)):
        group = next((group for group in found if look.is_like(group.look)), None)
        if group is None:
            found.append(group := Group(look, []))
        group.cells.append(index)
    return sorted(found, key=lambda group: -len(group.cells))


def _looks(colours: Sequence[Plane], frame: Frame) -> list[Look]:
    across, down = frame[:2]
    size = across.count * _SIDE, down.count * _SIDE
    board = [plane.resampled(across.span, down.span, *size) for plane in colours]
    small = across.count * _THUMB, down.count * _THUMB
    thumbs = [plane.resampled(across.span, down.span, *small) for plane in colours]
    return [
        _look(_tile(board, x, y, _SIDE), _tile(thumbs, x, y, _THUMB))
        for y in range(down.count)
        for x in range(across.count)
    ]


def _tile(planes: Sequence[Plane], x: int, y: int, side: int) -> tuple[Plane, ...]:
    return tuple(each.crop(x * side, y * side, (x + 1) * side, (y + 1) * side) for each in planes)


@lru_cache(maxsize=64)
def _look(tile: Sequence[Plane], thumb: Sequence[Plane]) -> Look:
    ground = tuple(_median(plane.crop(4, 4, _SIDE - 4, _SIDE - 4).data[::5]) for plane in tile)
    rim = tuple(level for plane in thumb for level in compress(plane.data, _RIM))
    return Look(ground, rim, _mark(tile, ground))


def _mark(tile: Sequence[Plane], ground: Colour) -> Mark | None:
    depth = summed(tile, list(map(_distances, ground, _SHARES)))
    contrast = sorted(depth.crop(9, 9, _SIDE - 9, _SIDE - 9).data)[-6]
    if contrast < _FAINTEST:
        return None
    level = contrast // 2
    ink = _central(bits(depth.data, level))
    if ink.bit_count() < 10:
        return None
    text = digits(ink, _SIDE * _SIDE)
    top, bottom = text.index("1") // _SIDE, text.rindex("1") // _SIDE + 1
    columns = [x for x in range(_SIDE) if ink & _COLUMN << x]
    left, right = columns[0], columns[-1] + 1
    stretched = depth.resampled(
        (left, right + (right - left) / WIDTH), (top, bottom), WIDTH + 1, HEIGHT
    )
    core = digits(ink & bits(depth.data, contrast * 3 // 4) or ink, _SIDE * _SIDE)
    chosen = core.encode().replace(b"0", b"\0")
    colour = tuple(sum(compress(plane.data, chosen)) // core.count("1") for plane in tile)
    height = bottom - top
    shape = Shape.of(bits(stretched.data, level))
    return Mark(shape, (right - left) / height, height / _SIDE, colour, contrast)


def _central(ink: int) -> int:
    """The ink that is joined to the middle of the cell, once its bevels and lines are gone."""
    for rule in [rule for rule in _RULES if (ink & rule).bit_count() > 0.8 * (_SIDE - 4)]:
        ink &= ~rule
    ink &= _FACE
    found, wider = 0, ink & _MIDDLE
    while wider != found:
        found = wider
        wide = found | found << 1 | found >> 1
        wider = (wide | wide << _SIDE | wide >> _SIDE) & ink
    return found


@lru_cache(maxsize=768)
def _distances(level: int, share: float) -> bytes:
    return bytes([int(abs(other - level) * share) for other in range(256)])


def _median(levels: bytes) -> int:
    return sorted(levels)[len(levels) // 2]
