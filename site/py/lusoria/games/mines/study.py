"""What is known of a canvas, resting on no unsure cell and on no count that was not given."""

import re

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.census import count_components
from lusoria.games.mines.solver.conflicts import conflict, settled_clues
from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.hints import Hint, hint, prove_safe
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Contradiction, Position, place


class Inconsistent(Contradiction):
    def __init__(self, reason: str, numbers: tuple[Cell, ...], mines: int | None) -> None:
        super().__init__(f"This position is contradictory. {reason}")
        self.reason, self.numbers, self.mines = reason, numbers, mines


class _Uncounted(Analysis):
    """Only what holds for any number of mines: a chance is 0, 1 or unknown."""

    def __init__(self, position: Position) -> None:
        parts = count_components(position, settled_clues(position))
        tables = [part.table for part in parts if part.table]
        self.position, self.census = position, None
        self.safe = position.safe | union(table.always_safe() for table in tables)
        self.mines = position.mines | union(table.always_mines() for table in tables)
        self.chances = [(0.0, self.safe), (1.0, self.mines)]


class Study:
    """Raises `Inconsistent`. Its cells and words leave out the lines beyond a cut side."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._rows, self._mines = canvas, canvas.certain_rows, canvas.mines or 0
        self._left, self._top = (int(side in canvas.cut) for side in ("left", "top"))
        position = Position(self._rows, self._mines)
        try:
            self._analysis = (Analysis if canvas.is_counted else _Uncounted)(position)
        except Contradiction as error:
            reason, numbers, mines = conflict(self._rows, self._mines, error)
            raise Inconsistent(self._words(reason), self._cells(numbers), mines) from None
        width, height = canvas.size
        self._sure = position.grid.bits(
            (x + self._left, y + self._top)
            for y in range(height)
            for x in range(width)
            if (x, y) not in canvas.unsure
        )

    @property
    def layouts(self) -> int | None:
        """How many fit, where the chances are exact."""
        census = self._analysis.census
        return census.layouts if census and not self._canvas.unsure else None

    @property
    def is_cleared(self) -> bool:
        return self._analysis.mines == self._analysis.position.covered

    def chances(self) -> list[list[float | None]]:
        """Of a mine. None for an open or unsure cell, or where it hangs on an unknown count."""
        table, (width, height) = self._analysis.probabilities(), self._canvas.size
        found = [list(row[self._left :][:width]) for row in table[self._top :][:height]]
        for x, y in self._canvas.unsure:
            found[y][x] = None
        return found

    def next_move(self) -> Hint | None:
        """A safe cell, or else a guess if there are odds to go by."""
        canvas, analysis = self._canvas, self._analysis
        position = Position(self._rows, self._mines)
        choices = self._sure & position.covered & ~analysis.mines
        if choices and canvas.is_counted and not canvas.unsure:
            return hint(self._rows, self._mines)
        if safe := choices & analysis.safe:
            index, numbers, reason = prove_safe(analysis, position, safe)
            reason += "; the flag there is wrong." if position.flagged >> index & 1 else "."
            cell, *evidence = self._cells(
                (position.grid.cell(index), *position.grid.cells(numbers))
            )
            return Hint(cell, True, 0.0, tuple(evidence), self._words(reason))
        if choices and canvas.is_counted:
            index = min(indices(choices), key=analysis.chance)
            cell, chance = position.grid.cell(index), analysis.chance(index)
            guess = f"the best guess is {place(cell)}, with a risk of about {max(chance, 0.01):.0%}"
            return Hint(cell, False, chance, (), f"While cells are in doubt, {guess}.")
        return None

    def _cells(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple((x - self._left, y - self._top) for x, y in cells)

    def _words(self, text: str) -> str:
        for word, shift in (("row", self._top), ("column", self._left)):
            pieces = re.split(rf"(?<={word} )([0-9]+)", text)
            pieces[1::2] = [str(int(number) - shift) for number in pieces[1::2]]
            text = "".join(pieces)
        return text
