"""The ROTA screen."""

from collections.abc import Sequence

from lusoria.core.record import Record
from lusoria.games.rota import challenge, coach, solver, wording
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.page import actions, panels, runs, settings, turns
from lusoria.games.rota.page.board import board
from lusoria.games.rota.page.ui import Sight, Ui, Update, follow
from lusoria.games.rota.rules import OTHER, SPOTS
from lusoria.games.rota.state import Setup, State, Step
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect, Say, Start
from lusoria.ui.events import Act, Changed, Elapsed, Event, Gesture, Key
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page, Share
from lusoria.ui.view import Mark, View

_SHORTCUTS = {"n": "new", "h": "coach"}
_SPOT_KEYS = tuple(map(str, SPOTS))
_MOVES_LISTED = 16


class RotaPage(Page[Setup, State, Step, Ui, Sight]):
    game = GAME
    pace = 2.0

    def rules(self) -> Markup:
        from lusoria.games.rota.page.dialogs import rules

        return rules()

    def new(self, context: Context) -> Record[Setup, Step]:
        return Record(GAME.name, settings.stored(context))

    def open(
        self, timeline: RotaTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        before = previous or Ui()
        keeps_coach = before.coach and timeline.setup.mode not in ("puzzle", "challenge")
        return Ui(follow(before.pieces, timeline.state.position), coach=keeps_coach)

    def old_update(self, ui: Ui, event: Event, timeline: RotaTimeline, context: Context) -> Update:
        if run := runs.further(ui, timeline, context):
            said = Say("This run has gone further, and a challenge has no undo.", shown=True)
            return ui, (Start(run, in_place=True), said)
        match event:
            case Changed():
                return _on_change(ui, event, timeline, context)
            case Gesture():
                return turns.on_gesture(ui, event, timeline)
            case Elapsed() if timeline.at_end:
                return ui, turns.reply(timeline.state, context)
            case Key(key) if key in _SPOT_KEYS:
                return turns.on_tap(ui, int(key), timeline)
            case Key(key) if key in _SHORTCUTS:
                return actions.on_act(ui, Act(_SHORTCUTS[key]), timeline, context)
            case Key("Escape"):
                return ui._replace(selected=0, carried=False), ()
            case Act():
                return actions.on_act(ui, event, timeline, context)
        return ui, ()

    def observe(self, timeline: RotaTimeline, ui: Ui) -> Sight:
        state, locked = timeline.state, runs.is_live(timeline)
        is_coached = ui.coach and not locked and turns.is_persons_turn(state)
        is_complete = state.ending == "complete"
        return Sight(
            state,
            timeline.cursor,
            timeline.at_end,
            locked,
            recent=coach.last_game(timeline, timeline.cursor, _MOVES_LISTED),
            worths=solver.move_outcomes(state.position) if is_coached else {},
            fatal=actions.fatal_mistake(ui, timeline),
            hash=challenge.certificate(timeline.record(), state.setup.names[0])
            if is_complete
            else None,
        )

    def view(self, sight: Sight, ui: Ui) -> View:
        view = View(
            board(sight, ui),
            readout=panels.readout(sight.state),
            message=panels.message(sight, ui),
            controls=panels.controls(sight, ui),
            panel=panels.panel(sight, ui),
            keys=(*_SPOT_KEYS, *_SHORTCUTS, *(("Escape",) if ui.selected else ())),
            marks=[
                Mark(mistake.cursor, f"Mistake: {wording.move_named(mistake.move)}", "mistake")
                for mistake in ui.mistakes
            ],
            locked=actions.COACH_IS_OFF if sight.locked else "",
        )
        if not ui.dialog:
            return view
        from lusoria.games.rota.page.dialogs import dialog

        return view._replace(dialog=dialog(ui, sight.state.setup))

    def step(self, timeline: RotaTimeline, ui: Ui, way: int) -> int:
        """Against the computer, undo and redo go from one turn of the person's to the next."""
        cursor = timeline.cursor + way
        is_inside = 0 <= cursor < len(timeline.moves)
        if is_inside and turns.is_computers_turn(timeline.state_at(cursor)):
            cursor += way
        return cursor if 0 <= cursor <= len(timeline.moves) else timeline.cursor

    def shares(self, timeline: RotaTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        setup = timeline.setup
        if setup.mode == "challenge":
            return (Share("This run", "Every game of it so far.", timeline.record()),)
        position, game, restart = super().shares(timeline, ui, context)
        if setup.mode == "puzzle":
            return Share("This puzzle", "Unsolved, for someone to try.", restart.record), game
        return position, game, restart


def _on_change(ui: Ui, change: Changed, timeline: RotaTimeline, context: Context) -> Update:
    was_played = change.cause == "play"
    ui = ui._replace(
        pieces=follow(ui.pieces, timeline.state.position),
        selected=0,
        carried=False,
        verdict=ui.verdict if was_played else "",
    )
    effects: list[Effect] = [turns.schedule_reply(timeline)]
    if change.cause != "seek":
        is_reviewed = timeline.end.ending and timeline.setup.mode != "puzzle"
        ui = ui._replace(mistakes=coach.mistakes(timeline) if is_reviewed else ())
        if timeline.setup.mode == "challenge" and (was_played or runs.is_live(timeline)):
            ui, saving = runs.save(ui, timeline, context, was_played)
            effects += saving
    if change.cause != "open":
        place = "" if was_played else f"Move {timeline.cursor} of {len(timeline.moves)}. "
        effects.append(Say(place + _announcement(timeline.state)))
    return ui, effects


def _announcement(state: State) -> str:
    mover = OTHER[state.position.turn]
    made = wording.move_made(state.setup, mover, state.last) if state.last else "A fresh board."
    survived = "Game survived." if turns.is_between_games(state) else ""
    return f"{made} {wording.result(state) or survived}".strip()


PAGE = RotaPage()
