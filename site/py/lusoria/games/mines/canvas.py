"""A position as the analysis board holds it: painted or read, so it may contradict itself."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lusoria.core import links
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.reading import Doubt
from lusoria.core.record import Record
from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.rules import Setup, State

SIDES = ("left", "top", "right", "bottom")
USUAL_MINES = {
    (8, 8): 10, (9, 9): 10, (16, 16): 40, (30, 16): 99, (16, 30): 99,
    (10, 8): 10, (18, 14): 40, (24, 20): 99,
}  # fmt: skip
"""By width and height: the levels of Windows and its heirs, and then Google's."""
_GOES_ON = "It goes on past: "
_TEXT = re.compile(
    rf"([0-9]{{1,3}})x([0-9]{{1,3}})(?:/([0-9]{{1,5}}))?\s([#F*?0-8\s]+)"
    rf"(?:{_GOES_ON}([a-z, ]+)\s*)?"
)
_SHOWN = str.maketrans("#F*012345678", "001111111111")
_FLAGGED = str.maketrans("#F*012345678", "010000000000")


class Canvas(NamedTuple):
    """`rows` are the solver's: a flag proves nothing, and a `*` is a mine for certain.

    Only a screenshot leaves the count unknown, cells unsure or sides cut.
    """

    rows: tuple[str, ...]
    mines: int | None
    unsure: frozenset[Cell] = frozenset()
    cut: tuple[str, ...] = ()
    """The `SIDES` past which the board may go on."""

    @classmethod
    def of(cls, state: State) -> "Canvas":
        """What the player sees of any game, and nothing that its end has uncovered."""
        return cls(rules.clue_rows(state), state.setup.mines)

    @classmethod
    def covered(cls, width: int, height: int, mines: int | None) -> "Canvas":
        return cls(("#" * width,) * height, mines)

    @classmethod
    def from_text(cls, text: str) -> "Canvas":
        """Exactly what `text` wrote. The game's readers would refuse a contradiction."""
        found = _TEXT.fullmatch(text)
        if found and list(map(len, found[4].split())) == [int(found[1])] * int(found[2]) != []:
            rows = enumerate(found[4].split())
            canvas = cls(
                tuple(found[4].replace("?", "#").split()),
                int(found[3]) if found[3] else None,
                frozenset((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "?"),
                tuple(side for side in SIDES if side in (found[5] or "")),
            )
            canvas.check()
            return canvas
        raise BadInput("This is not a position from the analysis board.")

    @property
    def text(self) -> str:
        """In the plain text format of a position. An unsure cell is a `?`."""
        heading = "{}x{}".format(*self.size) + ("" if self.mines is None else f"/{self.mines}")
        ending = [_GOES_ON + ", ".join(self.cut)] if self.cut else []
        return "\n".join((heading, *self.painted(self.unsure, "?").rows, *ending, ""))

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

    @property
    def is_counted(self) -> bool:
        """Whether the mine count can play a part in a proof."""
        return self.mines is not None and not self.cut

    @property
    def certain_rows(self) -> tuple[str, ...]:
        """With unsure cells covered, and a line of covered cells past each cut side."""
        left, top, right, bottom = (side in self.cut for side in SIDES)
        rows = ["#" * left + row + "#" * right for row in self.painted(self.unsure, "#").rows]
        beyond = ["#" * len(rows[0])]
        return (*beyond * top, *rows, *beyond * bottom)

    def count(self, symbols: str) -> int:
        return sum(map("".join(self.rows).count, symbols))

    def at(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def painted(self, cells: Collection[Cell], symbol: str) -> "Canvas":
        rows = list(self.rows)
        for x, y in cells:
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return self._replace(rows=tuple(rows), unsure=self.unsure.difference(cells))

    def resized(self, width: int, height: int) -> "Canvas":
        rows = (*self.rows, *[""] * height)[:height]
        return self._replace(
            rows=tuple(row.ljust(width, "#")[:width] for row in rows),
            unsure=frozenset((x, y) for x, y in self.unsure if x < width and y < height),
        )

    def turned(self) -> "Canvas":
        """With rows for columns."""
        return Canvas(
            tuple(map("".join, zip(*self.rows, strict=True))),
            self.mines,
            frozenset((y, x) for x, y in self.unsure),
            tuple(SIDES[SIDES.index(side) ^ 1] for side in self.cut),
        )

    def check(self) -> None:
        """Raises `LusoriaError` for a board that no Record can hold."""
        mines = self.mines if self.mines and not self.cut else 0
        rules.check_board(*self.size, mines)
        if (room := self.painted(self.unsure, "#").count("#F*")) < mines:
            raise IllegalMove(
                f"That leaves {counted(room, 'covered cell')} for {counted(mines, 'mine')}. "
                "Lower the mine count first."
            )

    def record(self) -> MinesRecord:
        """Of what is certain. Raises `Doubt` without the count, which every Record has."""
        if self.cut:
            raise BadInput("This board is cut off, so only the analysis board can open it.")
        if self.mines is None:
            raise Doubt("This position does not say how many mines it has.", "mines")
        grid, text = grid_of(*self.size), "".join(self.certain_rows)
        setup = Setup(
            *self.size,
            self.mines,
            opened=grid.from_text(text.translate(_SHOWN)),
            flags=grid.from_text(text.translate(_FLAGGED)),
            clues=text.replace("#", "").replace("F", ""),
        )
        return Record(GAME.name, setup)
