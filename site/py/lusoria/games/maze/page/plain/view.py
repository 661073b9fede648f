"""The screen of a plain maze."""

from collections.abc import Sequence
from functools import cache

from lusoria.core.caching import kept_for_latest
from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs, layers, shapes, walls
from lusoria.games.maze.art.visible import Layout, Spot
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import kind_of
from lusoria.games.maze.page.plain.clock import reading
from lusoria.games.maze.page.ui import PLAIN_KEYS, Choice, Sight, Ui
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Board, View
from lusoria.ui.widgets import button, meter, odometer

_SOLVE = button("Solve", Choice.SEARCH, icon=glyphs.SEARCH)
_START_OVER = button("Start over", Choice.RESTART, icon=icons.RESTART)
_MENU = join(
    button("Treasure mazes", Choice.PICK, EXAMPLE.name, icon=glyphs.COLLECT),
    button("Edit", Choice.EDIT, icon=icons.PENCIL),
)


def view(sight: Sight, ui: Ui) -> View:
    time = el("span", odometer(reading(ui.seconds)), role="timer")
    words = "" if sight.steps else "Draw the way out, or use the arrow keys."
    return View(
        _board(sight, ui.layout),
        readout=join(meter("Steps", odometer(f"{sight.steps:,}")), meter("Time", time)),
        message=el("strong", sight.ending) if sight.ending else el("p", words),
        controls=_controls(is_over=bool(sight.ending)),
        panel=_card(ui.layout),
        keys=PLAIN_KEYS,
        menu=join(_SOLVE if sight.ending else _START_OVER, _MENU),
        undo=True,
    )


@cache
def _controls(is_over: bool) -> Markup:
    again = button("Play again", Choice.NEXT, icon=icons.RESTART, look="primary")
    return join(
        button("New", Common.DIALOG, "new", icon=icons.NEW, key="N"),
        again if is_over else _SOLVE,
        button("Print", Choice.PRINT, icon=glyphs.PRINT),
    )


@kept_for_latest
def _card(layout: Layout) -> Markup:
    steps, forks = layout.difficulty
    way = f"The shortest way takes {counted(steps, 'step')}, past {counted(forks, 'fork')}"
    return widgets.card(
        layout.maze.name or "This maze",
        el("p", f"{layout.plan.columns} × {layout.plan.rows}. {way} that may mislead you."),
        tab="This maze",
    )


def _board(sight: Sight, layout: Layout) -> Board:
    assert layout.outline
    plan, [tiles] = layout.plan, sight.slabs
    stack = [
        layers.Layer(tiles.spots, _cell),
        layers.svg_layer(tiles.contents, _footprints),
        layers.svg_layer([sight.thread], lambda way: walls.thread(way, "var(--maze-thread)")),
        layers.Layer([sight.walker], layers.walker),
    ]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        cells, footprints, thread, walker = drawn
        rows = layers.grid_rows((plan.places[t], cells[t]) for t in layout.in_reading_order)
        grid = layers.grid("Maze", rows, data_drag=True)
        paper = layers.paper(layout, (footprints, thread), walker, grid)
        return layers.table(paper, plan.columns + 1, plan.rows + 1, maze_plain=True)

    return layers.layered((layout, "plain"), stack, frame)


def _footprints(patch: Sequence[shapes.Contents]) -> Markup:
    return shapes.dots([held.place for held in patch if held.visits], "maze-footprints")


def _cell(index: int, spot: Spot) -> Markup:
    place, cut, contents, has_walker = spot
    assert cut and contents
    label = layers.describe(contents.tile._replace(collects=False), cut.sides, contents.visits)
    if has_walker:
        return layers.cell(index, place, "@", f"you are here, {label}", is_stop=True)
    return layers.cell(index, place, kind_of(contents.tile), label)
