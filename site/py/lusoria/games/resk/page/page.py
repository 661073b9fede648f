"""Resk behind the interface that every page shares."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lusoria.core.record import Record
from lusoria.core.text import stored_json
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import Move
from lusoria.games.resk.page import credit, seats, starting, story, tips, update, view
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.page.ui import Highlights, ReskReaction, ReskTimeline, Sight, Ui
from lusoria.games.resk.state import PERSON, SEATS, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import Dialog, View


class ReskPage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME
    actions = (Action, TurnAction)
    pace = 8.0

    def rules(self) -> Markup:
        from lusoria.games.resk.page import dialogs

        return dialogs.rules()

    def new(self, context: Context) -> Record[Setup, Move]:
        return starting.last_used(context)

    def open(
        self, timeline: ReskTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        stop = previous is not None and previous.stop_when_decided
        noted = None if context.company else seats.from_notes(notes, timeline)
        return replace(
            noted or Ui(seats.first_holders(timeline, bool(context.company)), stop),
            own_from=min(_own_from(timeline, previous, context), len(timeline.moves)),
            company=context.company,
            highlights=story.highlights(Highlights(), timeline, 0),
            unlearnt=tips.unlearnt(context),
        )

    def memo(self, ui: Ui, context: Context) -> str:
        return str(ui.own_from)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return seats.to_notes(ui)

    def update(self, reaction: ReskReaction, event: Event) -> None:
        update.update(reaction, event)

    def step(self, timeline: ReskTimeline, ui: Ui, way: int) -> int:
        """Where a person plays, undo and redo pass over the bots' turns."""
        moves, cursor = timeline.moves, timeline.cursor + way
        for stop in range(cursor, cursor + way * len(SEATS), way):
            if 0 <= stop <= len(moves):
                seat = moves[stop].seat if stop < len(moves) else timeline.end.seat
                if ui.holders[seat] == PERSON:
                    return stop
        return cursor

    def observe(self, timeline: ReskTimeline, ui: Ui) -> Sight:
        return Sight(
            timeline.setup,
            timeline.state,
            timeline.end,
            timeline.at_end,
            story.recent(timeline),
            credit.captions(timeline, ui),
            credit.result(timeline, ui),
        )

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def dialog(self, name: str, sight: Sight, ui: Ui) -> Dialog:
        from lusoria.games.resk.page import dialogs

        return dialogs.dialog(name, sight, ui)

    def shares(self, timeline: ReskTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        notes, setup = self.notes(ui, context), timeline.setup
        played = replace(timeline.record(notes), identity=context.identity)
        position = replace(GAME.position(timeline.state), notes=notes)
        rematch = (
            "Not a replay: the same seats and seed, played afresh by today’s bots. "
            "A seat that no built-in bot held is yours."
        )
        return (
            Share("This game", "Every move, to replay or to play on from.", played),
            Share("This position", "The map as it stands.", position),
            Share("Rematch", rematch, GAME.restart(setup, timeline.end)),
        )

    def exports(self, timeline: ReskTimeline, ui: Ui) -> Sequence[Export]:
        if timeline.setup.position is not None:
            return ()
        from lusoria.games.resk.formats.log import as_text

        drops = "" if timeline.at_end else "the place in the replay"
        write = partial(as_text, timeline.setup, timeline.moves)
        return [Export("Action log", "resk-log.txt", write, drops)]


def _own_from(timeline: ReskTimeline, previous: Ui | None, context: Context) -> int:
    if type(kept := stored_json(context.memo)) is int:
        return kept
    if previous:
        return previous.own_from
    return len(timeline.moves) if context.uncounted() else 0


PAGE = ReskPage()
