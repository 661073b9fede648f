"""The daily board's dates, its count of tries, and the result to paste."""

import re
from typing import NamedTuple

from lusoria.games.mines.page.attempt import Attempt
from lusoria.games.mines.page.score import Score
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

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
