"""ROTA behind the interface that every page shares."""

import json
from collections.abc import Sequence
from dataclasses import replace

from lusoria.core.record import Record
from lusoria.core.text import stored_json
from lusoria.games.rota import coach, solver
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.page import dialogs, runs, update, view
from lusoria.games.rota.page.actions import Action, StudyAction
from lusoria.games.rota.page.ui import (
    RotaReaction,
    Sight,
    Ui,
    has_computer,
    is_computers_turn,
    is_persons_turn,
    moved_pieces,
)
from lusoria.games.rota.state import Setup, State, Step
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import Dialog, View

_MOVES_LISTED = 16


class RotaPage(Page[Setup, State, Step, Ui, Sight]):
    game = GAME
    actions = (Action, StudyAction)
    pace = 2.0

    def rules(self) -> Markup:
        return dialogs.rules()

    def new(self, context: Context) -> Record[Setup, Step]:
        return Record(GAME.name, update.stored_setup(context))

    def open(
        self, timeline: RotaTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        before = previous or Ui()
        keeps_coach = before.coach and timeline.setup.mode not in ("puzzle", "challenge")
        ui = Ui(
            moved_pieces(before.pieces, timeline.state.position),
            coach=keeps_coach,
            chosen=previous.chosen if previous else update.stored_setup(context),
            is_own=bool(context.memo) or not (timeline.end.ending and context.uncounted()),
            company=context.company,
        )
        match stored_json(context.memo):
            case {"retried": int(retried)}:
                return replace(ui, retried=retried)
        return ui

    def memo(self, ui: Ui, context: Context) -> str:
        return json.dumps({"retried": ui.retried})

    def merge(self, key: str, mine: str | None, theirs: str) -> str | None:
        return runs.merge(key, mine, theirs)

    def update(self, reaction: RotaReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: RotaTimeline, ui: Ui) -> Sight:
        state, locked = timeline.state, update.why_no_help(timeline, ui)
        is_coached = ui.coach and not locked and is_persons_turn(state)
        return Sight(
            state,
            timeline.cursor,
            timeline.at_end,
            bool(timeline.end.ending),
            locked,
            recent=coach.last_game(timeline, timeline.cursor, _MOVES_LISTED),
            worths=solver.move_outcomes(state.position) if is_coached else {},
            fatal=update.fatal_mistake(ui, timeline),
            hash=runs.hash_of(timeline) if state.ending == "complete" else None,
        )

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def dialog(self, name: str, sight: Sight, ui: Ui) -> Dialog:
        return dialogs.dialog(name, sight, ui)

    def step(self, timeline: RotaTimeline, ui: Ui, way: int) -> int:
        """Against the computer, undo and redo go from one turn of the person's to the next."""
        cursor = timeline.cursor + way
        is_inside = 0 <= cursor < len(timeline.moves)
        if is_inside and _awaits_computer(timeline.state_at(cursor)):
            cursor += way
        return cursor if 0 <= cursor <= len(timeline.moves) else timeline.cursor

    def shares(self, timeline: RotaTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        position, game, restart = super().shares(timeline, ui, context)
        match timeline.setup.mode:
            case "challenge":
                return (Share("This run", "Every game of it so far.", game.record),)
            case "puzzle":
                return Share("This puzzle", "Unsolved, for someone to try.", restart.record), game
            case "friend":
                return game, position, restart
        return position, game, restart


def _awaits_computer(state: State) -> bool:
    return is_computers_turn(state) or (has_computer(state) and state.offered_by is not None)


PAGE = RotaPage()
