"""The way from a walk into the editor."""

from lusoria.core.errors import BadInput
from lusoria.games.maze.door import editor_address
from lusoria.games.maze.formats.drawing import write_drawing
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.editor.document import BLANK
from lusoria.games.maze.page.editor.rendering import canvas_for
from lusoria.games.maze.page.editor.text_box import NOT_FLAT
from lusoria.games.maze.sketch import sketch_of
from lusoria.ui.context import Context
from lusoria.ui.drafts import drafts
from lusoria.ui.effects import Go


def go_to_edit(maze: Maze, context: Context) -> Go:
    """The latest draft carries on, with its comments, if it was only put down to be walked."""
    latest = next((draft for draft in drafts(context) if draft.name == maze.name), None)
    if latest and BLANK.with_text(latest.text).maze() == maze:
        return Go(key=latest.key)
    sketch = sketch_of(maze)
    if sketch is None:
        raise BadInput(NOT_FLAT)
    canvas_for(sketch)  # refuses a maze that is too spread out, while the walk is still on show
    return Go(editor_address(write_drawing(sketch)))
