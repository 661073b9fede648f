"""A painted position, and how it is kept."""

from contextlib import suppress
from typing import NamedTuple

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.page import study
from lusoria.games.mines.rules import Setup, State
from lusoria.ui.context import Context

KEY = "analysis"
"""Holds the link of the board last painted."""
_SHOWN = str.maketrans("#F*012345678", "001111111111")
_FLAGGED = str.maketrans("#F*012345678", "010000000000")


class Canvas(NamedTuple):
    """`rows` are the solver's: a flag proves nothing, and a `*` is a mine for certain."""

    rows: tuple[str, ...]
    mines: int

    @classmethod
    def of(cls, state: State) -> "Canvas":
        """What the player sees of any game, and nothing that its end has uncovered."""
        return cls(rules.clue_rows(state), state.setup.mines)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def is_blank(self) -> bool:
        return not "".join(self.rows).strip("#F")

    def count(self, symbols: str) -> int:
        return sum(map("".join(self.rows).count, symbols))

    def at(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def painted(self, cell: Cell, symbol: str) -> "Canvas":
        x, y = cell
        row = self.rows[y][:x] + symbol + self.rows[y][x + 1 :]
        return self._replace(rows=(*self.rows[:y], row, *self.rows[y + 1 :]))

    def resized(self, width: int, height: int) -> "Canvas":
        rows = (*self.rows, *[""] * height)[:height]
        return self._replace(rows=tuple(row.ljust(width, "#")[:width] for row in rows))

    def record(self) -> MinesRecord:
        """Raises `LusoriaError` for a board that no link can hold."""
        rules.check_board(*self.size, self.mines)
        if (room := self.count("#F*")) < self.mines:
            raise IllegalMove(
                f"That leaves {counted(room, 'covered cell')} for {counted(self.mines, 'mine')}. "
                "Lower the mine count first."
            )
        grid, text = grid_of(*self.size), "".join(self.rows)
        setup = Setup(
            *self.size,
            self.mines,
            opened=grid.from_text(text.translate(_SHOWN)),
            flags=grid.from_text(text.translate(_FLAGGED)),
            clues=text.replace("#", "").replace("F", ""),
        )
        return study.record(study.ANALYSIS, setup)


def last_painted(context: Context, like: Setup = study.BLANK) -> MinesRecord:
    """If none was, a blank board of the size of `like`."""
    with suppress(BadInput):
        if found := envelope.find(context.stored(KEY) or ""):
            return study.record(study.ANALYSIS, links.from_link(GAME, found).setup)
    return study.record(study.ANALYSIS, Setup(*like[:3]))
