"""What taps, drags, keys and buttons do."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.rota import challenge, coach, puzzles, solver, wording
from lusoria.games.rota.coach import Mistake, RotaTimeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.options import options_of, setup_from
from lusoria.games.rota.page import news, runs
from lusoria.games.rota.page.actions import Action, StudyAction
from lusoria.games.rota.page.ui import (
    SHORTCUTS,
    SPOT_NAMED,
    RotaReaction,
    Ui,
    destinations,
    has_computer,
    is_between_games,
    is_computers_turn,
    is_match_open,
    may_move,
    movable,
    names,
    next_setup,
    own_side,
)
from lusoria.games.rota.rules import EMPTY, HAND, OTHER, Move, Refused
from lusoria.games.rota.state import ACCEPT, OFFER, RESIGN, Declare, Setup
from lusoria.ui import company
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import (
    Copy,
    Focus,
    Play,
    Resume,
    Say,
    Seek,
    Start,
    Store,
)
from lusoria.ui.events import Act, Changed, Elapsed, Event, Gesture, Key
from lusoria.ui.page import SETUP_KEY

_NEWCOMERS = setup_from({"opponent": "novice"})
_DECLARATIONS = {Action.RESIGN: RESIGN, Action.OFFER: OFFER, Action.ACCEPT: ACCEPT}
_TO_THE_BOARD = Focus('.rota-board [tabindex="0"]')


def update(reaction: RotaReaction, event: Event) -> None:
    match event:
        case Changed():
            news.on_change(reaction, event)
        case Gesture() if reaction.state.ending:
            # A refusal would lie on the result, which says more.
            reaction.do(Say(wording.result(reaction.state, names(reaction.state, reaction.ui))))
        case Gesture():
            _on_gesture(reaction, event)
        case Elapsed() if reaction.timeline.at_end:
            news.reply(reaction)
        case Key(key) if key in SPOT_NAMED:
            _on_tap(reaction, SPOT_NAMED[key])
        case Key(key) if key in SHORTCUTS:
            update(reaction, SHORTCUTS[key])
        case Key("Escape"):
            reaction.ui = replace(reaction.ui, selected=0, carried=False)
        case Act(Common.DIALOG, "challenge"):
            reaction.ui = replace(reaction.ui, runs=runs.overview(reaction.context))
        case Act(Action() as action, value, fields):
            _on_act(reaction, action, value, fields)
        case Act(StudyAction() as action, value):
            _on_study(reaction, action, value)


def stored_setup(context: Context) -> Setup:
    """The game that was last set up here. A newcomer gets an opponent that can be beaten."""
    usual, words = options_of(_NEWCOMERS), (context.stored(SETUP_KEY) or "").split()
    try:
        return setup_from(usual | dict(zip(usual, words, strict=False)))
    except BadInput:
        return _NEWCOMERS


def why_no_help(timeline: RotaTimeline, ui: Ui) -> str:
    if is_match_open(timeline.end, ui):
        return company.NO_HELP
    return runs.NO_HELP if runs.is_live(timeline) else ""


def fatal_mistake(ui: Ui, timeline: RotaTimeline) -> Mistake | None:
    """The move by which a person or a bot lost. The computer's is not offered to retry."""
    end = timeline.end
    if end.winner is None or (has_computer(end) and end.winner == "p"):
        return None
    return coach.fatal(ui.mistakes, OTHER[end.winner])


def _on_gesture(reaction: RotaReaction, gesture: Gesture) -> None:
    spot, origin = SPOT_NAMED.get(gesture.cell, 0), SPOT_NAMED.get(gesture.origin, 0)
    if gesture.kind in ("tap", "long") and spot:
        _on_tap(reaction, spot)
    elif gesture.kind in ("drag", "drop") and origin in movable(reaction.state, reaction.ui):
        reaction.ui = replace(reaction.ui, selected=origin, carried=gesture.kind == "drag")
        if gesture.kind == "drop" and spot not in (0, origin):
            _play(reaction, Move(origin, spot))


def _on_tap(reaction: RotaReaction, spot: int) -> None:
    _check_turn(reaction)
    position, selected = reaction.state.position, reaction.ui.selected
    held = position.board[spot - 1]
    if position.in_hand(position.turn):
        if held == position.turn:
            raise Refused(f"Spot {spot} is taken: place all three pieces before sliding one.")
        _play(reaction, Move(HAND, spot))
    elif spot == selected:
        reaction.ui = replace(reaction.ui, selected=0)
        reaction.do(Say("Piece put down."))
    elif held == position.turn:
        _pick_up(reaction, spot)
    elif selected:
        _play(reaction, Move(selected, spot))
    elif held == EMPTY:
        raise Refused("Pick one of your pieces first, then the spot to slide it to.")
    else:
        raise Refused(f"The piece on {wording.spot_name(spot)} is not yours to move.")


def _pick_up(reaction: RotaReaction, spot: int) -> None:
    places = " or ".join(map(wording.spot_name, destinations(reaction.state, spot)))
    if not places:
        raise Refused(f"The piece on {wording.spot_name(spot)} is hemmed in: pick another.")
    reaction.ui = replace(reaction.ui, selected=spot)
    reaction.do(Say(f"Picked up. It can slide to {places}."))


