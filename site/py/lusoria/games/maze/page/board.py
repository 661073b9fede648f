"""The board of a walk: one slab, or what was seen beside the true maze."""

from collections.abc import Iterator, Sequence

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.visible import Layout, Spot
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import LETTERS, Place
from lusoria.games.maze.page.ui import Sight, Ui, Walker
from lusoria.ui.markup import Markup, classes, el
from lusoria.ui.view import Board

_CAPTIONS = ("What the walker has seen", "The true maze")
_LAYERS_PER_SLAB = 6
_WIDE = 1.45
"""The shape of a desktop's stage. Two mazes that are wider than it fit better stacked."""


def board(sight: Sight, ui: Ui) -> Board:
    """The first slab takes the taps, and the last shows the best route."""
    slabs, walker = sight.slabs, sight.walker
    route = ui.par.steps if ui.par and ui.shows_route and ui.view != "fog" else ""
    layout, plan = ui.layout, ui.layout.plan
    is_pair = len(slabs) > 1
    stacked = is_pair and (ui.upright or plan.columns + 1 > _WIDE * (plan.rows + 1))

    def line(look: str | tuple[tuple[Place, Place], ...]) -> Markup:
        return shapes.trail(_legs(layout, look)) if isinstance(look, str) else shapes.threads(look)

    stack = [layers.Layer(slabs[0].spots, _cell)]
    for number, tiles in enumerate(slabs, 1):
        lines = layers.svg_layer([walker.portals, route if number == len(slabs) else ""], line)
        stack += layers.stone_layers(tiles.cuts, tiles.contents, ui.heat, lines)
        stack.append(layers.Layer([(walker, number == 1)], _walker))

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells = ((plan.places[tile], drawn[0][tile]) for tile in layout.in_reading_order)
        grid = layers.grid("Maze", cells, aria_colcount=plan.columns, aria_rowcount=plan.rows)
        stones = []
        for number, at in enumerate(range(1, len(drawn), _LAYERS_PER_SLAB)):
            *stone, counter = drawn[at : at + _LAYERS_PER_SLAB]
            slab = layers.stone(plan.columns, plan.rows, stone, counter, None if number else grid)
            stones.append(el("div", el("p", _CAPTIONS[number]), slab) if is_pair else slab)
        across, down = (1, 2) if stacked else (len(slabs), 1)
        return el(
            "div",
            stones,
            class_=classes("board", "maze-board", maze_pair=is_pair, maze_stacked=stacked),
            style=f"--cols:{across * (plan.columns + 1)};--rows:{down * (plan.rows + 1)}",
        )

    return layers.layered((layout, is_pair, stacked, ui.heat), stack, frame)


def _cell(index: int, spot: Spot) -> Markup:
    place, cut, contents, has_walker = spot
    if cut is None or contents is None:
        return layers.cell(index, place, "?", "unexplored")
    label = layers.describe(contents.tile, cut.sides, contents.visits, contents.tag)
    if has_walker:
        return layers.cell(index, place, "@", f"you are here, {label}", is_stop=True)
    return layers.cell(index, place, kind_of(contents.tile), label)


def _walker(index: int, look: tuple[Walker, bool]) -> Markup:
    walker, is_followed = look
    return layers.walker(
        walker.place or (0, 0),
        walker.has_left,
        hidden=walker.place is None,
        data_part=index,
        data_follow=is_followed and walker.place is not None,
    )


def _legs(layout: Layout, steps: str) -> Iterator[tuple[Place, int, Place]]:
    tile, places = layout.maze.start, layout.plan.places
    for direction in map(LETTERS.index, steps):
        ahead = layout.maze.doors[tile][direction]
        yield places[tile], direction, places[ahead]
        tile = ahead
