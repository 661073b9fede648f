"""The geometry of a board, with each set of cells held as one big integer.

Cell (x, y) is bit `y * stride + x`. The stride is one more than the width: the spare column
catches what a shift pushes off the end of a row, so "all neighbours" is four shifts and a mask.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

Cell = tuple[int, int]
"""(x, y), from 0 at the top left."""
Cells = int
"""A set of cells, one bit each."""

_BIT_TO_BYTE = bytes.maketrans(b"01", b"\0\1")


class Grid:
    """Get one from `grid_of`.

    >>> grid = grid_of(3, 2)
    >>> list(grid.cells(grid.around(grid.bit(0, 0))))
    [(0, 0), (1, 0), (0, 1), (1, 1)]
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.area = width * height
        self.stride = width + 1
        self._row = (1 << width) - 1
        self.everything: Cells = self.from_dense((1 << self.area) - 1)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def bit(self, x: int, y: int) -> Cells:
        return 1 << y * self.stride + x

    def bits(self, cells: Iterable[Cell]) -> Cells:
        found, stride = 0, self.stride
        for x, y in cells:
            found |= 1 << y * stride + x
        return found

    def places(self, cells: Cells) -> list[int]:
        """The bit numbers of `cells`, in reading order."""
        return [place for place, bit in enumerate(f"{cells:b}"[::-1]) if bit == "1"]

    def cells(self, cells: Cells) -> Iterator[Cell]:
        """In reading order."""
        while cells:
            lowest = cells & -cells
            y, x = divmod(lowest.bit_length() - 1, self.stride)
            yield x, y
            cells ^= lowest

    def around(self, cells: Cells) -> Cells:
        """`cells` and all their neighbours."""
        band = cells | cells << 1 | cells >> 1
        return (band | band << self.stride | band >> self.stride) & self.everything

    def to_dense(self, cells: Cells) -> int:
        """Without the spare column: cell (x, y) is bit `y * width + x`."""
        dense = 0
        for y in range(self.height):
            dense |= (cells >> y * self.stride & self._row) << y * self.width
        return dense

    def from_dense(self, dense: int) -> Cells:
        cells = 0
        for y in range(self.height):
            cells |= (dense >> y * self.width & self._row) << y * self.stride
        return cells

    def to_text(self, cells: Cells) -> str:
        """A "1" or a "0" for each cell, in reading order."""
        return f"{self.to_dense(cells):0{self.area}b}"[::-1]

    def from_text(self, text: str) -> Cells:
        return self.from_dense(int(text[::-1], 2))

    def split(self, text: str) -> tuple[str, ...]:
        """One character for each cell, cut into rows."""
        return tuple(text[at : at + self.width] for at in range(0, self.area, self.width))


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def bytewise(cells: Cells) -> int:
    """`cells` with a whole byte for each bit, so that adding two sets counts cell by cell."""
    return int.from_bytes(f"{cells:b}".encode().translate(_BIT_TO_BYTE))
