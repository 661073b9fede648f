"""The board of a walk: the whole maze, what was seen of it, or the two side by side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.fog import Window
from lusoria.games.maze.art.visible import Layout, Spot, VisibleTiles
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import LETTERS, Place
from lusoria.games.maze.page.ui import Sight, Ui, Walker
from lusoria.ui.markup import Content, Markup, classes, el
from lusoria.ui.view import Board

_CAPTIONS = ("What the walker has seen", "The true maze")
_LAYERS_PER_SLAB = 6
_WIDE = 1.45
"""The shape of a desktop's stage. Two mazes that are wider than it fit better stacked."""


def board(sight: Sight, ui: Ui) -> Board:
    if isinstance(sight.slabs, Window):
        return _in_fog(sight.slabs, sight.walker, ui.heat)
    return _in_full(sight.slabs, sight.walker, ui)


def _in_full(slabs: Sequence[VisibleTiles], walker: Walker, ui: Ui) -> Board:
    """The first slab takes the taps, and the last shows the best route."""
    layout, plan = ui.layout, ui.layout.plan
    route = ui.par.steps if ui.par and ui.shows_route else ""
    is_pair = len(slabs) > 1
    stacked = is_pair and (ui.upright or plan.columns + 1 > _WIDE * (plan.rows + 1))

    def line(look: str | tuple[tuple[Place, Place], ...]) -> Markup:
        return shapes.trail(_legs(layout, look)) if isinstance(look, str) else shapes.threads(look)

    stack = [layers.Layer(slabs[0].spots, _cell)]
    for number, tiles in enumerate(slabs, 1):
        lines = layers.svg_layer([walker.portals, route if number == len(slabs) else ""], line)
        stack += layers.stone_layers(tiles.cuts, tiles.contents, ui.heat, lines)
        stack.append(_walker_layer(walker, is_followed=number == 1))

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells = ((plan.places[tile], drawn[0][tile]) for tile in layout.in_reading_order)
        rows = layers.grid_rows(cells)
        grid = layers.grid("Maze", rows, aria_colcount=plan.columns, aria_rowcount=plan.rows)
        stones = []
        for number, at in enumerate(range(1, len(drawn), _LAYERS_PER_SLAB)):
            *stone, counter = drawn[at : at + _LAYERS_PER_SLAB]
            slab = layers.stone(plan.columns, plan.rows, stone, counter, None if number else grid)
            stones.append(el("div", el("p", _CAPTIONS[number]), slab) if is_pair else slab)
        across, down = (1, 2) if stacked else (len(slabs), 1)
        size = across * (plan.columns + 1), down * (plan.rows + 1)
        return _table(stones, *size, maze_pair=is_pair, maze_stacked=stacked)

    return layers.layered((layout, is_pair, stacked, ui.heat), stack, frame)


def _in_fog(window: Window, walker: Walker, heat: bool) -> Board:
    """Only seen tiles have cells, so a part of the grid is a whole row."""
    left, top, columns, rows = window.area

    def row(index: int, spots: Sequence[Spot]) -> Markup:
        if not spots:
            return Markup(f'<div hidden data-part="{index}"></div>')
        cells = ((spot.place, _cell_in_row(spot)) for spot in spots)
        return layers.grid_row(top + index, cells, (left, top), index)

    threads = layers.svg_layer([walker.portals], shapes.threads)
    stack = [
        layers.Layer(window.rows, row),
        *layers.stone_layers(window.cuts, window.contents, heat, threads),
        _walker_layer(walker, is_followed=True, corner=(left, top)),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        lines, *stone, counter = drawn
        grid = layers.grid("Maze in fog", lines, aria_colcount=-1, aria_rowcount=-1)
        slab = layers.stone(columns, rows, stone, counter, grid, corner=(left, top))
        return _table(slab, columns + 1, rows + 1, maze_fog=True)

    return layers.layered((window.area, heat), stack, frame)


def _table(slabs: Content, columns: int, rows: int, **looks: bool) -> Markup:
    look = classes("board", "maze-board", **looks)
    return el("div", slabs, class_=look, style=f"--cols:{columns};--rows:{rows}")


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


def _walker_layer(walker: Walker, is_followed: bool, corner: Place = (0, 0)) -> layers.Layer:
    def draw(index: int, look: Walker) -> Markup:
        column, row = look.place or corner
        return layers.walker(
            (column - corner[0], row - corner[1]),
            look.has_left,
            hidden=look.place is None,
            data_part=index,
            data_follow=is_followed and look.place is not None,
        )

    return layers.Layer([walker], draw)


def _legs(layout: Layout, steps: str) -> Iterator[tuple[Place, int, Place]]:
    tile, places = layout.maze.start, layout.plan.places
    for direction in map(LETTERS.index, steps):
        ahead = layout.maze.doors[tile][direction]
        yield places[tile], direction, places[ahead]
        tile = ahead
