"""Micromouse text: posts `o` or `+`, walls `---` and `|`, and `S` and `G` inside the cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from lusoria.core.errors import quote
from lusoria.games.maze.formats.lines import Line, without_margin, written_lines
from lusoria.games.maze.model import (
    DOWN,
    MOST_TILES,
    RIGHT,
    Maze,
    Place,
    Tile,
    beside,
    check_tile_count,
    flat_maze,
)

TOP_WALL = re.compile(r"^[ \t>]{0,200}[o+](--{1,8})[o+]", re.MULTILINE)
_POSTS = "o+"
_CONTENTS = {"": Tile(), "S": Tile(is_start=True), "G": Tile(collects=True, is_exit=True)}


def read_micromouse(text: str) -> Maze:
    """The maze may lack a start or a goal, as practice files do."""
    written = islice(written_lines(text), 2 * MOST_TILES + 3)
    lines = without_margin([line for line in written if not line.text.lstrip().startswith("#")])
    top = TOP_WALL.match(lines[0].text) if lines else None
    if top is None or lines[0].text[0] not in _POSTS:
        first = lines[0] if lines else Line(1, "")
        raise first.fault(0, "a micromouse file begins with its top wall, o---o, at the left")
    pitch = len(top[1]) + 1
    width = (len(lines[0].text) - 1) // pitch
    check_tile_count(width * max(1, len(lines) // 2))
    if len(lines) % 2 == 0 or len(lines) == 1:
        raise lines[-1].fault(0, "the file ends here, before the maze's bottom wall")
    tiles: dict[Place, Tile] = {}
    openings: list[tuple[Place, int]] = []
    has_start = False
    for height, line in enumerate(lines):
        row = (height - 1) // 2
        for column, (post, inside) in enumerate(_cut(line, width, pitch, height % 2 == 0)):
            if height % 2 == 0:
                if not _is_wall(line, inside, column * pitch + 1):
                    openings.append(((column, row), DOWN))
                continue
            if post == " ":
                openings.append(((column - 1, row), RIGHT))
            tile = tiles[column, row] = _contents(line, inside, column * pitch + 1)
            if tile.is_start and has_start:
                index = column * pitch + 1 + inside.upper().index("S")
                raise line.fault(index, "this is a second start (S), and a maze has exactly one")
            has_start |= tile.is_start
    doors = ((place, side, beside(place, side)) for place, side in openings)
    return flat_maze(tiles, (door for door in doors if door[0] in tiles and door[2] in tiles))


def _cut(line: Line, width: int, pitch: int, has_posts: bool) -> Iterator[Sequence[str]]:
    """For each cell, the character on its left edge and those up to the next edge."""
    length = width * pitch + 1
    if len(line.text) > length:
        raise line.fault(length, "this line is longer than the maze's top wall")
    text = line.text.ljust(length)
    allowed, wanted = (_POSTS, "a post (o or +)") if has_posts else ("| ", "a wall (|) or a space")
    for index in range(0, length, pitch):
        if text[index] not in allowed:
            raise line.fault(index, f"{wanted} belongs here, not {quote(text[index])}")
    return ((text[at], text[at + 1 : at + pitch]) for at in range(0, length - 1, pitch))


def _is_wall(line: Line, between: str, index: int) -> bool:
    if between.strip(" ") and between.strip("-"):
        raise line.fault(index, f"{quote(between)} is neither a wall (---) nor a gap")
    return between[0] == "-"


def _contents(line: Line, inside: str, index: int) -> Tile:
    mark = inside.strip(" ")
    if mark.upper() not in _CONTENTS:
        cause = f"{quote(mark)} is unknown in a cell, which holds S, G or nothing"
        raise line.fault(index + inside.index(mark), cause)
    return _CONTENTS[mark.upper()]
