"""Micromouse files that list each cell's walls: `.num` as text and `.maz` as bytes."""

import re
from collections.abc import Mapping
from itertools import islice, product
from math import isqrt

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import written_lines
from lusoria.core.reading import Likeness
from lusoria.core.source import Source
from lusoria.games.maze.formats.ends import FLOOR, Found, joined, mark_as_in_contests
from lusoria.games.maze.model import (
    DOWN,
    LEFT,
    MOST_TILES,
    RIGHT,
    Place,
    beside,
    check_tile_count,
    opposite,
    place_name,
)

Walls = Mapping[Place, int]
"""By (x, y), with y upwards. A bit each for north, east, south and west, as our directions go."""

_CELL = re.compile(r"[\s>]*([0-9]{1,5})[\s,]+([0-9]{1,5})((?:[\s,]+[01]){4})")
_MAZ_SIZES = (16 * 16, 32 * 32)
_ALL_WALLS = 15


def num_likeness(source: Source) -> Likeness | None:
    """A grid of 0 and 1 may have six columns too, but does not number its cells."""
    lines = list(islice(written_lines(source.text), 20))
    cells = [found for line in lines if (found := _CELL.fullmatch(line.text))]
    places = {(int(cell[1]), int(cell[2])) for cell in cells}
    if len(cells) == len(lines) == len(places) >= 4 and (0, 0) in places:
        return Likeness.CERTAIN
    is_numbered = len(places) > 4 and 2 * len(cells) > len(lines)
    return Likeness.TYPICAL if is_numbered or source.suffix == ".num" else None


def maz_likeness(source: Source) -> Likeness | None:
    data = source.data
    is_west_wall = all(byte >> LEFT & 1 for byte in data[:16])
    if len(data) in _MAZ_SIZES and max(data) <= _ALL_WALLS and is_west_wall:
        return Likeness.CERTAIN
    is_cut = len(data) > 16 and max(data[:2000]) <= _ALL_WALLS and is_west_wall
    return Likeness.TYPICAL if source.is_binary and (is_cut or source.suffix == ".maz") else None


def read_num(text: str) -> Found:
    walls: dict[Place, int] = {}
    for line in islice(written_lines(text), MOST_TILES + 1):
        cell = _CELL.fullmatch(line.text)
        if cell is None:
            cause = "a .num file has x, y and a 0 or a 1 for each of north, east, south and west"
            raise BadInput(f"Line {line.number}: {cause}, not {quote(line.text.strip())}.")
        place = int(cell[1]), int(cell[2])
        if place in walls:
            raise BadInput(f"Line {line.number}: this .num file has listed cell {place} already.")
        walls[place] = int(re.sub("[^01]", "", cell[3])[::-1], 2)
    width, height = (max(axis) + 1 for axis in zip((0, 0), *walls, strict=True))
    check_tile_count(width * height)
    for place in product(range(width), range(height)):
        if place not in walls:
            raise BadInput(f"This .num file of {width}x{height} cells has no line for {place}.")
    return _maze(walls, width, height)


def read_maz(data: bytes) -> Found:
    """Some programs keep notes of their own in the high half of each byte."""
    if len(data) not in _MAZ_SIZES:
        raise BadInput(f"This .maz file has {len(data):,} bytes, and a maze of 16x16 has 256.")
    side = isqrt(len(data))
    return _maze({divmod(at, side): byte for at, byte in enumerate(data)}, side, side)


def _maze(walls: Walls, width: int, height: int) -> Found:
    sides = {(x, height - 1 - y): bits for (x, y), bits in walls.items()}
    openings, one_sided = [], []
    for place, side in product(sides, (RIGHT, DOWN)):
        if (other := beside(place, side)) in sides:
            near, far = sides[place] >> side & 1, sides[other] >> opposite(side) & 1
            if not near | far:
                openings.append((place, side))
            elif near != far:
                one_sided.append(place)
    tiles = dict.fromkeys(sides, FLOOR)
    assumed = mark_as_in_contests(tiles, width, height)
    if one_sided:
        where = place_name(one_sided[0])
        assumed.append(f"A wall that only one of its cells lists, as at {where}, counts as a wall.")
    return joined(tiles, openings), assumed
