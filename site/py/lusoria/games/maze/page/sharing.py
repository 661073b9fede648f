"""What Share offers for a maze."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lusoria.games.maze.art.sketch import sketch_of
from lusoria.games.maze.formats.drawing import DRAFT_HEADING, DRAFT_NAME, is_drawable, write_drawing
from lusoria.games.maze.formats.graph import write_graph
from lusoria.games.maze.model import warnings
from lusoria.games.maze.notes import draft_record, noted
from lusoria.games.maze.page.ui import Ui
from lusoria.games.maze.picture import write_svg
from lusoria.ui.interface import Export, Share


def links(ui: Ui, usual: Sequence[Share]) -> list[Share]:
    """Every link keeps the fog as it is, so that a maze can be sent unspoiled."""
    if ui.draft is not None:
        unfinished = draft_record(ui.draft.now.text, ui.viewing)
        draft, maze = Share("This draft", "It opens in the editor.", unfinished), ui.draft.maze()
        if maze is None:
            return [draft]
        verdict = " ".join(warnings(maze)[:2]) or "Ready to walk."
        whole = Share("This maze", verdict, noted(maze, ui.viewing))
        return [draft, whole] if maze.obstacle() else [whole, draft]
    viewing = ui.viewing.packed()
    return [
        share._replace(record=replace(share.record, notes=share.record.notes or viewing))
        for share in usual
    ]


def files(ui: Ui, has_walked: bool) -> list[Export]:
    maze = ui.draft.maze() if ui.draft else ui.layout.maze
    text = ui.draft.now.text if ui.draft else ""
    if maze is None:
        return [Export("Drawing", DRAFT_NAME, lambda: f"{DRAFT_HEADING}\n{text}")]
    stem = "-".join(re.findall(r"\w+", maze.name.lower())) or "maze"
    sketch, walk = sketch_of(maze), "the walk" if has_walked else ""
    comments = ui.draft.now.comments if ui.draft else ""
    drawing = (
        [Export("Drawing", f"{stem}.txt", lambda: comments + write_drawing(sketch), walk)]
        if sketch and is_drawable(sketch)
        else []
    )
    return [
        *drawing,
        Export("JSON graph", f"{stem}.json", partial(write_graph, maze), walk),
        Export("SVG picture", f"{stem}.svg", partial(write_svg, maze)),
    ]
