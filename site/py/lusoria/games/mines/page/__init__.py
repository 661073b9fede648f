"""Minesweeper's screen."""

from collections.abc import Sequence

from lusoria.core.record import Record
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.page import (
    actions,
    cards,
    changes,
    clock,
    daily,
    moves,
    records,
    starting,
    strips,
    verdicts,
)
from lusoria.games.mines.page.attempt import Attempt
from lusoria.games.mines.page.board import board
from lusoria.games.mines.page.sight import Sight, observe
from lusoria.games.mines.page.ui import MinesTimeline, Step, Ui
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.events import Act, Answer, Changed, Elapsed, Event, Failed, Gesture, Key, Turned
from lusoria.ui.markup import NOTHING, Markup, join
from lusoria.ui.page import Export, Page, Share
from lusoria.ui.view import Dialog, Mark, View

_KEY_ACTS = {
    "n": "new",
    "r": "restart",
    "F2": "restart",
    "p": "pause",
    "h": "hint",
    "o": "odds",
    "m": "flag-mode",
}
_KEYS = ("f", *_KEY_ACTS)


class MinesPage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME

    def rules(self) -> Markup:
        from lusoria.games.mines.page import dialogs

        return dialogs.rules()

    def new(self, context: Context) -> MinesRecord:
        return Record(GAME.name, starting.remembered(context))

    def open(
        self, timeline: MinesTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        attempt, today = Attempt.unpack(notes), daily.today(context)
        return Ui(
            attempt,
            clock.restored(attempt, timeline, context),
            paused=clock.was_paused(attempt, timeline, context),
            upright=context.upright,
            shows_odds=bool(timeline.setup.clues),
            standings=records.load(context),
            today=today,
            daily_result=daily.progress(context, today).result,
        )

    def old_update(self, ui: Ui, event: Event, timeline: MinesTimeline, context: Context) -> Step:
        match event:
            case Gesture("tap") if ui.paused:
                return actions.toggle_pause(ui, timeline, context)
            case Gesture():
                return moves.on_gesture(ui, event, timeline, context)
            case Changed():
                return changes.on_change(ui, event, timeline, context)
            case Elapsed():
                return clock.tick(ui, timeline, context)
            case Key("f", cell):
                return moves.on_gesture(ui, Gesture("right", cell), timeline, context)
            case Key(key):
                return actions.on_act(ui, Act(_KEY_ACTS.get(key, "")), timeline, context)
            case Act():
                return actions.on_act(ui, event, timeline, context)
            case Answer():
                return actions.on_answer(ui, event, timeline)
            case Failed(job):
                return actions.on_failure(ui, job)
            case Turned(upright):
                return ui._replace(upright=upright, advice=None), ()

    def observe(self, timeline: MinesTimeline, ui: Ui) -> Sight:
        return observe(timeline, ui)

    def view(self, sight: Sight, ui: Ui) -> View:
        can_hint = sight.status in ("new", "playing") and not ui.paused
        can_pause, settings = ui.zero_time is not None, sight.settings
        panel = join(
            cards.review(ui.guesses, ui.reviewed, sight.cursor) if sight.score else NOTHING,
            cards.levels(None if ui.attempt.daily else settings.level, settings.no_guess),
            cards.daily(ui.daily_result),
            cards.best_times(ui.standings),
        )
        marks = [
            Mark(guess.cursor, verdicts.risk_text(guess), f"mines-{verdicts.kind_of(guess)}")
            for guess in ui.guesses
        ]
        return View(
            board(sight, ui),
            readout=strips.readout(sight.mines_left, int(ui.seconds)),
            message=strips.message(sight, ui),
            controls=strips.controls(ui.flag_mode, ui.shows_odds, can_hint, ui.paused, can_pause),
            panel=panel,
            dialog=_dialog(sight, ui) if ui.dialog else None,
            keys=_KEYS,
            marks=marks,
            locked="The game is paused." if ui.paused else "",
        )

    def notes(self, ui: Ui, context: Context) -> bytes:
        return ui.attempt.pack()

    def shares(self, timeline: MinesTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        """Whoever plays on from a shared game gets no best time and no daily result for it."""
        attempt = ui.attempt._replace(ranked=False, daily=0, tries=0)
        return super().shares(timeline, ui._replace(attempt=attempt), context)

    def exports(self, timeline: MinesTimeline, ui: Ui) -> Sequence[Export]:
        from lusoria.games.mines import formats

        return formats.exports(timeline.state)


def _dialog(sight: Sight, ui: Ui) -> Dialog:
    from lusoria.games.mines.page import dialogs

    if ui.dialog == "new":
        return dialogs.new_game(sight.settings)
    return dialogs.best_times(ui.standings)


PAGE = MinesPage()
