"""Where each tile of a maze is drawn, and which of its doors show as portals.

A maze with no places of its own is unfolded: tiles are laid side by side for as long as they
fit, and what would overlap goes on another island, joined to the first by portals.
"""

from math import isqrt
from typing import NamedTuple

from lusoria.games.maze.model import DOWN, NOWHERE, RIGHT, Maze, Place, beside, opposite

WALL, DOOR = -1, 0
"""What a side of a tile shows. A portal end is its pair's number, from 1."""
PATCH = 4
"""A board is drawn in square patches, with this many tiles along a side."""
_PORTAL_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


class Area(NamedTuple):
    """The places on show."""

    left: int
    top: int
    columns: int
    rows: int

    def from_corner(self, place: Place) -> Place:
        return place[0] - self.left, place[1] - self.top


class Plan(NamedTuple):
    places: tuple[Place, ...]
    sides: tuple[tuple[int, ...], ...]
    columns: int
    rows: int
    portals: int


def plan_of(maze: Maze) -> Plan:
    places = maze.places or _unfold(maze)
    sides = [[WALL] * 4 for _ in places]
    portals = 0
    for tile, ((column, row), doors) in enumerate(zip(places, maze.doors, strict=True)):
        for side, adjacent in (RIGHT, (column + 1, row)), (DOWN, (column, row + 1)):
            if (other := doors[side]) != NOWHERE:
                is_portal = places[other] != adjacent
                portals += is_portal
                sides[tile][side] = sides[other][opposite(side)] = portals if is_portal else DOOR
    columns, rows = (max(axis) + 1 for axis in zip(*places, strict=True))
    return Plan(places, tuple(map(tuple, sides)), columns, rows, portals)


def portal_name(pair: int) -> str:
    """
    >>> portal_name(1), portal_name(24), portal_name(25)
    ('A', 'Z', 'AA')
    """
    higher, letter = divmod(pair - 1, len(_PORTAL_LETTERS))
    return (portal_name(higher) if higher else "") + _PORTAL_LETTERS[letter]


def _unfold(maze: Maze) -> tuple[Place, ...]:
    placed: set[int] = set()
    seeds = (*maze.reachable(), *range(maze.size))
    islands = [_island(maze, seed, placed) for seed in seeds if seed not in placed]
    extents = [[max(axis) + 2 for axis in zip(*island.values(), strict=True)] for island in islands]
    shelf_width = isqrt(2 * sum(width * height for width, height in extents)) + 1
    places: dict[int, Place] = {}
    left = top = bottom = 0
    for island, (width, height) in zip(islands, extents, strict=True):
        if left and left + width > shelf_width:
            left, top = 0, bottom
        places.update((tile, (left + column, top + row)) for tile, (column, row) in island.items())
        left, bottom = left + width, max(bottom, top + height)
    return tuple(places[tile] for tile in range(maze.size))


def _island(maze: Maze, seed: int, placed: set[int]) -> dict[int, Place]:
    """Lay out what fits around `seed`, and add those tiles to `placed`."""
    laid, taken = [(seed, (0, 0))], {(0, 0)}
    placed.add(seed)
    for tile, place in laid:
        for side, other in enumerate(maze.doors[tile]):
            spot = beside(place, side)
            if other != NOWHERE and other not in placed and spot not in taken:
                placed.add(other)
                taken.add(spot)
                laid.append((other, spot))
    left, top = (min(axis) for axis in zip(*taken, strict=True))
    return {tile: (column - left, row - top) for tile, (column, row) in laid}
