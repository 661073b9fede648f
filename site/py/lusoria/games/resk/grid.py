"""The map: a square of tiles, numbered in reading order, and the links between them."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import isqrt

SIZES = range(7, 26)
"""How many tiles a side may have."""
FULL_SIZE = SIZES[-1]
TILES = FULL_SIZE * FULL_SIZE
"""The tiles of the contest's map, which is the largest."""
UNREACHABLE = TILES

Links = tuple[tuple[int, ...], ...]
"""For each tile, its neighbours: what is left of the grid, ascending, then bridges by age."""


def corners(size: int) -> tuple[int, ...]:
    """
    >>> corners(25)
    (0, 24, 600, 624)
    """
    return 0, size - 1, size * (size - 1), size * size - 1


@cache
def grid_links(size: int) -> Links:
    """The links before any card is played."""

    def neighbours(tile: int) -> tuple[int, ...]:
        row, column = divmod(tile, size)
        last = size - 1
        sides = ((row > 0, -size), (column > 0, -1), (column < last, 1), (row < last, size))
        return tuple(tile + step for inside, step in sides if inside)

    return tuple(map(neighbours, range(size * size)))


def connected(links: Links, one: int, other: int) -> Links:
    changed = list(links)
    changed[one] += (other,)
    changed[other] += (one,)
    return tuple(changed)


def disconnected(links: Links, tile: int) -> Links:
    changed = list(links)
    for neighbour in links[tile]:
        changed[neighbour] = tuple(other for other in links[neighbour] if other != tile)
    changed[tile] = ()
    return tuple(changed)


def uncut(neighbours: tuple[int, ...], tile: int, cut: frozenset[int]) -> tuple[int, ...]:
    """The grid `neighbours` that `tile` keeps once the tiles in `cut` have been disconnected."""
    return () if tile in cut else tuple(other for other in neighbours if other not in cut)


def bridges(links: Links, cut: frozenset[int]) -> Iterator[tuple[int, int]]:
    """Each link made by a card, once, with its lower tile first."""
    grid = grid_links(isqrt(len(links)))
    for tile, neighbours in enumerate(links):
        if neighbours is not grid[tile]:
            for other in neighbours[len(uncut(grid[tile], tile, cut)) :]:
                if tile < other:
                    yield tile, other


def distances(links: Links, sources: Iterable[int]) -> list[int]:
    """For each tile, the steps to the nearest of `sources`, or `UNREACHABLE`.

    >>> distances(grid_links(25), [0])[26]
    2
    """
    steps = [UNREACHABLE] * len(links)
    reached = list(sources)
    for tile in reached:
        steps[tile] = 0
    for tile in reached:
        further = steps[tile] + 1
        for neighbour in links[tile]:
            if steps[neighbour] == UNREACHABLE:
                steps[neighbour] = further
                reached.append(neighbour)
    return steps
