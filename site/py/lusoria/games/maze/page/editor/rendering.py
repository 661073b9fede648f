"""A sketch laid on the canvas: the board's cells and patches, and the drawing's characters."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from lusoria.core.errors import OverLimit
from lusoria.games.maze.art.plan import PATCH, Area
from lusoria.games.maze.art.shapes import Contents, Cut
from lusoria.games.maze.formats.drawing import kind_of, write_header
from lusoria.games.maze.model import DOWN, RIGHT, Place, Tile
from lusoria.games.maze.page.editor.survey import NOTHING_SURVEYED, Survey
from lusoria.games.maze.sketch import Sketch

MOST_PLACES = 40_000
_LEAST_SIZE = (9, 7)
_SLOW_TO_DRAW = 400


class Cell(NamedTuple):
    """One place of the canvas, counted from its corner."""

    place: Place
    tile: Tile | None = None
    sides: tuple[int, ...] = ()


class Rendering(NamedTuple):
    survey: Survey
    canvas: Area
    """A sketch's own coordinates may go below zero as it grows."""
    cells: Sequence[Cell]
    cuts: Sequence[tuple[Cut, ...]]
    contents: Sequence[tuple[Contents, ...]]
    characters: bytes
    """Two lines for each row, and two characters for each column."""

    def showing(self, sketch: Sketch, canvas: Area | None = None) -> "Rendering":
        """Only what differs from this rendering is worked out, unless the canvas is another."""
        if sketch is self.survey.sketch and canvas in (None, self.canvas):
            return self
        survey, changed = self.survey.of(sketch)
        if canvas is None or canvas == self.canvas:
            return self._redrawn(survey, changed)
        used = {*sketch.tiles, *(end[:2] for end in sketch.connectors)}
        return blank_rendering(canvas)._redrawn(survey, used)

    def text(self) -> str:
        """As `write_drawing` gives it."""
        lines = [*map(str.rstrip, self.characters.decode().split("\n"))]
        margin = min([len(line) - len(line.lstrip()) for line in lines if line], default=0)
        picture = "\n".join([line[margin:] for line in lines]).strip("\n")
        return write_header(self.survey.sketch, self.survey.places) + (picture and picture + "\n")

    def _redrawn(self, survey: Survey, places: Iterable[Place]) -> "Rendering":
        (tiles, connectors, _), (left, top, columns, rows) = survey.sketch, self.canvas
        cells, characters, line = list(self.cells), bytearray(self.characters), 2 * columns + 1
        stale = set()
        for place in places:
            column, row = shown = place[0] - left, place[1] - top
            if 0 <= column < columns and 0 <= row < rows:
                tile, at = tiles.get(place), 2 * row * line + 2 * column
                cells[row * columns + column] = Cell(shown, tile, survey.sides.get(place, ()))
                characters[at] = ord(kind_of(tile) if tile else " ")
                characters[at + 1] = ord("-" if (*place, RIGHT) in connectors else " ")
                characters[at + line] = ord("|" if (*place, DOWN) in connectors else " ")
                stale.add((column // PATCH, row // PATCH))
        cuts, contents = list(self.cuts), list(self.contents)
        for across, down in stale:
            first, last = across * PATCH, min(across * PATCH + PATCH, columns)
            lines = (row * columns for row in range(down * PATCH, down * PATCH + PATCH))
            held = [cell for at in lines for cell in cells[at + first : at + last]]
            patch = down * _patches(columns) + across
            cuts[patch] = tuple([Cut(place, sides) for place, tile, sides in held if tile])
            contents[patch] = tuple([Contents(place, tile) for place, tile, _ in held if tile])
        return Rendering(survey, self.canvas, cells, cuts, contents, bytes(characters))


def blank_rendering(canvas: Area) -> Rendering:
    columns, rows = canvas.columns, canvas.rows
    cells = [Cell((column, row)) for row in range(rows) for column in range(columns)]
    patches = [()] * (_patches(columns) * _patches(rows))
    characters = (b"  " * columns + b"\n") * 2 * rows
    return Rendering(NOTHING_SURVEYED, canvas, cells, patches, patches, characters)


def canvas_for(sketch: Sketch) -> Area:
    """Room to paint on every side."""
    places = [*sketch.tiles, *(end[:2] for end in sketch.connectors)] or [(0, 0)]
    # Growing redraws the board, so a maze for which that is slow gets a ring to spare.
    axes = list(zip(*places, strict=True))
    area = prod(max(used) - min(used) + 1 for used in axes)
    margin = 2 if _SLOW_TO_DRAW < area < MOST_PLACES // 2 else 1
    spans = []
    for used, least in zip(axes, _LEAST_SIZE, strict=True):
        low, high = min(used) - margin, max(used) + 1 + margin
        spare = max(0, least - (high - low))
        spans.append((low - spare // 2, high + (spare + 1) // 2))
    return _checked(spans)


def grown(canvas: Area, laid: Iterable[Place]) -> Area:
    """`canvas` with room beyond the tiles just `laid`. A large one grows in large strides."""
    spans = [(canvas[axis], canvas[axis] + canvas[axis + 2]) for axis in (0, 1)]
    has_room = 2 * canvas.columns * canvas.rows < MOST_PLACES
    for place in laid:
        for axis, (low, high) in enumerate(spans):
            at, stride = place[axis], max(1, canvas[axis + 2] // 8 if has_room else 0)
            spans[axis] = (
                at - stride if at <= low else low,
                at + 1 + stride if at + 1 >= high else high,
            )
    return _checked(spans)


def _checked(spans: Sequence[tuple[int, int]]) -> Area:
    (left, right), (top, bottom) = spans
    if (right - left) * (bottom - top) > MOST_PLACES:
        raise OverLimit(f"This maze spreads past the editor's limit of {MOST_PLACES:,} places.")
    return Area(left, top, right - left, bottom - top)


def _patches(places: int) -> int:
    return -(-places // PATCH)
