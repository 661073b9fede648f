"""What the analysis board's controls do, and the state that undo leaves alone."""

from dataclasses import dataclass
from enum import StrEnum

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.page.ui import is_turned
from lusoria.ui.editor import Edit

BRUSHES = "#F*012345678"
FIRST_BRUSH = "1"


class Action(StrEnum):
    BRUSH = "brush"
    LOOK = "look"
    WHY = "why"
    MORE_MINES = "more-mines"
    FEWER_MINES = "fewer-mines"
    MEND = "mend"
    RESIZE = "resize"
    CLEAR = "clear"


@dataclass(frozen=True)
class Ui:
    size: tuple[int, int]
    """That of the canvas which `found` and `advice` describe."""
    upright: bool
    brush: str
    """One of `BRUSHES`, or "" while a tap only looks."""
    stroke: Cell | None = None
    """Where a drag has got to."""
    stroke_has_painted: bool = False
    found: Survey | Inconsistency | None = None
    """It stays up until the next one comes, so that the board does not flicker."""
    advice: Advice | None = None
    explains: bool = False
    inspected: Cell | None = None

    @property
    def turned(self) -> bool:
        return is_turned(self.upright, *self.size)


AnalysisEdit = Edit[Canvas, Ui]
