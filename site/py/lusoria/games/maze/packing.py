"""A maze and a walk as bytes. docs/reference/maze.md gives the layout.

Whatever grows with the maze is written in whole bytes, which the link then deflates.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from lusoria.core.caching import kept_for_latest
from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.games.maze.model import (
    DOWN,
    LETTERS,
    NOWHERE,
    RIGHT,
    Maze,
    Place,
    Tile,
    beside,
    check_tile_count,
    graph_maze,
)
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Move, Progress, Setup, Tag

_HAS_PLACES, _HAS_PROGRESS = 1, 2
_FORWARD = (RIGHT, DOWN)
"""Each door is written once, from its left or upper side."""
_ACTIONS = (COLLECT, EXIT)
_TAG_CODE = len(_ACTIONS)
_QUADS = ["".join(steps) for steps in product(LETTERS, repeat=4)]
_QUAD_BYTES = {quad: byte for byte, quad in enumerate(_QUADS)}
_STEPS = frozenset(LETTERS)
_MOST_VISITS = 2**31 - 1


def pack(setup: Setup, moves: Sequence[Move]) -> bytes:
    maze, progress = setup
    out = BitWriter()
    out.number(_HAS_PLACES * (maze.places is not None) + _HAS_PROGRESS * (progress is not None))
    out.blob(_packed_maze(maze))
    if progress is not None:
        _write_progress(out, progress)
    _write_moves(out, moves)
    return out.finish()


def unpack(data: bytes) -> tuple[Setup, tuple[Move, ...]]:
    reader = BitReader(data)
    features = reader.number()
    if features > _HAS_PLACES + _HAS_PROGRESS:
        raise malformed("it uses a feature of a newer release")
    maze = _read_maze(BitReader(reader.blob()), bool(features & _HAS_PLACES))
    progress = _read_progress(reader, maze) if features & _HAS_PROGRESS else None
    moves = _read_moves(reader)
    reader.finish()
    return Setup(maze, progress), moves


@kept_for_latest
def _packed_maze(maze: Maze) -> bytes:
    """The address is rewritten as the walker moves, so the latest maze's bytes are kept."""
    out = BitWriter()
    out.text(maze.name)
    out.number(maze.size)
    if maze.places is not None:
        _write_places(out, maze.places)
    _write_tiles(out, maze)
    return out.finish()


def _read_maze(reader: BitReader, has_places: bool) -> Maze:
    name, size = reader.text(), reader.number()
    check_tile_count(size)
    places = _read_places(reader, size) if has_places else None
    tiles, doors = _read_tiles(reader, size, places)
    reader.finish()
    try:
        return graph_maze(tiles, doors, places, name)
    except OverLimit:
        raise
    except BadInput as error:
        raise malformed(str(error)[0].lower() + str(error)[1:-1]) from None


def _write_places(out: BitWriter, places: Sequence[Place]) -> None:
    """Runs of tiles that follow one another in reading order, each after a signed gap."""
    width = max(column for column, _ in places) + 1
    out.number(width - 1)
    runs: list[list[int]] = []
    expected = 0
    for column, row in places:
        gap = row * width + column - expected
        if gap or not runs:
            runs.append([gap, 0])
        runs[-1][1] += 1
        expected += gap + 1
    for gap, length in runs:
        out.number(abs(gap) * 2 + (gap < 0))
        out.number(length - 1)


