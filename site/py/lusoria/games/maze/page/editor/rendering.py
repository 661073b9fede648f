"""A sketch laid on the canvas: the board's cells and patches, and the drawing's characters."""

from collections.abc import Iterable, Sequence
from itertools import groupby, product
from math import prod
from operator import itemgetter
from typing import NamedTuple

from lusoria.core.errors import OverLimit
from lusoria.games.maze.art.plan import PATCH, Area
from lusoria.games.maze.art.shapes import Contents, Cut
from lusoria.games.maze.formats.drawing import kind_of, write_header
from lusoria.games.maze.model import DOWN, RIGHT, Place, Tile, reading_order
from lusoria.games.maze.page.editor.survey import NOTHING_SURVEYED, Survey
from lusoria.games.maze.sketch import Sketch

MOST_PLACES = 40_000
_LEAST_SIZE = (9, 7)
_SLOW_TO_DRAW = 400


class Cell(NamedTuple):
    tile: Tile | None = None
    sides: tuple[int, ...] = ()


_EMPTY = Cell()


class Rendering(NamedTuple):
    """The patches keep the sketch's own coordinates, so a canvas that grows leaves them be."""

    survey: Survey
    canvas: Area
    """A sketch's own coordinates may go below zero as it grows."""
    rows: Sequence[tuple[Cell, ...]]
    cuts: Sequence[tuple[Cut, ...]]
    contents: Sequence[tuple[Contents, ...]]
    lines: Sequence[str]
    """Two for each row, with two characters for each column."""

    def showing(self, sketch: Sketch, canvas: Area | None = None) -> "Rendering":
        """Only what differs from this rendering is worked out, unless the canvas is quite new."""
        canvas = canvas or self.canvas
        if sketch is self.survey.sketch and canvas == self.canvas:
            return self
        survey, changed = self.survey.of(sketch)
        if canvas == self.canvas:
            return self._redrawn(survey, changed)
        if room_for(canvas) == room_for(self.canvas) and _holds(canvas, self.canvas):
            return self._padded(canvas)._redrawn(survey, changed)
        used = {*sketch.tiles, *(end[:2] for end in sketch.connectors)}
        return blank_rendering(canvas)._redrawn(survey, used)

    def text(self) -> str:
        """As `write_drawing` gives it."""
        lines = [*map(str.rstrip, self.lines)]
        margin = min([len(line) - len(line.lstrip()) for line in lines if line], default=0)
        picture = "\n".join([line[margin:] for line in lines]).strip("\n")
        return write_header(self.survey.sketch, self.survey.places) + (picture and picture + "\n")

    def _padded(self, canvas: Area) -> "Rendering":
        blank, (left, top) = blank_rendering(canvas), canvas.from_corner(self.canvas[:2])
        right = canvas.columns - left - self.canvas.columns
        rows, lines = list(blank.rows), list(blank.lines)
        for at, cells in enumerate(self.rows, top):
            rows[at] = (_EMPTY,) * left + cells + (_EMPTY,) * right
        for at, line in enumerate(self.lines, 2 * top):
            lines[at] = "  " * left + line + "  " * right
        return self._replace(canvas=canvas, rows=rows, lines=lines)

    def _redrawn(self, survey: Survey, places: Iterable[Place]) -> "Rendering":
        (tiles, connectors, _), canvas = survey.sketch, self.canvas
        shown = sorted([at for at in places if _holds(canvas, Area(*at, 1, 1))], key=reading_order)
        rows, lines = list(self.rows), list(self.lines)
        for y, in_row in groupby(shown, key=itemgetter(1)):
            row = y - canvas.top
            cells, upper, lower = list(rows[row]), list(lines[2 * row]), list(lines[2 * row + 1])
            for place in in_row:
                tile, column = tiles.get(place), place[0] - canvas.left
                cells[column] = Cell(tile, survey.sides.get(place, ()))
                upper[2 * column] = kind_of(tile) if tile else " "
                upper[2 * column + 1] = "-" if (*place, RIGHT) in connectors else " "
                lower[2 * column] = "|" if (*place, DOWN) in connectors else " "
            rows[row], lines[2 * row : 2 * row + 2] = tuple(cells), ("".join(upper), "".join(lower))
        cuts, contents, (across, down) = list(self.cuts), list(self.contents), _patches(canvas)
        for x, y in {(column // PATCH, row // PATCH) for column, row in shown}:
            square = product(range(x * PATCH, (x + 1) * PATCH), range(y * PATCH, (y + 1) * PATCH))
            held, part = [at for at in square if at in tiles], y % down * across + x % across
            cuts[part] = tuple([Cut(place, survey.sides[place]) for place in held])
            contents[part] = tuple([Contents(place, tiles[place]) for place in held])
        return Rendering(survey, canvas, rows, cuts, contents, lines)


def blank_rendering(canvas: Area) -> Rendering:
    rows, patches = [(_EMPTY,) * canvas.columns] * canvas.rows, [()] * prod(_patches(canvas))
    lines = ["  " * canvas.columns] * 2 * canvas.rows
    return Rendering(NOTHING_SURVEYED, canvas, rows, patches, patches, lines)


def room_for(canvas: Area) -> tuple[int, int]:
    """The columns and rows that the board has parts for. Only outgrowing them draws it afresh."""
    return max(16, 1 << canvas.columns.bit_length()), max(16, 1 << canvas.rows.bit_length())


def canvas_for(sketch: Sketch) -> Area:
    """Room to paint on every side."""
    places = [*sketch.tiles, *(end[:2] for end in sketch.connectors)] or [(0, 0)]
    # Growing renumbers the cells, so a maze for which that is slow gets a ring to spare.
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


def _patches(canvas: Area) -> list[int]:
    """Across and down: so many that no two patches of the canvas share a part."""
    return [places // PATCH + 1 for places in room_for(canvas)]


def _holds(outer: Area, inner: Area) -> bool:
    left, top = outer.from_corner(inner[:2])
    return 0 <= left <= outer.columns - inner.columns and 0 <= top <= outer.rows - inner.rows
