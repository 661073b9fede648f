"""A plain maze as SVG: thin walls. The page, the picture and the worksheet share it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from lusoria.games.maze.model import DOWN, LEFT, NOWHERE, OFFSETS, RIGHT, UP, Maze, Place, opposite
from lusoria.games.maze.plain import Outline
from lusoria.ui.markup import Markup, el, join

_STEP = {(0, -1): "v-100", (1, 0): "h100", (0, 1): "v100", (-1, 0): "h-100"}


def walls(maze: Maze, outline: Outline, ink: str) -> Markup:
    """With an arrow at each gap."""
    assert maze.places
    doors, gaps = dict(zip(maze.places, maze.doors, strict=True)), outline[2:]

    def is_wall(place: Place, side: int) -> bool:
        return doors[place][side] == NOWHERE and (place, side) not in gaps

    columns, rows = range(outline.columns), range(outline.rows)
    path: list[str] = []
    for row, side in (0, UP), *((row, DOWN) for row in rows):
        y = 100 * row + 50 * OFFSETS[side][1]
        path += (f"M{x} {y}h{n}" for x, n in _runs(is_wall((c, row), side) for c in columns))
    for column, side in (0, LEFT), *((column, RIGHT) for column in columns):
        x = 100 * column + 50 * OFFSETS[side][0]
        path += (f"M{x} {y}v{n}" for y, n in _runs(is_wall((column, r), side) for r in rows))
    arrows = _arrow(*outline.way_in, opposite(outline.way_in[1])) + _arrow(
        *outline.way_out, outline.way_out[1]
    )
    return join(
        el("path", d="".join(path), fill="none", stroke=ink, stroke_width=11, class_="maze-walls"),
        el("path", d=arrows, fill=ink, class_="maze-arrows"),
    )


def floor(columns: int, rows: int) -> Markup:
    return el("rect", x=-50, y=-50, width=100 * columns, height=100 * rows, class_="maze-floor")


def thread(way: Sequence[Place], ink: str, width: int = 26) -> Markup:
    return el(
        "path", d=line(way), fill="none", stroke=ink, stroke_width=width, class_="maze-thread"
    )


def line(way: Sequence[Place]) -> str:
    """A path through places, which breaks off where a portal lies between two.

    >>> line([(0, 0), (1, 0), (5, 0), (5, 1)])
    'M0 0h0h100M500 0h0v100'
    """
    steps = [
        _STEP.get((x - column, y - row)) or f"M{100 * x} {100 * y}h0"
        for (column, row), (x, y) in pairwise(way)
    ]
    return f"M{100 * way[0][0]} {100 * way[0][1]}h0{''.join(steps)}"


def _runs(walled: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """Where each unbroken stretch of wall begins, and its length."""
    at = -50
    for is_wall, run in groupby(walled):
        length = 100 * len([*run])
        if is_wall:
            yield at, length
        at += length


def _arrow(place: Place, side: int, pointing: int) -> str:
    x, y = (100 * at + 74 * way for at, way in zip(place, OFFSETS[side], strict=True))
    across, down = OFFSETS[pointing]
    back_x, back_y = x - 16 * across, y - 16 * down
    return (
        f"M{x + 18 * across} {y + 18 * down}L{back_x + 24 * down} {back_y + 24 * across} "
        f"{back_x - 24 * down} {back_y - 24 * across}z"
    )
