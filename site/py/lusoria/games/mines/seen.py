"""What a Minesweeper bot is shown."""

from dataclasses import dataclass
from functools import lru_cache

from lusoria.core.rng import Rng
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.rules import MOST_SIDE, FirstClick


@dataclass(frozen=True)
class Seen:
    """A Minesweeper board as a player sees it. A cell is `(x, y)`, from 0 at the top left.

    Return a cell to open it, or `("flag", x, y)` to put a flag on it or take one off. Opening a
    number whose flags match it opens its other neighbours. You win when every safe cell is open,
    and need no flags to do so.
    """

    rows: tuple[str, ...]
    """The board from the top, a character for each cell: `#` covered, `F` flag, `0`-`8` open."""
    mines: int
    """How many mines the whole board holds."""
    first_click: FirstClick
    """`"opening"` if the first cell that you open has no mine beside it either, else `"safe"`."""
    start: Cell | None
    """The cell to open first on a no-guess board. None on other boards, and once it is open."""
    random: Rng
    """A seeded `random.Random`. Draw from it, and a game can be played again from its seed."""

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    @property
    def covered(self) -> list[Cell]:
        """The cells that are neither open nor flagged, in reading order."""
        return self._cells("#")

    @property
    def flags(self) -> list[Cell]:
        """The cells that you have flagged, in reading order."""
        return self._cells("F")

    @property
    def numbers(self) -> dict[Cell, int]:
        """Each open cell, with the number of mines beside it."""
        return {(x, y): int(self.rows[y][x]) for x, y in self._cells("012345678")}

    def at(self, cell: Cell) -> str:
        """The character of `cell` in `rows`."""
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"{cell} is off the {self.width}x{self.height} board")
        return self.rows[y][x]

    def neighbours(self, cell: Cell, showing: str | None = None) -> list[Cell]:
        """The cells that touch `cell`. With `showing="#"`, say, only the covered ones."""
        rows = self.rows
        near = _neighbours(len(rows[0]), len(rows), *cell)
        return [(x, y) for x, y in near if showing is None or rows[y][x] in showing]

    def odds(self) -> dict[Cell, float]:
        """The chance of a mine under each cell that is not open, worked out by the solver."""
        from lusoria.games.mines.solver.odds import odds

        return {
            (x, y): chance
            for y, row in enumerate(odds(self.rows, self.mines).probabilities)
            for x, chance in enumerate(row)
            if chance is not None
        }

    def _cells(self, showing: str) -> list[Cell]:
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol in showing
        ]


@lru_cache(maxsize=MOST_SIDE**2)
def _neighbours(width: int, height: int, x: int, y: int) -> tuple[Cell, ...]:
    return tuple(
        (column, row)
        for row in range(max(y - 1, 0), min(y + 2, height))
        for column in range(max(x - 1, 0), min(x + 2, width))
        if (column, row) != (x, y)
    )
