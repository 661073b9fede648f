"""A maze on paper, finished or not: what a drawing says and what the editor paints.

A connector lies on the edge between two places. With a tile on both sides it is a door; with a
tile on one side it is a portal end, and pairs with the opposite end in its row or column.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lusoria.games.maze.model import (
    DOWN,
    LEFT,
    NOWHERE,
    RIGHT,
    UP,
    Maze,
    Place,
    Tile,
    beside,
    flat_maze,
    opposite,
    reading_order,
)

Edge = tuple[int, int, int]
"""(column, row, `RIGHT` or `DOWN`): that side of that place."""
Doorway = tuple[Place, int, Place]
_POINTING = ("up", "right", "down", "left")


class SketchFault(NamedTuple):
    """`cause` is a clause. The fault is on the `side` of `place`, on the place, or nowhere."""

    cause: str
    place: Place | None = None
    side: int | None = None


class Sketch(NamedTuple):
    """Treat `tiles` as frozen: an edit makes a new sketch."""

    tiles: Mapping[Place, Tile]
    connectors: frozenset[Edge]
    name: str = ""

    def doors(self) -> tuple[list[Doorway], list[SketchFault]]:
        """The doors and portals that the connectors make, and the connectors that make none."""
        doors: list[Doorway] = []
        faults: list[SketchFault] = []
        ends: dict[tuple[int, int], list[Place]] = {}
        for column, row, side in sorted(self.connectors):
            near = column, row
            far = (column + 1, row) if side == RIGHT else (column, row + 1)
            lane = row if side == RIGHT else column
            if near in self.tiles and far in self.tiles:
                doors.append((near, side, far))
            elif near in self.tiles:
                ends.setdefault((side, lane), []).append(near)
            elif far in self.tiles:
                ends.setdefault((opposite(side), lane), []).append(far)
            else:
                faults.append(SketchFault("this connector touches no tile", near, side))
        for (side, lane), places in ends.items():
            partners = ends.get((opposite(side), lane), [])
            if len(places) > 1 or not partners:
                faults.append(_portal_fault(places, side))
            elif len(partners) == 1 and side in (RIGHT, DOWN):
                doors.append((places[0], side, partners[0]))
        faults.sort(key=lambda fault: reading_order(fault.place or (0, 0)))
        return doors, faults

    def missing_parts(self) -> Iterator[SketchFault]:
        starts = [place for place, tile in self.tiles.items() if tile.is_start]
        for place in sorted(starts, key=reading_order)[1:]:
            yield SketchFault("this is a second start (S), and a maze has exactly one", place)
        if not starts:
            yield SketchFault("there is no start (S)")
        if not any(tile.collects for tile in self.tiles.values()):
            yield SketchFault("there is no collection point (C)")
        if not any(tile.is_exit for tile in self.tiles.values()):
            yield SketchFault("there is no exit (E)")

    def build(self) -> tuple[Maze | None, list[SketchFault]]:
        """The maze, or else the faults that stand in its way."""
        doors, faults = self.doors()
        faults += self.missing_parts()
        return None if faults else flat_maze(self.tiles, doors, self.name), faults


def edge(place: Place, side: int) -> Edge:
    if side in (UP, LEFT):
        return (*beside(place, side), opposite(side))
    return (*place, side)


def sketch_of(maze: Maze) -> Sketch | None:
    """`maze` on paper, or None where a drawing cannot say where its doors lead."""
    if maze.places is None:
        return None
    places = maze.places
    doors = {
        (places[tile], side, places[other])
        for tile, others in enumerate(maze.doors)
        for side in (RIGHT, DOWN)
        if (other := others[side]) != NOWHERE
    }
    connectors = {edge(near, side) for near, side, _ in doors}
    connectors |= {edge(far, opposite(side)) for _, side, far in doors}
    tiles = {place: maze.tile(tile) for tile, place in enumerate(places)}
    sketch = Sketch(tiles, frozenset(connectors), maze.name)
    return sketch if set(sketch.doors()[0]) == doors else None


def _portal_fault(places: list[Place], side: int) -> SketchFault:
    lane = "row" if side in (LEFT, RIGHT) else "column"
    if len(places) > 1:
        cause = f"this portal end is ambiguous, as another in its {lane} points {_POINTING[side]}"
        return SketchFault(cause, places[1], side)
    wanted = _POINTING[opposite(side)]
    cause = f"this portal end is unpaired, as none in its {lane} points {wanted}"
    return SketchFault(cause, places[0], side)
