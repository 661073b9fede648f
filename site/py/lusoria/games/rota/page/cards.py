"""The cards beside the board: a run's progress, the coach's list and the moves."""

from collections.abc import Iterator

from lusoria.games.rota import challenge, drawing, wording
from lusoria.games.rota.page.actions import StudyAction
from lusoria.games.rota.page.board import badge
from lusoria.games.rota.page.ui import Sight, Ui
from lusoria.games.rota.rules import Move, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.ui.widgets import card


def panel(sight: Sight, ui: Ui) -> Markup:
    return join(
        _progress(sight, ui) if sight.state.setup.mode == "challenge" else None,
        _coach_card(sight) if sight.worths else None,
        card("Moves", el("ol", _moves(sight, ui), class_="rota-moves")) if sight.recent else None,
    )


def uncounted(ui: Ui) -> Markup:
    note = f"This run does not count. {ui.uncounted}"
    return el("small", note, class_="rota-uncounted") if ui.uncounted else NOTHING


def token(side: Side) -> Markup:
    return _picture(drawing.piece(side), "-10 -10 20 20")


def evaluation_icon(worth: Evaluation) -> Markup:
    return _picture(badge(worth), "-7 -7 14 14")


def _picture(content: Markup, box: str) -> Markup:
    return el("svg", content, viewBox=box, class_="rota-token", aria_hidden=True)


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
        el("p", tally, uncounted(ui)),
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


def _moves(sight: Sight, ui: Ui) -> Iterator[Markup]:
    mistaken = {mistake.cursor for mistake in ui.mistakes}
    for cursor, position, move in sight.recent:
        flag = el("b", "?", title="A mistake") if cursor in mistaken else None
        yield el("li", token(position.turn), _notation(move), flag)


def _notation(move: Move) -> str:
    return str(move).replace("-", "→")
