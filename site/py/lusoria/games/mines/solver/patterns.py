"""The runs of numbers that players know by name. Each number counts less its certain mines."""

from collections.abc import Iterator
from typing import NamedTuple

from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.position import Position, place

_ARGUMENTS = {
    "1-2-2-1": "the mines fit only opposite the two 2s, and complete the 1s",
    "1-2-1": "the mines fit only opposite the two 1s, and complete them",
    "1-2": "the 2 has one cell to itself, and must put its other mine beside the 1",
    "1-1": "the first 1's mine touches the second too, and completes it",
}
"""Longest first, since a long pattern holds the short ones."""


class Pattern(NamedTuple):
    name: str
    run: tuple[int, ...]
    """Its numbers, in the order of its name."""
    safe: int
    mines: int

    def argument(self, position: Position) -> str:
        shown = "-".join(str(position.number(index)) for index in self.run)
        start = place(position.grid.cell(self.run[0]))
        if shown == self.name:
            subject = f"The {shown} pattern starts at {start}"
        else:
            subject = f"Less its certain mines, the {shown} from {start} is the {self.name} pattern"
        return f"{subject}: {_ARGUMENTS[self.name]}"


def patterns(position: Position, certain: int) -> Iterator[Pattern]:
    """Those that decide a cell, longest first. `certain` are the mines to allow for."""
    grid, rest = position.grid, position.covered & ~certain
    numbers = list(indices(position.open & grid.around(rest)))[::-1]
    cells = {index: grid.ring(index) & rest for index in numbers}
    needs = {i: position.number(i) - (grid.ring(i) & certain).bit_count() for i in numbers}
    for name in _ARGUMENTS:
        wanted = list(map(int, name.split("-")))
        for start in (index for index in numbers if needs[index] == 1):
            for step in (1, grid.stride, -1, -grid.stride):
                run = tuple(start + at * step for at in range(len(wanted)))
                if list(map(needs.get, run)) == wanted:
                    safe, mines = _decided(name, [cells[index] for index in run])
                    if safe or mines:
                        yield Pattern(name, run, safe, mines)


def _decided(name: str, seen: list[int]) -> tuple[int, int]:
    """The safe cells and the mines, from the cells that each number of the run sees."""
    if name == "1-1":
        return (0 if seen[0] & ~seen[1] else seen[1] & ~seen[0]), 0
    # Where a 2 sees just one cell that the 1 beside it does not, that cell is a mine.
    mine = seen[1] & ~seen[0]
    if name == "1-2":
        return (seen[0] & ~seen[1], mine) if mine.bit_count() == 1 else (0, 0)
    mines = mine | seen[-2] & ~seen[-1]
    is_wall = all(cells.bit_count() == 3 for cells in seen[1:-1]) and mines.bit_count() == 2
    fits = all((cells & mines).bit_count() == 1 for cells in (seen[0], seen[-1]))
    return (union(seen) & ~mines, mines) if is_wall and fits and mine.bit_count() == 1 else (0, 0)
