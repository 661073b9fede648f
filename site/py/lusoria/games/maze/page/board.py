"""The board of a walk: the whole maze, what was seen of it, or the two side by side."""

from collections.abc import Sequence
from functools import lru_cache, partial

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.fog import Window
from lusoria.games.maze.art.visible import Spot
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import Place
from lusoria.games.maze.page.ui import Sight, Ui
from lusoria.ui.markup import Markup, el
from lusoria.ui.view import Board

_CAPTIONS = ("What the walker has seen", "The true maze")
_LAYERS_PER_SLAB = 6


def board(sight: Sight, ui: Ui) -> Board:
    return _in_fog(sight.window, sight, ui.heat) if sight.window else _in_full(sight, ui)


def _in_full(sight: Sight, ui: Ui) -> Board:
    """The last slab is the true maze, which takes the taps and shows the best route."""
    layout, plan, slabs = ui.layout, ui.layout.plan, sight.slabs
    route = ui.par.steps if ui.par and ui.shows_route else ""
    is_pair = len(slabs) > 1
    stacked = is_pair and layers.fits_better_stacked(plan, ui.upright)

    def line(look: str | tuple[tuple[Place, Place], ...]) -> Markup:
        return shapes.trail(layout.legs(look)) if isinstance(look, str) else shapes.threads(look)

    stack = [layers.Layer(slabs[-1].spots, _cell)]
    for number, tiles in enumerate(slabs, 1):
        is_true = number == len(slabs)
        lines = layers.svg_layer([sight.portals, route if is_true else ""], line)
        stack += layers.stone_layers(tiles.cuts, tiles.contents, ui.heat, lines)
        stack.append(layers.Layer([sight.walker], partial(layers.walker, is_followed=is_true)))

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells = ((plan.places[tile], drawn[0][tile]) for tile in layout.in_reading_order)
        rows = layers.grid_rows(cells)
        grid = layers.grid("Maze", rows, aria_colcount=plan.columns, aria_rowcount=plan.rows)
        stones = []
        for number, at in enumerate(range(1, len(drawn), _LAYERS_PER_SLAB)):
            *stone, counter = drawn[at : at + _LAYERS_PER_SLAB]
            over = counter, grid if number == len(slabs) - 1 else None
            slab = layers.stone(plan.columns, plan.rows, stone, over)
            stones.append(el("div", el("p", _CAPTIONS[number]), slab) if is_pair else slab)
        across, down = (1, 2) if stacked else (len(slabs), 1)
        size = across * (plan.columns + 1), down * (plan.rows + 1)
        return layers.table(stones, *size, maze_pair=is_pair, maze_stacked=stacked)

    return layers.layered((layout, is_pair, stacked, ui.heat), stack, frame)


def _in_fog(window: Window, sight: Sight, heat: bool) -> Board:
    """Only seen tiles have cells, so a part of the grid is a whole row."""
    left, top, columns, rows = window.area

    def row(index: int, spots: Sequence[Spot]) -> Markup:
        if not spots:
            return Markup(f'<div hidden data-part="{index}"></div>')
        cells = ((spot.place, _cell_in_row(spot)) for spot in spots)
        return layers.grid_row(top + index, cells, (left, top), index)

    threads = layers.svg_layer([sight.portals], shapes.threads)
    stack = [
        layers.Layer(window.rows, row),
        *layers.stone_layers(window.cuts, window.contents, heat, threads),
        layers.Layer([sight.walker], partial(layers.walker, corner=(left, top))),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        lines, *stone, counter = drawn
        grid = layers.grid("Maze in fog", lines, aria_colcount=-1, aria_rowcount=-1)
        slab = layers.stone(columns, rows, stone, counter, grid, corner=(left, top))
        return layers.table(slab, columns + 1, rows + 1, maze_fog=True)

    return layers.layered((window.area, heat), stack, frame)


def _cell(index: int | None, spot: Spot) -> Markup:
    place, cut, contents, has_walker = spot
    if cut is None or contents is None:
        return layers.cell(index, place, "?", "unexplored")
    label = layers.describe(contents.tile, cut.sides, contents.visits, contents.tag)
    if has_walker:
        return layers.cell(index, place, "@", f"you are here, {label}", is_stop=True)
    return layers.cell(index, place, kind_of(contents.tile), label)


@lru_cache(maxsize=1024)
def _cell_in_row(spot: Spot) -> Markup:
    return _cell(None, spot)
