"""The daily board's dates, its count of tries, and the result to paste."""

import re
from functools import partial
from typing import NamedTuple

from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.page import jobs
from lusoria.games.mines.page.ui import MinesReaction, note
from lusoria.games.mines.score import Score
from lusoria.ui import icons
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Cancel, Show, Store

CALENDAR = icons.drawn("M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4")
_KEY = "daily"
_STORED = re.compile(r"([0-9]{8}) ([0-9]{1,6}) (.*)", re.DOTALL)


class Progress(NamedTuple):
    date: int
    tries: int = 0
    result: str = ""
    """That of the first win."""

    def store(self) -> Store:
        return Store(_KEY, f"{self.date} {self.tries} {self.result}")


def today(context: Context) -> int:
    return int(context.today.replace("-", ""))


def date_text(date: int) -> str:
    return f"{date // 10_000:04}-{date // 100 % 100:02}-{date % 100:02}"


def progress(context: Context, date: int) -> Progress:
    found = _STORED.fullmatch(context.stored(_KEY) or "")
    if found and int(found[1]) == date:
        return Progress(date, int(found[2]), found[3])
    return Progress(date)


def ask(reaction: MinesReaction) -> None:
    date = today(reaction.context)
    reaction.set(waiting="daily", laying_at=None, today=date)
    reaction.do(Show(""), Cancel("layout"), Ask("daily", partial(jobs.daily_board, date)))


def count_try(reaction: MinesReaction) -> None:
    date = reaction.ui.attempt.daily
    if date == today(reaction.context):
        so_far = progress(reaction.context, date)
        note(reaction, tries=so_far.tries + 1)
        reaction.do(so_far._replace(tries=so_far.tries + 1).store())


def keep_result(reaction: MinesReaction, score: Score) -> None:
    attempt, context = reaction.ui.attempt, reaction.context
    if score.won and attempt.daily == today(context):
        so_far = progress(context, attempt.daily)
        result = so_far.result or result_text(attempt, score, context.address)
        reaction.set(daily_result=result)
        reaction.do(so_far._replace(result=result).store())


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
        f"{address}#mines",
    )
    return "\n".join(lines)
