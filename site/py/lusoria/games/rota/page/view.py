"""Round the board: the players, the message, the row of controls and the menu."""

from itertools import pairwise

from lusoria.core.text import counted
from lusoria.games.rota import challenge, puzzles, solver, wording
from lusoria.games.rota.coach import Mistake
from lusoria.games.rota.game import GAME
from lusoria.games.rota.page import cards
from lusoria.games.rota.page.actions import Action, StudyAction
from lusoria.games.rota.page.board import board
from lusoria.games.rota.page.ui import (
    SHORTCUTS,
    SPOT_NAMED,
    Sight,
    Ui,
    has_computer,
    is_between_games,
    is_computers_turn,
    may_move,
    names,
    own_side,
)
from lusoria.games.rota.rules import PIECES, Side
from lusoria.games.rota.state import LEVELS, SLIDES_TO_SURVIVE, State
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.company import friend_button
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.view import Mark, View
from lusoria.ui.widgets import button, meter

_PUZZLE = icons.drawn(icons.RING + "M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M12 11.9v.2")
_TROPHY = icons.drawn(
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8"
)
_DRAW = icons.drawn("M5 9h14M5 15h14")
_FLAG = icons.drawn("M6 21V4h13l-3 4.5 3 4.5H6")
OTHER_GAMES = join(
    friend_button(GAME.name),
    button("Puzzles", Common.DIALOG, "puzzles", icon=_PUZZLE),
    button("Challenge", Common.DIALOG, "challenge", icon=_TROPHY),
)
_NEXT_LEVEL = dict(pairwise(LEVELS))


def view(sight: Sight, ui: Ui) -> View:
    state = sight.state
    is_ordinary = state.setup.mode in ("computer", "friend")
    return View(
        board(sight, ui),
        readout=_readout(state, ui),
        message=_message(sight, ui),
        controls=_match_controls(sight, ui) if ui.company else _controls(sight, ui),
        panel=cards.panel(sight, ui),
        keys=(*SPOT_NAMED, *_shortcuts(ui), *(("Escape",) if ui.selected else ())),
        marks=[
            Mark(mistake.cursor, f"Mistake: {wording.move_named(mistake.move)}", "mistake")
            for mistake in ui.mistakes
        ],
        locked=sight.locked,
        menu=join(NOTHING if ui.company else _declarations(sight, ui), OTHER_GAMES),
        undo=is_ordinary and not (ui.company or _is_untouched(sight)),
        zooms=False,
    )


def _is_untouched(sight: Sight) -> bool:
    """Whether there is nothing yet to undo in a game against the computer."""
    return sight.state.setup.mode == "computer" and sight.at_end and not sight.cursor


def _shortcuts(ui: Ui) -> tuple[str, ...]:
    return ("h",) if ui.company else tuple(SHORTCUTS)


def _readout(state: State, ui: Ui) -> Markup:
    setup = state.setup
    if setup.mode == "challenge":
        game = min(state.games_won + 1, challenge.GAMES_TO_WIN)
        return join(
            meter("Game", f"{game}/{challenge.GAMES_TO_WIN}"),
            meter("Slides", f"{challenge.slides(state)}/{SLIDES_TO_SURVIVE}"),
        )
    if setup.mode == "puzzle":
        goal = puzzles.goal(setup.start)
        title = "Stay safe" if goal == puzzles.SAFE else puzzles.goal_title(goal)
        return meter("Puzzle", title, cards.token("p"))
    return el("div", _player(state, ui, "p"), _player(state, ui, "c"), class_="rota-players")


def _player(state: State, ui: Ui, side: Side) -> Markup:
    is_level = side == "c" and has_computer(state)
    name = state.setup.level.capitalize() if is_level else names(state, ui)[side]
    to_move = not state.ending and state.position.turn == side
    return el(
        "div",
        cards.token(side),
        el("bdi", name),
        class_=classes("rota-player", rota_to_move=to_move, rota_winner=state.winner == side),
        aria_current=to_move,
    )


