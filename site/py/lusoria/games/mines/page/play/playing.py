"""What follows a change of the timeline: the clock, the records, the odds and the review."""

from dataclasses import replace

from lusoria.core.text import counted
from lusoria.games.mines.page import best_times, jobs, journal
from lusoria.games.mines.page.board import place_text
from lusoria.games.mines.page.help import hints, reviewing
from lusoria.games.mines.page.play import clock, daily, tries
from lusoria.games.mines.page.race import racing
from lusoria.games.mines.page.race.view import headline
from lusoria.games.mines.page.ui import MinesReaction, set_attempt
from lusoria.games.mines.score import Score, score_of
from lusoria.ui.effects import Ask, Cue, Say

_LEAST_SPREAD = 6
"""So many cells opened at once sound like an opening."""


def on_change(reaction: MinesReaction, cause: str) -> None:
    reaction.ui = replace(
        reaction.ui, pressed=0, advice=None, laying_at=None, waiting="", replayed=0
    )
    if cause == "open":
        clock.restore(reaction)
        _prepare(reaction)
    elif cause == "play":
        _begin(reaction)
        clock.time_move(reaction)
        if reaction.state.is_over:
            _finish(reaction)
        else:
            racing.settle(reaction)
            _announce(reaction)
    else:
        reviewing.show_pause(reaction)
    hints.refresh_odds(reaction)


def _prepare(reaction: MinesReaction) -> None:
    end = reaction.timeline.end
    reaction.ui = replace(reaction.ui, uncounted=reaction.uncounted)
    daily.open_day(reaction)
    if end.status == "new" and end.layout is not None:
        reaction.ui = replace(reaction.ui, next_try=tries.next_try(reaction))
    if reaction.ui.attempt.rival or reaction.ui.attempt.watched:
        racing.open_race(reaction)
    if (end.is_over or reaction.ui.attempt.clicks) and reaction.timeline.moves:
        reviewing.ask(reaction)
    elif end.setup.no_guess and end.layout is None:
        reaction.do(Ask("warm-up", jobs.warm_up))


def _begin(reaction: MinesReaction) -> None:
    ui, timeline = reaction.ui, reaction.timeline
    if ui.guesses or ui.reviewed or ui.pauses or ui.attempt.assisted:
        reaction.ui = replace(reaction.ui, is_best_time=False)
        reviewing.forget(reaction)
    if not ui.attempt.timed and timeline.status != "new":
        ranked = timeline.moves[-1].layout is not None and timeline.setup.level is not None
        set_attempt(reaction, reaction.ui.attempt._replace(timed=True, ranked=ranked))
        if timeline.setup.layout is not None:
            tries.count(reaction)
        if ui.attempt.daily and not ui.uncounted:
            daily.count_try(reaction)


def _announce(reaction: MinesReaction) -> None:
    timeline, state = reaction.timeline, reaction.state
    kind, x, y, _ = timeline.moves[-1]
    place, cell = place_text(x, y, reaction.ui.is_turned(state.setup)), state.grid.bit(x, y)
    if kind == "flag":
        left = counted(state.setup.mines - state.flags.bit_count(), "mine")
        done = "flagged" if state.flags & cell else "flag removed"
        reaction.do(Cue("flag"), Say(f"{place}: {done}. {left} left."))
    else:
        opened = (state.opened ^ timeline.state_at(timeline.cursor - 1).opened).bit_count()
        number = (state.grid.around(cell) & (state.layout or 0)).bit_count()
        reaction.do(Cue("spread" if opened >= _LEAST_SPREAD else "tap"))
        reaction.do(Say(f"{place}: {number}. Opened {counted(opened, 'cell')}."))


def _finish(reaction: MinesReaction) -> None:
    tries.catch_up(reaction)
    attempt, uncounted = reaction.ui.attempt, reaction.uncounted
    score = score_of(reaction.state, len(reaction.timeline.moves), attempt)
    reaction.ui = replace(reaction.ui, uncounted=uncounted)
    if uncounted:
        # Someone else's moves, or a second look at the same mines, are help in a friend's eyes.
        set_attempt(reaction, reaction.ui.attempt._replace(assisted=True))
    elif attempt.daily:
        daily.keep_result(reaction, score)
    elif attempt.ranked and not attempt.assisted:
        _rank(reaction, score)
    if board := journal.board_of(reaction.timeline.setup, reaction.ui.attempt):
        context = reaction.context
        result = journal.Result.of(context.identity, context.now, score)
        reaction.do(journal.adding(context, board, result))
    if score.won and not attempt.tries:
        tries.count(reaction)
    set_attempt(reaction, reaction.ui.attempt._replace(ranked=False))
    racing.settle(reaction)
    reviewing.ask(reaction)
    _announce_end(reaction, score)


def _announce_end(reaction: MinesReaction, score: Score) -> None:
    """The focus stays on the board, where one Enter too many does nothing."""
    race = reaction.ui.race
    outcome = "You cleared the board." if score.won else "You hit a mine."
    if race and race.this:
        outcome += f" {headline(race)}"
    figures = ", ".join(f"{name} {value}" for name, value in score.figures().items())
    reaction.do(Cue("win" if score.won else "lose"))
    reaction.do(Say(f"{outcome} {figures}. Press R to play again."))


def _rank(reaction: MinesReaction, score: Score) -> None:
    attempt, setup, context = reaction.ui.attempt, reaction.timeline.setup, reaction.context
    time = best_times.Time(attempt.milliseconds, score.bbbv, context.today) if score.won else None
    level, stores = best_times.count_game(context, setup, time)
    is_best = level.times[:1] == (time,)
    reaction.ui = replace(
        reaction.ui, results=best_times.load(context, [level]), is_best_time=is_best
    )
    reaction.do(*stores)
