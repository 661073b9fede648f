"""What the solver needs of a grid beyond the rules. A cell's *index* is the number of its bit."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from lusoria.games.mines.grid import Cell, Cells, Grid

Counts = tuple[Cells, Cells, Cells, Cells]
"""A number for every cell: the cells whose number has a 1, a 2, a 4 and an 8 in it."""


def indices(cells: Cells) -> Iterator[int]:
    """The index of each cell, from the last to the first."""
    while cells:
        index = cells.bit_length() - 1
        yield index
        cells ^= 1 << index


def first(cells: Cells) -> int:
    """The index of the first cell in reading order."""
    return (cells & -cells).bit_length() - 1


def union(sets: Iterable[Cells]) -> Cells:
    whole = 0
    for cells in sets:
        whole |= cells
    return whole


def leading_to(cells: Cells, step: int) -> Cells:
    """The places from which adding `step` to the index reaches one of `cells`."""
    return cells >> step if step >= 0 else cells << -step


class Geometry(Grid):
    """Get one from `geometry_of`.

    >>> grid = geometry_of(3, 2)
    >>> list(grid.cells(grid.ring(0) & grid.everything))
    [(1, 0), (0, 1), (1, 1)]
    """

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        stride = self.stride
        self._ring = 0b111 | 0b101 << stride | 0b111 << 2 * stride
        self.steps = sorted({y * stride + x for y in (-1, 0, 1) for x in (-1, 0, 1)} - {0})
        """What to add to an index to reach each neighbour."""
        reach = {y * stride + x for y in range(3) for x in range(-2, 3) if abs(x * y) < 4}
        self.pair_steps = sorted(step for step in reach if step > 0)
        """The steps forward to the cells that share two neighbours or more with a cell."""

    def cell(self, index: int) -> Cell:
        return index % self.stride, index // self.stride

    def ring(self, index: int) -> Cells:
        """One cell's neighbours, and some bits off the board."""
        return self._ring << index >> self.stride + 1

    def count_around(self, cells: Cells) -> Counts:
        """How many of `cells` lie in the 3x3 block round each cell: a binary adder, run on all."""
        stride, left, right = self.stride, cells << 1, cells >> 1
        ones = left ^ cells ^ right
        twos = left & right | cells & (left ^ right)
        above, below = ones << stride, ones >> stride
        carry = above & below | ones & (above ^ below)
        ones ^= above ^ below
        above, below = twos << stride, twos >> stride
        fours = above & below | twos & (above ^ below)
        twos ^= above ^ below
        return ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry


@lru_cache(maxsize=8)
def geometry_of(width: int, height: int) -> Geometry:
    return Geometry(width, height)
