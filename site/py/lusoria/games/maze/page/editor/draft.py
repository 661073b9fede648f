"""A maze being edited: its sketch and text, what is wrong with it, and its history."""

from collections.abc import Mapping
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.source import Source
from lusoria.games.maze.art.plan import DOOR, WALL
from lusoria.games.maze.art.shapes import LOOSE_END
from lusoria.games.maze.art.sketch import Fault, Sketch, edge, sketch_of
from lusoria.games.maze.formats.drawing import read_sketch, write_drawing
from lusoria.games.maze.model import (
    DIRECTIONS,
    Maze,
    Place,
    beside,
    opposite,
    out_of_reach,
    reading_order,
)

MOST_PLACES = 40_000
MOST_UNDOS = 100
_LEAST_SIZE = (9, 7)

Sides = Mapping[Place, tuple[int, ...]]
"""What each side of each tile shows, as in a `Plan`, with unpaired portal ends too."""


class Canvas(NamedTuple):
    """The places on show. A sketch's own coordinates may go below zero as it grows."""

    left: int
    top: int
    columns: int
    rows: int

    def to_sketch(self, shown: Place) -> Place:
        return shown[0] + self.left, shown[1] + self.top

    def to_shown(self, place: Place) -> Place:
        return place[0] - self.left, place[1] - self.top


class Version(NamedTuple):
    """One state of the drawing. `maze` is set when it is valid, though it may have `faults`."""

    sketch: Sketch
    sides: Sides
    text: str
    canvas: Canvas
    maze: Maze | None
    faults: tuple[Fault, ...]
    was_typed: bool = False


class Draft(NamedTuple):
    now: Version
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()
    tool: str = "dig"
    reward: int = 10
    anchor: Place | None = None
    """The first tile of a door or a portal, or the latest cell of a drag."""
    wet: Sketch | None = None
    """The sketch during a drag. It becomes a version, and one undo, when the drag ends."""

    @property
    def sketch(self) -> Sketch:
        return self.wet or self.now.sketch

    @property
    def sides(self) -> Sides:
        return _sides_of(self.wet) if self.wet else self.now.sides

    def painted(self, sketch: Sketch) -> "Draft":
        if sketch == self.now.sketch:
            return self._replace(anchor=None, wet=None)
        canvas = _canvas_for(sketch, self.now.canvas)
        return self._followed_by(_version(sketch, write_drawing(sketch), canvas))

    def typed(self, text: str) -> "Draft":
        """A run of typing is one undo."""
        version = _typed_version(text, self.now)
        if self.now.was_typed and self.past:
            return self._replace(now=version, future=(), anchor=None)
        return self._followed_by(version)

    def cleared(self) -> "Draft":
        return self._followed_by(_blank())

    def undone(self) -> "Draft":
        if self.wet or not self.past:
            return self._replace(wet=None, anchor=None)
        future = (self.now, *self.future)
        return self._replace(now=self.past[-1], past=self.past[:-1], future=future, anchor=None)

    def redone(self) -> "Draft":
        if not self.future:
            return self
        return self._followed_by(self.future[0])._replace(future=self.future[1:])

    def _followed_by(self, version: Version) -> "Draft":
        past = (*self.past, self.now)[-MOST_UNDOS:]
        return self._replace(now=version, past=past, future=(), anchor=None, wet=None)


def draft_of_maze(maze: Maze) -> Draft:
    sketch = sketch_of(maze)
    if sketch is None:
        raise BadInput(
            "This maze cannot be drawn flat, so edit it as a JSON graph, which Share offers."
        )
    return Draft(_version(sketch, write_drawing(sketch), _canvas_for(sketch)))


def draft_of_text(text: str) -> Draft:
    return Draft(_typed_version(text, _blank()))


def _blank() -> Version:
    sketch = Sketch({}, frozenset())
    return _version(sketch, "", _canvas_for(sketch))


def _typed_version(text: str, before: Version) -> Version:
    """Text that cannot be read is kept, beside the last picture that could."""
    try:
        sketch = read_sketch(Source(text).text)
        return _version(sketch, text, _canvas_for(sketch))._replace(was_typed=True)
    except BadInput as error:
        return before._replace(text=text, maze=None, faults=(_as_fault(error),), was_typed=True)


def _version(sketch: Sketch, text: str, canvas: Canvas) -> Version:
    try:
        maze, faults = sketch.build()
    except OverLimit as error:
        maze, faults = None, [_as_fault(error)]
    if maze is not None:
        places = sorted(sketch.tiles, key=reading_order)
        faults = [
            Fault(f"this {kind} cannot be reached", places[tile])
            for tile, kind in out_of_reach(maze)
        ]
    return Version(sketch, _sides_of(sketch), text, canvas, maze, tuple(faults))


def _sides_of(sketch: Sketch) -> Sides:
    doors, faults = sketch.doors()
    sides = {place: [WALL] * 4 for place in sketch.tiles}
    portals = 0
    for near, side, far in doors:
        is_portal = far != beside(near, side)
        portals += is_portal
        sides[near][side] = sides[far][opposite(side)] = portals if is_portal else DOOR
    for place, shown in sides.items() if faults else ():
        for side in DIRECTIONS:
            if shown[side] == WALL and edge(place, side) in sketch.connectors:
                shown[side] = LOOSE_END
    return {place: tuple(shown) for place, shown in sides.items()}


def _as_fault(error: BadInput) -> Fault:
    return Fault(str(error).removesuffix("."))


def _canvas_for(sketch: Sketch, before: Canvas | None = None) -> Canvas:
    """Room to paint on every side. A canvas that is in use only ever grows."""
    places = [*sketch.tiles, *(end[:2] for end in (sketch.connectors if before is None else ()))]
    spans = []
    for axis, least in enumerate(_LEAST_SIZE):
        used = [place[axis] for place in places]
        if before is None:
            low, high = min(used, default=0) - 1, max(used, default=0) + 2
            spare = max(0, least - (high - low))
            low, high = low - spare // 2, high + (spare + 1) // 2
        else:
            low = min(before[axis], min(used, default=before[axis] + 1) - 1)
            high = max(before[axis] + before[axis + 2], max(used, default=low) + 2)
        spans.append((low, high - low))
    (left, columns), (top, rows) = spans
    if columns * rows > MOST_PLACES:
        raise OverLimit(f"This maze spreads past the editor's limit of {MOST_PLACES:,} places.")
    return Canvas(left, top, columns, rows)
