"""A sketch's doors and faults. After an edit, only the places that it changed are looked at."""

from collections.abc import Mapping
from heapq import nsmallest
from typing import NamedTuple

from lusoria.games.maze.art.plan import DOOR, WALL
from lusoria.games.maze.art.shapes import LOOSE_END
from lusoria.games.maze.art.sketch import Edge, Fault, Sketch, edge
from lusoria.games.maze.model import (
    DIRECTIONS,
    MOST_REWARD,
    Place,
    Tile,
    beside,
    opposite,
    reading_order,
)
from lusoria.games.maze.page.editor.reach import Neighbours, Tree, regrown

MOST_FAULTS_KEPT = 200
_BARE = Tile()

Portals = Mapping[tuple[Place, int], tuple[int, Place]]
"""By tile and side: the pair's number, and the tile at its other end."""


class Survey(NamedTuple):
    sketch: Sketch
    ends: frozenset[Edge]
    """The connectors that lack a tile on one side, or on both."""
    portals: Portals
    landmarks: Mapping[Place, Tile]
    points: int
    neighbours: Neighbours
    reached: Tree
    faults: tuple[Fault, ...] = ()
    """The first of them."""
    fault_count: int = 0
    is_maze: bool = False
    """Whether the faults, if there are any, are only things that cannot be reached."""

    def sides(self, place: Place) -> tuple[int, ...]:
        """What each side of a tile shows, as in a `Plan`, with unpaired portal ends too."""
        return tuple(self._side(place, side) for side in DIRECTIONS)

    def _side(self, place: Place, side: int) -> int:
        connector = edge(place, side)
        if connector not in self.ends:
            return DOOR if connector in self.sketch.connectors else WALL
        return self.portals[place, side][0] if (place, side) in self.portals else LOOSE_END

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

        landmarks, points = dict(self.landmarks), self.points
        for place in retiled:
            tile = tiles.get(place, _BARE)
            points += tile.reward - self.sketch.tiles.get(place, _BARE).reward
            landmarks.pop(place, None)
            if tile.is_start or tile.collects or tile.is_exit:
                landmarks[place] = tile
        faults += Sketch(landmarks, frozenset()).missing_parts()
        if points > MOST_REWARD:
            faults.append(Fault(f"the rewards add up to more than the limit of {MOST_REWARD:,}"))

        neighbours = dict(self.neighbours)
        for place in changed:
            neighbours.pop(place, None)
            if place in tiles:
                neighbours[place] = [
                    portals[place, side][1] if (place, side) in portals else beside(place, side)
                    for side in DIRECTIONS
                    if (place, side) in portals
                    or ((at := edge(place, side)) in connectors and at not in ends)
                ]
        start = next((place for place, tile in landmarks.items() if tile.is_start), None)
        reached = regrown(self.reached, start, self.neighbours, neighbours, changed)
        survey = Survey(sketch, ends, portals, landmarks, points, neighbours, reached)
        return survey._judged(faults), changed

    def _judged(self, faults: list[Fault]) -> "Survey":
        if faults:
            return self._replace(faults=tuple(faults[:MOST_FAULTS_KEPT]), fault_count=len(faults))
        tiles = self.sketch.tiles
        cut_off = tiles.keys() - self.reached.keys() if len(self.reached) < len(tiles) else ()
        stranded = [place for place in cut_off if tiles[place] != _BARE]
        first = nsmallest(MOST_FAULTS_KEPT, stranded, key=reading_order)
        warnings = (Fault(f"this {tiles[at].prize} cannot be reached", at) for at in first)
        return self._replace(faults=tuple(warnings), fault_count=len(stranded), is_maze=True)


NOTHING_SURVEYED = Survey(Sketch({}, frozenset()), frozenset(), {}, {}, 0, {}, {})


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
