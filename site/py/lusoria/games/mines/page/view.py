"""What surrounds the board: the counters, the message and the cards."""

from functools import lru_cache

from lusoria.core.text import counted
from lusoria.games.mines import race, review, rules
from lusoria.games.mines.daily import date_text
from lusoria.games.mines.game import MinesTimeline, cleared_percent, title
from lusoria.games.mines.page import controls, symbols
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.best_times import LevelResults
from lusoria.games.mines.page.board import board
from lusoria.games.mines.page.help import reviewing
from lusoria.games.mines.page.play import clock
from lusoria.games.mines.page.race import view as race_view
from lusoria.games.mines.page.ui import Sight, Ui
from lusoria.games.mines.page.update import KEYS, NO_BOARD
from lusoria.games.mines.score import Score, score_of, seconds_text
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, odometer, row, table

_WAITING = {
    "layout": "Laying a board that needs no guess…",
    "hint": "Looking for a safe cell…",
}


def observe(timeline: MinesTimeline, ui: Ui) -> Sight:
    state, end, setup = timeline.state, timeline.end, timeline.setup
    has_score = (end.is_over or bool(ui.attempt.clicks)) and bool(timeline.moves)
    last = timeline.moves[timeline.cursor - 1] if timeline.cursor else None
    return Sight(
        setup.blank,
        state.status,
        timeline.cursor,
        ("#" * setup.width,) * setup.height if ui.paused else rules.rows(state),
        0 if state.status == "won" else setup.mines - state.flags.bit_count(),
        cleared_percent(state),
        clock.shown(timeline, ui),
        is_laid=state.layout is not None,
        has_fixed_layout=setup.layout is not None,
        analysis_only=bool(setup.clues),
        start=state.start if state.status == "new" else None,
        exploded=state.opened & (state.layout or 0) if state.status == "lost" else 0,
        flags=state.flags,
        last_move=(last.x, last.y) if last else None,
        can_race=race.can_race(timeline, ui.attempt),
        score=score_of(end, len(timeline.moves), ui.attempt) if has_score else None,
    )


