"""What the buttons, the keys and the worker's answers do."""

from collections.abc import Callable
from functools import partial

from lusoria.core.record import Record
from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, title
from lusoria.games.mines.page import changes, clock, daily, jobs, records, starting, verdicts
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.page.score import score_of
from lusoria.games.mines.page.ui import MinesTimeline, Step, Ui
from lusoria.games.mines.rules import LEVELS
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Cancel, Copy, Download, Effect, Focus, Play, Say, Seek
from lusoria.ui.events import Act, Answer

NO_BOARD = "No no-guess board turned up within the work limit. Try another cell or fewer mines."


def on_act(ui: Ui, act: Act, timeline: MinesTimeline, context: Context) -> Step:
    if act.name in _WITH_CONTEXT:
        return _WITH_CONTEXT[act.name](ui, timeline, context)
    match act.name:
        case "new":
            return ui._replace(dialog="new"), ()
        case "times":
            return ui._replace(dialog="times", standings=records.load(context)), ()
        case "close":
            return ui._replace(dialog=""), ()
        case "start":
            return ui, starting.choose(timeline, starting.from_form(act.fields))
        case "level" if act.value in LEVELS:
            width, height, mines = LEVELS[act.value]
            setup = timeline.setup.blank._replace(width=width, height=height, mines=mines)
            return ui, starting.choose(timeline, setup)
        case "no-guess":
            setup = timeline.setup.blank._replace(no_guess=bool(act.value), first_click="opening")
            return ui, starting.choose(timeline, setup)
        case "same-board":
            return ui, starting.same_board(timeline, ui.attempt.daily)
        case "flag-mode":
            state = "off" if ui.flag_mode else "on"
            return ui._replace(flag_mode=not ui.flag_mode), [Say(f"Flag mode is {state}.")]
        case "guess":
            return ui, _visit_guess(ui, act.value)
        case "result":
            return ui, [Seek(len(timeline.moves)), Focus(changes.AGAIN_BUTTON)]
        case "copy-daily":
            return ui, [Copy(ui.daily_result)]
        case "export-times":
            return ui, [Download("lusoria-mines-times.json", records.export(context))]
        case "import-times":
            return _import_times(ui, act.value, context)
    return ui, ()


def on_answer(ui: Ui, answer: Answer, timeline: MinesTimeline) -> Step:
    value = answer.value
    match answer.name:
        case "layout" if value is None:
            return ui._replace(waiting=""), [Say(NO_BOARD)]
        case "layout":
            return ui, [Play((value,))]
        case "daily":
            return ui, starting.start_laid(timeline, value, ui.today)
        case "hint":
            return _advise(ui, value)
        case "odds" if ui.shows_odds:
            return ui._replace(overlay=value), ()
        case "review" if value is not None:
            return ui._replace(guesses=(*ui.guesses, value)), ()
        case "review":
            return ui._replace(reviewed=True), [Say(verdicts.of_game(ui.guesses))]
    return ui, ()


def on_failure(ui: Ui, job: str) -> Step:
    if job == "odds":
        return ui._replace(shows_odds=False, overlay=None), ()
    return ui._replace(waiting="", laying_at=None) if job == ui.waiting else ui, ()


def toggle_pause(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    if not ui.paused and ui.zero_time is None:
        return ui, ()
    ui, effects = clock.settle(ui._replace(paused=not ui.paused, pressed=0), timeline, context)
    return ui, [*effects, Say("Paused. The board is hidden." if ui.paused else "Resumed.")]


def _restart(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    if ui.attempt.daily:
        return ui, starting.same_board(timeline, ui.attempt.daily)
    setup = timeline.setup.blank
    announcement = Say(f"New game: {title(setup)}.")
    return ui, [*starting.start(timeline, Record(GAME.name, setup)), announcement]


def _ask_for_daily(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    ui = ui._replace(waiting="daily", laying_at=None, dialog="", today=daily.today(context))
    return ui, [Cancel("layout"), Ask("daily", partial(jobs.daily_board, ui.today))]


def _hint(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    state = timeline.state
    if state.is_over or ui.paused or ui.waiting:
        return ui, ()
    if state.status == "new" and state.layout is None:
        return _advise(ui, Advice("Open any cell: the first one is always safe."))
    if state.status == "new" and state.start:
        return _advise(ui, Advice("The marked start cell is safe.", state.start))
    job = partial(jobs.advice, rules.rows(state), state.setup.mines, ui.is_turned(state.setup))
    return changes.helped(ui, timeline)._replace(waiting="hint"), [Ask("hint", job)]


def _advise(ui: Ui, advice: Advice) -> Step:
    focus = [Focus(cell_selector(advice.cell))] if advice.cell and not ui.dialog else []
    return ui._replace(advice=advice, waiting=""), [Say(advice.reason), *focus]


def _toggle_odds(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    ui, effects = changes.refresh_odds(ui._replace(shows_odds=not ui.shows_odds), timeline, context)
    return ui, [*effects, Say(f"Odds are {'on' if ui.shows_odds else 'off'}.")]


def _copy_result(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    if not timeline.end.is_over:
        return ui, ()
    score = score_of(timeline.end, len(timeline.moves), ui.attempt)
    return ui, [Copy(daily.result_text(ui.attempt, score, context.address))]


def _visit_guess(ui: Ui, cursor: str) -> list[Effect]:
    guess = next((guess for guess in ui.guesses if str(guess.cursor) == cursor), None)
    if guess is None:
        return []
    return [Seek(guess.cursor), Say(verdicts.of_guess(guess)), Focus(cell_selector(guess.cell))]


def _import_times(ui: Ui, text: str, context: Context) -> Step:
    merged = records.merge_file(context, text)
    done = Say(f"Imported the times of {counted(len(merged), 'level')}.", shown=True)
    ui = ui._replace(standings=records.load(context, merged))
    return ui, [*map(records.store, merged), done]


_WITH_CONTEXT: dict[str, Callable[[Ui, MinesTimeline, Context], Step]] = {
    "pause": toggle_pause,
    "restart": _restart,
    "daily": _ask_for_daily,
    "hint": _hint,
    "odds": _toggle_odds,
    "copy-result": _copy_result,
}
