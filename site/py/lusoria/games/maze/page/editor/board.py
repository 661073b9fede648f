"""The editor's board: every place of the canvas is a cell, whether or not a tile lies there."""

from collections.abc import Sequence
from functools import lru_cache

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.plan import Area
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import OFFSETS, Place
from lusoria.games.maze.page.editor.rendering import Cell, room_for
from lusoria.games.maze.page.editor.ui import Action, Checked, Ui
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Board


def board(checked: Checked, ui: Ui) -> Board:
    """The canvas's size and corner are a part, so that it can grow with the picture left alone."""
    rendering, room = ui.rendering, room_for(ui.rendering.canvas)
    faults = [(f.place, f.side) for f in checked.faults if f.place and not ui.is_dragging]
    anchor = layers.svg_layer([ui.anchor], _anchor)
    stack = [
        layers.Layer([rendering.canvas], _extent),
        layers.Layer([*enumerate(rendering.rows), *[None] * (room[1] - len(rendering.rows))], _row),
        layers.Layer([ui.tool == "pan"], _cover),
        *layers.stone_layers(rendering.cuts, rendering.contents, False, anchor, is_walked=False),
        layers.svg_layer([faults], _rings),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        extent, rows, cover, *stone = drawn
        sheets = (shapes.slab(0, 0, sheet, aria_hidden=True) for sheet in layers.sheets(stone))
        picture = el("div", sheets, class_="maze-origin")
        grid = layers.grid("Maze editor", rows, data_drag=True)
        slab = el("div", picture, grid, cover, class_="maze-slab")
        return el("div", extent, slab, class_="board maze-board maze-editing")

    return layers.layered(room, stack, frame)


def _extent(index: int, canvas: Area) -> Markup:
    left, top, columns, rows = canvas
    return Markup(
        f'<style data-part="{index}">'
        f".maze-editing{{--cols:{columns + 1};--rows:{rows + 1};--across:{columns};--down:{rows}}}"
        f".maze-origin{{margin:calc({-top} * var(--tile)) calc({-left} * var(--tile))}}</style>"
    )


def _row(index: int, look: tuple[int, Sequence[Cell]] | None) -> Markup:
    """Every place has a cell, so a screen reader counts the columns and rows by itself."""
    if look is None:
        return el("div", hidden=True, data_part=index)
    row, cells = look
    drawn = [f'<div data-cell="{at},{row}{rest}' for at, rest in enumerate(map(_cell, cells))]
    return Markup(f'<div role="row" style="--y:{row}" data-part="{index}">{"".join(drawn)}</div>')


@lru_cache(maxsize=1024)
def _cell(look: Cell) -> str:
    """All of a cell that follows its place."""
    tile, sides = look
    state, label = (kind_of(tile), layers.describe(tile, sides)) if tile else ("", "empty")
    return f'" role="gridcell" data-state="{state}" tabindex="-1" aria-label="{label}"></div>'


def _cover(index: int, pans: bool) -> Markup:
    """It keeps a finger off the cells, so that a drag scrolls and no cell need be redrawn."""
    return el("div", class_="maze-cover", hidden=not pans, data_part=index)


def _anchor(place: Place) -> Markup:
    x, y = (100 * at - 46 for at in place)
    return el("rect", x=x, y=y, width=92, height=92, rx=24, class_="maze-anchor")


def _rings(faults: Sequence[tuple[Place, int | None]]) -> Markup:
    """A tap in the ring round a connector removes it."""
    rings = []
    for (column, row), side in faults:
        across, down = (0, 0) if side is None else OFFSETS[side]
        rings.append(
            el(
                "circle",
                cx=100 * column + 58 * across,
                cy=100 * row + 58 * down,
                r=44 if side is None else 36,
                class_="maze-fault",
                data_act=None if side is None else Action.REMOVE_END,
                data_value=None if side is None else f"{column},{row},{side}",
            )
        )
    return join(rings)
