"""The addresses of the maze's other screens, and the Records that stand for one."""

from lusoria.core.links import to_document_link, to_link
from lusoria.games.maze.formats.drawing import is_drawable, write_drawing
from lusoria.games.maze.game import GAME, MazeRecord, fresh
from lusoria.games.maze.model import Maze
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.sketch import sketch_of

_LONGEST_PRINTED_LINK = 1000


def editor_address(text: str = "") -> str:
    return to_document_link("draw", text)


def search_address(maze: Maze) -> str:
    return to_link(GAME, fresh(maze), "search")


def print_address(maze: Maze) -> str:
    """A worksheet that begins with `maze`, if a QR code can hold its link."""
    link = to_link(GAME, fresh(maze))
    return f"#print/{link[1:]}" if len(link) <= _LONGEST_PRINTED_LINK else "#print"


def address_for(record: MazeRecord) -> str | None:
    """The editor's, for a released link that was made there or a drawing that is no maze yet."""
    notes = read_notes(record.notes)
    if not notes.editing:
        return None
    if notes.draft is not None:
        return editor_address(notes.draft)
    sketch = sketch_of(record.setup.maze)
    return editor_address(write_drawing(sketch)) if sketch and is_drawable(sketch) else None
