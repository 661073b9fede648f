"""A maze as the page's board: a slab drawn in patches, under a grid of unpainted cells.

The cells carry the labels and take the taps. The picture is cut into square patches and layers,
so that a step redraws a few small groups however large the maze is.
"""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from lusoria.core.text import counted
from lusoria.games.maze.art import shapes, walls
from lusoria.games.maze.art.plan import DOOR, WALL, Plan, portal_name
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.model import DIRECTION_NAMES, Place, Tile
from lusoria.ui.markup import Content, Markup, classes, el
from lusoria.ui.view import Board

_PATCHES_ON_A_SHEET = 9
_MOST_SHEETS = 25
_WIDE_STAGE, _UPRIGHT_STAGE = 1.45, 0.65
"""Width over height. Two mazes that are wider than the stage fit better stacked."""
_QUICKEST_STRIDE, _SLOWEST_STRIDE = 3, 12
"""In steps. A stride between these takes a time in proportion."""


class Walker(NamedTuple):
    way: tuple[Place, ...] = ()
    """What it has just walked, which ends where it stands. Empty if there is no walker."""
    beat: bool = False
    """Differs from one stride to the next, which starts the motion afresh."""
    has_left: bool = False


class Layer(NamedTuple):
    """Parts that are drawn alike, by `draw(part number, look)`."""

    looks: Sequence[Any]
    draw: Callable[[int, Any], Markup]


def layered(
    shape: Hashable, layers: Sequence[Layer], frame: Callable[[list[Sequence[Markup]]], Markup]
) -> Board:
    """One board out of layers. `frame` gets the drawn parts of each layer."""
    starts = [0, *accumulate(len(layer.looks) for layer in layers)]
    looks: list[Any] = []
    for layer in layers:
        looks += layer.looks
    return Board(
        shape,
        looks,
        lambda index, look: layers[bisect(starts, index) - 1].draw(index, look),
        lambda parts: frame([parts[start:end] for start, end in pairwise(starts)]),
    )


def svg_layer(looks: Sequence[Any], draw: Callable[[Any], Markup]) -> Layer:
    """An empty look draws nothing."""
    return Layer(
        looks,
        lambda index, look: Markup(f'<g data-part="{index}">{draw(look) if look else ""}</g>'),
    )


def stone_layers(
    cuts: Sequence[Sequence[shapes.Cut]],
    contents: Sequence[Sequence[shapes.Contents]],
    heat: bool,
    lines: Layer,
    is_walked: bool = True,
) -> list[Layer]:
    """The picture from the bottom up, given by patch. `lines` lie on the floor."""
    return [
        svg_layer(cuts, shapes.rim),
        svg_layer(cuts, shapes.floor),
        lines,
        svg_layer(contents, lambda patch: shapes.marks(patch, heat)),
        svg_layer(cuts, lambda patch: shapes.portals(patch, is_walked)),
    ]


def stone(
    columns: int,
    rows: int,
    drawn: Sequence[Sequence[Markup]],
    *over: Content,
    corner: Place = (0, 0),
) -> Markup:
    """A slab that shows the drawn `stone_layers`."""
    return slab(columns, rows, sheets(drawn), *over, corner=corner)


