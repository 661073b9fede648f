"""The editor's tools, and what a tap or a drag with each does to the drawing."""

from dataclasses import replace
from typing import NamedTuple

from lusoria.core.errors import IllegalMove
from lusoria.games.maze.model import Place, Tile, beside
from lusoria.games.maze.page.editor import brushes
from lusoria.games.maze.page.editor.document import Drawing
from lusoria.games.maze.page.editor.rendering import grown
from lusoria.games.maze.page.editor.ui import MazeEdit, Ui
from lusoria.games.maze.sketch import Sketch


class Tool(NamedTuple):
    label: str
    hint: str
    drags: bool = False


TOOLS = {
    "dig": Tool("Dig", "Drag to dig a passage, or tap to lay one tile.", drags=True),
    "door": Tool("Door", "Tap two neighbours, or drag, to open or shut.", drags=True),
    "portal": Tool("Portal", "Tap two tiles in a row or column to join or part them."),
    "reward": Tool("Reward", "Tap or drag to put down a reward.", drags=True),
    "start": Tool("Start", "Tap where the walk begins."),
    "collect": Tool("Collect", "Tap to add or remove a collection point."),
    "exit": Tool("Exit", "Tap to add or remove an exit."),
    "erase": Tool("Erase", "Tap or drag to remove tiles.", drags=True),
    "pan": Tool("Pan", "Drag to move about. Two fingers do that with any tool."),
}
TOOL_KEYS = {str(number): name for number, name in enumerate(TOOLS, 1)}
SIDE_KEYS = "wdsa"


def paint(edit: MazeEdit, sketch: Sketch) -> None:
    """Make `sketch` the drawing, with its text written afresh and room around it."""
    before = edit.doc
    if sketch != before.sketch:
        _check_text_is_read(before)
        has_more = len(sketch.tiles) > len(before.sketch.tiles)
        canvas = grown(before.canvas, sketch.tiles.keys() - before.sketch.tiles if has_more else ())
        rendering = edit.ui.rendering.showing(sketch, canvas)
        edit.doc = Drawing(sketch, canvas, before.comments + rendering.text(), before.comments)
        edit.ui = replace(edit.ui, rendering=rendering)
    edit.ui = edit.ui.at_rest(edit.doc)


def tap(edit: MazeEdit, place: Place) -> None:
    ui, sketch = edit.ui, edit.doc.sketch
    tile = sketch.tiles.get(place, Tile())
    match ui.tool:
        case "dig":
            paint(edit, brushes.lay(sketch, place))
        case "door" | "portal":
            _join(edit, place)
        case "reward":
            reward = 0 if tile.reward == ui.reward else ui.reward
            paint(edit, brushes.put(sketch, place, tile._replace(reward=reward)))
        case "start":
            paint(edit, brushes.move_start(sketch, place, ui.rendering.survey.landmarks))
        case "collect":
            paint(edit, brushes.put(sketch, place, tile._replace(collects=not tile.collects)))
        case "exit":
            paint(edit, brushes.put(sketch, place, tile._replace(is_exit=not tile.is_exit)))
        case "erase":
            erase(edit, place)


def erase(edit: MazeEdit, place: Place) -> None:
    paint(edit, brushes.erase(edit.doc.sketch, place, edit.ui.rendering.survey.portals))


def drag(edit: MazeEdit, origin: Place, place: Place) -> None:
    """Carry a stroke on to `place`. It is painted when dropped, so the canvas holds still."""
    _check_text_is_read(edit.doc)
    ui, sketch = edit.ui, edit.ui.rendering.survey.sketch
    latest = ui.anchor if ui.is_dragging and ui.anchor else origin
    for near, side in brushes.strides(latest, place):
        sketch = _stride(ui, sketch, near, side)
    edit.ui = replace(ui, rendering=ui.rendering.showing(sketch), anchor=place, is_dragging=True)


def _stride(ui: Ui, sketch: Sketch, near: Place, side: int) -> Sketch:
    both = near, beside(near, side)
    if ui.tool == "dig":
        return brushes.dig(sketch, near, side)
    tiles = {place: sketch.tiles[place] for place in both if place in sketch.tiles}
    if ui.tool == "door" and len(tiles) == len(both):
        return brushes.flip_side(sketch, near, side)
    for place, tile in tiles.items():
        if ui.tool == "erase":
            sketch = brushes.erase(sketch, place, ui.rendering.survey.portals)
        elif ui.tool == "reward":
            sketch = brushes.put(sketch, place, tile._replace(reward=ui.reward))
    return sketch


def _join(edit: MazeEdit, place: Place) -> None:
    ui, sketch = edit.ui, edit.doc.sketch
    if place not in sketch.tiles:
        raise IllegalMove(f"A {ui.tool} joins two tiles, so dig one here first.")
    if ui.anchor is None or ui.anchor == place:
        edit.ui = replace(ui, anchor=None if ui.anchor else place)
    else:
        flip = brushes.flip_door if ui.tool == "door" else brushes.flip_portal
        paint(edit, flip(sketch, ui.anchor, place))


def _check_text_is_read(drawing: Drawing) -> None:
    if drawing.typo:
        raise IllegalMove(
            "Painting would replace the typed drawing, which has a fault. Mend it, or Undo."
        )
