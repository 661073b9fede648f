"""What `#stats` shows, as read from storage, and what its controls do."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from lusoria.games.mines.page import best_times, journal
from lusoria.games.mines.page.journal import Result
from lusoria.games.mines.page.stats import calendar, judgement
from lusoria.games.mines.page.stats.coach import TRAINABLE, WINDOW, Game
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

_TRAINING = re.compile(r"(\S+) (slow|wrong) ([0-9]{1,14})")
_DAY = 86_400_000


class Action(StrEnum):
    LEVEL = "level"
    TRAIN = "train"
    MONTH = "month"
    IMPORT_TIMES = "import-times"


class Best(NamedTuple):
    milliseconds: int
    bbbv: int
    date: str
    link: str
    """Its replay, unless the game is gone."""


class Training(NamedTuple):
    name: str
    is_slow: bool
    began: int
    """In milliseconds since 1970."""

    def store(self, board: str) -> Store:
        text = f"{self.name} {'slow' if self.is_slow else 'wrong'} {self.began}"
        return Store(_training_key(board), text)


class Level(NamedTuple):
    board: str
    played: int
    won: int
    results: list[Result]
    best: list[Best]
    training: Training | None

    @property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row now, and the most that there have been."""
        runs = [won * len(list(run)) for won, run in groupby(each.won for each in self.results)]
        return runs[-1] if runs else 0, max((*runs, min(self.won, 1)))

    def judged(self, since: int = 0, until: float = float("inf")) -> list[Game]:
        """The latest games of that time."""
        results = [each for each in self.results if since <= each.ended < until][-WINDOW:]
        found = ((each.milliseconds, judgement.parse(each.judgement)) for each in results)
        return [Game(milliseconds, judged) for milliseconds, judged in found if judged]


@dataclass(frozen=True)
class Ui:
    chosen: str
    """The level that the address names, if it names one."""
    boards: tuple[str, ...]
    level: Level | None
    month: calendar.Month
    waiting: int = 0
    """The games that the worker has still to go through."""
    is_caught_up: bool = False
    is_finding: bool = False
    """The worker is looking for positions to train."""


def slug(board: str) -> str:
    """
    >>> slug("expert no-guess (deep)")
    'expert-no-guess-deep'
    """
    return re.sub(r"\W+", "-", board).strip("-")


def results_of(context: Context, board: str) -> list[Result]:
    return journal.united(journal.parse(context.stored(journal.key(board))))


def levels(context: Context, chosen: str) -> tuple[tuple[str, ...], Level | None]:
    """Those that have been played, and the chosen one, or else the one played last."""
    tallied = {each.board: each for each in best_times.load(context)}
    results = {board: results_of(context, board) for board in (*best_times.BOARDS, journal.DAILY)}
    boards = tuple(board for board in results if results[board] or board in tallied)
    if not boards:
        return (), None

    def claim(board: str) -> tuple[bool, int, str]:
        dates = [time.date for time in tallied[board].times] if board in tallied else []
        ended = results[board][-1].ended if results[board] else 0
        return slug(board) == chosen, ended, max(dates, default="")

    board = max(boards, key=claim)
    tally = tallied.get(board, best_times.LevelResults(board))
    return boards, _level(context, tally, results[board])


def _level(context: Context, tally: best_times.LevelResults, results: list[Result]) -> Level:
    """Earlier releases tallied games that are long gone, so the tally may know of more."""
    wins = [result for result in results if result.won]
    found = _TRAINING.fullmatch(context.stored(_training_key(tally.board)) or "")
    training = None
    if found and found[1] in TRAINABLE:
        training = Training(found[1], found[2] == "slow", int(found[3]))
    played, won = max(tally.played, len(results)), max(tally.won, len(wins))
    return Level(tally.board, played, won, results, _best(context, tally, wins), training)


def _best(context: Context, tally: best_times.LevelResults, wins: list[Result]) -> list[Best]:
    fastest = sorted(wins, key=lambda win: win.milliseconds)[: best_times.KEPT_TIMES]
    saved = context.finished({win.identity for win in fastest}.__contains__)
    links = {game.identity: game.link for game in saved}
    best, unmatched = [], list(tally.times)
    for win in fastest:
        figures = win.milliseconds, win.solved
        if twin := next((time for time in unmatched if time[:2] == figures), None):
            unmatched.remove(twin)
        days_ago = round((context.now * 1000 - win.ended) / _DAY)
        date = twin.date if twin else calendar.days_before(context.today, days_ago)
        best.append(Best(*figures, date, links.get(win.identity, "")))
    best += [Best(*time, link="") for time in unmatched]
    return sorted(best, key=lambda each: each.milliseconds)[: best_times.KEPT_TIMES]


def _training_key(board: str) -> str:
    return f"settings/trained/{board}"
