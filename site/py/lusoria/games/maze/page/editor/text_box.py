"""What is typed or pasted into the editor: a drawing, finished or not, or any other maze file."""

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.maze.formats.drawing import HEADING, read_sketch
from lusoria.games.maze.formats.reading import other_format
from lusoria.games.maze.sketch import Sketch, sketch_of

NOT_FLAT = "This maze cannot be drawn flat, so edit it as a JSON graph, which Share offers."


def read(text: str) -> tuple[Sketch, str]:
    """The sketch, and the comment lines that go with it."""
    source = Source(text).text
    maze = other_format(source)
    if maze is None:
        comments = (line + "\n" for line in source.splitlines() if _is_comment(line))
        return read_sketch(source), "".join(comments)
    sketch = sketch_of(maze)
    if sketch is None:
        raise BadInput(NOT_FLAT)
    return sketch, ""


def is_drawing(text: str) -> bool:
    """Text that cannot be read at all counts as one."""
    try:
        return other_format(Source(text).text) is None
    except BadInput:
        return True


def with_name(text: str, name: str) -> str:
    rest = "".join(line for line in text.splitlines(keepends=True) if not _is_name(line))
    has_header = HEADING.match(rest) or rest.startswith("\n") or _is_comment(rest)
    gap = "" if has_header or not rest else "\n"
    return f"name: {name}\n{gap}{rest}" if name else rest.removeprefix("\n")


def _is_name(line: str) -> bool:
    heading = HEADING.match(line)
    return heading is not None and (heading["key"] or "").lower() == "name"


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//")) and not HEADING.match(line)
