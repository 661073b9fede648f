"""What surrounds the board: the counters, the message, the buttons and the cards."""

from collections.abc import Iterator
from functools import lru_cache

from lusoria.core.text import counted
from lusoria.games.mines import race, review, rules
from lusoria.games.mines.daily import date_text
from lusoria.games.mines.game import MinesTimeline, cleared_percent, title
from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.best_times import RANKING_RULE, LevelResults
from lusoria.games.mines.page.board import board
from lusoria.games.mines.page.help import reviewing
from lusoria.games.mines.page.play import clock
from lusoria.games.mines.page.race import view as race_view
from lusoria.games.mines.page.ui import Sight, Ui
from lusoria.games.mines.page.update import KEYS, NO_BOARD
from lusoria.games.mines.rules import LEVELS
from lusoria.games.mines.score import Score, score_of, seconds_text
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, odometer, row, switch, table, zoom_buttons

_ODDS = icons.drawn(
    "M18.5 5.5l-13 13M7 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
    "M17 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
)
_WAITING = {
    "layout": "Laying a board that needs no guess…",
    "hint": "Looking for a safe cell…",
}


def observe(timeline: MinesTimeline, ui: Ui) -> Sight:
    state, end, setup = timeline.state, timeline.end, timeline.setup
    has_score = end.is_over and bool(timeline.moves)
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
    can_hint = sight.status in ("new", "playing") and not (ui.paused or ui.waiting)
    can_pause = ui.zero_time is not None
    raced = ui.race if ui.race and ui.race.this else None
    panel = join(
        race_view.comparison(raced) if raced else NOTHING,
        reviewing.listing(ui.guesses, ui.attempt.undone, ui.reviewed, sight.cursor, ui.can_train)
        if sight.score
        else NOTHING,
        _levels_card(None if sight.has_fixed_layout else ui.settings.level, ui.settings.no_guess),
        _daily_card(ui.daily_result, ui.streak),
        _learn_card(sight.status != "new", ui.paused),
        NOTHING if raced else _times_card(ui.results),
    )
    return View(
        board(sight, ui),
        readout=_readout(sight.mines_left, sight.milliseconds // 1000),
        message=_message(sight, ui),
        controls=_controls(ui.flag_mode, ui.shows_odds, can_hint, ui.paused, can_pause),
        panel=panel,
        keys=KEYS,
        marks=reviewing.marks(ui.guesses),
        locked="The game is paused." if ui.paused else "",
    )


@lru_cache(maxsize=1)
def _readout(mines_left: int, seconds: int) -> Markup:
    timer = el("span", odometer(str(seconds)), role="timer", class_="mines-figure")
    counter = el("span", odometer(str(mines_left)), class_="mines-figure", data_mines_left=True)
    meters = meter("Mines", counter, symbols.FLAG), meter("Time", timer, icons.CLOCK)
    return join(*meters, zoom_buttons())


@lru_cache(maxsize=4)
def _controls(flag_mode: bool, odds: bool, can_hint: bool, paused: bool, can_pause: bool) -> Markup:
    label, icon = ("Resume", icons.PLAY) if paused else ("Pause", icons.PAUSE)
    return join(
        button("New", Common.DIALOG, "new", icon=icons.NEW, key="N"),
        button("Restart", Action.RESTART, icon=icons.RESTART, key="R"),
        button(label, Action.PAUSE, icon=icon, enabled=paused or can_pause, key="P"),
        button("Hint", Action.HINT, icon=icons.HINT, enabled=can_hint, key="H"),
        button("Odds", Action.ODDS, icon=_ODDS, pressed=odds, enabled=not paused, key="O"),
        button("Flag", Action.FLAG_MODE, icon=symbols.FLAG, pressed=flag_mode, key="M"),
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
    if sight.status not in ("new", "playing"):
        return race_view.result(ui.race) if ui.race and ui.race.this else _result(sight, ui)
    for number, guess in enumerate(ui.guesses):
        if guess.cursor == sight.cursor and not (ui.race and ui.replayed):
            return reviewing.strip(ui.guesses, number)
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
        return f"{board}. Flag mode: a tap flags, and never opens."
    if sight.start:
        again = f" This is try {ui.next_try}." if ui.attempt.daily and ui.next_try > 1 else ""
        return f"{board}. Start at the marked cell.{again}"
    if sight.status == "new" and sight.is_laid:
        odds = " All have the same chance, in percent." if ui.overlay else ""
        return f"{board}. The mines are laid already, so any cell may hide one.{odds}"
    if sight.status == "new":
        return f"{board}. Open any cell: the first is safe."
    if ui.uncounted and not (sight.score or sight.analysis_only):
        return f"{board}. It will not count. {ui.uncounted}"
    return f"{board}. With help, so not for the best times." if ui.attempt.assisted else board


def _result(sight: Sight, ui: Ui) -> Markup:
    headlines = {"won": "Cleared!", "lost": "You hit a mine.", "finished": "This game is over."}
    headline = "Your best time!" if ui.is_best_time else headlines[sight.status]
    verdict = review.of_game(ui.guesses, ui.attempt.undone) if ui.reviewed else ""
    words = [el("p", el("strong", headline), " ", verdict)]
    if sight.score:
        words.append(_figures(sight.score))
        if not ui.attempt.clicks and (reason := _why_uncounted(sight, ui)):
            words.append(el("p", f"Not counted. {reason}", class_="muted mines-uncounted"))
    return el("div", el("div", words), row(_result_buttons(sight, ui)), class_="mines-result")


def _why_uncounted(sight: Sight, ui: Ui) -> str:
    if ui.uncounted or ui.attempt.daily:
        return ui.uncounted
    if sight.has_fixed_layout:
        return "Its mines were laid beforehand."
    if ui.attempt.assisted:
        return "Undo, a hint or the odds were used."
    return "" if sight.settings.level else "Times are kept for the four levels only."


def _result_buttons(sight: Sight, ui: Ui) -> Iterator[Markup]:
    won, attempt = sight.status == "won", ui.attempt
    if attempt.clicks:
        yield button("Watch", Common.REPLAY, icon=icons.PLAY, look="primary")
        yield button("Play this board", Action.SAME_BOARD)
    else:
        yield button(
            "Retry" if sight.status == "lost" else "Play again", Action.RESTART, look="primary"
        )
        if attempt.daily and sight.score and not ui.uncounted:
            yield button("Copy result", Action.COPY_RESULT)
        elif sight.has_fixed_layout:
            yield button("New mines", Action.NEW_MINES)
        else:
            yield button("Same board", Action.SAME_BOARD)
    if ui.reviewed and ui.guesses:
        yield button("Review", Action.GUESS, ui.guesses[0 if won else -1].cursor)
    if won and sight.can_race and not ui.uncounted:
        yield button("Race a friend", Common.SHARE, icon=icons.SHARE, look="icon-only")


def _figures(score: Score) -> Markup:
    pairs = (el("div", el("dt", name), el("dd", value)) for name, value in score.figures().items())
    return el("dl", pairs, class_="mines-figures")


@lru_cache(maxsize=1)
def _levels_card(current: str | None, no_guess: bool) -> Markup:
    buttons = (
        button(name.capitalize(), Action.LEVEL, name, pressed=name == current) for name in LEVELS
    )
    return card(
        "Level",
        el("div", buttons, class_="mines-levels"),
        switch("No-guess boards", "no-guess", no_guess, Action.NO_GUESS),
    )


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
def _learn_card(has_position: bool, paused: bool) -> Markup:
    label = "Analyse position" if has_position else "Analysis board"
    return card(
        "Learn",
        row(
            button("Train", Common.GO, "#train", icon=symbols.TRAIN),
            button(label, Action.ANALYSE, icon=icons.PENCIL, enabled=not paused, key="A"),
        ),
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
    empty = el("p", f"None yet. {RANKING_RULE}")
    return card(
        "Best times",
        table(("Level", "Best", "Won"), rows) if results else empty,
        row(button("Times, export and import", Common.DIALOG, "times", icon=icons.CHART)),
        tab="Times",
    )
