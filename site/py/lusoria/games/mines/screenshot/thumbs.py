"""A rough look at the cells of a lattice, which is enough to tell a board from its window."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.screenshot.lattice import Axis
from lusoria.games.mines.screenshot.planes import Plane

_SIDE = 6
"""A cell is redrawn this many pixels square, and the four by four inside are used."""
_CORNERS, _MIDDLE = (0, 3, 12, 15), (5, 6, 9, 10)
_SAME_GROUND = 14


class Thumbs:
    """Each answer is a share of the cells that are asked about."""

    def __init__(self, colours: Sequence[Plane], across: Axis, down: Axis) -> None:
        self._colours, self._across, self._down = colours, across, down
        self._row, self._ground = cache(self._draw_row), cache(self._find_ground)

    def alike(self, cells: Sequence[Cell], others: Sequence[Cell]) -> float:
        """Those whose colour one of `others` has."""
        known = set(map(self._ground, others))
        grounds = map(self._ground, cells)
        return share(any(dist(each, to) <= _SAME_GROUND for to in known) for each in grounds)

    def marked(self, cells: Sequence[Cell]) -> float:
        """Those with something in the middle that stands clear of the corners."""

        def spread(planes: Sequence[bytes], places: Sequence[int]) -> int:
            return max(abs(each[at] - each[0]) for each in planes for at in places)

        insides = map(self._inside, cells)
        return share(spread(each, _MIDDLE) > 15 + spread(each, _CORNERS) for each in insides)

    def flat(self, cells: Sequence[Cell]) -> float:
        insides = map(self._inside, cells)
        return share(all(max(each) - min(each) < 30 for each in planes) for planes in insides)

    def _find_ground(self, cell: Cell) -> tuple[int, ...]:
        return tuple(sorted(each)[len(each) // 2] for each in self._inside(cell))

    def _inside(self, cell: Cell) -> list[bytes]:
        left = cell[0] * _SIDE
        return [each.crop(left + 1, 1, left + 5, 5).data for each in self._row(cell[1])]

    def _draw_row(self, y: int) -> list[Plane]:
        spans = self._across.span, self._down.part(y, y + 1).span
        return [each.resampled(*spans, self._across.count * _SIDE, _SIDE) for each in self._colours]


def share(found: Iterable[bool]) -> float:
    listed = list(found)
    return sum(listed) / (len(listed) or 1)
