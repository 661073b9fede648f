"""Lifts the mark off a cell, clear of its ground, its bevel and the lines around it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from math import dist
from typing import NamedTuple

from lusoria.games.mines.screenshot.planes import Plane, bits, digits, summed
from lusoria.games.mines.screenshot.shapes import HEIGHT, WIDTH, Shape, misfits

Colour = tuple[int, ...]
Tile = Sequence[Plane]
"""The red, green and blue of a cell, redrawn `SIDE` pixels square."""
SIDE = 32
_FAINTEST, _FAINT = 12, 22
"""Between these contrasts, only a flag or a mine is told from the grain of a tile."""
_HEAVIEST, _LIGHT = 0.85, 0.26
_MEDIAN, _ENDS = 0.5, (0.125, 0.875)
_SHARES = (0.3, 0.5, 0.2)
_INNER, _CENTRE = 3, 9
"""How far in the ground is looked for, and the mark."""


def _square(inset: int) -> int:
    row = (1 << SIDE - inset) - (1 << inset)
    return sum(row << y * SIDE for y in range(inset, SIDE - inset))


_FACE, _INSIDE, _MIDDLE = _square(2), _square(_INNER), _square(_CENTRE)
_ROW, _COLUMN = (1 << SIDE) - 1, sum(1 << y * SIDE for y in range(SIDE))
_RULES = [
    line & _FACE
    for at in (*range(2, 7), *range(SIDE - 7, SIDE - 2))
    for line in (_ROW << at * SIDE, _COLUMN << at)
]


class Mark(NamedTuple):
    shape: Shape
    aspect: float
    height: float
    """As a share of the cell's."""
    colour: Colour
    contrast: int
    motley: float
    """How far the colour of its top is from that of its foot, as a flag's is from its pole's."""
    weight: float
    """The share of the inside of the cell that is not plainly ground."""

    @property
    def misfits(self) -> dict[str, float]:
        return misfits(self.shape, self.aspect)

    @property
    def is_flag_or_mine(self) -> bool:
        return min(self.misfits["F"], self.misfits["*"]) < 0.36


Lifted = tuple[Colour, Mark | None]


class Lifter:
    """A heavy digit can outweigh its ground, which is then among the lightest or darkest colours.

    Which it is, is found once for all the cells that have about the same colours and weight.
    """

    def __init__(self) -> None:
        self._ranks: dict[tuple[int, ...], float] = {}

    def ground_and_mark(self, tile: Tile) -> Lifted:
        end = SIDE - _INNER
        samples = [plane.crop(_INNER, _INNER, end, end).data[::5] for plane in tile]
        ground = tuple(sorted(levels)[len(levels) // 2] for levels in samples)
        mark = _mark(tile, ground)
        if mark is None or mark.contrast < 2 * _FAINT:
            return ground, mark

        @cache
        def lifted_at(rank: float) -> Lifted:
            if rank == _MEDIAN:
                return ground, mark
            other = sorted(zip(*samples, strict=True), key=sum)[int(rank * len(samples[0]))]
            return other, _mark(tile, other) if dist(other, ground) > 20 else None

        kind = (*(level // 24 for level in ground + mark.colour), round(mark.weight * 10))
        if kind not in self._ranks:
            is_plain = _oddness(mark) < 0.3 - mark.weight / 3
            fits = [] if is_plain else [at for at in _ENDS if _oddness(lifted_at(at)[1]) < 0.45]
            self._ranks[kind] = min((_MEDIAN, *fits), key=lambda at: _oddness(lifted_at(at)[1]))
        chosen = lifted_at(self._ranks[kind])
        return chosen if chosen[1] else (ground, mark)


def _oddness(mark: Mark | None) -> float:
    if mark is None or mark.weight > _HEAVIEST:
        return 9
    return min(mark.misfits.values()) + 3 * max(0, mark.height - 0.82, 0.28 - mark.height)


def _mark(tile: Tile, ground: Colour) -> Mark | None:
    depth = summed(tile, list(map(_distances, ground, _SHARES)))
    contrast = sorted(depth.crop(_CENTRE, _CENTRE, SIDE - _CENTRE, SIDE - _CENTRE).data)[-6]
    if contrast < _FAINTEST:
        return None
    weight = (bits(depth.data, contrast // 4) & _INSIDE).bit_count() / _INSIDE.bit_count()
    if contrast < _FAINT and weight > _HEAVIEST:
        return None
    # A hairline never reaches the depth of the mark's thick strokes.
    level = round(contrast * (0.38 if weight < _LIGHT else 0.5))
    ink = _central(bits(depth.data, level))
    if ink.bit_count() < 10:
        return None
    top, bottom = ((ink & -ink).bit_length() - 1) // SIDE, (ink.bit_length() - 1) // SIDE + 1
    columns = [x for x in range(SIDE) if ink & _COLUMN << x]
    left, width, height = columns[0], columns[-1] + 1 - columns[0], bottom - top
    across = left, left + width * (WIDTH + 1) / WIDTH
    stretched = depth.resampled(across, (top, bottom), WIDTH + 1, HEIGHT)
    core = ink & bits(depth.data, contrast * 5 // 8) or ink
    upper = core & (1 << (top + height // 2) * SIDE) - 1
    foot = core >> (bottom - height // 3) * SIDE << (bottom - height // 3) * SIDE
    mark = Mark(
        Shape.of(bits(stretched.data, level)),
        width / height,
        height / SIDE,
        _mean(tile, core),
        contrast,
        dist(_mean(tile, upper or core), _mean(tile, foot or core)),
        weight,
    )
    return mark if contrast >= _FAINT or mark.is_flag_or_mine else None


def _central(ink: int) -> int:
    """The ink that is joined to the middle of the cell, once its bevels and lines are gone."""
    for rule in [rule for rule in _RULES if (ink & rule).bit_count() > 0.88 * rule.bit_count()]:
        ink &= ~rule
    ink &= _FACE
    found, wider = 0, ink & _MIDDLE
    while wider != found:
        found = wider
        wide = found | found << 1 | found >> 1
        wider = (wide | wide << SIDE | wide >> SIDE) & ink
    return found


def _mean(tile: Tile, area: int) -> Colour:
    chosen = digits(area, SIDE * SIDE).encode().replace(b"0", b"\0")
    return tuple(sum(compress(plane.data, chosen)) // area.bit_count() for plane in tile)


@lru_cache(maxsize=768)
def _distances(level: int, share: float) -> bytes:
    return bytes([int(abs(other - level) * share) for other in range(256)])
