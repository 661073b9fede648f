"""What the analysis board's controls do, and the state that undo leaves alone."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.page.ui import is_turned
from lusoria.ui.editor import Edit

if TYPE_CHECKING:
    from lusoria.games.mines.page.analysis.screenshot.shot import Shot

BRUSHES = "#F*012345678"
FIRST_BRUSH = "1"


class Action(StrEnum):
    BRUSH = "brush"
    LOOK = "look"
    WHY = "why"
    COUNT = "count"
    WHOLE = "whole"
    NAME = "name"
    MEND = "mend"
    RESIZE = "resize"
    CLEAR = "clear"


class ShotAction(StrEnum):
    CORNERS = "corners"
    CORNER = "corner"
    LINES = "lines"
    REREAD = "reread"
    DROP = "drop-picture"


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
    shot: "Shot | None" = None
    """The screenshot that the position comes from. It is not stored."""

    @property
    def turned(self) -> bool:
        return not self.shot and is_turned(self.upright, *self.size)

    def asked(self, canvas: Canvas) -> Cell | None:
        """The unsure cell that the player is to name."""
        if self.inspected:
            return self.inspected if self.inspected in canvas.unsure else None
        return min(canvas.unsure, key=lambda cell: cell[::-1], default=None)


AnalysisEdit = Edit[Canvas, Ui]
