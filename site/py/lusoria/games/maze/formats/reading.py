"""Which of the maze's formats a text is in."""

import re
from itertools import islice

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.maze.formats.blocks import read_blocks
from lusoria.games.maze.formats.drawing import HEADING, read_drawing
from lusoria.games.maze.formats.graph import is_graph, located, read_graph
from lusoria.games.maze.formats.lines import written_lines
from lusoria.games.maze.formats.micromouse import TOP_WALL, read_micromouse
from lusoria.games.maze.model import BadTile, Maze

_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 400
_DRAWN = re.compile(r"[SoxCE]-|-[SoxCE]|^[SoxCE|\s>]+$")


def read_maze(source: Source) -> Maze | None:
    """The maze in `source`, or None where it looks like no maze file.

    The first lines decide the format, by what most of them hold, so that a file with a slip in
    it still reaches the reader that can point at the slip.
    """
    if source.json is not None:
        try:
            return _read_json(source.json)
        except BadTile as fault:
            raise located(fault, source.text) from None
    text = source.text
    head = [
        line.text.strip()[:_SAMPLE_WIDTH] for line in islice(written_lines(text), _SAMPLE_LINES)
    ]
    body = [line for line in head if not HEADING.match(line)]
    if TOP_WALL.search("\n".join(body[:4])):
        return read_micromouse(text)
    is_walled = any("#" in line or "." in line for line in body)
    if is_walled and len(body) == len(head) and _mostly(body, "#.SE"):
        return read_blocks(text)
    drawn = [line for line in body if _DRAWN.search(line)]
    if _mostly(drawn, "SoxCE-|") and any(kind in text for kind in "SoxCE"):
        return read_drawing(text)
    has_header = len(body) < len(head) and (not body or bool(drawn))
    return read_drawing(text) if has_header else None


def _mostly(lines: list[str], alphabet: str) -> bool:
    marks = "".join("".join(lines).replace(">", "").split())
    return len(marks) >= 3 and 3 * sum(map(marks.count, alphabet)) >= 2 * len(marks)


def _read_json(value: object) -> Maze | None:
    if isinstance(value, list) and value and is_graph(value[0]):
        if len(value) > 1:
            raise BadInput(f"This file lists {len(value):,} mazes; give one of them at a time.")
        value = value[0]
    return read_graph(value) if is_graph(value) else None
