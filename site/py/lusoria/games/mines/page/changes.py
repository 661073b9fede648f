"""What follows a change of the timeline: the clock, the records, the odds and the review."""

from functools import partial

from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.page import clock, daily, jobs, records
from lusoria.games.mines.page.board import place_text
from lusoria.games.mines.page.score import Score, score_of
from lusoria.games.mines.page.ui import MinesTimeline, Step, Ui
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Cancel, Effect, Focus, Say
from lusoria.ui.events import Changed

AGAIN_BUTTON = '#message [data-act="restart"]'


def on_change(ui: Ui, change: Changed, timeline: MinesTimeline, context: Context) -> Step:
    ui = ui._replace(pressed=0, advice=None, laying_at=None, waiting="")
    steps = {
        "open": (clock.settle, _prepare, refresh_odds),
        "play": (_begin, clock.settle, _announce, _finish, refresh_odds),
    }.get(change.cause, (_note_undo, refresh_odds))
    effects: list[Effect] = []
    for step in steps:
        ui, more = step(ui, timeline, context)
        effects += more
    return ui, effects


def helped(ui: Ui, timeline: MinesTimeline) -> Ui:
    """Looking into a game that is over is study, not help."""
    if timeline.end.is_over or timeline.setup.clues:
        return ui
    return ui._replace(attempt=ui.attempt._replace(assisted=True))


def refresh_odds(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    """The last odds stay up until the new ones come, so that the board does not flicker."""
    state = timeline.state
    if not ui.shows_odds or state.status != "playing":
        return ui._replace(overlay=None), [Cancel("odds")] if ui.overlay else []
    job = partial(jobs.overlay, rules.rows(state), state.setup.mines)
    return helped(ui, timeline), [Ask("odds", job)]


def _prepare(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    end = timeline.end
    if end.is_over and timeline.moves:
        return ui, [_review(timeline)]
    return ui, [Ask("warm-up", jobs.warm_up)] if end.setup.no_guess and end.layout is None else []


def _note_undo(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    return (helped(ui, timeline) if ui.attempt.timed else ui), ()


def _begin(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    move, attempt = timeline.moves[-1], ui.attempt
    effects: list[Effect] = []
    if ui.guesses or ui.reviewed or attempt.assisted:
        ui = ui._replace(guesses=(), reviewed=False, is_best_time=False)
        effects.append(Cancel("review"))
    if attempt.timed or timeline.status == "new":
        return ui, effects
    ranked = move.layout is not None and timeline.setup.level is not None
    attempt = attempt._replace(timed=True, ranked=ranked)
    if attempt.daily == daily.today(context):
        progress = daily.progress(context, attempt.daily)
        attempt = attempt._replace(tries=progress.tries + 1)
        effects.append(progress._replace(tries=attempt.tries).store())
    return ui._replace(attempt=attempt), effects


def _announce(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    state, (kind, x, y, _) = timeline.state, timeline.moves[-1]
    if state.is_over:
        return ui, ()
    place, cell = place_text(x, y, ui.is_turned(state.setup)), state.grid.bit(x, y)
    if kind == "flag":
        left = counted(state.setup.mines - state.flags.bit_count(), "mine")
        done = "flagged" if state.flags & cell else "flag removed"
        return ui, [Say(f"{place}: {done}. {left} left.")]
    opened = (state.opened ^ timeline.state_at(timeline.cursor - 1).opened).bit_count()
    number = (state.grid.around(cell) & (state.layout or 0)).bit_count()
    return ui, [Say(f"{place}: {number}. Opened {counted(opened, 'cell')}.")]


def _finish(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    if not timeline.state.is_over:
        return ui, ()
    score = score_of(timeline.end, len(timeline.moves), ui.attempt)
    figures = ", ".join(f"{name} {value}" for name, value in score.figures().items())
    outcome = "You cleared the board." if score.won else "You hit a mine."
    ui, ranking = _rank(ui, timeline, score, context)
    ui, keeping = _keep_daily(ui, score, context)
    announcement = Say(f"{outcome} {figures}.")
    return ui, [*ranking, *keeping, announcement, _review(timeline), Focus(AGAIN_BUTTON)]


def _rank(ui: Ui, timeline: MinesTimeline, score: Score, context: Context) -> Step:
    attempt = ui.attempt
    ui = ui._replace(attempt=attempt._replace(ranked=False))
    if not attempt.ranked or attempt.assisted or timeline.setup.level is None:
        return ui, ()
    time = records.Time(attempt.milliseconds, score.bbbv, context.today) if score.won else None
    standing, stores = records.count_game(context, timeline.setup, time)
    is_best = standing.times[:1] == (time,)
    return ui._replace(standings=records.load(context, [standing]), is_best_time=is_best), stores


def _keep_daily(ui: Ui, score: Score, context: Context) -> Step:
    if not score.won or ui.attempt.daily != daily.today(context):
        return ui, ()
    progress = daily.progress(context, ui.attempt.daily)
    result = progress.result or daily.result_text(ui.attempt, score, context.address)
    return ui._replace(daily_result=result), [progress._replace(result=result).store()]


def _review(timeline: MinesTimeline) -> Ask:
    return Ask("review", partial(jobs.review, timeline.setup, timeline.moves), lasting=True)
