"""What gestures, buttons, keys and the worker's answers do."""

from functools import partial

from lusoria.core.errors import IllegalMove
from lusoria.core.rng import seeded
from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page import (
    clock,
    daily,
    hints,
    jobs,
    playing,
    records,
    reviewing,
    starting,
    study,
)
from lusoria.games.mines.page.board import cell_named, cell_selector
from lusoria.games.mines.page.ui import MinesReaction, Ui, note
from lusoria.games.mines.rules import LEVELS, Move
from lusoria.games.mines.score import score_of
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Copy, Download, Focus, Play, Say, Seek, Show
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
    "r": "restart",
    "F2": "restart",
    "p": "pause",
    "h": "hint",
    "o": "odds",
    "m": "flag-mode",
    "a": "analyse",
}
KEYS = ("f", "n", *_KEY_ACTS)


def opened(timeline: MinesTimeline, notes: bytes, context: Context) -> Ui:
    attempt = Attempt.unpack(notes)
    return Ui(
        attempt,
        attempt.milliseconds / 1000,
        starting.remembered(context)
        if starting.came_laid(timeline.setup)
        else timeline.setup.blank,
        address=context.address,
        upright=context.upright,
        shows_odds=bool(timeline.setup.clues),
        standings=records.load(context),
    )


def update(reaction: MinesReaction, event: Event) -> None:
    match event:
        case Gesture("tap") if reaction.ui.paused:
            clock.toggle_pause(reaction)
        case Gesture():
            _on_gesture(reaction, event)
        case Changed(cause):
            playing.on_change(reaction, cause)
        case Elapsed():
            clock.tick(reaction)
        case Hidden(hidden):
            reaction.set(hidden=hidden)
            clock.settle(reaction)
        case Replayed(milliseconds):
            reaction.set(replayed=milliseconds)
        case Key("f", cell):
            _on_gesture(reaction, Gesture("right", cell))
        case Key("n"):
            reaction.do(Show("new"))
        case Key(key):
            _on_act(reaction, Act(_KEY_ACTS.get(key, "")))
        case Act():
            _on_act(reaction, event)
        case Answer():
            _on_answer(reaction, event)
        case Failed("odds"):
            reaction.set(shows_odds=False, overlay=None)
        case Failed(job) if job == reaction.ui.waiting:
            reaction.set(waiting="", laying_at=None)
        case Turned(upright):
            reaction.set(upright=upright, advice=None)


def _on_act(reaction: MinesReaction, act: Act) -> None:
    ui, timeline, context = reaction.ui, reaction.timeline, reaction.context
    match act:
        case Act("dialog", "times"):
            reaction.set(standings=records.load(context))
        case Act("start"):
            starting.choose(reaction, starting.from_form(act.fields))
        case Act("level", level) if level in LEVELS:
            width, height, mines = LEVELS[level]
            setup = ui.settings._replace(width=width, height=height, mines=mines)
            starting.choose(reaction, setup)
        case Act("no-guess", ticked):
            setup = ui.settings._replace(no_guess=bool(ticked), first_click="opening", logic="")
            starting.choose(reaction, setup)
        case Act("restart"):
            starting.restart(reaction)
        case Act("same-board"):
            starting.same_board(reaction)
        case Act("new-mines"):
            starting.new_mines(reaction)
        case Act("daily"):
            starting.todays_board(reaction)
        case Act("train", topic):
            from lusoria.games.mines.page.train import course

            study.enter(reaction, course.follow(topic, context), ui.attempt.pack())
        case Act("analyse") if not ui.paused:
            _analyse(reaction)
        case Act("pause"):
            clock.toggle_pause(reaction)
        case Act("hint"):
            hints.ask(reaction)
        case Act("odds"):
            hints.toggle_odds(reaction)
        case Act("flag-mode"):
            reaction.set(flag_mode=not ui.flag_mode)
            reaction.do(Say(f"Flag mode is {'off' if ui.flag_mode else 'on'}."))
        case Act("guess", cursor):
            reviewing.visit(reaction, cursor)
        case Act("result"):
            reaction.do(Seek(len(timeline.moves)), Focus(cell_selector(None)))
        case Act("copy-result") if timeline.end.is_over:
            score = score_of(timeline.end, len(timeline.moves), ui.attempt)
            reaction.do(Copy(daily.result_text(ui.attempt, score, context.address)))
        case Act("copy-daily"):
            reaction.do(Copy(ui.daily_result))
        case Act("export-times"):
            reaction.do(Download("lusoria-mines-times.json", records.export(context)))
        case Act("import-times", text):
            merged = records.merge_file(context, text)
            done = Say(f"Imported the times of {counted(len(merged), 'level')}.", shown=True)
            reaction.set(standings=records.load(context, merged))
            reaction.do(*map(records.store, merged), done)


