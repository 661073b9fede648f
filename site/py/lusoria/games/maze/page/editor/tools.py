"""The editor's tools, and what a tap or a drag with each does to a draft."""

from typing import NamedTuple

from lusoria.core.errors import IllegalMove
from lusoria.games.maze.art.sketch import Sketch
from lusoria.games.maze.model import Place, Tile, beside
from lusoria.games.maze.page.editor import brushes
from lusoria.games.maze.page.editor.draft import Draft


class Tool(NamedTuple):
    label: str
    hint: str
    drags: bool = False


TOOLS = {
    "dig": Tool("Dig", "Drag to dig a passage, or tap to lay one tile.", drags=True),
    "door": Tool("Door", "Tap two neighbours, or drag, to open or shut.", drags=True),
    "portal": Tool("Portal", "Tap two tiles in a row or column to join or part them."),
    "reward": Tool("Reward", "Tap or drag to put down", drags=True),
    "start": Tool("Start", "Tap where the walk begins."),
    "collect": Tool("Collect", "Tap to add or remove a collection point."),
    "exit": Tool("Exit", "Tap to add or remove an exit."),
    "erase": Tool("Erase", "Tap or drag to remove tiles.", drags=True),
    "pan": Tool("Pan", "Drag to move about. Two fingers do that with any tool."),
}
TOOL_KEYS = {str(number): name for number, name in enumerate(TOOLS, 1)}
SIDE_KEYS = "wdsa"


def tap(draft: Draft, place: Place) -> Draft:
    sketch = draft.sketch
    tile = sketch.tiles.get(place, Tile())
    match draft.tool:
        case "door" | "portal":
            return _join(draft, place)
        case "start":
            return draft.painted(brushes.move_start(sketch, place, draft.sheet.survey.landmarks))
        case "erase":
            return erased(draft, place)
        case "pan":
            return draft
        case "reward":
            tile = tile._replace(reward=0 if tile.reward == draft.reward else draft.reward)
        case "collect":
            tile = tile._replace(collects=not tile.collects)
        case "exit":
            tile = tile._replace(is_exit=not tile.is_exit)
    return draft.painted(brushes.put(sketch, place, tile))


def erased(draft: Draft, place: Place) -> Draft:
    return draft.painted(brushes.erase(draft.sketch, place, draft.sheet.survey.portals))


def drag(draft: Draft, origin: Place, place: Place) -> Draft:
    """Carry a stroke that began at `origin` on to `place`."""
    sketch = draft.sketch
    latest = draft.anchor if draft.is_dragging and draft.anchor else origin
    for near, side in brushes.strides(latest, place):
        sketch = _stride(draft, sketch, near, side)
    return draft.dragged(sketch, to=place)


def _stride(draft: Draft, sketch: Sketch, near: Place, side: int) -> Sketch:
    both = near, beside(near, side)
    if draft.tool == "dig":
        return brushes.dig(sketch, near, side)
    tiles = {place: sketch.tiles[place] for place in both if place in sketch.tiles}
    if draft.tool == "door" and len(tiles) == len(both):
        return brushes.flip_side(sketch, near, side)
    for place, tile in tiles.items():
        if draft.tool == "erase":
            sketch = brushes.erase(sketch, place, draft.sheet.survey.portals)
        elif draft.tool == "reward":
            sketch = brushes.put(sketch, place, tile._replace(reward=draft.reward))
    return sketch


def _join(draft: Draft, place: Place) -> Draft:
    if place not in draft.sketch.tiles:
        raise IllegalMove(f"A {draft.tool} joins two tiles, so dig one here first.")
    if draft.anchor is None or draft.anchor == place:
        return draft._replace(anchor=None if draft.anchor else place)
    flip = brushes.flip_door if draft.tool == "door" else brushes.flip_portal
    return draft.painted(flip(draft.sketch, draft.anchor, place))
