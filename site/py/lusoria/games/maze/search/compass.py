"""What a search may know of a maze before it sets out."""

from collections.abc import Callable, Sequence

from lusoria.games.maze.model import DOWN, NOWHERE, RIGHT, Maze, Place, beside, opposite
from lusoria.games.maze.plain import outline

_MOST_TARGETS = 64
"""With more exits or portal ends than this, one is taken to be near: a low guess is still safe."""


def guesser(maze: Maze) -> Callable[[int], int]:
    """The steps from a tile to an exit if there were no walls, by a portal where that is nearer."""
    places = maze.places
    if places is None:
        return lambda tile: 0
    exits = [places[tile] for tile in maze.exits]
    portal_ends = [
        places[end]
        for tile, doors in enumerate(maze.doors)
        for side in (RIGHT, DOWN)
        if doors[side] != NOWHERE and places[doors[side]] != beside(places[tile], side)
        for end in (tile, doors[side])
    ]
    if not portal_ends:
        return lambda tile: _to_nearest(places[tile], exits)
    beyond_a_portal = 1 + min(_to_nearest(end, exits) for end in portal_ends)
    return lambda tile: min(
        _to_nearest(places[tile], exits), _to_nearest(places[tile], portal_ends) + beyond_a_portal
    )


def _to_nearest(place: Place, targets: Sequence[Place]) -> int:
    if len(targets) > _MOST_TARGETS:
        return 0
    return min([abs(x - place[0]) + abs(y - place[1]) for x, y in targets], default=0)


def first_heading(maze: Maze) -> int:
    """In through a plain maze's gap, or else with its back to a wall."""
    if plain := outline(maze):
        return opposite(plain.way_in[1])
    doors = maze.doors[maze.start]
    return opposite(doors.index(NOWHERE)) if NOWHERE in doors else DOWN
