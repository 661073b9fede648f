"""ROTA's leaderboard, and the wheels of those who are playing."""

from functools import lru_cache

from lusoria.core.record import Record
from lusoria.games.rota import wording
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.page import PAGE
from lusoria.games.rota.rules import Position
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Setup
from lusoria.native.server.pages import frame
from lusoria.native.server.rota.players import RotaRank
from lusoria.native.server.rota.service import RotaService, Table
from lusoria.shell.watching import Watching
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.widgets import meter

_MOST_WHEELS = 12


def leaderboard(service: RotaService, most: int) -> Markup:
    standings = service.players.standings()
    rows = [(row.place, _who(row), el("b", row.games)) for row in standings[:most]]
    return frame.leaderboard("rota", ("Games",), rows, len(standings) - most, service.gate)


def wheels(service: RotaService) -> Markup:
    cards = [_table(table) for table in service.latest(_MOST_WHEELS)]
    return frame.cards(cards, "Wheels appear here as runs begin.")


def _who(row: RotaRank) -> Markup:
    time = el("span", f"{row.seconds:,.3f} s") if row.games else None
    bar = frame.progress(row.games, GAMES_TO_WIN, f"{row.games} of {GAMES_TO_WIN} games")
    replay = row.replay and frame.replay_link(row.replay, f"the best run of {row.name.text}")
    endured = frame.badge("endured", "Earned the hash in one long game") if row.endured else None
    return join(frame.named(row.name), el("small", time, bar, replay, endured))


def _table(table: Table) -> Markup:
    name, run, slides = table
    state = run.state
    replay = frame.replay_link(run.id, f"this run of {name.text}") if state.ending else None
    return el(
        "section",
        el("div", el("h2", frame.named(name)), replay, class_="live-head"),
        frame.picture(_wheel(state.position), f"The board {state.position.board}.", "wheel"),
        el(
            "div",
            meter("Games", f"{state.games_won} of {GAMES_TO_WIN}"),
            meter("Slides", f"{slides:,} of {SLIDES_TO_SURVIVE}"),
            class_="live-readout",
        ),
        el("p", wording.result(state), class_="muted") if state.ending else None,
        class_="card",
        id=f"wheel-{run.id}",
    )


@lru_cache(maxsize=256)
def _wheel(position: Position) -> Markup:
    session = Watching(PAGE)
    session.open(Record(PAGE.game.name, Setup("friend", position)))
    return session.view.board.markup()
