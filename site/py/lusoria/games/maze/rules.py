"""One walk through a maze: stepping, tagging, collecting and leaving.

>>> from lusoria.games.maze.example import EXAMPLE
>>> walk = enter(EXAMPLE)
>>> for move in (*"RRR", COLLECT, Tag(7)):
...     walk = play(walk, move)
>>> walk.hand, walk.bag, walk.steps, walk.tag(walk.tile), walk.visits(EXAMPLE.start)
(0, 20, 3, 7, 1)
"""

from typing import NamedTuple

from lusoria.core.errors import IllegalMove, quote
from lusoria.games.maze.model import LETTERS, NOWHERE, Maze

COLLECT = "collect"
EXIT = "exit"
MOST_TAG = 2**63 - 1


class Tag(NamedTuple):
    value: int


Move = str | Tag
"""A letter of "URDL", `COLLECT`, `EXIT` or a `Tag`."""

Chunks = tuple[tuple[int, ...], ...]
"""A number for each tile, in short runs, so that a change copies one run and shares the rest."""
CHUNK = 64
_DIRECTION_OF = {letter: direction for direction, letter in enumerate(LETTERS)}


class Walk(NamedTuple):
    maze: Maze
    within_reach: int
    """The sum of the rewards that can be walked to."""
    tile: int
    steps: int
    hand: int
    bag: int
    visit_chunks: Chunks
    tag_chunks: Chunks
    """Each tag plus one, so that 0 is no tag."""
    has_left: bool = False

    def visits(self, tile: int) -> int:
        """Arrivals on `tile`. Entering the maze is one on the start."""
        return self.visit_chunks[tile // CHUNK][tile % CHUNK]

    def tag(self, tile: int) -> int | None:
        stored = self.tag_chunks[tile // CHUNK][tile % CHUNK]
        return stored - 1 if stored else None

    def reward_left(self, tile: int) -> int:
        return 0 if self.visits(tile) else self.maze.rewards[tile]

    @property
    def on_collection_point(self) -> bool:
        return self.tile in self.maze.collection_points

    @property
    def on_exit(self) -> bool:
        return self.tile in self.maze.exits

    @property
    def is_won(self) -> bool:
        """Whether the walker left with every reward that can be reached."""
        return self.has_left and self.bag == self.within_reach


def enter(maze: Maze) -> Walk:
    """The walker on the start, holding its reward. A maze with no start has no walker."""
    zeros = ((0,) * CHUNK,) * -(-maze.size // CHUNK)
    if maze.start == NOWHERE:
        return Walk(maze, 0, NOWHERE, 0, 0, 0, zeros, zeros)
    within_reach = sum(maze.rewards[tile] for tile in maze.reachable())
    hand, visits = maze.rewards[maze.start], _with(zeros, maze.start, 1)
    return Walk(maze, within_reach, maze.start, 0, hand, 0, visits, zeros)


def play(walk: Walk, move: Move) -> Walk:
    """The walk after `move`. A step into a wall is allowed, and changes nothing."""
    maze, within_reach, tile, steps, hand, bag, visits, tags, has_left = walk
    if has_left:
        raise IllegalMove("The walker has already left the maze.")
    if tile == NOWHERE:
        raise IllegalMove("This maze has no start, so it cannot be walked.")
    if isinstance(move, Tag):
        if not 0 <= move.value <= MOST_TAG:
            raise IllegalMove(f"A tag is a whole number from 0 to {MOST_TAG}.")
        return walk._replace(tag_chunks=_with(tags, tile, move.value + 1))
    direction = _DIRECTION_OF.get(move)
    if direction is None:
        return _act(walk, move)
    tile = maze.doors[tile][direction]
    if tile == NOWHERE:
        return walk
    arrivals = visits[tile // CHUNK][tile % CHUNK]
    if not arrivals:
        hand += maze.rewards[tile]
    visits = _with(visits, tile, arrivals + 1)
    return Walk(maze, within_reach, tile, steps + 1, hand, bag, visits, tags)


def _act(walk: Walk, action: str) -> Walk:
    if action == COLLECT:
        if not walk.on_collection_point:
            raise IllegalMove("This tile is not a collection point.")
        if not walk.hand:
            raise IllegalMove("There is nothing in hand to collect.")
        return walk._replace(hand=0, bag=walk.bag + walk.hand)
    if action == EXIT:
        if not walk.on_exit:
            raise IllegalMove("This tile is not an exit.")
        return walk._replace(has_left=True)
    raise IllegalMove(f"{quote(action)} is not a move in a maze.")


def _with(chunks: Chunks, tile: int, value: int) -> Chunks:
    changed = list(chunks)
    chunk = list(changed[tile // CHUNK])
    chunk[tile % CHUNK] = value
    changed[tile // CHUNK] = tuple(chunk)
    return tuple(changed)


class Progress(NamedTuple):
    """How far a walk has come, without the moves that led there."""

    tile: int
    bag: int
    visits: tuple[int, ...]
    tags: tuple[tuple[int, int], ...]
    """(tile, tag), by tile."""
    has_left: bool


class Setup(NamedTuple):
    """A maze to enter or, with `progress`, a walk to take up."""

    maze: Maze
    progress: Progress | None = None


def progress_of(walk: Walk) -> Progress:
    tiles = range(walk.maze.size)
    tags = tuple((tile, tag) for tile in tiles if (tag := walk.tag(tile)) is not None)
    return Progress(walk.tile, walk.bag, tuple(map(walk.visits, tiles)), tags, walk.has_left)


def resume(maze: Maze, progress: Progress) -> Walk:
    tags = [0] * maze.size
    for tile, tag in progress.tags:
        tags[tile] = tag + 1
    taken = sum(reward for reward, n in zip(maze.rewards, progress.visits, strict=True) if n)
    return enter(maze)._replace(
        tile=progress.tile,
        steps=sum(progress.visits) - 1,
        hand=taken - progress.bag,
        bag=progress.bag,
        visit_chunks=_chunked(list(progress.visits)),
        tag_chunks=_chunked(tags),
        has_left=progress.has_left,
    )


def _chunked(values: list[int]) -> Chunks:
    padded = values + [0] * (-len(values) % CHUNK)
    return tuple(tuple(padded[at : at + CHUNK]) for at in range(0, len(padded), CHUNK))
