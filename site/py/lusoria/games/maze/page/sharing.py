"""What Share offers for a maze."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lusoria.games.maze.art.sketch import sketch_of
from lusoria.games.maze.formats.drawing import write_drawing
from lusoria.games.maze.formats.graph import write_graph
from lusoria.games.maze.game import fresh
from lusoria.games.maze.page.ui import MazeTimeline, Ui
from lusoria.games.maze.picture import write_svg
from lusoria.ui.page import Export, Share


def links(timeline: MazeTimeline, ui: Ui, usual: Sequence[Share]) -> list[Share]:
    """Every link keeps the fog as it is, so that a maze can be sent unspoiled."""
    if ui.draft is not None:
        draft = Share("This draft", "It opens in the editor.", timeline.record(ui.notes.packed()))
        maze = ui.draft.now.maze
        return [Share("This maze", "Ready to walk.", fresh(maze)), draft] if maze else [draft]
    viewing = ui.viewing.packed()
    return [
        share._replace(record=replace(share.record, notes=share.record.notes or viewing))
        for share in usual
    ]


def files(ui: Ui) -> list[Export]:
    maze = ui.layout.maze
    if ui.draft is not None and ui.draft.now.maze is None:
        text = ui.draft.now.text
        return [Export("Drawing", "draft.txt", lambda: text)]
    stem = "-".join(re.findall(r"\w+", maze.name.lower())) or "maze"
    sketch = sketch_of(maze)
    drawing = [Export("Drawing", f"{stem}.txt", partial(write_drawing, sketch))] if sketch else []
    return [
        *drawing,
        Export("JSON graph", f"{stem}.json", partial(write_graph, maze)),
        Export("SVG picture", f"{stem}.svg", partial(write_svg, maze)),
    ]
