"""From a gesture on a cell to a move."""

from functools import partial

from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page import jobs
from lusoria.games.mines.page.ui import MinesTimeline, Step, Ui
from lusoria.games.mines.rules import Move, State
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Play
from lusoria.ui.events import Gesture


def on_gesture(ui: Ui, gesture: Gesture, timeline: MinesTimeline, context: Context) -> Step:
    state, kind = timeline.state, gesture.kind
    cell = _cell(state, gesture.cell)
    if cell is None or state.is_over or ui.paused or ui.waiting == "layout":
        return (ui._replace(pressed=0) if ui.pressed else ui), ()
    is_open = bool(state.opened & state.grid.bit(*cell))
    flags = kind in ("right", "long") or (kind == "tap" and (ui.flag_mode or gesture.shift))
    if kind in ("press", "press-both"):
        shown = kind == "press-both" or not ui.flag_mode
        whole_block = is_open or kind == "press-both"
        pressed = _pressed(state, cell, whole_block) if shown else 0
        return (ui if pressed == ui.pressed else ui._replace(pressed=pressed)), ()
    if state.setup.clues:
        return ui, [Play((Move("open", *cell),))]
    if flags and not is_open:
        return _play(ui, timeline, Move("flag", *cell))
    if not flags and (kind == "tap" or is_open) and rules.targets(state, *cell):
        return _open(ui, timeline, cell, context)
    idle = ui.attempt.idle_clicks + (ui.zero_time is not None)
    return ui._replace(attempt=ui.attempt._replace(idle_clicks=idle)), ()


def _open(ui: Ui, timeline: MinesTimeline, cell: Cell, context: Context) -> Step:
    state = timeline.state
    if state.layout is None and state.setup.no_guess:
        job = partial(jobs.first_move, state.setup, cell, context.seed)
        return ui._replace(waiting="layout", laying_at=cell), [Ask("layout", job)]
    if state.layout is not None:
        return _play(ui, timeline, Move("open", *cell))
    return _play(ui, timeline, rules.opening(state, *cell, seeded(context.seed)))


def _play(ui: Ui, timeline: MinesTimeline, move: Move) -> Step:
    if not timeline.at_end:
        ui = ui._replace(attempt=ui.attempt._replace(assisted=True))
    return ui, [Play((move,))]


def _pressed(state: State, cell: Cell, whole_block: bool) -> Cells:
    cells = state.grid.bit(*cell)
    return (state.grid.around(cells) if whole_block else cells) & ~(state.opened | state.flags)


def _cell(state: State, name: str) -> Cell | None:
    """A tap made while the page was loading may name a cell of another board."""
    x, _, y = name.partition(",")
    if x.isdecimal() and y.isdecimal() and state.grid.holds(int(x), int(y)):
        return int(x), int(y)
    return None
