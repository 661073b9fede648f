"""What gestures, buttons, keys and the worker's answers do."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import assert_never

from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page import best_times, jobs
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.board import cell_named, cell_selector, means_flag
from lusoria.games.mines.page.help import hints, reviewing
from lusoria.games.mines.page.play import clock, daily, playing, starting
from lusoria.games.mines.page.ui import MinesReaction, Ui, set_attempt
from lusoria.games.mines.rules import Move
from lusoria.games.mines.score import score_of
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Copy, Focus, Go, Play, Say, Seek, Show
from lusoria.ui.events import (
    Act,
    Answer,
    Changed,
    Elapsed,
    Event,
    Failed,
    Gesture,
    Hidden,
    Key,
    Replayed,
    Turned,
)

NO_BOARD = "No no-guess board turned up within the work limit. Try another cell or other settings."
_KEY_ACTS = {
    "r": Action.RESTART,
    "F2": Action.RESTART,
    "p": Action.PAUSE,
    "h": Action.HINT,
    "o": Action.ODDS,
    "m": Action.FLAG_MODE,
    "a": Action.ANALYSE,
}
KEYS = ("f", "n", *_KEY_ACTS)


def opened(timeline: MinesTimeline, notes: bytes, context: Context) -> Ui:
    attempt = Attempt.unpack(notes)
    return Ui(
        attempt,
        attempt.milliseconds / 1000,
        starting.remembered(context)
        if starting.has_fixed_layout(timeline.setup)
        else timeline.setup.blank,
        address=context.address,
        upright=context.upright,
        shows_odds=bool(timeline.setup.clues),
        results=best_times.load(context),
    )


def update(reaction: MinesReaction, event: Event) -> None:
    match event:
        case Gesture("tap") if reaction.ui.paused:
            clock.toggle_pause(reaction)
        case Gesture():
            _on_gesture(reaction, event)
        case Changed(cause):
            playing.on_change(reaction, cause)
        case Elapsed(daily.TIMER):
            daily.open_day(reaction)
        case Elapsed():
            clock.tick(reaction)
        case Hidden(hidden):
            reaction.ui = replace(reaction.ui, hidden=hidden)
            clock.settle(reaction)
            daily.open_day(reaction)
        case Replayed(milliseconds):
            reaction.ui = replace(reaction.ui, replayed=milliseconds)
        case Key("f", cell):
            _on_gesture(reaction, Gesture("right", cell))
        case Key("n"):
            reaction.do(Show("new"))
        case Key(key) if key in _KEY_ACTS:
            _on_action(reaction, _KEY_ACTS[key], "", {})
        case Act(Action() as action, value, fields):
            _on_action(reaction, action, value, fields)
        case Answer():
            _on_answer(reaction, event)
        case Failed("review"):
            reaction.ui = replace(reaction.ui, review_failed=True)
        case Failed("odds"):
            reaction.ui = replace(reaction.ui, shows_odds=False, overlay=None)
        case Failed(job) if job == reaction.ui.waiting:
            reaction.ui = replace(reaction.ui, waiting="", laying_at=None)
        case Turned(upright):
            reaction.ui = replace(reaction.ui, upright=upright, advice=None)


def _on_action(
    reaction: MinesReaction, action: Action, value: str, fields: Mapping[str, str]
) -> None:
    ui, timeline, context = reaction.ui, reaction.timeline, reaction.context
    match action:
        case Action.START:
            starting.choose(reaction, starting.from_form(fields))
        case Action.NO_GUESS:
            setup = ui.settings._replace(no_guess=bool(value), first_click="opening", logic="")
            starting.choose(reaction, setup)
        case Action.RESTART:
            starting.restart(reaction)
        case Action.SAME_BOARD:
            starting.same_board(reaction)
        case Action.DAILY:
            starting.todays_board(reaction)
        case Action.ANALYSE:
            _analyse(reaction)
        case Action.PAUSE:
            clock.toggle_pause(reaction)
        case Action.HINT:
            hints.ask(reaction)
        case Action.ODDS:
            hints.toggle_odds(reaction)
        case Action.FLAG_MODE:
            reaction.ui = replace(reaction.ui, flag_mode=not ui.flag_mode)
            reaction.do(Say(f"Flag mode is {'off' if ui.flag_mode else 'on'}."))
        case Action.GUESS if ui.review_failed:
            reviewing.ask(reaction)
        case Action.GUESS:
            reviewing.visit(reaction, value)
        case Action.LONG_PAUSE:
            reviewing.visit_pause(reaction, value)
        case Action.RESULT:
            reaction.do(Seek(len(timeline.moves)), Focus(cell_selector(None)))
        case Action.COPY_RESULT:
            if timeline.end.is_over:
                score = score_of(timeline.end, len(timeline.moves), ui.attempt)
                reaction.do(Copy(daily.result_text(ui.attempt, score, context.address)))
        case Action.COPY_DAILY:
            daily.copy_result(reaction)
        case _:
            assert_never(action)


def _analyse(reaction: MinesReaction) -> None:
    if reaction.ui.paused:
        return
    if reaction.state.opened:
        hints.note_help(reaction)
    reaction.do(Go(Canvas.of(reaction.state).link))


def _on_answer(reaction: MinesReaction, answer: Answer) -> None:
    match answer:
        case Answer("layout", None):
            reaction.ui = replace(reaction.ui, waiting="")
            reaction.do(Say(NO_BOARD))
        case Answer("layout", move):
            _play(reaction, move)
        case Answer("hint", advice):
            hints.receive(reaction, advice)
        case Answer("odds", overlay):
            hints.receive_odds(reaction, overlay)
        case Answer("review", guess):
            reviewing.receive(reaction, guess)
        case Answer("pauses", pauses) if pauses:
            reaction.ui = replace(reaction.ui, pauses=pauses)


def _on_gesture(reaction: MinesReaction, gesture: Gesture) -> None:
    ui, state, kind = reaction.ui, reaction.state, gesture.kind
    cell = cell_named(state.grid, gesture.cell)
    if cell is None or state.is_over or ui.paused or ui.waiting == "layout":
        _press(reaction, 0)
        return
    is_open = bool(state.opened & state.grid.bit(*cell))
    if kind in ("press", "press-both"):
        bit = state.grid.bit(*cell)
        chords = is_open or kind == "press-both"
        _press(reaction, state.grid.around(bit) if chords else 0 if ui.flag_mode else bit)
        return
    _press(reaction, 0)
    flags = means_flag(gesture, is_open, ui.flag_mode)
    if state.setup.clues:
        reaction.do(Play((Move("open", *cell),)))
    elif flags:
        # On a number, the right button is the first half of a chord, and so no wasted click.
        if not is_open:
            _play(reaction, Move("flag", *cell))
    elif (kind == "tap" or is_open) and rules.targets(state, *cell):
        _open(reaction, cell)
    elif ui.zero_time is not None:
        set_attempt(reaction, reaction.ui.attempt._replace(idle_clicks=ui.attempt.idle_clicks + 1))


def _press(reaction: MinesReaction, cells: Cells) -> None:
    """A refused move changes nothing, so a press that led to one would stay."""
    state = reaction.state
    may_be_refused = state.setup.clues or reaction.context.is_watched()
    pressed = 0 if may_be_refused else cells & ~(state.opened | state.flags)
    # A pointer that moves sends many of these, and an unchanged Ui is not drawn again.
    if pressed != reaction.ui.pressed:
        reaction.ui = replace(reaction.ui, pressed=pressed)


def _open(reaction: MinesReaction, cell: Cell) -> None:
    state, seed = reaction.state, reaction.context.seed
    if state.layout is not None:
        _play(reaction, Move("open", *cell))
    elif state.setup.no_guess:
        reaction.ui = replace(reaction.ui, waiting="layout", laying_at=cell)
        reaction.do(Ask("layout", partial(jobs.first_move, state.setup, cell, seed)))
    else:
        _play(reaction, rules.opening(state, *cell, seeded(seed)))


def _play(reaction: MinesReaction, move: Move) -> None:
    """Looking back through a game costs nothing, but playing on from there is an undo."""
    timeline = reaction.timeline
    if timeline.end.status == "lost" or reaction.ui.attempt.undone == "mine":
        set_attempt(reaction, reaction.ui.attempt._replace(assisted=True, undone="mine"))
    elif not timeline.at_end:
        set_attempt(reaction, reaction.ui.attempt._replace(assisted=True, undone="move"))
    reaction.do(Play((move,)))
