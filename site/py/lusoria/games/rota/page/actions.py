"""What the page's buttons and forms do."""

from lusoria.core import links
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.rota import challenge, coach, puzzles
from lusoria.games.rota.coach import Mistake, RotaTimeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.page import runs, settings, turns
from lusoria.games.rota.page.ui import Ui, Update
from lusoria.games.rota.rules import Refused
from lusoria.ui.context import Context
from lusoria.ui.effects import Copy, Focus, Seek, Start
from lusoria.ui.events import Act

COACH_IS_OFF = "Undo and the coach are off during a challenge."
_TO_THE_BOARD = Focus('.rota-board [tabindex="0"]')


def on_act(ui: Ui, act: Act, timeline: RotaTimeline, context: Context) -> Update:
    setup = timeline.setup
    match act.name:
        case "new":
            return ui, (Start(Record(GAME.name, settings.next_game(setup, context))),)
        case "start":
            chosen = settings.from_fields(act.fields)
            return ui, (settings.store(chosen), Start(Record(GAME.name, chosen)))
        case "settings" | "puzzles":
            return ui._replace(dialog="settings" if act.name == "settings" else "puzzles"), ()
        case "challenge":
            return ui._replace(dialog="challenge", run_note=runs.note(context)), ()
        case "close":
            return ui._replace(dialog=""), ()
        case "puzzle":
            return ui, (_new_puzzle(act.value, timeline, context), _TO_THE_BOARD)
        case "begin-run":
            run = challenge.begin(seeded(context.seed), act.fields.get("name", "").strip())
            return ui, (Start(run), _TO_THE_BOARD)
        case "resume-run":
            kept = None if runs.is_live(timeline) else runs.unfinished(context)
            return ui._replace(dialog=""), (Start(kept.record()),) if kept else ()
        case "copy-hash":
            return ui, (Copy(challenge.certificate(timeline.record(), setup.names[0]) or ""),)
        case "copy-link":
            return ui, (Copy(context.address + links.to_link(GAME, timeline.record())),)
    return _on_study(ui, act, timeline, context)


def fatal_mistake(ui: Ui, timeline: RotaTimeline) -> Mistake | None:
    """The move by which a person or a bot lost. The computer's own are not worth retrying."""
    end = timeline.end
    loser = end.position.turn
    if not end.position.winner or (turns.has_computer(end) and loser == "c"):
        return None
    return coach.fatal(ui.mistakes, loser)


def _on_study(ui: Ui, act: Act, timeline: RotaTimeline, context: Context) -> Update:
    """The acts that take a move back or ask the solver, none of which a live run allows."""
    if runs.is_live(timeline):
        raise Refused(COACH_IS_OFF)
    match act.name:
        case "coach":
            return ui._replace(coach=not ui.coach), ()
        case "move":
            moves = {str(move): move for move in timeline.state.position.legal_moves()}
            if act.value in moves:
                ui, effects = turns.play(ui, moves[act.value], timeline)
                return ui, (*effects, _TO_THE_BOARD)
        case "retry" if mistake := fatal_mistake(ui, timeline):
            if timeline.setup.mode == "challenge":
                return ui, (Start(coach.practice(timeline, mistake)), _TO_THE_BOARD)
            return ui, (Seek(mistake.cursor), _TO_THE_BOARD)
        case "try-again" | "answer":
            shown = ui._replace(coach=ui.coach or act.name == "answer")
            return shown, (Seek(timeline.cursor - 1), _TO_THE_BOARD)
        case "play-on" if timeline.setup.mode != "challenge":
            return ui, (*turns.reply(timeline.state, context), _TO_THE_BOARD)
    return ui, ()


def _new_puzzle(wanted: str, timeline: RotaTimeline, context: Context) -> Start:
    start, was_puzzle = timeline.setup.start, timeline.setup.mode == "puzzle"
    goals = {str(goal): goal for goal in puzzles.goals(start.rules)}
    goal = goals.get(wanted, puzzles.goal(start) if was_puzzle else puzzles.SAFE)
    setup = puzzles.draw(start.rules, goal, seeded(context.seed), unlike=start)
    return Start(Record(GAME.name, setup), in_place=was_puzzle)
