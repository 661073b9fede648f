"""An exercise behind the interface that every page shares."""

from collections.abc import Sequence

from lusoria.core import links
from lusoria.games.mines.attempt import topic_in, topic_notes
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page.exercise import sequence, update, view
from lusoria.games.mines.page.exercise.ui import Action, ExerciseReaction, Sight, Ui
from lusoria.games.mines.page.train import lessons, progress
from lusoria.games.mines.page.train.topics import OWN, TOPICS, topic_named
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import View


class ExercisePage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME
    actions = (Action,)

    def rules(self) -> Markup:
        return view.rules()

    def new(self, context: Context) -> MinesRecord:
        return sequence.first_of(progress.next_topic(context), context)

    def follow(self, name: str, rest: str, context: Context) -> MinesRecord:
        return sequence.first_of(topic_named(rest), context) if rest else self.new(context)

    def open(
        self, timeline: MinesTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        topic, given = topic_in(notes), timeline.state
        topic = topic if topic in TOPICS else OWN
        state = given if given.status == "playing" and given.layout is not None else None
        return Ui(
            topic,
            lessons.beginning(topic) if topic in lessons.LESSONS else state,
            context.upright,
            solved=len(progress.solved(context, topic)),
            due=len(progress.due(context)),
            streak=previous.streak if previous else 0,
        )

    def update(self, reaction: ExerciseReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: MinesTimeline, ui: Ui) -> Sight:
        return view.observe(ui)

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return topic_notes(ui.topic)

    def shares(self, timeline: MinesTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        record = sequence.record(ui.topic, timeline.setup)
        link = links.to_link(GAME, record, "exercise")
        return (Share("This exercise", "The same position, with no answer shown.", record, link),)


PAGE = ExercisePage()
