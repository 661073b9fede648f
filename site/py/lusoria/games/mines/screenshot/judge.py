"""What the rules of the game say of a naming."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell, Cells, grid_of
from lusoria.games.mines.screenshot.looks import Group
from lusoria.games.mines.solver.conflicts import clashes
from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.position import Contradiction, Position
from lusoria.games.mines.study import Inconsistent, Study


class Judge:
    """A naming is a symbol for each group. The board may go on past the sides in `cut`."""

    def __init__(self, groups: Sequence[Group], width: int, cut: tuple[str, ...]) -> None:
        owners = {cell: index for index, group in enumerate(groups) for cell in group.cells}
        self.owners = [owners[cell] for cell in range(len(owners))]
        self._grid, self._cut = grid_of(width, len(owners) // width), cut
        self._cells = [self._grid.from_dense(sum(1 << at for at in each.cells)) for each in groups]

    def rows(self, names: Sequence[str]) -> tuple[str, ...]:
        return self._grid.split("".join([names[group] for group in self.owners]))

    def faults(self, names: Sequence[str]) -> int:
        """How many numbers cannot be met, and one more if the rest cannot all be."""
        return _faults(Canvas(self.rows(names), None, cut=self._cut).certain_rows)

    def suspects(self, names: Sequence[str]) -> set[int]:
        """The groups at and around the numbers that cannot be right."""
        if not self.faults(names):
            return set()
        canvas = Canvas(self.rows(names), None, cut=self._cut)
        left, top = (side in self._cut for side in ("left", "top"))
        numbers = [(x - left, y - top) for x, y in _unmet(canvas.certain_rows)]
        try:
            Study(canvas)
        except Inconsistent as error:
            numbers += error.numbers
        near = self._grid.around(self._grid.bits(numbers))
        return {index for index, cells in enumerate(self._cells) if cells & near}

    def proven(self, names: Sequence[str]) -> list[tuple[int, int]]:
        """For each group, how many of its cells the numbers show to be mines, and to be safe."""
        rows = Canvas(self.rows(names), None, cut=self._cut).certain_rows
        position = Position(rows, 0)
        with suppress(Contradiction):
            position.settle()
        left, top = (side in self._cut for side in ("left", "top"))
        mines, safe = (
            self._grid.bits(
                (x - left, y - top)
                for x, y in position.grid.cells(each)
                if self._grid.holds(x - left, y - top)
            )
            for each in (position.mines, position.safe)
        )
        return [((cells & mines).bit_count(), (cells & safe).bit_count()) for cells in self._cells]

    def beside(self, groups: Sequence[int], names: Sequence[str], symbols: str) -> int:
        """How many cells with one of `symbols` touch these groups."""
        return self._beside([at for at, name in enumerate(names) if name in symbols], groups)

    def touching(self, some: Sequence[int], others: Sequence[int]) -> float:
        """The share of the cells of some groups that touch the others."""
        return self._beside(some, others) / self._all(some).bit_count()

    def _beside(self, some: Sequence[int], others: Sequence[int]) -> int:
        return (self._all(some) & self._grid.around(self._all(others))).bit_count()

    def _all(self, groups: Sequence[int]) -> Cells:
        return union(self._cells[index] for index in groups)


def renamed(names: Sequence[str], groups: Sequence[int], symbol: str) -> list[str]:
    return [symbol if index in groups else name for index, name in enumerate(names)]


@lru_cache(maxsize=256)
def _faults(rows: tuple[str, ...]) -> int:
    if unmet := _unmet(rows):
        return len(unmet) + 1
    position = Position(rows, 0)
    return int(clashes(position, position.open))


def _unmet(rows: tuple[str, ...]) -> list[Cell]:
    """The numbers with too few covered cells around them, or too many mines."""
    position = Position(rows, 0)
    grid, covered, mines = position.grid, position.covered, position.mines
    return [
        grid.cell(at)
        for at in indices(position.open & ~position.numbers_equal_to(mines))
        if not (grid.ring(at) & mines).bit_count()
        <= position.number(at)
        <= (grid.ring(at) & covered).bit_count()
    ]
