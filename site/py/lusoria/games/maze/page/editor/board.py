"""The editor's board: every place of the canvas is a cell, whether or not a tile lies there."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.plan import PATCH
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import OFFSETS, Place, Tile
from lusoria.games.maze.page.editor.draft import Draft
from lusoria.games.maze.page.editor.tools import TOOLS
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Board

_MOST_RINGS = 200


class _Cell(NamedTuple):
    place: Place
    tile: Tile | None = None
    sides: tuple[int, ...] = ()


def board(draft: Draft) -> Board:
    sketch, canvas = draft.sketch, draft.now.canvas
    sides = {canvas.to_shown(place): shown for place, shown in draft.sides.items()}
    tiles = {canvas.to_shown(place): tile for place, tile in sketch.tiles.items()}
    places = [(column, row) for row in range(canvas.rows) for column in range(canvas.columns)]
    patches_across, patches_down = (-(-size // PATCH) for size in canvas[2:])
    cuts: list[list[shapes.Cut]] = [[] for _ in range(patches_across * patches_down)]
    contents: list[list[shapes.Contents]] = [[] for _ in cuts]
    for cut in shapes.cuts_of(list(sides), sides.values()):
        patch = cut.place[1] // PATCH * patches_across + cut.place[0] // PATCH
        cuts[patch].append(cut)
        contents[patch].append(shapes.Contents(cut.place, tiles[cut.place]))
    faults = [
        (canvas.to_shown(fault.place), fault.side)
        for fault in draft.now.faults[:_MOST_RINGS]
        if fault.place and not draft.wet
    ]
    anchor = canvas.to_shown(draft.anchor) if draft.anchor else None
    drags = TOOLS[draft.tool].drags
    stack = [
        layers.Layer([_Cell(at, tiles.get(at), sides.get(at, ())) for at in places], _cell),
        *layers.stone_layers(cuts, contents, False, layers.svg_layer([anchor], _anchor)),
        layers.svg_layer([faults], _rings),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        grid = layers.grid(
            "Maze editor", layers.grid_rows(zip(places, drawn[0], strict=True)), data_drag=drags
        )
        return el(
            "div",
            layers.stone(canvas.columns, canvas.rows, drawn[1:], grid),
            class_="board maze-board maze-editing",
            style=f"--cols:{canvas.columns + 1};--rows:{canvas.rows + 1}",
        )

    return layers.layered((canvas.columns, canvas.rows, drags), stack, frame)


def _cell(index: int, look: _Cell) -> Markup:
    place, tile, sides = look
    if tile is None:
        return layers.cell(index, place, "", "empty")
    return layers.cell(index, place, kind_of(tile), layers.describe(tile, sides))


def _anchor(place: Place | None) -> Markup:
    if place is None:
        return NOTHING
    x, y = (100 * at - 46 for at in place)
    return el("rect", x=x, y=y, width=92, height=92, rx=24, class_="maze-anchor")


def _rings(faults: Sequence[tuple[Place, int | None]]) -> Markup:
    rings = []
    for (column, row), side in faults:
        across, down = (0, 0) if side is None else OFFSETS[side]
        x, y = 100 * column + 58 * across, 100 * row + 58 * down
        rings.append(el("circle", cx=x, cy=y, r=44 if side is None else 36, class_="maze-fault"))
    return join(rings)
