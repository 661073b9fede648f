"""A maze is a graph: numbered tiles, each with at most one door in each of four directions.

Where the tiles lie on paper is optional, and no rule reads it.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.text import counted

UP, RIGHT, DOWN, LEFT = DIRECTIONS = (0, 1, 2, 3)
LETTERS = "URDL"
DIRECTION_NAMES = ("Up", "Right", "Down", "Left")
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
NOWHERE = -1
"""Where a wall leads, and the start of a maze that has none."""

MOST_TILES = 10_000
MOST_SPAN = 10_000
"""Columns and rows are counted from 0 and stay below this."""
MOST_REWARD = 2**31 - 1
"""For a whole maze, since scores travel as 32-bit integers."""
MOST_NAME_CHARACTERS = 80

Place = tuple[int, int]
"""(column, row), from the top left."""


class BadTile(BadInput):
    """A fault at one tile, so that a reader can say where in its file that tile is."""

    def __init__(self, message: str, tile: int = NOWHERE) -> None:
        super().__init__(message)
        self.tile = tile


class Tile(NamedTuple):
    """What one tile holds. The three flags are independent."""

    reward: int = 0
    is_start: bool = False
    collects: bool = False
    is_exit: bool = False

    @property
    def prize(self) -> str:
        """What makes it worth reaching, if anything does."""
        if self.is_exit or self.collects:
            return "exit" if self.is_exit else "collection point"
        return "reward" if self.reward else ""


class Maze(NamedTuple):
    """`doors[tile][direction]` is the tile behind that door, or `NOWHERE`.

    Every door works both ways. A portal is a door whose two tiles are not side by side.
    """

    doors: tuple[tuple[int, ...], ...]
    rewards: tuple[int, ...]
    start: int
    collection_points: frozenset[int]
    exits: frozenset[int]
    places: tuple[Place, ...] | None = None
    name: str = ""

    @property
    def size(self) -> int:
        return len(self.doors)

    @property
    def total_reward(self) -> int:
        return sum(self.rewards)

    def tile(self, number: int) -> Tile:
        return Tile(
            self.rewards[number],
            number == self.start,
            number in self.collection_points,
            number in self.exits,
        )

    def reachable(self) -> list[int]:
        """The tiles that a walker can get to, nearest first."""
        if self.start == NOWHERE:
            return []
        found, known = [self.start], {self.start, NOWHERE}
        for tile in found:
            for other in self.doors[tile]:
                if other not in known:
                    known.add(other)
                    found.append(other)
        return found

    def letters(self, way: Iterable[int]) -> str:
        """The steps that lead along these tiles."""
        return "".join([LETTERS[self.doors[tile].index(other)] for tile, other in pairwise(way)])

    def obstacle(self) -> str:
        """Why nobody can bank the reachable rewards and leave, or "" where they can."""
        parts = {
            "start": self.start != NOWHERE,
            "collection point": self.collection_points,
            "exit": self.exits,
        }
        if lacking := [f"no {part}" for part, present in parts.items() if not present]:
            *others, last = lacking
            return f"This maze has {', '.join(others)}{' and ' if others else ''}{last}."
        reachable = self.reachable()
        if self.exits.isdisjoint(reachable):
            return "Every exit of this maze is sealed off from the start."
        earns = any(self.rewards[tile] for tile in reachable)
        if earns and self.collection_points.isdisjoint(reachable):
            return "Every collection point of this maze is sealed off from the start."
        return ""

    def check_clearable(self) -> None:
        if obstacle := self.obstacle():
            raise BadInput(obstacle)


def warnings(maze: Maze) -> list[str]:
    """A sentence on what stops a walker from finishing, and one on each kind that is walled off."""
    sentences = [obstacle] if (obstacle := maze.obstacle()) else []
    by_kind: dict[str, list[int]] = {}
    if maze.start != NOWHERE:
        for tile in sorted(set(range(maze.size)).difference(maze.reachable())):
            if kind := maze.tile(tile).prize:
                by_kind.setdefault(kind, []).append(tile)
    for kind, tiles in by_kind.items():
        where = f"at {place_name(maze.places[tiles[0]])}" if maze.places else f"on tile {tiles[0]}"
        first = "the first " if len(tiles) > 1 else ""
        sentences.append(f"{counted(len(tiles), kind)} cannot be reached, {first}{where}.")
    return sentences


def opposite(direction: int) -> int:
    return direction ^ 2


def beside(place: Place, direction: int) -> Place:
    across, down = OFFSETS[direction]
    return place[0] + across, place[1] + down


def place_name(place: Place) -> str:
    """As people count, from 1."""
    return f"column {place[0] + 1}, row {place[1] + 1}"


def check_tile_count(count: int) -> None:
    if count > MOST_TILES:
        raise OverLimit(f"This maze has more than the limit of {MOST_TILES:,} tiles.")


def clean_name(name: str) -> str:
    """On one line, printable and cut to length."""
    words = "".join(c if c.isprintable() else " " for c in name[: 4 * MOST_NAME_CHARACTERS])
    return " ".join(words.split())[:MOST_NAME_CHARACTERS].rstrip()


def graph_maze(
    tiles: Sequence[Tile],
    doors: Iterable[tuple[int, int, int]],
    places: Sequence[Place] | None = None,
    name: str = "",
) -> Maze:
    """A checked maze. A door is (tile, direction, tile behind it), given from either side."""
    check_tile_count(len(tiles))
    if not tiles:
        raise BadInput("This maze has no tiles.")
    if sum(tile.reward for tile in tiles) > MOST_REWARD:
        raise OverLimit(f"This maze's rewards add up to more than the limit of {MOST_REWARD:,}.")
    starts = [number for number, tile in enumerate(tiles) if tile.is_start]
    if len(starts) > 1:
        raise BadTile(f"Tile {starts[1]} is a second start; a maze has exactly one.", starts[1])
    return Maze(
        _door_table(len(tiles), doors),
        tuple(tile.reward for tile in tiles),
        starts[0] if starts else NOWHERE,
        frozenset(number for number, tile in enumerate(tiles) if tile.collects),
        frozenset(number for number, tile in enumerate(tiles) if tile.is_exit),
        None if places is None else _from_top_left(places),
        clean_name(name),
    )


def flat_maze(
    tiles: Mapping[Place, Tile], doors: Iterable[tuple[Place, int, Place]], name: str = ""
) -> Maze:
    """The same from tiles on paper, which get their numbers in reading order.

    >>> tiles = {(0, 0): Tile(is_start=True), (1, 0): Tile(5, collects=True, is_exit=True)}
    >>> flat_maze(tiles, [((0, 0), RIGHT, (1, 0))]).doors
    ((-1, 1, -1, -1), (-1, -1, -1, 0))
    """
    places = sorted(tiles, key=reading_order)
    numbers = {place: number for number, place in enumerate(places)}
    numbered = ((numbers[near], direction, numbers[far]) for near, direction, far in doors)
    return graph_maze([tiles[place] for place in places], numbered, places, name)


def reading_order(place: Place) -> tuple[int, int]:
    return place[1], place[0]


def _door_table(size: int, doors: Iterable[tuple[int, int, int]]) -> tuple[tuple[int, ...], ...]:
    table = [[NOWHERE] * 4 for _ in range(size)]
    for near, direction, far in doors:
        if not (0 <= near < size and 0 <= far < size):
            raise BadTile(f"A door joins tiles {near} and {far}, but the last is {size - 1}.", near)
        for tile, way, other in (near, direction, far), (far, opposite(direction), near):
            if table[tile][way] not in (NOWHERE, other):
                raise BadTile(
                    f"Tile {tile} has two {DIRECTION_NAMES[way]} doors, to tiles "
                    f"{table[tile][way]} and {other}; every door works both ways.",
                    near,
                )
            table[tile][way] = other
    return tuple(map(tuple, table))


def _from_top_left(places: Sequence[Place]) -> tuple[Place, ...]:
    columns, rows = zip(*places, strict=True)
    left, top = min(columns), min(rows)
    if max(max(columns) - left, max(rows) - top) >= MOST_SPAN:
        raise OverLimit(f"This maze is wider or taller than the limit of {MOST_SPAN:,} tiles.")
    holders: dict[Place, int] = {}
    for tile, place in enumerate(places):
        if holders.setdefault(place, tile) != tile:
            raise BadTile(f"Tiles {holders[place]} and {tile} lie in the same place.", tile)
    return tuple((column - left, row - top) for column, row in places)
