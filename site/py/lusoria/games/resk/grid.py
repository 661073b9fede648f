"""The map: 25 x 25 tiles, numbered in reading order, and the links between them."""

from collections.abc import Iterable, Iterator

SIDE = 25
TILES = SIDE * SIDE
CORNERS = (0, SIDE - 1, TILES - SIDE, TILES - 1)
UNREACHABLE = TILES

Links = tuple[tuple[int, ...], ...]
"""For each tile, its neighbours: what is left of the grid, ascending, then bridges by age."""


def _grid_neighbours(tile: int) -> tuple[int, ...]:
    row, column = divmod(tile, SIDE)
    sides = ((row > 0, -SIDE), (column > 0, -1), (column < SIDE - 1, 1), (row < SIDE - 1, SIDE))
    return tuple(tile + step for inside, step in sides if inside)


GRID: Links = tuple(map(_grid_neighbours, range(TILES)))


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


def grid_left(tile: int, cut: frozenset[int]) -> tuple[int, ...]:
    """The grid links that `tile` keeps once the tiles in `cut` have been disconnected."""
    return () if tile in cut else tuple(other for other in GRID[tile] if other not in cut)


def bridges(links: Links, cut: frozenset[int]) -> Iterator[tuple[int, int]]:
    """Each link made by a card, once, with its lower tile first."""
    for tile, neighbours in enumerate(links):
        if neighbours is not GRID[tile]:
            for other in neighbours[len(grid_left(tile, cut)) :]:
                if tile < other:
                    yield tile, other


def distances(links: Links, sources: Iterable[int]) -> list[int]:
    """For each tile, the steps to the nearest of `sources`, or `UNREACHABLE`.

    >>> distances(GRID, [0])[26]
    2
    """
    steps = [UNREACHABLE] * TILES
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
