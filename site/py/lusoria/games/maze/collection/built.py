"""The collection's large mazes. They are released, so they owe nothing to the generator."""

from collections.abc import Callable, Collection, Mapping
from itertools import pairwise

from lusoria.core.rng import seeded
from lusoria.games.maze.model import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Maze,
    Place,
    Tile,
    beside,
    flat_maze,
)
from lusoria.games.maze.sketch import Doorway

_START = Tile(is_start=True)
_COLLECTION_POINT = Tile(collects=True)
_EXIT = Tile(is_exit=True)

_ARCADE_LEFT_HALF = (
    ".............",
    ".   .       .",
    "*....   .....",
    ".   .....   .",
    ".   .   .   .",
    ".......  ....",
    "  .   .  .   ",
    "  .   .......",
    ".....    .   ",
    ".   .  xxxxxx",
    ".   .  x  xxx",
    "xxx....x  xxC",
    ".   .  x  xxx",
    ".   .  x    x",
    ".....  xxxxxE",
    "  .      .   ",
    "  .   .......",
    ".......     .",
    ".   ......  .",
    ".   .    ...S",
    "*.....   .   ",
    "     ........",
)
_ARCADE_TILES = {
    ".": Tile(4),
    "*": Tile(60),
    "x": Tile(),
    "S": _START,
    "C": Tile(5, collects=True),
    "E": _EXIT,
}


def pacman() -> Maze:
    """An arcade board: pellets, four power pills, a pen in the middle and a tunnel."""
    tiles = {
        (column, row): _ARCADE_TILES[mark]
        for row, half in enumerate(_ARCADE_LEFT_HALF)
        for column, mark in enumerate(half + half[-2::-1])
        if mark != " "
    }
    return flat_maze(tiles, [*_open_floor(tiles), ((0, 11), LEFT, (24, 11))])


def spiral_of_doom() -> Maze:
    """One coil from a corner to the only collection point, with a few cracks between its laps."""
    side = 35
    runs = [side - 1, *(length for length in range(side - 1, 0, -1) for _ in range(2))]
    headings = [(RIGHT + turn) % 4 for turn, length in enumerate(runs) for _ in range(length)]
    coil = [(0, 0)]
    for heading in headings:
        coil.append(beside(coil[-1], heading))
    doors = [(near, way, far) for (near, far), way in zip(pairwise(coil), headings, strict=True)]
    for crack in range(90, len(headings), 131):
        inwards = (headings[crack] + 1) % 4
        doors.append((coil[crack], inwards, beside(coil[crack], inwards)))
    tiles = dict.fromkeys(coil, Tile())
    tiles.update(dict.fromkeys(coil[290::290], Tile(1)))
    tiles.update({coil[0]: _START, coil[68]: _EXIT, coil[-1]: _COLLECTION_POINT})
    return flat_maze(tiles, doors)


def needle() -> Maze:
    """A haystack of level straws, each resting on the one below, with one thing to find."""
    height, draw = 30, seeded("Needle").random
    tiles: dict[Place, Tile] = {}
    doors: list[Doorway] = []
    for row in range(height):
        straw: list[Place] = []
        for column in range(-row, row + 2):
            tiles[column, row] = Tile()
            straw.append((column, row))
            if column <= row and (row == height - 1 or draw() < 0.8):
                doors.append(((column, row), RIGHT, (column + 1, row)))
            elif row < height - 1:
                for _ in range(1 + (draw() < 0.15)):
                    rest = straw[int(draw() * len(straw))]
                    doors.append((rest, DOWN, beside(rest, DOWN)))
                straw = []
    floor = height - 1
    tiles.update({(0, 0): _START, (-floor, floor): _COLLECTION_POINT, (height, floor): _EXIT})
    tiles[11, 17] = Tile(8)
    return flat_maze(tiles, doors)


def void() -> Maze:
    """A bare ring with no inner walls. One portal on its rim leads to an island in the hole."""
    span = range(-17, 19)
    ring = [
        (x, y) for y in span for x in span if 218 <= (2 * x - 1) ** 2 + (2 * y - 1) ** 2 <= 1066
    ]
    middle = [place for place in ring if place[0] == 0]
    top, bottom = middle[0], middle[-1]
    tiles = dict.fromkeys(ring, Tile())
    tiles.update(
        {bottom: _START, (1, bottom[1]): _EXIT, (0, 0): _COLLECTION_POINT, (1, 0): Tile(1)}
    )
    return flat_maze(tiles, [*_open_floor(tiles), (top, UP, (0, 0))])


def _open_floor(places: Collection[Place]) -> list[Doorway]:
    doors = ((place, way, beside(place, way)) for place in places for way in (RIGHT, DOWN))
    return [door for door in doors if door[2] in places]


BUILDERS: Mapping[str, Callable[[], Maze]] = {
    "PacMan": pacman,
    "Void": void,
    "Needle": needle,
    "Spiral Of Doom": spiral_of_doom,
}
