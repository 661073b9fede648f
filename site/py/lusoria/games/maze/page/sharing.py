"""What Share offers for a maze."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lusoria.games.maze.formats.drawing import is_drawable, write_drawing
from lusoria.games.maze.formats.graph import write_graph
from lusoria.games.maze.model import Maze
from lusoria.games.maze.notes import Notes
from lusoria.games.maze.picture import write_svg
from lusoria.games.maze.sketch import sketch_of
from lusoria.ui.interface import Export, Share


def links(usual: Sequence[Share], viewing: Notes) -> list[Share]:
    """Every link keeps the fog as it is, so that a maze can be sent unspoiled."""
    return [
        share._replace(record=replace(share.record, notes=viewing.packed()))
        if share.record and not share.record.notes
        else share
        for share in usual
    ]


def files(maze: Maze, comments: str = "", drops: str = "") -> list[Export]:
    stem = "-".join(re.findall(r"\w+", maze.name.lower())) or "maze"
    sketch = sketch_of(maze)
    drawing = (
        [Export("Drawing", f"{stem}.txt", lambda: comments + write_drawing(sketch), drops)]
        if sketch and is_drawable(sketch)
        else []
    )
    return [
        *drawing,
        Export("JSON graph", f"{stem}.json", partial(write_graph, maze), drops),
        Export("SVG picture", f"{stem}.svg", partial(write_svg, maze)),
    ]
