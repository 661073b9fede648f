"""Everything round the board: the players, the message strip, the controls and the cards."""

from collections.abc import Iterator
from itertools import pairwise

from lusoria.core.text import counted
from lusoria.games.rota import challenge, drawing, puzzles, solver, wording
from lusoria.games.rota.coach import Mistake
from lusoria.games.rota.page import runs
from lusoria.games.rota.page.actions import Action, StudyAction
from lusoria.games.rota.page.board import badge, board
from lusoria.games.rota.page.ui import (
    SHORTCUTS,
    SPOT_NAMED,
    Sight,
    Ui,
    has_computer,
    is_between_games,
    is_computers_turn,
    is_persons_turn,
)
from lusoria.games.rota.rules import OTHER, Move, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.games.rota.state import LEVELS, SLIDES_TO_SURVIVE, State
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.view import Mark, View
from lusoria.ui.widgets import button, card, meter, row

PUZZLE = icons.drawn(icons.RING + "M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M12 11.9v.2")
TROPHY = icons.drawn(
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8"
)
_NEXT_LEVEL = dict(pairwise(LEVELS))


def view(sight: Sight, ui: Ui) -> View:
    return View(
        board(sight, ui),
        readout=_readout(sight.state),
        message=_message(sight, ui),
        controls=_controls(sight, ui),
        panel=_panel(sight, ui),
        keys=(*SPOT_NAMED, *SHORTCUTS, *(("Escape",) if ui.selected else ())),
        marks=[
            Mark(mistake.cursor, f"Mistake: {wording.move_named(mistake.move)}", "mistake")
            for mistake in ui.mistakes
        ],
        locked=runs.NO_HELP if sight.locked else "",
    )


def _readout(state: State) -> Markup:
    setup = state.setup
    if setup.mode == "challenge":
        game = min(state.games_won + 1, challenge.GAMES_TO_WIN)
        middle = el(
            "div",
            meter("Game", f"{game}/{challenge.GAMES_TO_WIN}"),
            meter("Slides", f"{challenge.slides(state)}/{SLIDES_TO_SURVIVE}"),
            class_="rota-meters",
        )
    elif setup.mode == "puzzle":
        goal = puzzles.goal(setup.start)
        middle = meter("Puzzle", "Stay safe" if goal == puzzles.SAFE else puzzles.goal_title(goal))
    else:
        middle = meter("Slides", min(state.slides) if setup.mode == "bots" else state.slides[0])
    return el("div", _player(state, "p"), middle, _player(state, "c"), class_="rota-players")


