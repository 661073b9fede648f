"""The changes that the editor's tools make to a sketch. Each returns a new one."""

from collections.abc import Iterator, Mapping

from lusoria.core.errors import IllegalMove
from lusoria.games.maze.model import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Place,
    Tile,
    beside,
    check_tile_count,
    opposite,
)
from lusoria.games.maze.page.editor.survey import Portals
from lusoria.games.maze.sketch import Sketch, edge


def put(sketch: Sketch, place: Place, tile: Tile) -> Sketch:
    check_tile_count(len(sketch.tiles) + (place not in sketch.tiles))
    return sketch._replace(tiles={**sketch.tiles, place: tile})


def lay(sketch: Sketch, place: Place) -> Sketch:
    return sketch if place in sketch.tiles else put(sketch, place, Tile())


def dig(sketch: Sketch, place: Place, side: int) -> Sketch:
    """Lay `place` and the tile beside it, with a door between them."""
    sketch = lay(lay(sketch, place), beside(place, side))
    return sketch._replace(connectors=sketch.connectors | {edge(place, side)})


def move_start(sketch: Sketch, place: Place, landmarks: Mapping[Place, Tile]) -> Sketch:
    former = {at: tile._replace(is_start=False) for at, tile in landmarks.items() if tile.is_start}
    start = sketch.tiles.get(place, Tile())._replace(is_start=True)
    return put(sketch._replace(tiles={**sketch.tiles, **former}), place, start)


def erase(sketch: Sketch, place: Place, portals: Portals) -> Sketch:
    """Remove a tile with its doors and the far ends of its portals, or an empty place's ends."""
    gone = {edge(place, side) for side in DIRECTIONS}
    for side in DIRECTIONS:
        if (place, side) in portals:
            gone.add(edge(portals[place, side][1], opposite(side)))
    tiles = dict(sketch.tiles)
    tiles.pop(place, None)
    return sketch._replace(tiles=tiles, connectors=sketch.connectors - gone)


def flip_side(sketch: Sketch, place: Place, side: int) -> Sketch:
    """Open or close one side of a tile: a door where a tile lies beyond, or else a portal end."""
    if place not in sketch.tiles:
        raise IllegalMove("There is no tile here to put a door in.")
    return sketch._replace(connectors=sketch.connectors ^ {edge(place, side)})


def flip_door(sketch: Sketch, one: Place, other: Place) -> Sketch:
    side = next((side for side in DIRECTIONS if beside(one, side) == other), None)
    if side is None:
        raise IllegalMove("A door joins two tiles that lie side by side; a portal goes further.")
    return flip_side(sketch, one, side)


def flip_portal(sketch: Sketch, one: Place, other: Place) -> Sketch:
    """Join two tiles by ends that point outward where there is room, or else inward."""
    first, last = sorted((one, other))
    if first[0] != last[0] and first[1] != last[1]:
        raise IllegalMove("A portal joins two tiles in the same row or the same column.")
    for side in (LEFT, RIGHT) if first[1] == last[1] else (UP, DOWN):
        if beside(first, side) in sketch.tiles or beside(last, opposite(side)) in sketch.tiles:
            continue
        ends = {edge(first, side), edge(last, opposite(side))}
        is_there = ends <= sketch.connectors
        connectors = sketch.connectors - ends if is_there else sketch.connectors | ends
        return sketch._replace(connectors=connectors)
    raise IllegalMove("A portal needs an empty place next to each of its tiles, facing both ways.")


def strides(start: Place, end: Place) -> Iterator[tuple[Place, int]]:
    """(place, side) for each step of the way, since a quick drag skips cells."""
    while start != end:
        across, down = end[0] - start[0], end[1] - start[1]
        if abs(across) >= abs(down):
            side = RIGHT if across > 0 else LEFT
        else:
            side = DOWN if down > 0 else UP
        yield start, side
        start = beside(start, side)
