"""The daily board in the page: each date's tries and result, the streak, and the text to paste."""

import re
from dataclasses import replace
from typing import NamedTuple

from lusoria.core import streaks
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.daily import board, date_from, date_text
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page.ui import MinesReaction, set_attempt
from lusoria.games.mines.page.unfinished import counted_tries
from lusoria.games.mines.score import Score
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Copy, Resume, Say, Store
from lusoria.ui.interface import Share

TIMER = "day"
_SECONDS_BETWEEN_LOOKS = 30
FIRST_RELEASES_KEY = "daily"
_STORED = re.compile(r"([0-9]{8}) ([0-9]{1,6}) (.*)", re.DOTALL)


class Progress(NamedTuple):
    date: int
    tries: int = 0
    result: str = ""
    """That of the first win."""

    @property
    def text(self) -> str:
        return f"{self.date} {self.tries} {self.result}"

    def merged(self, other: "Progress") -> "Progress":
        return Progress(self.date, max(self.tries, other.tries), self.result or other.result)

    def store(self) -> Store:
        return Store(f"daily/{self.date}", self.text)


def parse(text: str | None) -> Progress | None:
    found = _STORED.fullmatch(text or "")
    return Progress(int(found[1]), int(found[2]), found[3]) if found else None


def progress(context: Context, date: int) -> Progress:
    return parse(context.stored(f"daily/{date}")) or Progress(date)


def follow(date: int, context: Context) -> MinesRecord | Resume:
    """That day's board, or the latest try at it if that is under way."""
    latest = date, progress(context, date).tries
    for key, _, attempt in counted_tries(context):
        if (attempt.daily, attempt.tries) == latest:
            return Resume(key)
    return board(date)


def merged(key: str, mine: str | None, theirs: str) -> str | None:
    own, other = parse(mine), parse(theirs)
    if other is None or key not in (FIRST_RELEASES_KEY, other.store().key):
        return None
    return (own.merged(other) if own and own.date == other.date else own or other).text


def open_day(reaction: MinesReaction) -> None:
    """Show today's result, after moving over the one day that the first release kept."""
    context = reaction.context
    today, days = progress(context, date_from(context.today)), context.stored(streaks.KEY)
    if old := parse(context.stored(FIRST_RELEASES_KEY)):
        moved = old.merged(progress(context, old.date))
        today = moved if moved.date == today.date else today
        days = streaks.merged(days, date_text(old.date) if old.result else "")
        reaction.do(moved.store(), Store(streaks.KEY, days), Store(FIRST_RELEASES_KEY, None))
    _show(reaction, today.result, days)


def _show(reaction: MinesReaction, result: str, days: str | None) -> None:
    """Both go stale at midnight, so the date is looked at again for as long as either shows."""
    streak = streaks.length(days, reaction.context.today)
    if (result, streak) != (reaction.ui.daily_result, reaction.ui.streak):
        reaction.ui = replace(reaction.ui, daily_result=result, streak=streak)
    if result or streak:
        reaction.do(After(TIMER, _SECONDS_BETWEEN_LOOKS))


def copy_result(reaction: MinesReaction) -> None:
    open_day(reaction)
    result = reaction.ui.daily_result
    reaction.do(Copy(result) if result else Say("A new day's board is waiting.", shown=True))


def shares(timeline: MinesTimeline, attempt: Attempt) -> list[Share]:
    if not attempt.daily:
        return []
    covered, link = GAME.restart(timeline.setup, timeline.end), f"#daily/{date_text(attempt.daily)}"
    return [Share("This daily", "The day's board, with nothing given away.", covered, link)]


def count_try(reaction: MinesReaction) -> None:
    attempt, context = reaction.ui.attempt, reaction.context
    so_far = progress(context, attempt.daily)
    tries = max(so_far.tries + 1, attempt.tries)
    set_attempt(
        reaction,
        reaction.ui.attempt._replace(tries=tries, ranked=attempt.daily >= date_from(context.today)),
    )
    reaction.do(so_far._replace(tries=tries).store())


def keep_result(reaction: MinesReaction, score: Score) -> None:
    """A win adds to the streak for the board's date, unless it was begun after that day."""
    attempt, context = reaction.ui.attempt, reaction.context
    if not score.won:
        return
    won = Progress(attempt.daily, attempt.tries, result_text(attempt, score, context.address))
    kept = progress(context, attempt.daily).merged(won)
    reaction.do(kept.store())
    today, days = date_from(context.today), context.stored(streaks.KEY)
    if attempt.daily >= today or attempt.ranked:
        days = streaks.merged(days, date_text(attempt.daily))
        reaction.do(Store(streaks.KEY, days))
    _show(reaction, (kept if attempt.daily == today else progress(context, today)).result, days)


def result_text(attempt: Attempt, score: Score, address: str) -> str:
    """Says how it went, and nothing of where anything is."""
    figures, filled = score.figures(), 10 * score.solved // score.bbbv
    outcome = "Cleared in" if score.won else "Hit a mine after"
    details = [f"{figures['3BV/s']} 3BV/s", f"{figures['Efficiency']} efficiency"]
    details.append("first try" if attempt.tries <= 1 else f"try {attempt.tries}")
    if attempt.assisted:
        details.append("with help")
    lines = (
        f"Lusoria daily Minesweeper, {date_text(attempt.daily)}",
        f"{'■' * filled}{'□' * (10 - filled)} {outcome} {figures['Time']}",
        " · ".join(details),
        f"{address}#daily/{date_text(attempt.daily)}",
    )
    return "\n".join(lines)
