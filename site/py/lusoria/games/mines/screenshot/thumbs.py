"""A rough look at the cells of a lattice, which is enough to tell a board from its window."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import dist

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.screenshot.lattice import Axis
from lusoria.games.mines.screenshot.planes import Plane

_MESH = [((x + 3.5) / 18, (y + 3.5) / 18) for y in range(12) for x in range(12)]
_RING = [(x, y) for x in (0.22, 0.5, 0.78) for y in (0.22, 0.5, 0.78) if (x, y) != (0.5, 0.5)]
"""Points in a cell, as shares of its sides."""
_CORNERS, _MIDDLE = (0, 3, 12, 15), (5, 6, 9, 10)
_SAME_GROUND = 14


class Thumbs:
    """Each answer is a share of the cells that are asked about."""

    def __init__(self, colours: Sequence[Plane], across: Axis, down: Axis) -> None:
        self._colours, self._across, self._down = colours, across, down
        self._ground, self._inside = cache(self._find_ground), cache(self._draw)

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
        places = self._places(cell, _RING)
        return tuple(
            sorted(map(each.data.__getitem__, places))[len(places) // 2] for each in self._colours
        )

    def _draw(self, cell: Cell) -> list[bytes]:
        """Its middle two thirds, redrawn four pixels square."""
        fine = self._places(cell, _MESH)
        planes = (Plane(bytes(map(each.data.__getitem__, fine)), 12) for each in self._colours)
        return [plane.resampled((0, 12), (0, 12), 4, 4).data for plane in planes]

    def _places(self, cell: Cell, points: Sequence[tuple[float, float]]) -> list[int]:
        (left, wide, _), (top, high, _) = self._across.part(cell[0], 0), self._down.part(cell[1], 0)
        width, last = self._colours[0].width, len(self._colours[0].data) - 1
        return [min(int(top + y * high) * width + int(left + x * wide), last) for x, y in points]


def share(found: Iterable[bool]) -> float:
    listed = list(found)
    return sum(listed) / (len(listed) or 1)