def sheets(drawn: Sequence[Sequence[Markup]]) -> Sequence[Content]:
    """A browser repaints a whole <svg> for any change in it, so the picture is a stack of them."""
    rims, floors, lines, marks, *rest = drawn
    size = max(_PATCHES_ON_A_SHEET, len(marks) // _MOST_SHEETS)
    bands = (marks[at : at + size] for at in range(0, len(marks), size))
    return shapes.passages(rims, floors), lines, *bands, rest


def paper(layout: Layout, sheets: Iterable[Content], *over: Content) -> Markup:
    """A plain maze, with `sheets` between its floor and its walls."""
    assert layout.outline
    size, ink = layout.outline[:2], walls.walls(layout.maze, layout.outline, "var(--ink)")
    return slab(*size, (walls.floor(*size), *sheets, ink), *over)


def slab(
    columns: int, rows: int, sheets: Iterable[Content], *over: Content, corner: Place = (0, 0)
) -> Markup:
    stack = (shapes.slab(columns, rows, sheet, corner=corner, aria_hidden=True) for sheet in sheets)
    return el("div", stack, over, class_="maze-slab", style=f"--across:{columns};--down:{rows}")


def fits_better_stacked(plan: Plan, upright: bool) -> bool:
    return plan.columns + 1 > (_UPRIGHT_STAGE if upright else _WIDE_STAGE) * (plan.rows + 1)


def table(slabs: Content, columns: int, rows: int, **looks: bool) -> Markup:
    look = classes("board", "maze-board", **looks)
    return el("div", slabs, class_=look, style=f"--cols:{columns};--rows:{rows}")


def walker(index: int, look: Walker, corner: Place = (0, 0), is_followed: bool = True) -> Markup:
    """The element goes at once to the way's end, and the counter in it comes along the way."""
    if not look.way:
        return el("div", hidden=True, data_part=index)
    (column, row), motion = look.way[-1], ""
    if len(look.way) > 1:
        path = walls.line([(x - column, y - row) for x, y in look.way])
        pace = min(max(len(look.way), _QUICKEST_STRIDE), _SLOWEST_STRIDE) / _QUICKEST_STRIDE
        motion = (
            f' class="maze-stride-{look.beat:d}" '
            f"""style="offset-path:path('{path}');--pace:{pace:.1f}\""""
        )
    return Markup(
        f'<div class="maze-walker{" maze-gone" * look.has_left}" data-part="{index}" '
        f'style="translate:{100 * (column - corner[0])}% {100 * (row - corner[1])}%"'
        f'{" data-follow" * is_followed}><svg viewBox="-50 -50 100 100" aria-hidden="true">'
        f'<g{motion}><path d="M0 0h.1" class="maze-speck"></path>{shapes.WALKER}</g></svg></div>'
    )


def cell(index: int | None, place: Place, state: str, label: str, is_stop: bool = False) -> Markup:
    """`state` and `label` are ours, never text from a file."""
    column, row = place
    part = "" if index is None else f'data-part="{index}" '
    return Markup(
        f'<div role="gridcell" {part}data-cell="{column},{row}" data-state="{state}" '
        f'tabindex="{0 if is_stop else -1}" aria-colindex="{column + 1}" '
        f'aria-label="Column {column + 1}, row {row + 1}: {label}"></div>'
    )


def grid(label: str, rows: Iterable[Markup], **attributes: int | bool | None) -> Markup:
    return el(
        "div", rows, role="grid", class_="maze-grid", aria_label=label, data_brief="*", **attributes
    )


def grid_rows(cells: Iterable[tuple[Place, Markup]]) -> Iterator[Markup]:
    """`cells` come in reading order. Rows with no cell are left out."""
    return (grid_row(row, held) for row, held in groupby(cells, key=lambda placed: placed[0][1]))


def grid_row(
    row: int,
    cells: Iterable[tuple[Place, Markup]],
    corner: Place = (0, 0),
    index: int | None = None,
) -> Markup:
    left, top = corner
    part = "" if index is None else f' data-part="{index}"'
    return Markup(
        f'<div role="row" aria-rowindex="{row + 1}" style="--y:{row - top}"{part}>'
        f"{''.join(_spaced(cells, left))}</div>"
    )


def _spaced(cells: Iterable[tuple[Place, Markup]], expected: int) -> Iterator[str]:
    """Cells flow side by side, which a browser lays out faster than cells that are positioned."""
    for (column, _), part in cells:
        if column > expected:
            yield f'<i style="aspect-ratio:{column - expected}"></i>'
        yield part
        expected = column + 1


@lru_cache(maxsize=1024)
def describe(tile: Tile, sides: tuple[int, ...], visits: int = 0, tag: int | None = None) -> str:
    """
    >>> describe(Tile(10, collects=True), (2, DOOR, WALL, WALL), tag=7)
    'collection point, reward 10, tag 7; doors up (portal B), right'
    """
    roles = {"start": tile.is_start, "collection point": tile.collects, "exit": tile.is_exit}
    facts = [role for role, present in roles.items() if present]
    if tile.reward:
        facts.append(f"reward {tile.reward}")
    if visits:
        facts.append(counted(visits, "visit"))
    if tag is not None:
        facts.append(f"tag {tag}")
    return (", ".join(facts) or "plain tile") + (f"; {describe_doors(sides)}" if sides else "")


def describe_doors(sides: Sequence[int]) -> str:
    doors = [
        name.lower() + _portal_note(shown)
        for name, shown in zip(DIRECTION_NAMES, sides, strict=True)
        if shown != WALL
    ]
    return f"door{'s' * (len(doors) > 1)} {', '.join(doors)}" if doors else "no doors"


def _portal_note(shown: int) -> str:
    if shown == shapes.LOOSE_END:
        return " (unpaired portal)"
    return "" if shown == DOOR else f" (portal {portal_name(shown)})"


def place_of(cell_name: str) -> Place:
    column, row = cell_name.split(",")
    return int(column), int(row)
