"""A sketch's doors and faults. After an edit, only the places that it changed are looked at."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nsmallest
from typing import NamedTuple

from lusoria.games.maze.art.plan import DOOR, WALL
from lusoria.games.maze.art.shapes import LOOSE_END
from lusoria.games.maze.model import (
    DIRECTIONS,
    MOST_REWARD,
    Place,
    Tile,
    beside,
    opposite,
    reading_order,
)
from lusoria.games.maze.sketch import Edge, Sketch, SketchFault, edge

MOST_FAULTS_KEPT = 200
_BARE = Tile()

Portals = Mapping[tuple[Place, int], tuple[int, Place]]
"""By tile and side: the pair's number, and the tile at its other end."""
Places = Mapping[Tile, frozenset[Place]]
Neighbours = Mapping[Place, Sequence[Place]]


class Survey(NamedTuple):
    sketch: Sketch
    ends: frozenset[Edge]
    """The connectors that lack a tile on one side, or on both."""
    portals: Portals
    places: Places
    """Where each tile lies."""
    sides: Mapping[Place, tuple[int, ...]]
    """What each side of a tile shows, as in a `Plan`, with unpaired portal ends too."""
    neighbours: Neighbours
    faults: tuple[SketchFault, ...] = ()
    """The first of them."""
    fault_count: int = 0
    is_maze: bool = False
    """Whether the faults, if there are any, are only things that cannot be reached."""

    @property
    def points(self) -> int:
        return sum(tile.reward * len(places) for tile, places in self.places.items())

    @property
    def landmarks(self) -> dict[Place, Tile]:
        return _landmarks(self.places)

    def of(self, sketch: Sketch) -> tuple["Survey", set[Place]]:
        """The survey of `sketch`, and the places at which it differs from this one."""
        retiled, edges = _differences(self.sketch, sketch)
        tiles, connectors = sketch.tiles, sketch.connectors
        touched = {at: (at[:2], beside(at[:2], at[2])) for at in edges}
        ends = (self.ends - edges) | {
            at
            for at, (near, far) in touched.items()
            if at in connectors and not (near in tiles and far in tiles)
        }
        pairs, faults = Sketch(tiles, ends).doors()
        portals = {}
        for pair, (near, side, far) in enumerate(pairs, 1):
            portals[near, side], portals[far, opposite(side)] = (pair, far), (pair, near)
        changed = retiled.union(*touched.values())
        changed.update(place for (place, _), _ in self.portals.items() ^ portals.items())

        places = _moved(self.places, retiled, self.sketch, sketch)
        landmarks = _landmarks(places)
        faults += Sketch(landmarks, frozenset()).missing_parts()

        def shown(place: Place, side: int) -> int:
            if (connector := edge(place, side)) not in ends:
                return DOOR if connector in connectors else WALL
            return portals[place, side][0] if (place, side) in portals else LOOSE_END

        sides, neighbours = dict(self.sides), dict(self.neighbours)
        for place in changed:
            if place in tiles:
                sides[place] = tuple([shown(place, side) for side in DIRECTIONS])
                neighbours[place] = [
                    beside(place, side) if way == DOOR else portals[place, side][1]
                    for side, way in enumerate(sides[place])
                    if way >= DOOR
                ]
            elif place in sides:
                del sides[place], neighbours[place]
        survey = Survey(sketch, ends, portals, places, sides, neighbours)
        return survey._judged(faults), changed

    def _judged(self, faults: list[SketchFault]) -> "Survey":
        if self.points > MOST_REWARD:
            faults.append(
                SketchFault(f"the rewards add up to more than the limit of {MOST_REWARD:,}")
            )
        if faults:
            return self._replace(faults=tuple(faults[:MOST_FAULTS_KEPT]), fault_count=len(faults))
        tiles = self.sketch.tiles
        start = next(place for place, tile in self.landmarks.items() if tile.is_start)
        cut_off = _cut_off_from(start, self.neighbours)
        stranded = [place for place in cut_off if tiles[place] != _BARE]
        first = nsmallest(MOST_FAULTS_KEPT, stranded, key=reading_order)
        warnings = (SketchFault(f"this {tiles[at].prize} cannot be reached", at) for at in first)
        return self._replace(faults=tuple(warnings), fault_count=len(stranded), is_maze=True)


NOTHING_SURVEYED = Survey(Sketch({}, frozenset()), frozenset(), {}, {}, {}, {})


def _cut_off_from(start: Place, neighbours: Neighbours) -> Iterable[Place]:
    unreached, frontier = dict(neighbours), [start]
    for place in frontier:
        frontier += unreached.pop(place, ())
    return unreached


def _landmarks(places: Places) -> dict[Place, Tile]:
    marked = (tile for tile in places if tile.is_start or tile.collects or tile.is_exit)
    return {place: tile for tile in marked for place in places[tile]}


def _moved(places: Places, retiled: set[Place], old: Sketch, new: Sketch) -> Places:
    laid: dict[Tile, set[Place]] = {old.tiles[at]: set() for at in retiled if at in old.tiles}
    for place in filter(new.tiles.__contains__, retiled):
        laid.setdefault(new.tiles[place], set()).add(place)
    moved = dict(places)
    for tile, fresh in laid.items():
        if now := moved.pop(tile, frozenset()) - retiled | fresh:
            moved[tile] = now
    return moved


def _differences(old: Sketch, new: Sketch) -> tuple[set[Place], set[Edge]]:
    """The places whose tile differs, and the connectors that may mean something else."""
    retiled: set[Place] = set()
    if old.tiles is not new.tiles:
        retiled = {place for place, _ in old.tiles.items() ^ new.tiles.items()}
    edges = set() if old.connectors is new.connectors else {*(old.connectors ^ new.connectors)}
    edges.update(
        at
        for place in retiled
        for side in DIRECTIONS
        if (at := edge(place, side)) in new.connectors
    )
    return retiled, edges
