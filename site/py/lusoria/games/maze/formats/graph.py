"""The JSON graph, which holds any maze, whether or not it can be drawn flat."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeGuard

from lusoria.core.errors import BadInput, quote
from lusoria.games.maze.formats.drawing import LEGEND, kind_of
from lusoria.games.maze.model import (
    DIRECTION_NAMES,
    LETTERS,
    NOWHERE,
    BadTile,
    Maze,
    Place,
    Tile,
    check_tile_count,
    graph_maze,
)

FORMAT = "lusoria-maze"
_TILE_KEYS = ("kind", "reward", "links", "at")
_NEXT = re.compile(r"[^\s,:]")
_DIRECTIONS = {
    word.lower(): direction
    for words in (DIRECTION_NAMES, LETTERS)
    for direction, word in enumerate(words)
}


def is_graph(value: object) -> TypeGuard[dict[str, Any]]:
    if not isinstance(value, dict):
        return False
    tiles = value.get("tiles")
    first = tiles[0] if isinstance(tiles, list) and tiles else None
    has_tiles = isinstance(first, dict) and any(key in first for key in _TILE_KEYS)
    return has_tiles or value.get("format") == FORMAT


def read_graph(graph: Mapping[str, Any]) -> Maze:
    """Tiles are numbered from 0 in the order of the list, and faults name the tile."""
    entries, name = graph.get("tiles"), graph.get("name") or ""
    if not isinstance(entries, list):
        raise BadInput('This maze needs "tiles": a list with one object for each tile.')
    if not isinstance(name, str):
        raise BadInput(f"This maze's name is {quote(name)}, and must be a string.")
    check_tile_count(len(entries))
    tiles, places = [], []
    doors: list[tuple[int, int, int]] = []
    for number, entry in enumerate(entries):
        if not isinstance(entry, dict):
            raise _fault(number, f"{quote(entry)} is not an object")
        for key in entry:
            if key not in _TILE_KEYS:
                raise _fault(number, f"{quote(key)} is not one of {', '.join(_TILE_KEYS)}")
        tiles.append(_tile(number, entry))
        doors.extend(_doors(number, entry.get("links", {})))
        if ("at" in entry) != ("at" in entries[0]):
            raise _fault(number, 'either every tile has a place ("at") or none has')
        if "at" in entry:
            places.append(_place(number, entry["at"]))
    return graph_maze(tiles, doors, places or None, name)


def located(fault: BadTile, text: str) -> BadInput:
    """`fault`, with the place where its tile begins in the JSON `text`."""
    skip, at = json.JSONDecoder().raw_decode, text.index("{") + 1
    while text[_start(text, at)] != "}":
        key, at = skip(text, _start(text, at))
        after = skip(text, _start(text, at))[1]
        # As in `json.loads`, the last of two equal keys counts.
        if key == "tiles":
            tile = _start(text, _start(text, at) + 1)
        at = after
    for _ in range(fault.tile):
        tile = _start(text, skip(text, tile)[1])
    line, column = text.count("\n", 0, tile) + 1, tile - text.rfind("\n", 0, tile)
    cause = str(fault)
    return BadInput(f"Line {line}, column {column}: {cause[0].lower()}{cause[1:]}")


def _start(text: str, at: int) -> int:
    """Of the next value."""
    found = _NEXT.search(text, at)
    return found.start() if found else at


def _fault(number: int, cause: str) -> BadTile:
    return BadTile(f"In tile {number}, {cause}.", number)


def _is_whole(value: object) -> TypeGuard[int | float]:
    """Some JSON writers put 3.0 for 3."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 2**53 and value == int(value)


def _tile(number: int, entry: Mapping[str, object]) -> Tile:
    kind = entry.get("kind", "x")
    if not isinstance(kind, str) or not 0 < len(kind) <= 3 or not set(kind) <= set(LEGEND):
        raise _fault(number, f"the kind {quote(kind)} is not made of S, o, x, C and E")
    reward = entry.get("reward", LEGEND[kind[0]].reward)
    if not _is_whole(reward) or reward < 0:
        raise _fault(number, f"the reward {quote(reward)} is not a whole number, zero or more")
    return Tile(int(reward), "S" in kind, "C" in kind, "E" in kind)


def _doors(number: int, links: object) -> Iterator[tuple[int, int, int]]:
    if not isinstance(links, dict):
        raise _fault(number, 'its links are not an object such as {"Up": 3}')
    for word, other in links.items():
        if word.lower() not in _DIRECTIONS:
            raise _fault(number, f"{quote(word)} is not Up, Right, Down or Left")
        if other is None:
            continue
        if not _is_whole(other):
            raise _fault(number, f"its {word} door leads to {quote(other)}, not to a tile's number")
        yield number, _DIRECTIONS[word.lower()], int(other)


def _place(number: int, at: object) -> Place:
    if not (isinstance(at, list) and len(at) == 2 and all(map(_is_whole, at))):
        raise _fault(number, f"its place {quote(at)} is not [column, row]")
    return int(at[0]), int(at[1])


def write_graph(maze: Maze) -> str:
    """One tile to a line."""
    lines = ",\n".join(f"    {json.dumps(_entry(maze, tile))}" for tile in range(maze.size))
    name = json.dumps(maze.name, ensure_ascii=False)
    return f'{{\n  "format": "{FORMAT}",\n  "name": {name},\n  "tiles": [\n{lines}\n  ]\n}}\n'


def _entry(maze: Maze, number: int) -> dict[str, object]:
    tile = maze.tile(number)
    doors = zip(DIRECTION_NAMES, maze.doors[number], strict=True)
    entry: dict[str, object] = {
        "kind": "S" * tile.is_start + "C" * tile.collects + "E" * tile.is_exit or kind_of(tile),
        "reward": tile.reward,
        "links": {word: other for word, other in doors if other != NOWHERE},
    }
    if maze.places is not None:
        entry["at"] = maze.places[number]
    return entry
