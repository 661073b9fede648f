"""What the editor edits: a sketch and its text, either of which may have been changed last."""

from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.games.maze.art.plan import Area
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.editor import text_box
from lusoria.games.maze.page.editor.rendering import canvas_for
from lusoria.games.maze.sketch import Sketch, SketchFault


class Drawing(NamedTuple):
    """Text with a `typo` is kept, beside the last sketch that it gave."""

    sketch: Sketch
    canvas: Area
    text: str = ""
    comments: str = ""
    typo: SketchFault | None = None
    typed_in: str = ""
    """The field that it was last typed into. A run of typing in one field is one undo."""

    def maze(self) -> Maze | None:
        """Unlike an edit, this costs as much as the maze is large."""
        return None if self.typo else self.sketch.build()[0]

    def with_text(self, text: str) -> "Drawing":
        try:
            sketch, comments = text_box.read(text)
            return Drawing(sketch, canvas_for(sketch), text, comments)
        except BadInput as error:
            return self._replace(text=text, typo=SketchFault(str(error).removesuffix(".")))


_EMPTY = Sketch({}, frozenset())
BLANK = Drawing(_EMPTY, canvas_for(_EMPTY))
