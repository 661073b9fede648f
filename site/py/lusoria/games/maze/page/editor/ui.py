"""What the editor holds beside its drawing, and what its controls do."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from lusoria.core.text import whole_number
from lusoria.games.maze.model import MOST_REWARD, Place
from lusoria.games.maze.page.editor.document import Drawing
from lusoria.games.maze.page.editor.rendering import Rendering
from lusoria.games.maze.page.editor.survey import Survey
from lusoria.games.maze.sketch import SketchFault
from lusoria.ui.drafts import Draft
from lusoria.ui.editor import Edit


class Action(StrEnum):
    TOOL = "tool"
    REWARD = "reward"
    REMOVE_END = "remove-end"
    TEXT = "text"
    NAME = "name"
    CLEAR = "clear"
    FIND = "find"
    WALK = "walk"
    CLOSE = "close-editor"
    OPEN_DRAFT = "open-draft"


class Checked(NamedTuple):
    """A drawing, and what is wrong with it."""

    drawing: Drawing
    survey: Survey

    @property
    def faults(self) -> tuple[SketchFault, ...]:
        return (self.drawing.typo,) if self.drawing.typo else self.survey.faults

    @property
    def fault_count(self) -> int:
        return 1 if self.drawing.typo else self.survey.fault_count

    @property
    def is_maze(self) -> bool:
        return self.survey.is_maze and not self.drawing.typo


@dataclass(frozen=True)
class Ui:
    rendering: Rendering
    """Of the drawing, or of the stroke that is being dragged."""
    in_panel: Checked
    """It follows a brush a moment later, since a long text is slow to lay out."""
    tool: str = "dig"
    typed_reward: str = "10"
    anchor: Place | None = None
    """The first tile of a door or a portal, or the latest cell of a drag."""
    is_dragging: bool = False
    drafts: tuple[Draft, ...] = ()
    """Those in storage, as the dialog lists them."""

    @property
    def reward(self) -> int:
        """Raises, so that nothing is put down but what the box shows."""
        return whole_number(self.typed_reward, "A reward", most=MOST_REWARD)

    def at_rest(self, drawing: Drawing) -> "Ui":
        """Showing `drawing`, with no stroke or join under way."""
        rendering = self.rendering.showing(drawing.sketch, drawing.canvas)
        return replace(self, rendering=rendering, anchor=None, is_dragging=False)


MazeEdit = Edit[Drawing, Ui]
