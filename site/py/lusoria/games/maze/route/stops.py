"""The stops of a maze as a sparse graph of their own, with a length on each link."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.games.maze.disjoint_sets import DisjointSets
from lusoria.games.maze.route.paths import Graph

_NEIGHBOURS = 6
_MOST_TILES_SEARCHED = 150


class Link(NamedTuple):
    """A way between two stops, which are known by their places in the list of stops."""

    length: int
    low: int
    high: int


def link_stops(graph: Graph, stops: Sequence[int]) -> list[Link]:
    """Links to each stop's near neighbours, shortest first. They hold a minimum spanning tree."""
    number = {tile: place for place, tile in enumerate(stops)}
    lengths: dict[tuple[int, int], int] = {}
    found = _across_borders(graph, stops)
    for stop in stops:
        found += _to_neighbours(graph, stop, number)
    for length, one, other in found:
        pair = (one, other) if one < other else (other, one)
        lengths[pair] = min(length, lengths.get(pair, length))
    return sorted(Link(length, *pair) for pair, length in lengths.items())


def spanning_length(links: Sequence[Link], stop_count: int) -> int:
    groups = DisjointSets(stop_count)
    return sum(length for length, low, high in links if groups.join(low, high))


def _across_borders(graph: Graph, stops: Sequence[int]) -> list[tuple[int, int, int]]:
    """Give each tile to its nearest stop, and link the stops whose lands touch (Mehlhorn)."""
    owner = {tile: place for place, tile in enumerate(stops)}
    depth = dict.fromkeys(stops, 0)
    queue, found = list(stops), []
    for tile in queue:
        for other in graph[tile]:
            if other not in owner:
                owner[other], depth[other] = owner[tile], depth[tile] + 1
                queue.append(other)
            elif owner[other] < owner[tile]:
                found.append((depth[tile] + 1 + depth[other], owner[other], owner[tile]))
    return found


def _to_neighbours(graph: Graph, stop: int, number: dict[int, int]) -> list[tuple[int, int, int]]:
    depth = {stop: 0}
    queue, found = [stop], []
    for tile in queue:
        for other in graph[tile]:
            if other not in depth:
                depth[other] = depth[tile] + 1
                if other in number:
                    found.append((depth[other], number[stop], number[other]))
                else:
                    queue.append(other)
        if len(found) >= _NEIGHBOURS or len(depth) > _MOST_TILES_SEARCHED:
            break
    return found
