"""A position as the analysis board holds it: painted by hand, so it may contradict itself."""

import re
from typing import NamedTuple

from lusoria.core import links
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.record import Record
from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.rules import Setup, State

_TEXT = re.compile(r"([0-9]{1,3})x([0-9]{1,3})/([0-9]{1,5})\s([#F*0-8\s]+)")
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

    @classmethod
    def covered(cls, width: int, height: int, mines: int) -> "Canvas":
        return cls(("#" * width,) * height, mines)

    @classmethod
    def from_text(cls, text: str) -> "Canvas":
        """Exactly what `text` wrote. The game's readers would refuse a contradiction."""
        found = _TEXT.fullmatch(text)
        if found:
            canvas = cls(tuple(found[4].split()), int(found[3]))
            if [len(row) for row in canvas.rows] == [int(found[1])] * int(found[2]) != []:
                canvas.check()
                return canvas
        raise BadInput("This is not a position from the analysis board.")

    @property
    def text(self) -> str:
        """In the plain text format of a position."""
        return "\n".join(("{}x{}/{}".format(*self.size, self.mines), *self.rows, ""))

    @property
    def link(self) -> str:
        return links.to_document_link("analysis", self.text)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def is_blank(self) -> bool:
        """Whether it shows no clue. Flags are none."""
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

    def check(self) -> None:
        """Raises `LusoriaError` for a board that no Record can hold."""
        rules.check_board(*self.size, self.mines)
        if (room := self.count("#F*")) < self.mines:
            raise IllegalMove(
                f"That leaves {counted(room, 'covered cell')} for {counted(self.mines, 'mine')}. "
                "Lower the mine count first."
            )

    def record(self) -> MinesRecord:
        grid, text = grid_of(*self.size), "".join(self.rows)
        setup = Setup(
            *self.size,
            self.mines,
            opened=grid.from_text(text.translate(_SHOWN)),
            flags=grid.from_text(text.translate(_FLAGGED)),
            clues=text.replace("#", "").replace("F", ""),
        )
        return Record(GAME.name, setup)
