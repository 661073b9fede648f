"""Shortest ways through a graph whose tiles are numbered and whose doors are one step long."""

from collections.abc import Mapping, Sequence

Graph = Sequence[Sequence[int]]
"""For each tile, the other tiles that it has a door to."""

FAR = 1 << 28
"""The distance to a tile that cannot be reached."""


def distances(graph: Graph, sources: Mapping[int, int]) -> list[int]:
    """For each tile, the least of a source's own cost plus the steps from that source.

    >>> distances([[1], [0, 2], [1], []], {0: 0, 2: 5})[:3]
    [0, 1, 2]
    """
    found = [FAR] * len(graph)
    waiting = sorted(sources, key=sources.__getitem__, reverse=True)
    ring: list[int] = []
    level = 0
    while ring or waiting:
        if not ring:
            level = sources[waiting[-1]]
        while waiting and sources[waiting[-1]] == level:
            source = waiting.pop()
            if found[source] == FAR:
                found[source] = level
                ring.append(source)
        level += 1
        inner, ring = ring, []
        for tile in inner:
            for other in graph[tile]:
                if found[other] == FAR:
                    found[other] = level
                    ring.append(other)
    return found


def descend(graph: Graph, field: Sequence[int], tile: int) -> list[int]:
    """The tiles after `tile` on a shortest way to its source in a field of `distances`."""
    way = []
    while lower := [other for other in graph[tile] if field[other] < field[tile]]:
        tile = lower[0]
        way.append(tile)
    return way


def way_between(graph: Graph, first: int, last: int) -> list[int]:
    """The tiles after `first` on a shortest way to `last`, searched from both ends."""
    if first == last:
        return []
    came_from = ({first: first}, {last: last})
    rings = [[first], [last]]
    while rings[0] and rings[1]:
        side = len(rings[1]) < len(rings[0])
        mine, theirs = came_from[side], came_from[not side]
        inner, rings[side] = rings[side], []
        for tile in inner:
            for other in graph[tile]:
                if other not in mine:
                    mine[other] = tile
                    if other in theirs:
                        there, on = (_trace(half, other) for half in came_from)
                        return there[-2::-1] + on[1:]
                    rings[side].append(other)
    raise ValueError(f"no way joins tiles {first} and {last}")


def _trace(came_from: Mapping[int, int], tile: int) -> list[int]:
    way = [tile]
    while came_from[tile] != tile:
        tile = came_from[tile]
        way.append(tile)
    return way
