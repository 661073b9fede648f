"""The chance of a mine under each covered cell."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.estimate import estimate
from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.position import Position


class Odds(NamedTuple):
    probabilities: tuple[tuple[float | None, ...], ...]
    """By row, then column. An open cell has None."""
    exact: bool
    """False past the work limit. Even then, a 0 or a 1 is proven."""


class Analysis:
    """All that is known of a position. `census` is None where the chances are approximate."""

    def __init__(self, position: Position) -> None:
        self.position = position
        clues = position.settle()
        self.census: Census | None
        try:
            self.census = Census(position, clues)
            chances = self.census.chances
        except TooMuchWork:
            self.census = None
            chances = estimate(position, clues)
        self.chances = [(0.0, position.safe), (1.0, position.mines), *chances]
        self.safe = union(cells for chance, cells in self.chances if chance == 0)
        self.mines = union(cells for chance, cells in self.chances if chance == 1)

    @property
    def exact(self) -> bool:
        return self.census is not None

    def safe_by_numbers(self) -> int:
        """The safe cells whose proof does not need the mine count."""
        if self.census is None:
            return self.safe
        tables = (part.table for part in self.census.components)
        return self.position.safe | union(table.always_safe() for table in tables if table)

    def mines_by_numbers(self) -> int:
        """The mines whose proof does not need the mine count."""
        if self.census is None:
            return self.mines
        tables = (part.table for part in self.census.components)
        return self.position.mines | union(table.always_mines() for table in tables if table)

    def chance(self, index: int) -> float:
        """The chance of a mine under one covered cell."""
        return next(chance for chance, cells in self.chances if cells >> index & 1)

    def probabilities(self) -> tuple[tuple[float | None, ...], ...]:
        grid = self.position.grid
        flat: list[float | None] = [None] * (grid.stride * grid.height)
        for chance, cells in self.chances:
            for index in indices(cells):
                flat[index] = chance
        return tuple(tuple(flat[at : at + grid.width]) for at in range(0, len(flat), grid.stride))


def odds(rows: Sequence[str], mines: int) -> Odds:
    """Weigh alike all layouts of `mines` mines that fit `rows`. Raises `BadInput` if none does.

    >>> odds(("1##", "###"), 2).probabilities[1]
    (0.3333333333333333, 0.3333333333333333, 0.5)
    """
    analysis = Analysis(Position(rows, mines))
    return Odds(analysis.probabilities(), analysis.exact)
