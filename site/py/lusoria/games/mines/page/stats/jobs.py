"""What `#stats` asks of the worker. Each job gives its work in pieces, which are kept at once."""

from collections.abc import Collection, Iterator, Sequence

from lusoria.core import envelope, links
from lusoria.core.errors import LusoriaError
from lusoria.core.timeline import Timeline
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesTimeline
from lusoria.games.mines.page import journal
from lusoria.games.mines.page.journal import Result
from lusoria.games.mines.page.train import progress
from lusoria.games.mines.rules import State
from lusoria.games.mines.score import score_of
from lusoria.ui.saved import SavedGame

Entries = list[tuple[str, Result]]
"""Results, each with its board."""

_LISTED_AT_A_TIME, _JUDGED_AT_A_TIME = 100, 5
_POSITIONS = 5
_UNREADABLE = "?"


def listed(games: Sequence[SavedGame]) -> Iterator[Entries]:
    """The results of games that an earlier release stored, or that a backup brought."""
    for start in range(0, len(games), _LISTED_AT_A_TIME):
        yield [_entry(saved) for saved in games[start : start + _LISTED_AT_A_TIME]]


def judged(board: str, games: Sequence[SavedGame]) -> Iterator[Entries]:
    from lusoria.games.mines.page.stats.judging import judge

    def entry(saved: SavedGame) -> tuple[str, Result]:
        game = _replayed(saved)
        return board, Result(
            saved.identity, 0, judgement=judge(*game).text if game else _UNREADABLE
        )

    for start in range(0, len(games), _JUDGED_AT_A_TIME):
        yield list(map(entry, games[start : start + _JUDGED_AT_A_TIME]))


def positions(name: str, games: Sequence[SavedGame], solved: Collection[str]) -> list[State]:
    """A few unsolved positions in which that reasoning held the player up, the worst last."""
    from lusoria.games.mines.page.stats.judging import held_up

    found: dict[str, State] = {}
    for game in filter(None, map(_replayed, games)):
        for state in held_up(name, *game):
            if (known_as := progress.name_of(progress.exercise(state))) not in solved:
                found.setdefault(known_as, state)
                break
        if len(found) == _POSITIONS:
            break
    return list(found.values())[::-1]


def _entry(saved: SavedGame) -> tuple[str, Result]:
    if game := _replayed(saved):
        timeline, attempt = game
        if board := journal.board_of(timeline.setup, attempt):
            score = score_of(timeline.end, len(timeline.moves), attempt)
            return board, Result.of(saved.identity, saved.time, score)
    return journal.UNCOUNTED, Result(saved.identity, 0)


def _replayed(saved: SavedGame) -> tuple[MinesTimeline, Attempt] | None:
    """None unless it can be read, and was played to its end."""
    try:
        if (found := envelope.find(saved.link)) is None:
            return None
        record = links.from_link(GAME, found)
        timeline = Timeline.of(GAME, record)
    except LusoriaError:
        return None
    is_played_out = timeline.moves and timeline.end.status in ("won", "lost")
    return (timeline, Attempt.unpack(record.notes)) if is_played_out else None
