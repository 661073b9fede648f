"""What answers, hints and buttons do in Train."""

from functools import partial

from lusoria.games.mines import rules
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page import study
from lusoria.games.mines.page.board import cell_named, cell_selector, place_text
from lusoria.games.mines.page.jobs import Advice, advice
from lusoria.games.mines.page.train import course, jobs, lessons, progress
from lusoria.games.mines.page.train.topics import TOPICS
from lusoria.games.mines.page.train.ui import Reply, TrainReaction, Ui
from lusoria.games.mines.rules import Move, State
from lusoria.ui.effects import Ask, Focus, Say
from lusoria.ui.events import Act, Answer, Changed, Event, Failed, Gesture, Key, Turned

_KEY_ACTS = {"n": "next", "h": "hint", "m": "flag-mode", "a": "analyse"}
KEYS = ("f", *_KEY_ACTS)


def update(reaction: TrainReaction, event: Event) -> None:
    match event:
        case Changed():
            course.prepare(reaction)
            if reaction.ui.state:
                reaction.do(Say(f"{TOPICS[reaction.ui.topic].title}. {task(reaction.ui)}"))
        case Gesture():
            _on_gesture(reaction, event)
        case Key("f", cell):
            _on_gesture(reaction, Gesture("right", cell))
        case Key(key):
            _on_act(reaction, Act(_KEY_ACTS.get(key, "")))
        case Act():
            _on_act(reaction, event)
        case Answer("exercise", setup):
            course.receive(reaction, setup)
        case Answer("reply", Advice() as found):
            _give_hint(reaction, found)
        case Answer("reply", marking):
            _judge(reaction, marking)
        case Failed("exercise") if reaction.ui.state is None:
            reaction.set(reply=Reply("No exercise came.", "Next tries again."))
        case Turned(upright):
            reaction.set(upright=upright)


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


def _on_act(reaction: TrainReaction, act: Act) -> None:
    ui, state = reaction.ui, reaction.ui.state
    match act:
        case Act("next"):
            course.advance(reaction)
        case Act("topic", topic):
            course.choose(reaction, topic)
        case Act("hint") if state and not (ui.step or ui.is_done):
            job = partial(advice, _clue_rows(reaction), state.setup.mines, ui.turned)
            reaction.do(Ask("reply", job))
        case Act("flag-mode"):
            reaction.set(flag_mode=not ui.flag_mode)
            reaction.do(Say(f"Flag mode is {'off' if ui.flag_mode else 'on'}."))
        case Act("analyse") if state and ui.is_done:
            from lusoria.games.mines.page.analysis.canvas import Canvas

            study.enter(reaction, Canvas.of(state).record(), course.record(ui.topic).notes)
        case Act("leave"):
            study.leave(reaction)


def _on_gesture(reaction: TrainReaction, gesture: Gesture) -> None:
    ui, state, kind = reaction.ui, reaction.ui.state, gesture.kind
    cell = state and cell_named(state.grid, gesture.cell)
    if not state or not cell or kind not in ("tap", "right", "long", "middle", "both"):
        return
    flags = kind in ("right", "long") or (kind == "tap" and (ui.flag_mode or gesture.shift))
    move, bit = Move("flag" if flags else "open", *cell), state.grid.bit(*cell)
    if ui.topic in lessons.LESSONS:
        _follow_lesson(reaction, state, move)
    elif bit & state.opened:
        reaction.do(Say("Choose a covered cell."))
    elif flags:
        reaction.set(state=rules.play(state, move))
        done = "flag removed" if bit & state.flags else "flagged"
        reaction.do(Say(f"{place_text(*cell, ui.turned)}: {done}."))
    elif kind == "tap" and not bit & state.flags:
        job = partial(jobs.mark, _clue_rows(reaction), state.setup.mines, cell, ui.turned)
        reaction.do(Ask("reply", job))


def _follow_lesson(reaction: TrainReaction, state: State, move: Move) -> None:
    ui, step = reaction.ui, reaction.ui.step
    if step is None:
        return
    if move != step.move:
        _reply(reaction, Reply("Not yet.", lessons.NUDGES[step.kind]))
        return
    lesson = lessons.LESSONS[ui.topic]
    reaction.set(state=rules.play(state, move), moves=ui.moves + 1, reply=None, flag_mode=False)
    if ui.moves + 1 < len(lesson.steps):
        reaction.do(Say(task(reaction.ui)))
    else:
        reaction.set(is_done=True)
        course.count_solved(reaction)
        _reply(reaction, Reply("Well done.", lesson.ending))


def _clue_rows(reaction: TrainReaction) -> tuple[str, ...]:
    """The flags that came with the exercise count as mines, if a single number proves them."""
    state = reaction.state
    proven = state._replace(flags=state.flags & progress.exercise(state).flags)
    return tuple(row.replace("F", "*") for row in rules.rows(proven))


def _judge(reaction: TrainReaction, marking: jobs.Marking) -> None:
    """Only the words "lucky" and "a mine" rest on the hidden layout."""
    ui, state = reaction.ui, reaction.state
    cell, chance, reason, evidence, example = marking
    marks = (*_marked(evidence, "evidence"), *_marked(example, "example"))
    if not chance:
        if ui.is_clean and not ui.is_done:
            course.count_solved(reaction)
        reaction.set(is_done=True)
        headline = "Safe too." if ui.is_done else "Right."
        _reply(reaction, Reply(headline, reason, ((cell, "safe"), *marks)))
        return
    if chance == 1:
        headline, marks = "A mine, for certain.", ((cell, "example"), *marks)
    else:
        is_mine = state.grid.bit(*cell) & (state.layout or 0)
        headline = "A mine." if is_mine else "Only lucky."
        reason = f"It had a risk of {whole_percent(chance)}%. {reason}"
    _spoil(reaction)
    _reply(reaction, Reply(headline, reason, ((cell, "chosen"), *marks)))


def _give_hint(reaction: TrainReaction, found: Advice) -> None:
    """The first hint lights the numbers, and the second gives the answer."""
    _spoil(reaction)
    lit = _marked(found.evidence, "evidence")
    if lit and not reaction.ui.has_clue:
        reaction.set(has_clue=True)
        numbers = "number" if len(lit) == 1 else "numbers"
        _reply(reaction, Reply("", f"Look at the lit {numbers}.", lit))
        reaction.do(Focus(cell_selector(found.evidence[0])))
    elif found.cell:
        reaction.set(is_done=True)
        answer = found.cell, "safe" if found.safe else "best"
        _reply(reaction, Reply("", found.reason, (answer, *lit)))
        reaction.do(Focus(cell_selector(found.cell)))


def _spoil(reaction: TrainReaction) -> None:
    if not reaction.ui.is_done:
        reaction.set(is_clean=False, run=0)


def _marked(cells: tuple[Cell, ...], mark: str) -> tuple[tuple[Cell, str], ...]:
    return tuple((cell, mark) for cell in cells)


def _reply(reaction: TrainReaction, reply: Reply) -> None:
    reaction.set(reply=reply)
    ending = " Press N for the next." if reaction.ui.is_done else ""
    reaction.do(Say(f"{reply.headline} {reply.words}{ending}".strip()))
