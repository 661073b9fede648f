"""The editor's board: every place of the canvas is a cell, whether or not a tile lies there."""

from collections.abc import Sequence

from lusoria.games.maze.art import layers
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import OFFSETS, Place
from lusoria.games.maze.page.editor.rendering import Cell
from lusoria.games.maze.page.editor.ui import Action, Checked, Ui
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Board


def board(checked: Checked, ui: Ui) -> Board:
    rendering, canvas = ui.rendering, ui.rendering.canvas
    faults = [
        (canvas.from_corner(fault.place), fault.side)
        for fault in checked.faults
        if fault.place and not ui.is_dragging
    ]
    anchor = canvas.from_corner(ui.anchor) if ui.anchor else None
    stack = [
        layers.Layer(rendering.cells, _cell),
        layers.Layer([ui.tool == "pan"], _cover),
        *layers.stone_layers(
            rendering.cuts,
            rendering.contents,
            False,
            layers.svg_layer([anchor], _anchor),
            is_walked=False,
        ),
        layers.svg_layer([faults], _rings),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells, cover, *stone = drawn
        rows = layers.grid_rows(zip((cell.place for cell in rendering.cells), cells, strict=True))
        grid = layers.grid("Maze editor", rows, data_drag=True)
        return el(
            "div",
            layers.stone(canvas.columns, canvas.rows, stone, grid, cover),
            class_="board maze-board maze-editing",
            style=f"--cols:{canvas.columns + 1};--rows:{canvas.rows + 1}",
        )

    return layers.layered((canvas.columns, canvas.rows), stack, frame)


def _cell(index: int, look: Cell) -> Markup:
    place, tile, sides = look
    if tile is None:
        return layers.cell(index, place, "", "empty")
    return layers.cell(index, place, kind_of(tile), layers.describe(tile, sides))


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