def view(sight: Sight, ui: Ui) -> View:
    raced = ui.race if ui.race and ui.race.this else None
    panel = join(
        race_view.comparison(raced) if raced else NOTHING,
        _review_card(sight, ui, sight.score) if sight.score else NOTHING,
        _daily_card(ui.daily_result, ui.streak),
        _times_card(ui.results) if ui.results and not raced else NOTHING,
    )
    return View(
        board(sight, ui),
        readout=_final_readout(sight.score)
        if sight.score and sight.is_over
        else _readout(sight.mines_left, sight.milliseconds // 1000),
        message=_message(sight, ui),
        controls=controls.row(sight, ui),
        menu=controls.menu(sight, ui),
        panel=panel,
        keys=KEYS,
        marks=reviewing.marks(ui.guesses),
        locked="The game is paused." if ui.paused else "",
    )


@lru_cache(maxsize=1)
def _readout(mines_left: int, seconds: int) -> Markup:
    timer = el("span", odometer(str(seconds)), role="timer", class_="mines-figure")
    counter = el("span", odometer(str(mines_left)), class_="mines-figure", data_mines_left=True)
    return join(meter("Mines", counter, symbols.FLAG), meter("Time", timer, icons.CLOCK))


def _final_readout(score: Score) -> Markup:
    figures = score.figures()
    return join(
        meter("Time", el("span", figures["Time"], role="timer")),
        (meter(name, figures[name]) for name in ("3BV/s", "Efficiency")),
    )


def _message(sight: Sight, ui: Ui) -> Markup:
    if ui.waiting:
        return el("p", _WAITING[ui.waiting])
    if ui.paused:
        return el("p", el("strong", "Paused."), " Tap the board to go on.")
    if ui.laying_at:
        return join(el("p", NO_BOARD), button("Play with guesses", Action.NO_GUESS, ""))
    if ui.advice:
        return el("p", ui.advice.reason)
    if raced := ui.settled_race(sight):
        return race_view.result(raced)
    if sight.is_over:
        return _result(sight, ui)
    if (guess := ui.guess_at(sight.cursor)) and not (ui.race and ui.replayed):
        return reviewing.strip(ui.guesses, guess)
    if sight.mines_left < 0 and not any("#" in row for row in sight.rows):
        flags = counted(sight.settings.mines - sight.mines_left, "flag")
        tally = f" You have {flags} for {counted(sight.settings.mines, 'mine')}."
        return el(
            "p", el("strong", "A flag is wrong."), tally, " Lift it and open that cell to win."
        )
    if ui.race and not ui.shows_odds:
        return race_view.progress(sight, ui, ui.race)
    guidance = el("p", _guidance(sight, ui), class_="muted")
    if sight.analysis_only:
        return join(guidance, button("Edit", Action.ANALYSE, icon=icons.PENCIL, key="A"))
    return guidance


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
        return f"{board}. A tap flags a cell, or chords a number."
    if sight.start:
        again = f" This is try {ui.next_try}." if ui.attempt.daily and ui.next_try > 1 else ""
        return f"{board}. Start at the marked cell.{again}"
    if sight.status == "new" and sight.is_laid:
        odds = " All have the same chance, in percent." if ui.overlay else ""
        return f"{board}. The mines are laid already, so any cell may hide one.{odds}"
    if sight.status == "new":
        return f"{board}. Open any cell: the first is safe."
    if ui.uncounted and not (sight.score or sight.analysis_only):
        return f"{board}. For practice, so it will not count."
    return f"{board}. With help, so not for the best times." if ui.attempt.assisted else board


def _result(sight: Sight, ui: Ui) -> Markup:
    is_own = not (ui.uncounted or ui.attempt.clicks)
    loss = "You hit a mine." if is_own else "A mine was hit."
    headlines = {"won": "Cleared!", "lost": loss, "finished": "This game is over."}
    headline = "Your best time!" if ui.is_best_time else headlines[sight.status]
    verdict = review.of_game(ui.guesses, ui.attempt.undone) if ui.reviewed else ""
    return el("p", el("strong", headline, class_=f"mines-{sight.status}"), " ", verdict)


def _review_card(sight: Sight, ui: Ui, score: Score) -> Markup:
    reason = "" if ui.attempt.clicks else _why_uncounted(sight, ui)
    train = button("Find what was safe", Common.GO, "#exercise/own", icon=symbols.TRAIN)
    again = button("Try these mines again", Action.SAME_BOARD, icon=icons.RESTART)
    offers = (train if ui.can_train else None, None if sight.has_fixed_layout else again)
    return card(
        "Review",
        _figures(score),
        el("p", "The review stopped. Choose Review to try again.")
        if ui.review_failed
        else reviewing.listing(ui.guesses, ui.attempt.undone, ui.reviewed, sight.cursor),
        reviewing.pause_listing(ui.pauses, sight.cursor),
        el("p", f"Not counted. {reason}", class_="muted") if reason else NOTHING,
        row(offers) if any(offers) else NOTHING,
    )


def _why_uncounted(sight: Sight, ui: Ui) -> str:
    if ui.uncounted or ui.attempt.daily:
        return ui.uncounted
    if sight.has_fixed_layout:
        return "Its mines were laid beforehand."
    if ui.attempt.assisted:
        return "Undo, a hint or the odds were used."
    return "" if sight.settings.level else "Times are kept for the standard levels only."


def _figures(score: Score) -> Markup:
    pairs = (el("div", el("dt", name), el("dd", value)) for name, value in score.figures().items())
    return el("dl", pairs, class_="mines-figures")


@lru_cache(maxsize=1)
def _daily_card(result: str, streak: int) -> Markup:
    words = "One no-guess board a day, the same for everyone."
    return card(
        "Daily board",
        el("p", "You have cleared today's board." if result else words),
        el("p", f"Streak: {counted(streak, 'day')}.") if streak else NOTHING,
        row(
            button("Play today's board", Action.DAILY, icon=icons.CALENDAR),
            button("Copy today's result", Action.COPY_DAILY, icon=icons.COPY)
            if result
            else NOTHING,
        ),
        tab="Daily",
    )


@lru_cache(maxsize=1)
def _times_card(results: tuple[LevelResults, ...]) -> Markup:
    rows = (
        (
            level.board.capitalize(),
            seconds_text(level.times[0].milliseconds) if level.times else "–",
            level.win_rate,
        )
        for level in results
    )
    return card(
        "Best times",
        table(("Level", "Best", "Won"), rows),
        row(button("Your progress", Common.GO, "#stats", icon=icons.CHART)),
        tab="Times",
    )
