"""A line for each game that counted, which outlives the game. docs/reference/storage.md has it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import title
from lusoria.games.mines.page import best_times
from lusoria.games.mines.rules import Setup
from lusoria.games.mines.score import Score
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

DAILY, UNCOUNTED = "daily", "uncounted"
BOARDS = (*best_times.BOARDS, DAILY, UNCOUNTED)
"""The last lists the games that were looked at and do not count, so that none is read twice."""
_LINE = re.compile(
    r"^([0-9a-f]{1,7}) (\d{1,14}) ([01]) (\d{1,11}) (\d{1,5}) (\d{1,11})(?: ([ -~]{1,500}))?$",
    re.MULTILINE | re.ASCII,
)


class Result(NamedTuple):
    identity: int
    ended: int
    """In milliseconds since 1970."""
    won: bool = False
    milliseconds: int = 0
    solved: int = 0
    """The 3BV that was cleared."""
    clicks: int = 0
    judgement: str = ""
    """What the coach made of it, once it has been judged."""

    @classmethod
    def of(cls, identity: int, now: float, score: Score) -> "Result":
        time = score.milliseconds or 0
        return cls(identity, round(now * 1000), score.won, time, score.solved, score.clicks)

    @property
    def line(self) -> str:
        figures = f"{self.ended} {self.won:d} {self.milliseconds} {self.solved} {self.clicks}"
        return f"{self.identity:x} {figures} {self.judgement}".rstrip()


def board_of(setup: Setup, attempt: Attempt) -> str:
    """Where a game that the player finished counts, or "". Of a daily board, the first try does."""
    if not attempt.timed or attempt.assisted or attempt.watched or attempt.clicks:
        return ""
    if attempt.daily:
        return DAILY if attempt.tries <= 1 else ""
    board = title(setup).lower()
    return board if setup.layout is None and board in best_times.BOARDS else ""


def key(board: str) -> str:
    return f"results/{board}"


def parse(text: str | None) -> list[Result]:
    return [
        Result(int(name, 16), int(ended), won == "1", int(time), int(solved), int(clicks), judged)
        for name, ended, won, time, solved, clicks, judged in _LINE.findall(text or "")
    ]


def adding(context: Context, board: str, result: Result) -> Store:
    """The other lines are not read, so the end of a game is as quick after thousands."""
    return Store(key(board), f"{context.stored(key(board)) or ''}\n{result.line}".lstrip())


def united(results: Iterable[Result]) -> list[Result]:
    """Each game once, oldest first. The first mention stands, but gains a judgement."""
    games: dict[int, Result] = {}
    for result in results:
        known = games.setdefault(result.identity, result)
        if result.judgement and not known.judgement:
            games[result.identity] = known._replace(judgement=result.judgement)
    return sorted(games.values(), key=lambda result: result.ended)


def text_of(results: Iterable[Result]) -> str:
    return "\n".join(result.line for result in results)


def merged(mine: str | None, theirs: str) -> str:
    return text_of(united(parse(f"{mine or ''}\n{theirs}")))