def _play(reaction: RotaReaction, move: Move) -> None:
    timeline, ui, position = reaction.timeline, reaction.ui, reaction.state.position
    _check_turn(reaction)
    position.after(move)
    cursor = timeline.cursor
    if cursor == ui.retried or any(mistake.cursor == cursor for mistake in ui.mistakes):
        worth = solver.move_outcome(position, move)
        is_sound = worth.value == solver.outcome(position).value
        opening = "Well found: that" if is_sound else "Not yet: that"
        verdict = f"{opening} {wording.worth(worth.value, worth.moves)}."
        reaction.ui = replace(reaction.ui, verdict=verdict, retried=cursor)
    else:
        reaction.ui = replace(
            reaction.ui, verdict="", retried=ui.retried if cursor > (ui.retried or 0) else None
        )
    if runs.is_untouched(timeline) and reaction.uncounted:
        # The computer's opening came in the link, but the player's part begins here.
        reaction.do(Start(Record(GAME.name, timeline.setup, timeline.moves), in_place=True))
    reaction.do(Play((move,)))


def _check_turn(reaction: RotaReaction) -> None:
    timeline, state = reaction.timeline, reaction.state
    if state.setup.mode == "challenge" and timeline.end.ending:
        raise Refused("This run is over, so it can be replayed but not played on.")
    if state.ending:
        raise Refused("This game is over.")
    if is_between_games(state):
        raise Refused("You have survived this game, and the next is being dealt.")
    if is_computers_turn(state):
        raise Refused("It is the computer's turn.")
    if not may_move(state, reaction.ui):
        raise Refused(f"It is {names(state, reaction.ui)[state.position.turn]}'s move.")


def _declare(reaction: RotaReaction, step: Declare) -> None:
    """The computer agrees to a draw once every piece is down, unless it is winning."""
    _check_turn(reaction)
    state = reaction.state
    if step == ACCEPT and state.offered_by == own_side(state, reaction.ui):
        raise Refused("Only the other side can accept your offer.")
    if step != OFFER or not has_computer(state):
        reaction.do(Play((step,)))
    elif state.position.in_hand("p") or solver.outcome(state.position).value < 0:
        reaction.do(Say("The computer plays on.", shown=True))
    else:
        reaction.do(Play((OFFER, ACCEPT)))


def _on_act(reaction: RotaReaction, action: Action, value: str, fields: Mapping[str, str]) -> None:
    timeline, context = reaction.timeline, reaction.context
    setup = timeline.setup
    match action:
        case Action.NEW:
            reaction.do(Start(Record(GAME.name, next_setup(setup, reaction.ui))))
        case Action.START:
            _set_up(reaction, setup_from(fields))
        case Action.LEVEL:
            _set_up(reaction, setup_from(options_of(setup) | {"opponent": value}))
        case Action.PUZZLE:
            _new_puzzle(reaction, value)
        case Action.BEGIN_RUN:
            run = challenge.begin(seeded(context.seed), fields.get("name", "").strip())
            reaction.do(Start(Record(GAME.name, run.setup)), _TO_THE_BOARD)
        case Action.RESUME_RUN:
            reaction.do(Resume(value), _TO_THE_BOARD)
        case Action.COPY_HASH:
            reaction.do(Copy(value))
        case Action.RESIGN | Action.OFFER | Action.ACCEPT:
            _declare(reaction, _DECLARATIONS[action])
        case _:
            assert_never(action)


def _set_up(reaction: RotaReaction, chosen: Setup) -> None:
    words = None if chosen == _NEWCOMERS else " ".join(options_of(chosen).values())
    reaction.ui = replace(reaction.ui, chosen=chosen)
    reaction.do(Store(SETUP_KEY, words), Start(Record(GAME.name, chosen)))


def _on_study(reaction: RotaReaction, action: StudyAction, value: str) -> None:
    timeline, ui = reaction.timeline, reaction.ui
    if reason := why_no_help(timeline, ui):
        raise Refused(reason)
    match action:
        case StudyAction.COACH:
            reaction.ui = replace(reaction.ui, coach=not ui.coach)
            return
        case StudyAction.MOVE:
            for move in timeline.state.position.legal_moves():
                if str(move) == value:
                    _play(reaction, move)
        case StudyAction.RETRY:
            if mistake := fatal_mistake(ui, timeline):
                cursor = mistake.cursor
                if timeline.setup.mode == "challenge":
                    practice = coach.practice(timeline, mistake)
                    cursor = len(practice.moves) - practice.undone
                    reaction.do(Start(practice))
                reaction.do(Seek(cursor))
        case StudyAction.TRY_AGAIN:
            reaction.do(Seek(timeline.cursor - 1 if ui.retried is None else ui.retried))
        case StudyAction.ANSWER:
            reaction.ui = replace(ui, coach=True)
            reaction.do(Seek(timeline.cursor - 1))
        case StudyAction.REVIEW:
            _show_next_mistake(reaction)
        case _:
            assert_never(action)
    reaction.do(_TO_THE_BOARD)


def _show_next_mistake(reaction: RotaReaction) -> None:
    cursors = [mistake.cursor for mistake in reaction.ui.mistakes]
    later = [cursor for cursor in cursors if cursor > reaction.timeline.cursor]
    reaction.ui = replace(reaction.ui, coach=True)
    reaction.do(Seek((*later, *cursors, 0)[0], watch=True))
    if not cursors:
        reaction.do(Say("Neither side made a mistake.", shown=True))


def _new_puzzle(reaction: RotaReaction, wanted: str) -> None:
    start, was_puzzle = reaction.timeline.setup.start, reaction.timeline.setup.mode == "puzzle"
    goals = {str(goal): goal for goal in puzzles.goals(start.rules)}
    goal = goals.get(wanted, puzzles.goal(start) if was_puzzle else puzzles.SAFE)
    setup = puzzles.draw(start.rules, goal, seeded(reaction.context.seed), unlike=start)
    reaction.do(Start(Record(GAME.name, setup), in_place=was_puzzle), _TO_THE_BOARD)
