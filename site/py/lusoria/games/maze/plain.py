"""The maze that everyone knows: a full rectangle, in at one side and out at another."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from lusoria.games.maze.model import DOWN, LEFT, NOWHERE, RIGHT, UP, Maze, Place, beside
from lusoria.games.maze.rules import Walk

_TILES_THAT_MISLEAD = 5
"""A shorter dead end is seen through at a glance."""


class Outline(NamedTuple):
    """A plain maze's rectangle, and its two gaps as (place, side)."""

    columns: int
    rows: int
    way_in: tuple[Place, int]
    way_out: tuple[Place, int]


class Difficulty(NamedTuple):
    steps: int
    """Of the shortest way."""
    misleading_forks: int
    """Turnings off that way which head for the exit, and lead to five tiles or more."""

    @property
    def score(self) -> int:
        return self.steps * (1 + self.misleading_forks)


def outline(maze: Maze) -> Outline | None:
    """None unless `maze` is plain: no rewards or portals, and a way from one gap to the other."""
    places = maze.places
    has_one_way_out = len(maze.exits) == 1 and maze.collection_points == maze.exits
    if places is None or not has_one_way_out or maze.start == NOWHERE or any(maze.rewards):
        return None
    columns, rows = (max(axis) + 1 for axis in zip(*places, strict=True))
    if columns * rows != maze.size or min(columns, rows) < 2 or maze.start in maze.exits:
        return None
    for place, doors in zip(places, maze.doors, strict=True):
        if any(doors[s] != NOWHERE and places[doors[s]] != beside(place, s) for s in (RIGHT, DOWN)):
            return None
    ends = places[maze.start], places[min(maze.exits)]
    sides = (LEFT, RIGHT, UP, DOWN) if columns > rows else (UP, DOWN, LEFT, RIGHT)

    def gaps(place: Place) -> Iterator[tuple[Place, int]]:
        for side in sides:
            column, row = beside(place, side)
            if not (0 <= column < columns and 0 <= row < rows):
                yield place, side

    way_in, way_out = (next(gaps(place), None) for place in ends)
    return (
        Outline(columns, rows, way_in, way_out)
        if way_in and way_out and way_through(maze)
        else None
    )


def way_between(
    maze: Maze, start: int, goal: int, may_cross: Callable[[int], object] = lambda tile: True
) -> list[int]:
    """The tiles of a shortest way, both ends included, or none if there is no way."""
    came_from, frontier, doors = {start: NOWHERE, NOWHERE: NOWHERE}, [start], maze.doors
    for tile in frontier:
        if goal in came_from:
            break
        for other in doors[tile]:
            if other not in came_from:
                came_from[other] = tile
                if may_cross(other):
                    frontier.append(other)
    way = []
    while goal in came_from and goal != NOWHERE:
        way.append(goal)
        goal = came_from[goal]
    return way[::-1]


def way_through(maze: Maze) -> list[int]:
    return way_between(maze, maze.start, min(maze.exits))


def thread(walk: Walk) -> list[int]:
    """The way from the start to the walker, less whatever it has gone back on."""
    visits = [*chain.from_iterable(walk.visit_chunks)]
    return way_between(walk.maze, walk.maze.start, walk.tile, visits.__getitem__)


def difficulty(maze: Maze) -> Difficulty:
    assert maze.places
    way, places = way_through(maze), maze.places
    known, (exit_column, exit_row) = {NOWHERE, *way}, places[way[-1]]

    def from_exit(tile: int) -> int:
        return abs(places[tile][0] - exit_column) + abs(places[tile][1] - exit_row)

    def branch_size(first: int) -> int:
        branch = [first]
        for tile in branch:
            known.add(tile)
            branch += [other for other in maze.doors[tile] if other not in known]
            if len(branch) >= _TILES_THAT_MISLEAD:
                break
        return len(branch)

    misleading = (
        from_exit(turning) < from_exit(tile) and branch_size(turning) >= _TILES_THAT_MISLEAD
        for tile in way
        for turning in maze.doors[tile]
        if turning not in known
    )
    return Difficulty(len(way) - 1, sum(misleading))
