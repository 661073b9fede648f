"""Where a maze of bare floor starts and ends, when its file may not say."""

from collections.abc import Iterable, Mapping, Sequence

from lusoria.games.maze.model import (
    Maze,
    Place,
    Tile,
    beside,
    flat_maze,
    place_name,
    reading_order,
)

Found = tuple[Maze, list[str]]
"""A maze, and what was assumed in reading it."""
Gap = Sequence[Place]
"""The tiles at one opening in the outer wall."""

FLOOR, START, GOAL = Tile(), Tile(is_start=True), Tile(collects=True, is_exit=True)


def joined(tiles: Mapping[Place, Tile], openings: Iterable[tuple[Place, int]]) -> Maze:
    """Each opening is a side of a place. It is a door where there is a tile on both sides."""
    doors = ((place, side, beside(place, side)) for place, side in openings)
    return flat_maze(tiles, (door for door in doors if door[0] in tiles and door[2] in tiles))


def mark_gaps(tiles: dict[Place, Tile], gaps: Iterable[Gap]) -> list[str]:
    """Gives `tiles` the start and exit that they lack, if there is just one gap for each."""
    has_start, has_exit = _has_ends(tiles)
    free = [sorted(gap, key=reading_order) for gap in gaps if all(tiles[at] == FLOOR for at in gap)]
    if not free or len(free) != 2 - has_start - has_exit:
        return []
    free.sort(key=lambda gap: reading_order(gap[0]))
    start, goal = place_name(free[0][0]), place_name(free[-1][0])
    _mark(tiles, [] if has_start else free[0][:1], [] if has_exit else free[-1])
    if has_start:
        return [f"There is no E, so the gap in the outer wall at {goal} is taken as the exit."]
    if has_exit:
        return [f"There is no S, so the gap in the outer wall at {start} is taken as the start."]
    return [
        "There is no S or E, so the two gaps in the outer wall are taken as the start, at "
        f"{start}, and the exit, at {goal}."
    ]


def mark_as_in_contests(tiles: dict[Place, Tile], width: int, height: int) -> list[str]:
    """Gives a micromouse maze the start and goal that it lacks, if it has four centre cells."""
    has_start, has_exit = _has_ends(tiles)
    if width % 2 or height % 2 or (has_start and has_exit):
        return []
    centre = [(width // 2 - x, height // 2 - y) for x in (0, 1) for y in (0, 1)]
    _mark(tiles, [] if has_start else [(0, height - 1)], [] if has_exit else centre)
    parts = (
        *["the start is the bottom left cell"] * (not has_start),
        *["the goal is the four centre cells"] * (not has_exit),
    )
    return [f"As in micromouse contests, it is assumed that {' and '.join(parts)}."]


def _has_ends(tiles: Mapping[Place, Tile]) -> tuple[bool, bool]:
    kinds = set(tiles.values())
    return any(tile.is_start for tile in kinds), any(tile.is_exit for tile in kinds)


def _mark(tiles: dict[Place, Tile], starts: Gap, goals: Gap) -> None:
    for place in starts:
        tiles[place] = tiles[place]._replace(is_start=True)
    for place in goals:
        tiles[place] = tiles[place]._replace(collects=True, is_exit=True)
