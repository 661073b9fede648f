"""Train behind the interface that every page shares."""

from collections.abc import Sequence
from typing import Any

from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page.train import course, lessons, progress, update, view
from lusoria.games.mines.page.train.topics import OWN, TOPICS
from lusoria.games.mines.page.train.ui import Sight, TrainReaction, Ui
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import View


class TrainPage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME

    def rules(self) -> Markup:
        return view.rules()

    def new(self, context: Context) -> MinesRecord:
        return course.follow("", context)

    def open(self, timeline: MinesTimeline, notes: bytes, previous: Any, context: Context) -> Ui:
        topic = Attempt.unpack(notes).screen.partition("/")[2]
        topic, state = topic if topic in TOPICS else OWN, timeline.state
        is_exercise = state.status == "playing" and state.layout is not None
        return Ui(
            topic,
            lessons.beginning(topic)
            if topic in lessons.LESSONS
            else state
            if is_exercise
            else None,
            context.upright,
            previous.trail if previous else (),
            {name: len(progress.solved(context, name)) for name in TOPICS},
            len(progress.due(context)),
            previous.run if isinstance(previous, Ui) else 0,
        )

    def update(self, reaction: TrainReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: MinesTimeline, ui: Ui) -> Sight:
        return view.observe(ui)

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return course.record(ui.topic).notes

    def shares(self, timeline: MinesTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        record = course.record(ui.topic, timeline.setup)
        return (Share("This exercise", "The same position, with no answer shown.", record),)


PAGE = TrainPage()
