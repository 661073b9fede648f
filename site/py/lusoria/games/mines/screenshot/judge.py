"""What the rules of the game say of a naming."""

from collections.abc import Sequence
from functools import lru_cache

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cells, grid_of
from lusoria.games.mines.screenshot.looks import Group
from lusoria.games.mines.solver.conflicts import clashes
from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.position import Position


class Judge:
    """A naming is a symbol for each group. The board may go on past the sides in `cut`."""

    def __init__(self, groups: Sequence[Group], width: int, cut: tuple[str, ...]) -> None:
        owners = {cell: index for index, group in enumerate(groups) for cell in group.cells}
        self.kinds = [owners[cell] for cell in range(len(owners))]
        self._grid, self._cut = grid_of(width, len(owners) // width), cut
        self._cells = [self._grid.from_dense(sum(1 << at for at in each.cells)) for each in groups]

    def rows(self, names: Sequence[str]) -> tuple[str, ...]:
        return self._grid.split("".join([names[kind] for kind in self.kinds]))

    def faults(self, names: Sequence[str]) -> int:
        """How many numbers cannot be met, and one more if the rest cannot all be."""
        return _faults(self._certain_rows(names))

    def is_needed(self, family: Sequence[int], names: Sequence[str]) -> bool:
        """Whether the numbers need mines under these groups, or flags hem them in."""
        opened = ["0" if index in family else name for index, name in enumerate(names)]
        before, after = (_unmet(self._certain_rows(each)) for each in (names, opened))
        flags = [index for index, name in enumerate(names) if name in "F*"]
        numbers = self.numbers_beside(family, names)
        return after - before > 0.08 * numbers or self._beside(flags, family) > 0.3 * numbers + 1

    def numbers_beside(self, family: Sequence[int], names: Sequence[str]) -> int:
        return self._beside([at for at, name in enumerate(names) if name in "12345678"], family)

    def touching(self, some: Sequence[int], others: Sequence[int]) -> float:
        """The share of the cells of some groups that touch the others."""
        return self._beside(some, others) / self._all(some).bit_count()

    def _certain_rows(self, names: Sequence[str]) -> tuple[str, ...]:
        return Canvas(self.rows(names), None, cut=self._cut).certain_rows

    def _beside(self, some: Sequence[int], others: Sequence[int]) -> int:
        return (self._all(some) & self._grid.around(self._all(others))).bit_count()

    def _all(self, groups: Sequence[int]) -> Cells:
        return union(self._cells[index] for index in groups)


@lru_cache(maxsize=256)
def _faults(rows: tuple[str, ...]) -> int:
    position = Position(rows, 0)
    unmet = _unmet(rows)
    return unmet + (bool(unmet) or clashes(position, position.open))


def _unmet(rows: tuple[str, ...]) -> int:
    position = Position(rows, 0)
    ring, covered, mines = position.grid.ring, position.covered, position.mines
    return sum(
        not (ring(at) & mines).bit_count()
        <= position.number(at)
        <= (ring(at) & covered).bit_count()
        for at in indices(position.open)
    )
