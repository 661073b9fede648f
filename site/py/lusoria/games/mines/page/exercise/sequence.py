"""Which exercise comes next, and what solving one adds to the player's progress."""

from dataclasses import replace
from functools import partial

from lusoria.core.record import Record
from lusoria.games.mines.attempt import topic_notes
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.exercise import jobs
from lusoria.games.mines.page.exercise.ui import BLANK, ExerciseReaction, Ui
from lusoria.games.mines.page.train import lessons, progress
from lusoria.games.mines.page.train.topics import OWN, TOPICS
from lusoria.games.mines.rules import Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Focus, Start

_PLAIN_AT_FIRST = 2
"""Until so many of a pattern are solved, it comes with no certain mine to take off."""


def record(topic: str, setup: Setup = BLANK) -> MinesRecord:
    """It has no moves, so it is never among the player's games."""
    return Record(GAME.name, setup, notes=topic_notes(topic))


def first_of(topic: str, context: Context) -> MinesRecord:
    if topic in lessons.LESSONS:
        state = lessons.beginning(topic)
        return record(topic, state.setup._replace(opened=state.opened, flags=state.flags))
    return (topic == OWN and _own_after("", context)) or record(topic)


def go(reaction: ExerciseReaction, there: MinesRecord) -> None:
    reaction.do(Start(there, in_place=True), Focus(cell_selector(None)))


def choose(reaction: ExerciseReaction, topic: str) -> None:
    reaction.do(*progress.choose(topic))
    go(reaction, first_of(topic, reaction.context))


def prepare(reaction: ExerciseReaction) -> None:
    """Ask for the exercise that is missing, or else for the next, to have it ready."""
    ui = reaction.ui
    if TOPICS[ui.topic].grade:
        plain = ui.solved + (ui.state is not None) < _PLAIN_AT_FIRST
        reaction.do(Ask("exercise", partial(jobs.make, ui.topic, reaction.context.seed, plain)))


def receive(reaction: ExerciseReaction, setup: Setup) -> None:
    if reaction.ui.state is None:
        reaction.do(Start(record(reaction.ui.topic, setup), in_place=True))
    else:
        reaction.ui = replace(reaction.ui, upcoming=setup)


def advance(reaction: ExerciseReaction) -> None:
    ui, context = reaction.ui, reaction.context
    if ui.topic == OWN:
        another = _own_after(progress.name_of(reaction.timeline.setup), context)
        go(reaction, another or first_of(progress.current_topic(context), context))
    elif ui.completes_topic or ui.topic in lessons.LESSONS:
        choose(reaction, following(ui))
    else:
        go(reaction, record(ui.topic, ui.upcoming or BLANK))


def following(ui: Ui) -> str:
    """The topic after this one. The last goes on for ever."""
    names = [name for name in TOPICS if name != OWN]
    return names[min(names.index(ui.topic) + 1, len(names) - 1)]


def count_solved(reaction: ExerciseReaction) -> None:
    ui, context = reaction.ui, reaction.context
    before = progress.solved(context, ui.topic)
    names = before | {progress.name_of(reaction.timeline.setup)}
    reaction.ui = replace(
        reaction.ui,
        solved=len(names),
        streak=ui.streak + (ui.topic not in lessons.LESSONS),
        completes_topic=len(before) < len(names) == TOPICS[ui.topic].needed,
    )
    reaction.do(progress.store_solved(ui.topic, names))
    if ui.topic == OWN:
        reaction.ui = replace(reaction.ui, due=len(progress.due(context).keys() - names))
    elif reaction.ui.completes_topic:
        reaction.do(*progress.choose(following(ui)))


def _own_after(name: str, context: Context) -> MinesRecord | None:
    """The latest guess that is due, of those before the one named."""
    due = progress.due(context)
    names = list(due)
    for other in reversed(names[: names.index(name)] if name in due else names):
        if setup := progress.setup_in(due[other]):
            return record(OWN, setup)
    return None
