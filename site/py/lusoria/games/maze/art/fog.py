"""What a walker has seen, drawn so that nothing in it depends on the rest of the maze."""

from itertools import compress
from typing import NamedTuple

from lusoria.games.maze.art import shapes
from lusoria.games.maze.art.plan import DOOR, PATCH, Area
from lusoria.games.maze.art.visible import Layout, Spot, is_seen
from lusoria.games.maze.model import DIRECTIONS, NOWHERE, Place, beside
from lusoria.games.maze.rules import Walk

_MOST_PATCHES_ACROSS = 32
"""A portal can lead thousands of places away, so patches this far apart share a part."""


class Window(NamedTuple):
    """The seen tiles alone: by row of `area`, and by patch."""

    area: Area
    rows: tuple[tuple[Spot, ...], ...]
    cuts: tuple[tuple[shapes.Cut, ...], ...]
    contents: tuple[tuple[shapes.Contents, ...], ...]


def seen_rows(layout: Layout, walk: Walk) -> dict[int, tuple[Spot, ...]]:
    """From the top down."""
    rows = dict(sorted(layout.visible(walk, fog=True).rows.items()))
    for cut in portal_cuts(layout, walk).values():
        row = cut.place[1]
        rows[row] = tuple([s._replace(cut=cut) if s.place == cut.place else s for s in rows[row]])
    return rows


def window(layout: Layout, walk: Walk) -> Window:
    rows, tiles = seen_rows(layout, walk), layout.visible(walk, fog=True)
    area = _area_around(layout.plan.places[walk.maze.start], rows)
    known = list(tiles.cuts)
    for tile, cut in portal_cuts(layout, walk).items():
        at = layout.patch_of[tile]
        known[at] = tuple([cut if old.place == cut.place else old for old in known[at]])
    across, down = (min(size // PATCH + 2, _MOST_PATCHES_ACROSS) for size in area[2:])
    cuts: list[tuple[shapes.Cut, ...]] = [()] * (across * down)
    contents: list[tuple[shapes.Contents, ...]] = [()] * len(cuts)
    patches = zip(layout.patches, known, tiles.contents, strict=True)
    for (column, row), cut_here, held in compress(patches, known):
        part = row % down * across + column % across
        cuts[part] += cut_here
        contents[part] += held
    lines = tuple([rows.get(row, ()) for row in range(area.top, area.top + area.rows)])
    return Window(area, lines, tuple(cuts), tuple(contents))


def portal_cuts(layout: Layout, walk: Walk) -> dict[int, shapes.Cut]:
    """The visited tiles that have a portal, lettered as if the maze had no other portals."""
    places, sides = layout.plan.places, layout.plan.sides
    visited = [tile for tile in layout.portal_tiles if walk.visits(tile)]
    pairs = sorted({shown for tile in visited for shown in sides[tile] if shown > DOOR})
    letters = {pair: letter for letter, pair in enumerate(pairs, 1)}

    def is_crowded(tile: int, side: int) -> bool:
        other = layout.tile_at.get(beside(places[tile], side), NOWHERE)
        return sides[tile][side] > DOOR and other != NOWHERE and is_seen(walk, other)

    return {
        tile: shapes.Cut(
            places[tile],
            tuple(letters.get(shown, shown) for shown in sides[tile]),
            sum(is_crowded(tile, side) << side for side in DIRECTIONS),
        )
        for tile in visited
    }


def _area_around(start: Place, rows: dict[int, tuple[Spot, ...]]) -> Area:
    """It grows from the start in ever longer strides, since each one redraws the board."""
    column, row = start
    columns = [spots[end].place[0] for spots in rows.values() for end in (0, -1)]
    left, right = _stride(column - min(columns)), _stride(max(columns) - column)
    up, down = _stride(row - min(rows)), _stride(max(rows) - row)
    return Area(column - left, row - up, left + 1 + right, up + 1 + down)


def _stride(reach: int) -> int:
    """
    >>> sorted({_stride(reach) for reach in range(40)})
    [2, 4, 6, 8, 12, 16, 24, 32, 48]
    """
    step = max(2, 1 << reach.bit_length() >> 2)
    return max(2, -(-reach // step) * step)
