"""What the page has the worker do. The solvers are imported there, and never by the page."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lusoria.core.rng import seeded
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.ui import Par
from lusoria.games.maze.rules import Move, Setup

if TYPE_CHECKING:
    from lusoria.games.maze.generator import Settings


def load(name: str) -> Maze:
    from lusoria.games.maze import collection

    return collection.load(name)


def generate(settings: "Settings", seed: int | str) -> Maze:
    from lusoria.games.maze import generator

    return generator.generate(settings, seeded("maze", seed))


def find_par(maze: Maze) -> Par:
    from lusoria.games.maze.route import best_route

    route = best_route(maze)
    return Par(route.moves, route.steps, route.exact, route.lower_bound)


def explore(maze: Maze, bot_name: str, seed: int) -> Iterator[tuple[Move, ...]]:
    """A built-in explorer's moves, in growing batches, so that watching can begin at once."""
    from lusoria.core.match import Match, in_batches
    from lusoria.games.maze.arena import ARENA

    match, bot = Match(ARENA, Setup(maze), seed), ARENA.bots[bot_name]()

    def moves() -> Iterator[Move]:
        while match.seat is not None:
            made = len(match.moves)
            match.submit(bot(match.seen()))
            yield from match.moves[made:]

    yield from in_batches(moves(), first=8, most=2000)