def _message(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    if state.ending:
        return _ending(sight, ui)
    if mistake := next((each for each in ui.mistakes if each.cursor == sight.cursor), None):
        can_retry = is_persons_turn(state) and state.setup.mode != "challenge"
        return _strip(_mistake_text(mistake) + (" Find a better move." if can_retry else ""))
    if state.setup.mode == "challenge" and not sight.locked:
        return _strip(f"Replaying game {state.games_won + 1} of a finished run.")
    if is_between_games(state):
        return _strip(el("strong", f"Game {state.games_won + 1} survived."))
    if is_computers_turn(state):
        if sight.at_end:
            return _strip(f"{ui.verdict} The computer is thinking…".strip())
        return _strip("The computer is to move.", button("Play on from here", StudyAction.PLAY_ON))
    prompt = f"{ui.verdict} {_prompt(state, ui)}".strip()
    if ui.verdict and ui.mistakes:
        return _strip(prompt, button("Try again", StudyAction.TRY_AGAIN))
    if state.setup.mode == "friend" and state.last:
        return _strip(prompt, button("Copy link", Action.COPY_LINK, icon=icons.COPY))
    return _strip(join(prompt, _uncounted(ui)))


def _uncounted(ui: Ui) -> Markup:
    note = f"This run does not count. {ui.uncounted}"
    return el("small", note, class_="rota-uncounted") if ui.uncounted else NOTHING


def _controls(sight: Sight, ui: Ui) -> Markup:
    is_on = ui.coach and not sight.locked
    return join(
        button("New", Action.NEW, icon=icons.NEW, key="N"),
        button("Opponent", Common.DIALOG, "settings", icon=icons.SETTINGS),
        button(
            "Coach",
            StudyAction.COACH,
            icon=icons.HINT,
            pressed=is_on,
            enabled=not sight.locked,
            key="H",
        ),
        button("Puzzles", Common.DIALOG, "puzzles", icon=PUZZLE),
        button("Challenge", Common.DIALOG, "challenge", icon=TROPHY),
    )


def _panel(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    return join(
        _progress(sight, ui) if state.setup.mode == "challenge" else None,
        _coach_card(sight) if sight.worths else None,
        _moves_card(sight, ui),
        _goals_card() if (state.setup.mode, state.setup.level) == ("computer", "best") else None,
    )


def _token(side: Side) -> Markup:
    return _picture(drawing.piece(side), "-10 -10 20 20")


def evaluation_icon(worth: Evaluation) -> Markup:
    return _picture(badge(worth), "-7 -7 14 14")


def _picture(content: Markup, box: str) -> Markup:
    return el("svg", content, viewBox=box, class_="rota-token", aria_hidden=True)


def _player(state: State, side: Side) -> Markup:
    setup = state.setup
    is_level = side == "c" and setup.mode in ("computer", "challenge", "puzzle")
    name = setup.level.capitalize() if is_level else wording.side_name(setup, side)
    to_move = not state.ending and state.position.turn == side
    return el(
        "div",
        _token(side),
        el("span", name),
        class_=classes("rota-player", rota_to_move=to_move),
        aria_current=to_move,
    )


def _strip(text: Content, *buttons: Markup) -> Markup:
    return el("div", el("p", text), row(buttons) if buttons else None, class_="rota-message")


def _prompt(state: State, ui: Ui) -> str:
    position, setup = state.position, state.setup
    if setup.mode == "puzzle":
        goal = puzzles.goal(position)
        if goal == puzzles.SAFE:
            return "Every move loses but one. Find it."
        return f"{'Good. Now win' if state.last else 'Win'} in {counted(goal, 'move')}."
    in_hand = position.in_hand(position.turn)
    who = "Your turn" if has_computer(state) else wording.side_name(setup, position.turn)
    if in_hand:
        return f"{who}: place a piece on an empty spot."
    return f"{who}: {'choose where it slides' if ui.selected else 'pick a piece to slide'}."


def _ending(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    result, mode = el("strong", wording.result(state)), state.setup.mode
    if state.ending == "complete":
        return _strip(
            join(result, _uncounted(ui)),
            button("Copy the hash", Action.COPY_HASH, sight.hash, look="primary"),
        )
    if state.ending == "missed":
        return _strip(
            join(result, " ", _why_missed(state)),
            button("Try again", StudyAction.TRY_AGAIN, look="primary"),
            button("Answer", StudyAction.ANSWER),
        )
    if mode == "puzzle":
        back = button("Back to a game", Action.NEW)
        return _strip(result, button("Next puzzle", Action.PUZZLE, look="primary"), back)
    if mode == "friend" and ui.ended_here:
        send = button("Copy link", Action.COPY_LINK, icon=icons.COPY, look="primary")
        return _strip(result, send, button("Play again", Action.NEW))
    level = _NEXT_LEVEL.get(state.setup.level)
    if mode == "computer" and state.position.winner == "p" and level:
        harder = button(f"Play {level.capitalize()}", Action.LEVEL, level, look="primary")
        return _strip(result, harder, button("Play again", Action.NEW))
    if mode == "challenge":
        again = button("New run", Common.DIALOG, "challenge", look="" if sight.fatal else "primary")
    else:
        again = button("Play again", Action.NEW, look="" if sight.fatal else "primary")
    if sight.fatal:
        thrown = f" {wording.move_named(sight.fatal.move).capitalize()} threw the game away."
        retry = button("Retry from there", StudyAction.RETRY, look="primary")
        return _strip(join(result, thrown), retry, again)
    return _strip(result, again)


def _why_missed(state: State) -> str:
    reply = solver.outcome(state.position)
    if reply.value > 0:
        return f"It loses in {counted(reply.moves, 'move')}."
    return "It wins, but more slowly." if reply.value else "It only draws."


def _mistake_text(mistake: Mistake) -> str:
    cost = wording.worth(mistake.got.value, mistake.got.moves)
    missed = f", and misses a win in {mistake.had.moves}" if mistake.had.value > 0 else ""
    return f"{wording.move_named(mistake.move).capitalize()} {cost}{missed}."


def _progress(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    pips = (
        el("i", class_=classes(rota_done=game < state.games_won, rota_now=game == state.games_won))
        for game in range(challenge.GAMES_TO_WIN)
    )
    tally = f"{state.games_won} of {challenge.GAMES_TO_WIN} games survived."
    return card(
        "Challenge",
        el("div", pips, class_="rota-pips", aria_hidden=True),
        el("p", tally, _uncounted(ui)),
        el("p", "Hash: ", el("code", sight.hash), class_="rota-hash") if sight.hash else NOTHING,
    )


def _coach_card(sight: Sight) -> Markup:
    ranked = sorted(sight.worths.items(), key=lambda pair: pair[1].merit, reverse=True)
    rows = (
        el(
            "li",
            el(
                "button",
                evaluation_icon(worth),
                el("b", _notation(move)),
                " " + wording.worth(worth.value, worth.moves),
                type="button",
                data_act=StudyAction.MOVE,
                data_value=str(move),
            ),
        )
        for move, worth in ranked
    )
    return card("Coach", el("ul", rows, class_="rota-options"))


def _goals_card() -> Markup:
    advice = (
        "This opponent cannot be beaten, so see how many slides you can last. For a game that "
        "you can win, choose another opponent or a puzzle."
    )
    return card("Against Best", el("p", advice, class_="muted"))


def _moves_card(sight: Sight, ui: Ui) -> Markup:
    if not sight.recent:
        aim = "Line up your three pieces along a gilded groove."
        return card("Moves", el("p", aim, class_="muted"))
    return card("Moves", el("ol", _moves(sight, ui), class_="rota-moves"))


def _moves(sight: Sight, ui: Ui) -> Iterator[Markup]:
    state, mistaken = sight.state, {mistake.cursor for mistake in ui.mistakes}
    for cursor, move in enumerate(sight.recent, sight.cursor - len(sight.recent)):
        turn = state.position.turn
        side = OTHER[turn] if (sight.cursor - cursor) % 2 else turn
        flag = el("b", "?", title="A mistake") if cursor in mistaken else None
        yield el("li", _token(side), _notation(move), flag)


def _notation(move: Move) -> str:
    return str(move).replace("-", "→")
