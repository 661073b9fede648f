"""The shortest way to bank every reward that can be reached and to stand on an exit.

>>> from lusoria.games.maze.example import EXAMPLE
>>> route = best_route(EXAMPLE)
>>> len(route.steps), route.exact, route.moves[-1]
(20, True, 'exit')
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from lusoria.games.maze.model import NOWHERE, Maze
from lusoria.games.maze.route.exact import best_order
from lusoria.games.maze.route.paths import FAR, Graph, descend, distances, way_between
from lusoria.games.maze.route.polish import polished
from lusoria.games.maze.route.pruning import PrunedMaze
from lusoria.games.maze.route.stops import link_stops, spanning_length
from lusoria.games.maze.route.tour import good_order
from lusoria.games.maze.rules import COLLECT, EXIT

ALWAYS_EXACT_TILES = 40
_MOST_DISTANCES = 100_000
"""The search for a proof needs the way from every stop to every tile of the core."""
_EFFORT = 800_000


class BestRoute(NamedTuple):
    moves: tuple[str, ...]
    """Every move to play from the start: the steps, `COLLECT` where it is due, and `EXIT`."""
    lower_bound: int
    """No route has fewer steps than this."""

    @property
    def steps(self) -> str:
        """The steps alone, as letters of "URDL"."""
        return "".join(move for move in self.moves if move not in (COLLECT, EXIT))

    @property
    def exact(self) -> bool:
        """Whether the route is proven to be a shortest one."""
        return len(self.steps) == self.lower_bound


def best_route(maze: Maze, *, briefly: bool = False) -> BestRoute:
    """Exact up to 40 tiles and on loop-free mazes. Raises `BadInput` if there is no route.

    `briefly` gives a maze of 40 tiles no more effort than a larger one, so it may go unproven.
    """
    maze.check_clearable()
    reachable = maze.reachable()
    graph: list[tuple[int, ...]] = [()] * maze.size
    for tile in reachable:
        graph[tile] = tuple(sorted(set(maze.doors[tile]) - {NOWHERE, tile}))
    rewarded = [tile for tile in reachable if maze.rewards[tile]]
    to_exit = distances(graph, dict.fromkeys(maze.exits, 0))
    if not rewarded:
        way_out = [maze.start, *descend(graph, to_exit, maze.start)]
        return BestRoute((*maze.letters(way_out), EXIT), to_exit[maze.start])

    banks = {tile: to_exit[tile] for tile in maze.collection_points if to_exit[tile] < FAR}
    to_finish = distances(graph, banks)
    pruned = PrunedMaze(graph, maze.start, rewarded, to_finish)
    effort = inf if len(reachable) <= ALWAYS_EXACT_TILES and not briefly else _EFFORT
    walk, floor = _through_core(pruned, effort)
    gathering = pruned.with_branches(walk)
    gathering += descend(graph, to_finish, gathering[-1])
    way_out = [gathering[-1], *descend(graph, to_exit, gathering[-1])]
    moves = (*maze.letters(gathering), COLLECT, *maze.letters(way_out), EXIT)
    return BestRoute(moves, floor + pruned.branch_steps)


def _through_core(pruned: PrunedMaze, effort: float) -> tuple[list[int], int]:
    """A walk that passes every stop, and a bound on any such walk's steps plus its finish."""
    graph, stops = pruned.graph, pruned.stops
    to_end = distances(graph, {stop: pruned.finish[stop] for stop in stops})
    finish = [to_end[stop] for stop in stops]
    links = link_stops(graph, stops)
    walk = _join(graph, stops, polished(graph, stops, finish, good_order(links, finish)))
    length = len(walk) - 1 + to_end[walk[-1]]
    floor = spanning_length(links, len(stops)) + min(finish)
    if floor < length and len(stops) * sum(map(bool, graph)) <= _MOST_DISTANCES:
        fields = (distances(graph, {stop: 0}) for stop in stops)
        apart = [[field[stop] for stop in stops] for field in fields]
        order, proven = best_order(apart, finish, length, effort)
        floor = max(floor, proven)
        if order is not None:
            walk = _join(graph, stops, order)
    return walk + descend(graph, to_end, walk[-1]), floor


def _join(graph: Graph, stops: Sequence[int], order: Iterable[int]) -> list[int]:
    legs = pairwise(stops[stop] for stop in order)
    return [stops[0], *(step for leg in legs for step in way_between(graph, *leg))]
