"""The side panel's cards."""

from functools import lru_cache

from lusoria.games.mines.page import verdicts
from lusoria.games.mines.page.jobs import Guess
from lusoria.games.mines.page.records import Standing
from lusoria.games.mines.page.score import seconds_text
from lusoria.games.mines.rules import LEVELS
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, el
from lusoria.ui.widgets import button, card, row, switch, table

RANKING_RULE = "Games with undo, a hint or the odds are left out."
CALENDAR = icons.drawn("M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4")
_KINDS = {"avoidable": "Avoidable", "poor": "Forced, poor pick", "forced": "Forced"}


@lru_cache(maxsize=1)
def review(guesses: tuple[Guess, ...], is_complete: bool, cursor: int) -> Markup:
    summary = verdicts.of_game(guesses) if is_complete else "Going through your moves…"
    items = [el("li", _guess_button(guess, cursor)) for guess in guesses]
    listed = el("ol", items, class_="mines-guesses") if items else NOTHING
    return card("Review", el("p", summary), listed)


@lru_cache(maxsize=1)
def levels(current: str | None, no_guess: bool) -> Markup:
    buttons = (button(name.capitalize(), "level", name, pressed=name == current) for name in LEVELS)
    return card(
        "Level",
        el("div", buttons, class_="mines-levels"),
        switch("No-guess boards", "no-guess", no_guess, "no-guess"),
    )


@lru_cache(maxsize=1)
def daily(result: str) -> Markup:
    words = "One no-guess board a day, the same for everyone."
    return card(
        "Daily board",
        el("p", "You have cleared today's board." if result else words),
        row(
            button("Play today's board", "daily", icon=CALENDAR),
            button("Copy today's result", "copy-daily", icon=icons.COPY) if result else NOTHING,
        ),
    )


@lru_cache(maxsize=1)
def best_times(standings: tuple[Standing, ...]) -> Markup:
    rows = (
        (
            standing.board.capitalize(),
            seconds_text(standing.times[0].milliseconds) if standing.times else "–",
            win_rate(standing),
        )
        for standing in standings
    )
    empty = el("p", f"None yet. {RANKING_RULE}")
    return card(
        "Best times",
        table(("Level", "Best", "Won"), rows) if standings else empty,
        row(button("Times, export and import", "times", icon=icons.CHART)),
    )


def win_rate(standing: Standing) -> str:
    return f"{standing.won / standing.played:.0%} of {standing.played:,}"


def _guess_button(guess: Guess, cursor: int) -> Markup:
    kind = verdicts.kind_of(guess)
    return el(
        "button",
        el("span", f"Move {guess.cursor + 1} "),
        el("strong", verdicts.risk_text(guess), " "),
        el("span", _KINDS[kind], ", fatal" if guess.fatal else ""),
        type="button",
        class_=f"button mines-{kind}",
        data_act="guess",
        data_value=guess.cursor,
        aria_current=guess.cursor == cursor,
    )
