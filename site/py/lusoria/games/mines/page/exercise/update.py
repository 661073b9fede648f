"""What answers, hints and buttons do in an exercise."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from lusoria.games.mines import rules
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.board import cell_named, cell_selector, means_flag, place_text
from lusoria.games.mines.page.exercise import jobs, sequence
from lusoria.games.mines.page.exercise.ui import Action, ExerciseReaction, Reply, Ui
from lusoria.games.mines.page.jobs import Advice, advice
from lusoria.games.mines.page.train import lessons, progress
from lusoria.games.mines.page.train.topics import TOPICS
from lusoria.games.mines.rules import Move, State
from lusoria.ui.effects import Ask, Cue, Focus, Go, Say
from lusoria.ui.events import Act, Answer, Changed, Event, Failed, Gesture, Key, Turned

_KEY_ACTS = {"n": Action.NEXT, "h": Action.HINT, "m": Action.FLAG_MODE, "a": Action.ANALYSE}
KEYS = ("f", *_KEY_ACTS)


def update(reaction: ExerciseReaction, event: Event) -> None:
    match event:
        case Changed():
            sequence.prepare(reaction)
            if reaction.ui.state:
                reaction.do(Say(f"{TOPICS[reaction.ui.topic].title}. {task(reaction.ui)}"))
        case Gesture():
            _on_gesture(reaction, event)
        case Key("f", cell):
            _on_gesture(reaction, Gesture("right", cell))
        case Key(key) if key in _KEY_ACTS:
            _on_action(reaction, _KEY_ACTS[key])
        case Act(Action() as action):
            _on_action(reaction, action)
        case Answer("exercise", setup):
            sequence.receive(reaction, setup)
        case Answer("reply", Advice() as found):
            _give_hint(reaction, found)
        case Answer("reply", marking):
            _judge(reaction, marking)
        case Failed("exercise") if reaction.ui.state is None:
            reaction.ui = replace(
                reaction.ui, reply=Reply("No exercise came.", "Next tries again.")
            )
        case Turned(upright):
            reaction.ui = replace(reaction.ui, upright=upright)


def task(ui: Ui) -> str:
    if ui.step:
        return ui.step.words
    if ui.state:
        return "Tap a cell that is provably safe."
    if TOPICS[ui.topic].grade:
        return "Playing games to find a position…"
    return (
        "None is waiting. When a game's review finds a guess that you could avoid, it comes here."
    )


def _on_action(reaction: ExerciseReaction, action: Action) -> None:
    ui, state = reaction.ui, reaction.ui.state
    match action:
        case Action.NEXT:
            sequence.advance(reaction)
        case Action.SKIP_LESSONS:
            sequence.choose(reaction, next(name for name in TOPICS if name not in lessons.LESSONS))
        case Action.HINT:
            if state and not (ui.step or ui.is_done):
                job = partial(advice, _clue_rows(reaction), state.setup.mines, ui.turned)
                reaction.do(Ask("reply", job))
        case Action.FLAG_MODE:
            reaction.ui = replace(reaction.ui, flag_mode=not ui.flag_mode)
            reaction.do(Say(f"Flag mode is {'off' if ui.flag_mode else 'on'}."))
        case Action.ANALYSE:
            if state and ui.is_done:
                reaction.do(Go(Canvas.of(state).link))
        case _:
            assert_never(action)


def _on_gesture(reaction: ExerciseReaction, gesture: Gesture) -> None:
    ui, state, kind = reaction.ui, reaction.ui.state, gesture.kind
    cell = state and cell_named(state.grid, gesture.cell)
    if not state or not cell or kind not in ("tap", "right", "long", "middle", "both"):
        return
    bit = state.grid.bit(*cell)
    flags = means_flag(gesture, bool(bit & state.opened), ui.flag_mode)
    move = Move("flag" if flags else "open", *cell)
    if ui.topic in lessons.LESSONS:
        _follow_lesson(reaction, state, move)
    elif bit & state.opened:
        reaction.do(Say("Choose a covered cell."))
    elif flags:
        reaction.ui = replace(reaction.ui, state=rules.play(state, move))
        done = "flag removed" if bit & state.flags else "flagged"
        reaction.do(Cue("flag"), Say(f"{place_text(*cell, ui.turned)}: {done}."))
    elif kind == "tap" and not bit & state.flags:
        job = partial(jobs.mark, _clue_rows(reaction), state.setup.mines, cell, ui.turned)
        reaction.do(Ask("reply", job))


def _follow_lesson(reaction: ExerciseReaction, state: State, move: Move) -> None:
    ui, step = reaction.ui, reaction.ui.step
    if step is None:
        return
    if move != step.move:
        _reply(reaction, Reply("Not yet.", lessons.NUDGES[step.kind]))
        return
    lesson = lessons.LESSONS[ui.topic]
    reaction.ui = replace(
        reaction.ui, state=rules.play(state, move), moves=ui.moves + 1, reply=None, flag_mode=False
    )
    if ui.moves + 1 < len(lesson.steps):
        reaction.do(Cue("flag" if step.kind == "flag" else "tap"), Say(task(reaction.ui)))
    else:
        reaction.ui = replace(reaction.ui, is_done=True)
        sequence.count_solved(reaction)
        reaction.do(Cue("win" if reaction.ui.state and reaction.ui.state.is_over else "reward"))
        _reply(reaction, Reply("Well done.", lesson.ending))


def _clue_rows(reaction: ExerciseReaction) -> tuple[str, ...]:
    """The flags that came with the exercise count as mines, if a single number proves them."""
    state = reaction.state
    proven = state._replace(flags=state.flags & progress.exercise(state).flags)
    return tuple(row.replace("F", "*") for row in rules.rows(proven))


def _judge(reaction: ExerciseReaction, marking: jobs.Marking) -> None:
    """Only the words "lucky" and "a mine" rest on the hidden layout."""
    ui, state = reaction.ui, reaction.state
    cell, chance, reason, evidence, example = marking
    marks = (*_marked(evidence, "evidence"), *_marked(example, "example"))
    if not chance:
        if ui.is_done:
            headline = "Safe too."
        elif progress.was_helped(reaction.context, reaction.timeline.setup):
            headline = "Right, with help."
        else:
            headline = "Right."
            sequence.count_solved(reaction)
            reaction.do(Cue("win" if reaction.ui.completes_topic else "reward"))
        reaction.ui = replace(reaction.ui, is_done=True)
        _reply(reaction, Reply(headline, reason, ((cell, "safe"), *marks)))
        return
    if chance == 1:
        headline, marks = "A mine, for certain.", ((cell, "example"), *marks)
    else:
        is_mine = state.grid.bit(*cell) & (state.layout or 0)
        headline = "A mine." if is_mine else "Only lucky."
        reason = f"It had a risk of {whole_percent(chance)}%. {reason}"
    _spoil(reaction)
    reaction.do(Cue("bump"))
    _reply(reaction, Reply(headline, reason, ((cell, "chosen"), *marks)))


def _give_hint(reaction: ExerciseReaction, found: Advice) -> None:
    """The first hint lights the numbers, and the second gives the answer."""
    _spoil(reaction)
    lit = _marked(found.evidence, "evidence")
    if lit and not reaction.ui.has_clue:
        reaction.ui = replace(reaction.ui, has_clue=True)
        numbers = "number" if len(lit) == 1 else "numbers"
        _reply(reaction, Reply("", f"Look at the lit {numbers}.", lit))
        reaction.do(Focus(cell_selector(found.evidence[0])))
    elif found.cell:
        reaction.ui = replace(reaction.ui, is_done=True)
        answer = found.cell, "safe" if found.safe else "best"
        _reply(reaction, Reply("", found.reason, (answer, *lit)))
        reaction.do(Focus(cell_selector(found.cell)))


def _spoil(reaction: ExerciseReaction) -> None:
    if not reaction.ui.is_done:
        reaction.ui = replace(reaction.ui, streak=0)
        reaction.do(progress.store_helped(reaction.context, reaction.timeline.setup))


def _marked(cells: tuple[Cell, ...], mark: str) -> tuple[tuple[Cell, str], ...]:
    return tuple((cell, mark) for cell in cells)


def _reply(reaction: ExerciseReaction, reply: Reply) -> None:
    reaction.ui = replace(reaction.ui, reply=reply)
    ending = " Press N for the next." if reaction.ui.is_done else ""
    reaction.do(Say(f"{reply.headline} {reply.words}{ending}".strip()))