def _controls(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    new = button("New", Common.DIALOG, "settings", icon=icons.NEW)
    if not state.ending:
        friend = friend_button(GAME.name) if _is_untouched(sight) else NOTHING
        return join(friend, new, NOTHING if sight.locked else _coach(ui))
    if state.ending == "missed":
        again = button("Try again", StudyAction.TRY_AGAIN, icon=icons.RESTART, look="primary")
    elif state.setup.mode == "puzzle":
        again = button("Next puzzle", Action.PUZZLE, icon=icons.NEXT, look="primary")
    elif state.setup.mode == "challenge":
        again = button("New run", Common.DIALOG, "challenge", icon=icons.RESTART, look="primary")
    else:
        again = button("Play again", Action.NEW, icon=icons.RESTART, look="primary", key="N")
    return join(new, again)


def _match_controls(sight: Sight, ui: Ui) -> Markup:
    if sight.is_over:
        label = "Review" if sight.at_end else "Next mistake"
        return button(label, StudyAction.REVIEW, icon=icons.HINT)
    return _declarations(sight, ui)


def _coach(ui: Ui) -> Markup:
    return button("Coach", StudyAction.COACH, icon=icons.HINT, pressed=ui.coach, key="H")


def _declarations(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    is_under_way = state.setup.mode in ("computer", "friend") and state.last and sight.at_end
    if not (is_under_way and may_move(state, ui)):
        return NOTHING
    offer = button(
        "Offer a draw", Action.OFFER, icon=_DRAW, look="once", enabled=not state.offered_by
    )
    return join(offer, button("Resign", Action.RESIGN, icon=_FLAG, look="once"))


def _message(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    if state.ending:
        return _ending(sight, ui)
    if mistake := next((each for each in ui.mistakes if each.cursor == sight.cursor), None):
        can_retry = may_move(state, ui) and state.setup.mode != "challenge" and not ui.company
        return _strip(_mistake_text(mistake) + (" Find a better move." if can_retry else ""))
    if state.setup.mode == "challenge" and not sight.locked:
        return _strip(f"Replaying game {state.games_won + 1} of a finished run.")
    if is_between_games(state):
        return _strip(el("strong", f"Game {state.games_won + 1} survived."))
    if is_computers_turn(state):
        return _strip(f"{ui.verdict} The computer {'is thinking…' if sight.at_end else 'moves.'}")
    if state.offered_by and sight.at_end:
        offer = el("strong", wording.offer(state, names(state, ui)))
        if state.offered_by == own_side(state, ui):
            return _strip((offer, " Now make your move."))
        accept = button("Accept the draw", Action.ACCEPT, look="once")
        return _strip((offer, " Accept it, or play on."), accept)
    if ui.verdict and ui.mistakes:
        return _strip(ui.verdict, button("Try again", StudyAction.TRY_AGAIN))
    return _strip((ui.verdict, " ", _prompt(sight, ui), cards.uncounted(ui)))


def _strip(text: Content, offer: Markup = NOTHING) -> Markup:
    return join(el("p", text), offer)


def _prompt(sight: Sight, ui: Ui) -> Content:
    state, position = sight.state, sight.state.position
    if state.setup.mode == "puzzle":
        goal = puzzles.goal(position)
        if goal == puzzles.SAFE:
            return "Every move loses but one. Find it."
        return f"{'Good. Now win' if state.last else 'Win'} in {counted(goal, 'move')}."
    name = names(state, ui)[position.turn]
    whose = el("strong", "Your turn." if name == wording.YOU else f"It is {name}'s turn.")
    if not may_move(state, ui) or (ui.company and sight.is_over):
        return whose
    if position.in_hand(position.turn) == PIECES:
        return whose, " Place a piece. Three in a row along a golden groove wins."
    if position.in_hand(position.turn):
        return whose, " Place a piece."
    return whose, " Choose where it slides." if ui.selected else " Slide a piece."


def _ending(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    result = el("strong", wording.result(state, names(state, ui)), class_="rota-result")
    if state.ending == "complete":
        copy = button("Copy the hash", Action.COPY_HASH, sight.hash)
        return _strip((result, cards.uncounted(ui)), copy)
    if state.ending == "missed":
        return _strip((result, " ", _why_missed(state)), button("Answer", StudyAction.ANSWER))
    level = _NEXT_LEVEL.get(state.setup.level)
    if state.setup.mode == "computer" and level and state.winner == "p" and ui.is_own:
        return _strip(result, button(f"Play {level.capitalize()}", Action.LEVEL, level))
    if sight.fatal and not ui.company:
        return _strip(result, button("Retry the mistake", StudyAction.RETRY))
    return _strip(result)


def _why_missed(state: State) -> str:
    reply = solver.outcome(state.position)
    if reply.value > 0:
        return f"It loses in {counted(reply.moves, 'move')}."
    return "It wins, but more slowly." if reply.value else "It only draws."


def _mistake_text(mistake: Mistake) -> str:
    cost = wording.worth(mistake.got.value, mistake.got.moves)
    missed = f", and misses a win in {mistake.had.moves}" if mistake.had.value > 0 else ""
    return f"{wording.move_named(mistake.move).capitalize()} {cost}{missed}."