def _read_places(reader: BitReader, size: int) -> list[Place]:
    width, cell = reader.number() + 1, 0
    places: list[Place] = []
    while len(places) < size:
        gap, backwards = divmod(reader.number(), 2)
        cell += -gap if backwards else gap
        length = reader.number() + 1
        if len(places) + length > size:
            raise malformed("it places more tiles than it has")
        places += ((at % width, at // width) for at in range(cell, cell + length))
        cell += length
    return places


def _neighbours(size: int, places: Sequence[Place] | None) -> Iterator[tuple[int, int]]:
    """For each tile, where its right and down doors most likely lead."""
    if places is None:
        return ((tile + 1, tile + 1) for tile in range(size))
    at = {place: tile for tile, place in enumerate(places)}.get
    return ((at(beside(p, RIGHT), NOWHERE), at(beside(p, DOWN), NOWHERE)) for p in places)


def _write_tiles(out: BitWriter, maze: Maze) -> None:
    """A palette of contents, one number for each tile, then the doors that lead elsewhere."""
    palette: dict[Tile, int] = {}
    symbols, portals = [], []
    for tile, likely in enumerate(_neighbours(maze.size, maze.places)):
        symbol = palette.setdefault(maze.tile(tile), len(palette)) * 4
        for axis, direction in enumerate(_FORWARD):
            other = maze.doors[tile][direction]
            if other == NOWHERE:
                continue
            if other == likely[axis]:
                symbol += 1 << axis
            else:
                portals.append((tile * 2 + axis, other))
        symbols.append(symbol)
    out.number(len(palette))
    for content in palette:
        out.number(tile_code(content))
    for number in (*symbols, len(portals), *(end for portal in portals for end in portal)):
        out.number(number)


def _read_tiles(
    reader: BitReader, size: int, places: Sequence[Place] | None
) -> tuple[list[Tile], list[tuple[int, int, int]]]:
    palette = [tile_from_code(reader.number()) for _ in range(_count(reader, size))]
    tiles, doors = [], []
    for tile, likely in enumerate(_neighbours(size, places)):
        content, axes = divmod(reader.number(), 4)
        if content >= len(palette):
            raise malformed("a tile has unknown contents")
        tiles.append(palette[content])
        doors += [(tile, _FORWARD[axis], likely[axis]) for axis in (0, 1) if axes >> axis & 1]
    for _ in range(_count(reader, 2 * size)):
        tile, axis = divmod(reader.number(), 2)
        doors.append((tile, _FORWARD[axis], reader.number()))
    return tiles, doors


def tile_code(tile: Tile) -> int:
    return tile.reward * 8 + tile.is_start * 4 + tile.collects * 2 + tile.is_exit


def tile_from_code(code: int) -> Tile:
    return Tile(code >> 3, bool(code & 4), bool(code & 2), bool(code & 1))


def _write_progress(out: BitWriter, progress: Progress) -> None:
    tile, bag, visits, tags, has_left = progress
    tagged = (number for pair in tags for number in pair)
    for number in (tile * 2 + has_left, bag, *visits, len(tags), *tagged):
        out.number(number)


def _read_progress(reader: BitReader, maze: Maze) -> Progress:
    tile, has_left = divmod(reader.number(), 2)
    bag = reader.number()
    visits = tuple(reader.number() for _ in range(maze.size))
    tags = {reader.number(): reader.number() for _ in range(_count(reader, maze.size))}
    visited = {number for number, count in enumerate(visits) if count}
    could_happen = (
        {maze.start, tile, *tags} <= visited <= set(maze.reachable())
        and max(visits) <= _MOST_VISITS
        and bag <= sum(maze.rewards[number] for number in visited)
        and all(tag <= MOST_TAG for tag in tags.values())
        and (tile in maze.exits or not has_left)
    )
    if not could_happen:
        raise malformed("no walk leads to its position")
    return Progress(tile, bag, visits, tuple(sorted(tags.items())), bool(has_left))


def _write_moves(out: BitWriter, moves: Sequence[Move]) -> None:
    """The steps, four to a byte, then each other move after the count of steps before it."""
    others = [(at, move) for at, move in enumerate(moves) if move not in _STEPS]
    steps = "".join([move for move in moves if isinstance(move, str) and move in _STEPS])
    out.number(len(steps))
    padded = steps + LETTERS[0] * (-len(steps) % 4)
    out.blob(bytes([_QUAD_BYTES[padded[at : at + 4]] for at in range(0, len(padded), 4)]))
    out.number(len(others))
    previous = -1
    for at, move in others:
        code = _TAG_CODE if isinstance(move, Tag) else _ACTIONS.index(move)
        out.number((at - previous - 1) * 4 + code)
        if isinstance(move, Tag):
            out.number(move.value)
        previous = at


def _read_moves(reader: BitReader) -> tuple[Move, ...]:
    step_count = reader.number()
    check_move_count(step_count)
    quads = reader.blob()
    if len(quads) != -(-step_count // 4):
        raise malformed("its steps do not match their count")
    steps = "".join([_QUADS[byte] for byte in quads])[:step_count]
    other_count = reader.number()
    check_move_count(step_count + other_count)
    moves: list[Move] = []
    taken = 0
    for _ in range(other_count):
        gap, code = divmod(reader.number(), 4)
        if taken + gap > step_count or code > _TAG_CODE:
            raise malformed("one of its moves is unknown")
        moves += steps[taken : taken + gap]
        moves.append(Tag(reader.number()) if code == _TAG_CODE else _ACTIONS[code])
        taken += gap
    return (*moves, *steps[taken:])


def _count(reader: BitReader, most: int) -> int:
    count = reader.number()
    if count > most:
        raise malformed("a list in it is longer than its maze allows")
    return count
