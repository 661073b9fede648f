"""Work that may take long, so that the worker does it for all but small mazes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lusoria.core.rng import seeded
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.ui import Par
from lusoria.games.maze.rules import Move, Setup, Tag

if TYPE_CHECKING:
    from lusoria.games.maze.generator import Settings

SMALL = 100
"""Up to this many tiles, the page is done sooner than a worker could start."""


def load(name: str) -> Maze:
    from lusoria.games.maze import collection

    return collection.load(name)


def generate(settings: "Settings", seed: int | str) -> Maze:
    from lusoria.games.maze import generator

    return generator.generate(settings, seeded("maze", seed))


def find_par(maze: Maze, briefly: bool = False) -> Par:
    from lusoria.games.maze.route import best_route

    route = best_route(maze, briefly=briefly)
    return Par(route.moves, route.steps, route.exact, route.lower_bound)


def explore(
    maze: Maze, bot_name: str, seed: int, made: Sequence[Move] = ()
) -> Iterator[tuple[Move, ...]]:
    """A built-in explorer's moves after those already `made`, in batches. The last is empty."""
    from lusoria.core.match import Match, in_batches
    from lusoria.games.maze.arena import ARENA

    match, bot = Match(ARENA, Setup(maze), seed), ARENA.bots[bot_name]()

    def moves() -> Iterator[Move]:
        for move in made:
            if match.seat is not None:
                bot(match.seen())  # so that it draws its map again
                match.submit(("tag", move.value) if isinstance(move, Tag) else move)
        while match.seat is not None:
            match.submit(bot(match.seen()))
            yield match.moves[-1]

    yield from in_batches(moves(), first=8, most=2000)
    yield ()
