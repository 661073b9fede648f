"""Whose turn it is at the screen, and how taps, drags and the computer's replies become moves."""

from lusoria.core.rng import seeded
from lusoria.games.rota import challenge, solver, wording
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.page.ui import Ui, Update
from lusoria.games.rota.rules import EMPTY, HAND, SPOTS, Move, Refused
from lusoria.games.rota.state import State
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Cancel, Effect, Play, Say
from lusoria.ui.events import Gesture

REPLY = "reply"
_THINKING_SECONDS = 0.35
_BRISK_SECONDS = 0.18
_SECONDS_BETWEEN_GAMES = 1.0
_SPOT_NAMED = {str(spot): spot for spot in SPOTS}


def has_computer(state: State) -> bool:
    return state.setup.mode in ("computer", "puzzle", "challenge")


def is_between_games(state: State) -> bool:
    return state.setup.mode == "challenge" and challenge.has_survived(state)


def is_computers_turn(state: State) -> bool:
    return has_computer(state) and not state.ending and state.position.turn == "c"


def is_persons_turn(state: State) -> bool:
    return not (state.ending or is_computers_turn(state) or is_between_games(state))


def schedule_reply(timeline: RotaTimeline) -> Effect:
    """Every change of the timeline replaces the timer, so no stale reply can arrive."""
    state = timeline.state
    if not timeline.at_end or state.ending or is_persons_turn(state):
        return Cancel(REPLY)
    if is_between_games(state):
        return After(REPLY, _SECONDS_BETWEEN_GAMES)
    return After(REPLY, _BRISK_SECONDS if state.setup.mode == "challenge" else _THINKING_SECONDS)


def reply(state: State, context: Context) -> list[Effect]:
    """The computer's move, or in a challenge the next deal."""
    from lusoria.games.rota.opponents import OPPONENTS, flawless

    rng = seeded(context.seed, REPLY)
    if is_between_games(state):
        return [Play(challenge.advance(state, rng, int(context.now)))]
    if not is_computers_turn(state):
        return []
    opponent = flawless if state.setup.mode == "challenge" else OPPONENTS[state.setup.level]
    return [Play((opponent(state.position, rng),))]


def on_gesture(ui: Ui, gesture: Gesture, timeline: RotaTimeline) -> Update:
    spot, origin = _SPOT_NAMED.get(gesture.cell, 0), _SPOT_NAMED.get(gesture.origin, 0)
    if gesture.kind in ("tap", "long") and spot:
        return on_tap(ui, spot, timeline)
    if origin not in movable(timeline.state):
        return ui, ()
    if gesture.kind == "drag":
        return ui._replace(selected=origin, carried=True), ()
    if gesture.kind == "drop":
        return _on_drop(ui._replace(selected=origin, carried=False), spot, timeline)
    return ui, ()


def on_tap(ui: Ui, spot: int, timeline: RotaTimeline) -> Update:
    _check_turn(timeline)
    position = timeline.state.position
    if position.in_hand(position.turn):
        if position.board[spot - 1] == position.turn:
            raise Refused(f"Spot {spot} is taken: place all three pieces before sliding one.")
        return play(ui, Move(HAND, spot), timeline)
    if spot == ui.selected:
        return ui._replace(selected=0), (Say("Piece put down."),)
    if position.board[spot - 1] == position.turn:
        return _pick_up(ui, spot, timeline.state)
    if ui.selected:
        return play(ui, Move(ui.selected, spot), timeline)
    if position.board[spot - 1] == EMPTY:
        raise Refused("Pick one of your pieces first, then the spot to slide it to.")
    raise Refused(f"The piece on {wording.spot_name(spot)} is not yours to move.")


def play(ui: Ui, move: Move, timeline: RotaTimeline) -> Update:
    _check_turn(timeline)
    position = timeline.state.position
    position.after(move)
    verdict = ""
    if any(mistake.cursor == timeline.cursor for mistake in ui.mistakes):
        worth = solver.move_outcome(position, move)
        is_sound = worth.value == solver.outcome(position).value
        opening = "Well found: that" if is_sound else "Not yet: that"
        verdict = f"{opening} {wording.worth(worth.value, worth.moves)}."
    return ui._replace(verdict=verdict), (Play((move,)),)


def movable(state: State) -> tuple[int, ...]:
    """The spots of the pieces that the person can slide."""
    moves = state.position.legal_moves() if is_persons_turn(state) else ()
    return tuple(move.origin for move in moves if move.origin != HAND)


def destinations(state: State, origin: int) -> tuple[int, ...]:
    return tuple(move.to for move in state.position.legal_moves() if move.origin == origin)


def _pick_up(ui: Ui, spot: int, state: State) -> Update:
    places = " or ".join(map(wording.spot_name, destinations(state, spot)))
    if not places:
        raise Refused(f"The piece on {wording.spot_name(spot)} is hemmed in: pick another.")
    return ui._replace(selected=spot), (Say(f"Picked up. It can slide to {places}."),)


def _on_drop(ui: Ui, spot: int, timeline: RotaTimeline) -> Update:
    if spot in (0, ui.selected):
        return ui, ()
    return play(ui, Move(ui.selected, spot), timeline)


def _check_turn(timeline: RotaTimeline) -> None:
    state = timeline.state
    if state.setup.mode == "challenge" and timeline.end.ending:
        raise Refused("This run is over, so it can be replayed but not played on.")
    if state.ending:
        raise Refused("This game is over: undo a move, or start a new one.")
    if is_between_games(state):
        raise Refused("You have survived this game, and the next is being dealt.")
    if is_computers_turn(state):
        raise Refused("It is the computer's turn.")
