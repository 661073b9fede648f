"""The strips around the board: the counters, the message and the buttons."""

from functools import lru_cache

from lusoria.games.mines.game import title
from lusoria.games.mines.page import verdicts
from lusoria.games.mines.page.actions import NO_BOARD
from lusoria.games.mines.page.daily import date_text
from lusoria.games.mines.page.jobs import Guess
from lusoria.games.mines.page.score import Score
from lusoria.games.mines.page.sight import Sight
from lusoria.games.mines.page.ui import Ui
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, el, join
from lusoria.ui.widgets import button, meter, row, zoom_buttons

FLAG = icons.drawn("M7 21V3.5l12 5-12 5M4 21h7")
_ODDS = icons.drawn(
    "M18.5 5.5l-13 13M7 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
    "M17 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
)
_ZOOM = zoom_buttons()
_WAITING = {
    "layout": "Laying a board that needs no guess…",
    "daily": "Laying today's board…",
    "hint": "Looking for a safe cell…",
}


@lru_cache(maxsize=1)
def readout(mines_left: int, seconds: int) -> Markup:
    timer = el("span", seconds, role="timer", class_="mines-figure")
    counter = el("span", mines_left, class_="mines-figure", data_mines_left=True)
    return join(meter("Mines", counter, FLAG), meter("Time", timer, icons.CLOCK), _ZOOM)


@lru_cache(maxsize=4)
def controls(flag_mode: bool, odds: bool, can_hint: bool, paused: bool, can_pause: bool) -> Markup:
    label, icon = ("Resume", icons.PLAY) if paused else ("Pause", icons.PAUSE)
    return join(
        button("New", "new", icon=icons.NEW, key="N"),
        button("Restart", "restart", icon=icons.RESTART, key="R"),
        button(label, "pause", icon=icon, enabled=paused or can_pause, key="P"),
        button("Hint", "hint", icon=icons.HINT, enabled=can_hint, key="H"),
        button("Odds", "odds", icon=_ODDS, pressed=odds, key="O"),
        button("Flag", "flag-mode", icon=FLAG, pressed=flag_mode, key="M"),
    )


def message(sight: Sight, ui: Ui) -> Markup:
    if ui.waiting:
        return el("p", _WAITING[ui.waiting])
    if ui.paused:
        return el("p", el("strong", "Paused."), " Tap the board to go on.")
    if ui.laying_at:
        return join(el("p", NO_BOARD), button("Play with guesses", "no-guess", ""))
    if ui.advice:
        return el("p", ui.advice.reason)
    if sight.status not in ("new", "playing"):
        return _result(sight, ui)
    for number, guess in enumerate(ui.guesses):
        if guess.cursor == sight.cursor:
            return _guess(ui.guesses, number)
    return el("p", _guidance(sight, ui), class_="muted")


def _guidance(sight: Sight, ui: Ui) -> str:
    board = f"Daily {date_text(ui.attempt.daily)}" if ui.attempt.daily else title(sight.settings)
    if sight.analysis_only:
        board = "For analysis only: this position holds no mines"
    if ui.shows_odds and sight.status == "playing":
        if ui.overlay is None:
            return f"{board}. Working out the odds…"
        kind = "Exact" if ui.overlay.exact else "Approximate"
        return f"{board}. {kind} chance of a mine, in percent."
    if ui.flag_mode:
        return f"{board}. Flag mode: a tap flags, and never opens."
    if sight.start:
        return f"{board}. Start at the marked cell."
    if not sight.is_laid and not sight.analysis_only:
        return f"{board}. Open any cell: the first is safe."
    return f"{board}. With help, so not for the best times." if ui.attempt.assisted else board


def _result(sight: Sight, ui: Ui) -> Markup:
    won = sight.status == "won"
    headline = {"won": "Cleared!", "lost": "You hit a mine."}.get(
        sight.status, "This game is over."
    )
    if won and ui.is_best_time:
        headline = "Your best time!"
    buttons: list[Content] = [
        button("Retry" if sight.status == "lost" else "Play again", "restart", look="primary")
    ]
    if ui.attempt.daily and sight.score:
        buttons.append(button("Copy result", "copy-result"))
    else:
        buttons.append(button("Same board", "same-board"))
    if ui.reviewed and ui.guesses:
        buttons.append(button("Review", "guess", ui.guesses[0 if won else -1].cursor))
    verdict = verdicts.of_game(ui.guesses) if ui.reviewed else ""
    words = el("p", el("strong", headline), " ", verdict)
    figures = _figures(sight.score) if sight.score else None
    return el("div", el("div", words, figures), row(buttons), class_="mines-result")


def _figures(score: Score) -> Markup:
    pairs = (el("div", el("dt", name), el("dd", value)) for name, value in score.figures().items())
    return el("dl", pairs, class_="mines-figures")


def _guess(guesses: tuple[Guess, ...], number: int) -> Markup:
    def step(label: str, icon: Markup, to: int) -> Markup:
        exists = 0 <= to < len(guesses)
        cursor = guesses[to].cursor if exists else None
        return button(label, "guess", cursor, icon=icon, look="icon-only", enabled=exists)

    heading = el("strong", f"Guess {number + 1} of {len(guesses)}.")
    words = el("p", heading, " ", verdicts.of_guess(guesses[number]))
    buttons = row(
        step("Previous guess", icons.FIRST, number - 1),
        step("Next guess", icons.LAST, number + 1),
        button("Back to the result", "result"),
    )
    return el("div", el("div", words), buttons, class_="mines-result")
