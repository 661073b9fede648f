"""Where a Record that stands for a drawing, and not for a walk, is opened."""

from lusoria.core.links import to_document_link
from lusoria.games.maze.formats.drawing import is_drawable, write_drawing
from lusoria.games.maze.game import MazeRecord
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.sketch import sketch_of


def editor_address(text: str = "") -> str:
    return to_document_link("draw", text)


def address_for(record: MazeRecord) -> str | None:
    """The editor's, for a released link that was made there or a drawing that is no maze yet."""
    notes = read_notes(record.notes)
    if not notes.editing:
        return None
    if notes.draft is not None:
        return editor_address(notes.draft)
    sketch = sketch_of(record.setup.maze)
    return editor_address(write_drawing(sketch)) if sketch and is_drawable(sketch) else None
