"""Mazes of posts and walls, as in micromouse: `o` or `+`, `---` and `|`, and marks in the cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from lusoria.core.errors import quote
from lusoria.core.lines import Line, without_margin, written_lines
from lusoria.games.maze.formats.ends import (
    FLOOR,
    GOAL,
    START,
    Found,
    Gap,
    joined,
    mark_as_in_contests,
    mark_gaps,
)
from lusoria.games.maze.model import DOWN, MOST_TILES, RIGHT, Place, Tile, beside, check_tile_count

_TOP_WALL = re.compile(r"[ \t>]{0,200}(?:[o+] {1,9})*+(?:[o+](-{2,9})[o+]|\+(-)\+)")
_WORDS = re.compile(r"\s*#|[^|+]*[a-np-z]{3}", re.IGNORECASE)
_POSTS = "o+"
_CONTENTS = {"": FLOOR} | dict.fromkeys("SA", START) | dict.fromkeys("GEFB", GOAL)
_PATH = " *.<>^v"
_LINES_TO_THE_TOP = 20


def has_top_wall(text: str) -> bool:
    """It may follow a title or comments."""
    head = islice(written_lines(text), _LINES_TO_THE_TOP)
    return any(_TOP_WALL.match(line.text) for line in head)


def read_micromouse(text: str) -> Found:
    written = list(islice(written_lines(text), 2 * MOST_TILES + _LINES_TO_THE_TOP))
    lines = without_margin([line for line in written if not _WORDS.match(line.text[:200])])
    top = re.match(r"[o+](-{1,9}| {1,9})[o+]", lines[0].text) if lines else None
    if top is None:
        first = lines[0] if lines else Line(1, "")
        raise first.fault(0, "a maze of posts begins with its top wall, o---o, at the left")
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
            if post != "|":
                openings.append(((column - 1, row), RIGHT))
            tile = tiles[column, row] = _contents(line, inside, column * pitch + 1)
            if tile.is_start and has_start:
                index = column * pitch + 1 + len(inside) - len(inside.lstrip(_PATH))
                raise line.fault(index, "this is a second start (S), and a maze has exactly one")
            has_start |= tile.is_start
        if height % 2 and line.text[width * pitch :] != "|":
            openings.append(((width - 1, row), RIGHT))
    assumed = mark_gaps(tiles, _gaps(tiles, openings))
    assumed += mark_as_in_contests(tiles, width, len(lines) // 2)
    return joined(tiles, openings), assumed


def _gaps(tiles: dict[Place, Tile], openings: Sequence[tuple[Place, int]]) -> list[Gap]:
    """Openings with a tile on one side only. Those that lie side by side are one gap."""
    outer = []
    for near, side in openings:
        far = beside(near, side)
        if (near in tiles) != (far in tiles):
            x, y = place = near if near in tiles else far
            outer.append(((side, near in tiles), x if side == DOWN else y, place))
    runs = groupby(enumerate(sorted(outer)), key=lambda item: (item[1][0], item[1][1] - item[0]))
    return [[place for _, (_, _, place) in run] for _, run in runs]


def _cut(line: Line, width: int, pitch: int, has_posts: bool) -> Iterator[Sequence[str]]:
    """For each cell, the character on its left edge and those up to the next edge."""
    length = width * pitch + 1
    if len(line.text) > length:
        raise line.fault(length, "this line is longer than the maze's top wall")
    text = line.text.ljust(length)
    allowed, wanted = (
        (_POSTS, "a post (o or +)") if has_posts else ("|" + _PATH, "a wall (|) or a space")
    )
    for index in range(0, length, pitch):
        if text[index] not in allowed:
            raise line.fault(index, f"{wanted} belongs here, not {quote(text[index])}")
    return ((text[at], text[at + 1 : at + pitch]) for at in range(0, length - 1, pitch))


def _is_wall(line: Line, between: str, index: int) -> bool:
    if between.strip(_PATH) and between.strip("-"):
        raise line.fault(index, f"{quote(between)} is neither a wall (---) nor a gap")
    return between[0] == "-"


def _contents(line: Line, inside: str, index: int) -> Tile:
    mark = inside.strip(_PATH)
    if mark.upper() not in _CONTENTS:
        cause = f"{quote(mark)} is unknown in a cell, which holds S, G, E or nothing"
        raise line.fault(index + inside.index(mark), cause)
    return _CONTENTS[mark.upper()]
