"""What every replay format holds, and the means to read it from bytes."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from lusoria.core.errors import BadInput
from lusoria.games.mines.grid import Cell, Cells, Grid, grid_of
from lusoria.games.mines.rules import check_board

Kind = Literal["lc", "lr", "rc", "rr", "mc", "mr", "sc", "cc", "l", "r", "m", "flag", "marks"]
"""A button is clicked or released: left, right, middle, left with Shift, or whichever is up.

A lone letter turns that button over. "flag" was set before the start, and "marks" switches
question marks. Moves of the pointer are not kept.
"""
BUTTONS: dict[int, Kind] = {2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr"}
"""By their codes in RMV and EVF."""
_NAME_CHARACTERS = 60


class Event(NamedTuple):
    milliseconds: int
    kind: Kind
    x: int
    """The cell under the pointer, which may be off the board."""
    y: int


class Recording(NamedTuple):
    grid: Grid
    layout: Cells
    events: Sequence[Event]
    milliseconds: int | None
    """The game's time, if the file states it apart from the events."""
    player: str = ""
    has_marks: bool = False
    """A right click turns a flag into a question mark."""
    says_won: bool = False
    left_chords: bool = False
    """A left click on a number is a chord."""
    assumptions: tuple[str, ...] = ()
    stopped_at: int = 0
    """When the pointer last moved, if the file states no time."""


class Tape:
    """Reads the bytes of a replay in order, and names the format in every fault."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name, self.at = data, name, 0
        self.part = "header"

    def cut_short(self) -> BadInput:
        return BadInput(f"This {self.name} replay is cut short: it ends in its {self.part}.")

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"This {self.name} replay is damaged near byte {self.at:,}: {cause}.")

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise self.cut_short()
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def string(self) -> bytes:
        """Up to a zero byte."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise self.cut_short()
        return self.take(end + 1 - self.at)[:-1]

    def grid(self, width: int, height: int, mines: int) -> Grid:
        if not 0 <= mines < width * height:
            raise self.fault(f"a {width}x{height} board cannot hold {mines:,} mines")
        check_board(width, height, mines)
        return grid_of(width, height)

    def layout(self, grid: Grid, mines: Iterable[Cell]) -> Cells:
        layout = 0
        for x, y in mines:
            if not grid.holds(x, y) or layout & grid.bit(x, y):
                raise self.fault(f"the mine at ({x}, {y}) is off the board or repeats another")
            layout |= grid.bit(x, y)
        return layout


def player_name(name: str | bytes) -> str:
    """On one line, printable and cut to length."""
    name = name[: 4 * _NAME_CHARACTERS]
    name = name.decode(errors="replace") if isinstance(name, bytes) else name
    words = "".join(each if each.isprintable() else " " for each in name).split()
    return " ".join(words)[:_NAME_CHARACTERS]
