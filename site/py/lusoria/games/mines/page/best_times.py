"""Best times and win rates, kept in the browser under one key for each level.

Games are counted for each device that played them. Merging takes the larger count of each, so
importing adds another device's games, and importing twice adds nothing.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import stored_json
from lusoria.games.mines.game import title
from lusoria.games.mines.rules import GRADES, LEVELS, Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

KEPT_TIMES = 5
RANKING_RULE = "Games with undo, a hint or the odds are left out."
_LARGEST = 10**10
BOARDS = {
    title(setup).lower(): setup
    for level in LEVELS.values()
    for setup in (
        Setup(*level),
        Setup(*level, no_guess=True),
        *(Setup(*level, no_guess=True, logic=grade) for grade in GRADES),
    )
}


class Time(NamedTuple):
    milliseconds: int
    bbbv: int
    date: str


class Tally(NamedTuple):
    device: str
    played: int
    won: int


class LevelResults(NamedTuple):
    board: str
    times: tuple[Time, ...] = ()
    tallies: tuple[Tally, ...] = ()

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.tallies)

    @property
    def won(self) -> int:
        return sum(tally.won for tally in self.tallies)

    @property
    def win_rate(self) -> str:
        return f"{self.won / self.played:.0%} of {self.played:,}"

    def merged(self, times: Iterable[Time], tallies: Iterable[Tally]) -> "LevelResults":
        # In sorted order, a device's largest tally comes last and is the one that stays.
        largest = {tally.device: tally for tally in sorted((*self.tallies, *tallies))}
        best = sorted({*self.times, *times})[:KEPT_TIMES]
        return LevelResults(self.board, tuple(best), tuple(largest.values()))


def load(context: Context, changed: Iterable[LevelResults] = ()) -> tuple[LevelResults, ...]:
    """The levels that have been played, with `changed` in place of what is stored."""
    fresh = {level.board: level for level in changed}
    results = (fresh.get(board) or stored(context, board) for board in BOARDS)
    return tuple(level for level in results if level.played)


def count_game(
    context: Context, setup: Setup, winning_time: Time | None
) -> tuple[LevelResults, list[Store]]:
    """The level's results with one more game, and what stores it."""
    device = context.stored("device") or f"{context.seed:x}"
    level = stored(context, title(setup).lower())
    own = next((tally for tally in level.tallies if tally.device == device), Tally(device, 0, 0))
    times = [winning_time] if winning_time else []
    level = level.merged(times, [Tally(device, own.played + 1, own.won + len(times))])
    return level, [Store("device", device), store(level)]


def store(level: LevelResults) -> Store:
    return Store(f"times/{level.board}", json.dumps(_to_json(level)))


def merged(board: str, mine: str | None, theirs: str) -> str | None:
    """For a backup. None if `theirs` holds no results."""
    other = _parse(board, theirs)
    return (
        store(_parse(board, mine).merged(other.times, other.tallies)).text if other.played else None
    )


def stored(context: Context, board: str) -> LevelResults:
    return _parse(board, context.stored(f"times/{board}"))


def _parse(board: str, text: str | None) -> LevelResults:
    try:
        return from_json(board, stored_json(text))
    except BadInput:
        return LevelResults(board)


def _to_json(level: LevelResults) -> dict[str, object]:
    return {
        "times": [time._asdict() for time in level.times],
        "games": [tally._asdict() for tally in level.tallies],
    }


def from_json(board: str, value: object) -> LevelResults:
    if board not in BOARDS:
        raise BadInput(f"These best times name {quote(board)}, which is not a level.")
    match value:
        case {"times": list(times), "games": list(games)}:
            return LevelResults(board).merged(
                [_time(board, time) for time in times], [_tally(board, game) for game in games]
            )
    raise BadInput(f"In these best times, {board} lacks its list of times or of games.")


def _time(board: str, value: object) -> Time:
    match value:
        case {"milliseconds": int(milliseconds), "bbbv": int(bbbv), "date": str(date)} if (
            0 <= milliseconds < _LARGEST and 0 < bbbv < _LARGEST and _is_label(date)
        ):
            return Time(milliseconds, bbbv, date)
    raise BadInput(f"In these best times, {board} has a damaged time: {quote(value)}.")


def _tally(board: str, value: object) -> Tally:
    match value:
        case {"device": str(device), "played": int(played), "won": int(won)} if (
            0 <= won <= played < _LARGEST and _is_label(device)
        ):
            return Tally(device, played, won)
    raise BadInput(f"In these best times, {board} has a damaged count: {quote(value)}.")


def _is_label(text: str) -> bool:
    return len(text) <= 32 and text.isascii()
