"""ROTA's leaderboard, and the wheels of those who are playing."""

from functools import lru_cache

from lusoria.core.record import Record
from lusoria.games.rota import challenge, wording
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.page import PAGE
from lusoria.games.rota.rules import Position
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Setup, State
from lusoria.native.server.pages import frame
from lusoria.native.server.rota.service import RotaService, Score
from lusoria.native.server.runs import Run
from lusoria.shell.session import Session
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.widgets import meter

_MOST_WHEELS = 12


def leaderboard(service: RotaService, most: int) -> Markup:
    scores = service.scores()
    rows = [
        (_who(score), f"{score.seconds:,.1f} s" if score.games else "", el("b", score.games))
        for score in scores[:most]
    ]
    return frame.leaderboard("rota", ("Time", "Games"), rows, len(scores) - most, service.is_paused)


def wheels(service: RotaService) -> Markup:
    cards = [_table(name, run) for name, run in service.latest(_MOST_WHEELS)]
    return frame.cards(cards, "Wheels appear here as runs begin.")


def _who(score: Score) -> Markup:
    bar = frame.progress(score.games, GAMES_TO_WIN, f"{score.games} of {GAMES_TO_WIN} games")
    replay = score.replay and frame.replay_link(score.replay, f"the best run of {score.name}")
    return join(frame.named(score.name), el("small", bar, replay))


def _table(name: str, run: Run[State]) -> Markup:
    state = run.state
    replay = frame.replay_link(run.id, f"this run of {name}") if state.ending else None
    return el(
        "section",
        el("div", el("h2", frame.named(name)), replay, class_="live-head"),
        frame.picture(_wheel(state.position), f"The board {state.position.board}.", "wheel"),
        el(
            "div",
            meter("Games", f"{state.games_won} of {GAMES_TO_WIN}"),
            meter("Slides", f"{challenge.slides(state)} of {SLIDES_TO_SURVIVE}"),
            class_="live-readout",
        ),
        el("p", wording.result(state), class_="muted") if state.ending else None,
        class_="card",
        id=f"wheel-{run.id}",
    )


@lru_cache(maxsize=256)
def _wheel(position: Position) -> Markup:
    session = Session(PAGE, read_only=True)
    session.open(Record(PAGE.game.name, Setup("friend", position)))
    return session.view.board.markup()
