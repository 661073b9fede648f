"""The board of a walk: one slab, or what was seen beside the true maze."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.model import LETTERS, Place
from lusoria.games.maze.page.sight import Lookout, Scene, Spot
from lusoria.games.maze.page.state import Ui
from lusoria.ui.markup import Markup, classes, el
from lusoria.ui.view import Board

_CAPTIONS = ("What the walker has seen", "The true maze")
_LAYERS_PER_SLAB = 6
_WIDE = 1.45
"""The shape of a desktop's stage. Two mazes that are wider than it fit better stacked."""


class Walker(NamedTuple):
    place: Place | None
    has_left: bool
    portals: tuple[tuple[Place, Place], ...]
    """From its tile to the far end of each portal there."""


def walk_board(scenes: Sequence[Scene], walker: Walker, route: str, ui: Ui) -> Board:
    """The first scene takes the taps, and the last shows `route`."""
    lookout, plan = ui.lookout, ui.lookout.plan
    is_pair = len(scenes) > 1
    stacked = is_pair and (ui.upright or plan.columns + 1 > _WIDE * (plan.rows + 1))

    def line(look: str | tuple[tuple[Place, Place], ...]) -> Markup:
        return shapes.trail(_legs(lookout, look)) if isinstance(look, str) else shapes.threads(look)

    stack = [layers.Layer(scenes[0].spots, _cell)]
    for number, scene in enumerate(scenes, 1):
        lines = layers.svg_layer([walker.portals, route if number == len(scenes) else ""], line)
        stack += layers.stone_layers(scene.cuts, scene.contents, ui.heat, lines)
        stack.append(layers.Layer([(walker, number == 1)], _walker))

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells = ((plan.places[tile], drawn[0][tile]) for tile in lookout.in_reading_order)
        grid = layers.grid("Maze", cells, aria_colcount=plan.columns, aria_rowcount=plan.rows)
        slabs = []
        for number, at in enumerate(range(1, len(drawn), _LAYERS_PER_SLAB)):
            *stone, counter = drawn[at : at + _LAYERS_PER_SLAB]
            slab = layers.stone(plan.columns, plan.rows, stone, counter, None if number else grid)
            slabs.append(el("div", el("p", _CAPTIONS[number]), slab) if is_pair else slab)
        across, down = (1, 2) if stacked else (len(scenes), 1)
        return el(
            "div",
            slabs,
            class_=classes("board", "maze-board", maze_pair=is_pair, maze_stacked=stacked),
            style=f"--cols:{across * (plan.columns + 1)};--rows:{down * (plan.rows + 1)}",
        )

    return layers.layered((lookout, is_pair, stacked, ui.heat), stack, frame)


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


def _legs(lookout: Lookout, steps: str) -> Iterator[tuple[Place, int, Place]]:
    tile, places = lookout.maze.start, lookout.plan.places
    for direction in map(LETTERS.index, steps):
        ahead = lookout.maze.doors[tile][direction]
        yield places[tile], direction, places[ahead]
        tile = ahead
