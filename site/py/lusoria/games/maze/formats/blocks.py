"""Block grids: `#` is a wall, a space or `.` is floor, `S` the start and `E` the way out.

>>> read_blocks("#####\\n#S.E#\\n#####").size
3
"""

import re
from itertools import islice

from lusoria.core.errors import OverLimit, quote
from lusoria.games.maze.formats.lines import without_margin, written_lines
from lusoria.games.maze.model import (
    DOWN,
    MOST_SPAN,
    RIGHT,
    Maze,
    Place,
    Tile,
    beside,
    check_tile_count,
    flat_maze,
)

_FLOOR = re.compile("[^#]")
_CONTENTS = {
    " ": Tile(),
    ".": Tile(),
    "S": Tile(is_start=True),
    "E": Tile(collects=True, is_exit=True),
}


def read_blocks(text: str) -> Maze:
    """Short lines end in floor, since editors trim the spaces that stood there."""
    lines = without_margin(list(islice(written_lines(text), MOST_SPAN + 3)))
    if len(lines) > MOST_SPAN + 2:
        raise OverLimit(f"This grid is taller than the limit of {MOST_SPAN:,} tiles.")
    width = max(len(line.text) for line in lines)
    check_tile_count(sum(width - line.text.count("#") for line in lines))
    tiles: dict[Place, Tile] = {}
    marks = set()
    for row, line in enumerate(lines):
        for found in _FLOOR.finditer(line.text.ljust(width)):
            mark, column = found[0], found.start()
            if mark not in _CONTENTS:
                cause = f"{quote(mark)} is unknown in a grid, which uses # . S E and spaces"
                raise line.fault(column, cause)
            if mark == "S" and mark in marks:
                raise line.fault(column, "this is a second start (S), and a maze has exactly one")
            marks.add(mark)
            tiles[column, row] = _CONTENTS[mark]
    for mark, part in ("S", "start"), ("E", "exit"):
        if mark not in marks:
            cause = f"the grid ends here, and there is no {part} ({mark})"
            raise lines[-1].fault(len(lines[-1].text), cause)
    doors = ((place, side, beside(place, side)) for place in tiles for side in (RIGHT, DOWN))
    return flat_maze(tiles, (door for door in doors if door[2] in tiles))