def _analyse(reaction: MinesReaction) -> None:
    """A board with nothing open has nothing to study, so the last one painted comes instead."""
    from lusoria.games.mines.page.analysis.canvas import Canvas, last_painted

    if reaction.state.opened:
        hints.note_help(reaction)
        there = Canvas.of(reaction.state).record()
    else:
        there = last_painted(reaction.context, reaction.state.setup)
    study.enter(reaction, there, reaction.ui.attempt.pack())


def _on_answer(reaction: MinesReaction, answer: Answer) -> None:
    match answer:
        case Answer("layout", None):
            reaction.set(waiting="")
            reaction.do(Say(NO_BOARD))
        case Answer("layout", move):
            _play(reaction, move)
        case Answer("hint", advice):
            hints.receive(reaction, advice)
        case Answer("odds", overlay):
            hints.receive_odds(reaction, overlay)
        case Answer("review", guess):
            reviewing.receive(reaction, guess)


def _on_gesture(reaction: MinesReaction, gesture: Gesture) -> None:
    ui, state, kind = reaction.ui, reaction.state, gesture.kind
    cell = cell_named(state.grid, gesture.cell)
    if cell is None or state.is_over or ui.paused or ui.waiting == "layout":
        _press(reaction, 0)
        return
    is_open = bool(state.opened & state.grid.bit(*cell))
    if kind in ("press", "press-both"):
        cells = state.grid.bit(*cell) if kind == "press-both" or not ui.flag_mode else 0
        _press(reaction, state.grid.around(cells) if is_open or kind == "press-both" else cells)
        return
    _press(reaction, 0)
    flags = kind in ("right", "long") or (kind == "tap" and (ui.flag_mode or gesture.shift))
    if state.setup.clues:
        reaction.do(Play((Move("open", *cell),)))
    elif flags and not is_open:
        _play(reaction, Move("flag", *cell))
    elif not flags and (kind == "tap" or is_open) and rules.targets(state, *cell):
        _open(reaction, cell)
    elif ui.zero_time is not None:
        note(reaction, idle_clicks=ui.attempt.idle_clicks + 1)


def _press(reaction: MinesReaction, cells: Cells) -> None:
    """A refused move changes nothing, so where every move is refused a press would stay."""
    state = reaction.state
    is_refused = state.setup.clues or reaction.ui.attempt.watched
    pressed = 0 if is_refused else cells & ~(state.opened | state.flags)
    # A pointer that moves sends many of these, and an unchanged Ui is not drawn again.
    if pressed != reaction.ui.pressed:
        reaction.set(pressed=pressed)


def _open(reaction: MinesReaction, cell: Cell) -> None:
    state, seed = reaction.state, reaction.context.seed
    if state.layout is not None:
        _play(reaction, Move("open", *cell))
    elif state.setup.no_guess:
        reaction.set(waiting="layout", laying_at=cell)
        reaction.do(Ask("layout", partial(jobs.first_move, state.setup, cell, seed)))
    else:
        _play(reaction, rules.opening(state, *cell, seeded(seed)))


def _play(reaction: MinesReaction, move: Move) -> None:
    """Looking back through a game costs nothing, but playing on from there is an undo."""
    timeline = reaction.timeline
    if reaction.ui.attempt.watched:
        raise IllegalMove("This is your friend's game: it is here to be watched.")
    if timeline.end.status == "lost" or reaction.ui.attempt.undone == "mine":
        note(reaction, assisted=True, undone="mine")
    elif not timeline.at_end:
        note(reaction, assisted=True, undone="move")
    reaction.do(Play((move,)))
