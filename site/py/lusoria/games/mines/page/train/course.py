"""Which exercise comes next, and what solving one adds to the player's progress."""

from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.page import study
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.train import jobs, lessons, progress
from lusoria.games.mines.page.train.topics import FIRST, OWN, TOPICS
from lusoria.games.mines.page.train.ui import TrainReaction, Ui
from lusoria.games.mines.rules import Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Amend, Ask, Focus, Store

_PLAIN_AT_FIRST = 2
"""Until so many of a pattern are solved, it comes with no certain mine to take off."""


def record(topic: str, setup: Setup = study.BLANK) -> MinesRecord:
    return study.record(f"{study.TRAIN}/{topic}", setup)


def follow(topic: str, context: Context) -> MinesRecord:
    """The start of a topic. With none named, a player past the lessons meets their own guesses."""
    if not topic:
        topic = _current(context)
        topic = OWN if progress.due(context) and topic not in lessons.LESSONS else topic
    if topic not in TOPICS:
        raise BadInput(f"Train has no topic {quote(topic)}; choose from {', '.join(TOPICS)}.")
    if topic in lessons.LESSONS:
        state = lessons.beginning(topic)
        return record(topic, state.setup._replace(opened=state.opened, flags=state.flags))
    return (topic == OWN and _own_after("", context)) or record(topic)


def go(reaction: TrainReaction, there: MinesRecord) -> None:
    reaction.do(Amend(there), Focus(cell_selector(None)))


def choose(reaction: TrainReaction, topic: str) -> None:
    there = follow(topic, reaction.context)
    if topic != OWN:
        reaction.do(Store(progress.TOPIC_KEY, topic))
    go(reaction, there)


def prepare(reaction: TrainReaction) -> None:
    """Ask for the exercise that is missing, or else for the next, to have it ready."""
    ui = reaction.ui
    if TOPICS[ui.topic].grade:
        plain = ui.solved[ui.topic] + (ui.state is not None) < _PLAIN_AT_FIRST
        reaction.do(Ask("exercise", partial(jobs.make, ui.topic, reaction.context.seed, plain)))


def receive(reaction: TrainReaction, setup: Setup) -> None:
    if reaction.ui.state is None:
        reaction.do(Amend(record(reaction.ui.topic, setup)))
    else:
        reaction.set(upcoming=setup)


def advance(reaction: TrainReaction) -> None:
    ui, context = reaction.ui, reaction.context
    if ui.topic == OWN:
        another = _own_after(progress.name_of(reaction.timeline.setup), context)
        go(reaction, another or follow(_current(context), context))
    elif ui.completes_topic or ui.topic in lessons.LESSONS:
        choose(reaction, following(ui))
    else:
        go(reaction, record(ui.topic, ui.upcoming or study.BLANK))


def following(ui: Ui) -> str:
    """The topic after this one. The last goes on for ever."""
    names = [name for name in TOPICS if name != OWN]
    return names[min(names.index(ui.topic) + 1, len(names) - 1)]


def count_solved(reaction: TrainReaction) -> None:
    ui, context = reaction.ui, reaction.context
    before = progress.solved(context, ui.topic)
    names = before | {progress.name_of(reaction.timeline.setup)}
    reaction.set(
        solved={**ui.solved, ui.topic: len(names)},
        run=ui.run + (ui.topic not in lessons.LESSONS),
        completes_topic=len(before) < len(names) == TOPICS[ui.topic].needed,
    )
    reaction.do(progress.store_solved(ui.topic, names))
    if ui.topic == OWN:
        reaction.set(due=len(progress.due(context).keys() - names))
    elif reaction.ui.completes_topic:
        reaction.do(Store(progress.TOPIC_KEY, following(ui)))


def _current(context: Context) -> str:
    topic = context.stored(progress.TOPIC_KEY) or ""
    return topic if topic in TOPICS and topic != OWN else FIRST


def _own_after(name: str, context: Context) -> MinesRecord | None:
    """The latest guess that is due, of those before the one named."""
    due = progress.due(context)
    names = list(due)
    for other in reversed(names[: names.index(name)] if name in due else names):
        if setup := progress.setup_in(due[other]):
            return record(OWN, setup)
    return None
