"""The analysis board's state."""

from typing import NamedTuple

from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.analysis.canvas import Canvas
from lusoria.games.mines.page.analysis.jobs import Fault, Survey
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.page.ui import is_turned
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.reaction import Reaction

BRUSHES = "#F*012345678"
FIRST_BRUSH = "1"


class Ui(NamedTuple):
    canvas: Canvas
    upright: bool
    address: str
    trail: tuple[MinesRecord, ...]
    brush: str
    """One of `BRUSHES`, or "" while a tap only looks."""
    past: tuple[Canvas, ...] = ()
    future: tuple[Canvas, ...] = ()
    stroke: Cell | None = None
    """Where a drag has got to."""
    stroke_has_painted: bool = False
    found: Survey | Fault | None = None
    """It stays up until the next one comes, so that the board does not flicker."""
    advice: Advice | None = None
    explains: bool = False
    inspected: Cell | None = None

    @property
    def turned(self) -> bool:
        return is_turned(self.upright, *self.canvas.size)


AnalysisReaction = Reaction[Setup, State, Move, Ui]
