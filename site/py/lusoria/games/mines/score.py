"""The figures of a finished game."""

from functools import lru_cache
from typing import NamedTuple

from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.rules import State


class Score(NamedTuple):
    won: bool
    milliseconds: int | None
    """None for a game that was not timed, such as a bot's."""
    bbbv: int
    solved: int
    """The part of the 3BV that these moves cleared."""
    clicks: int

    def figures(self) -> dict[str, str]:
        """
        >>> list(Score(True, 20_000, 30, 30, 40).figures().values())
        ['20.00 s', '30', '1.50', '75%']
        """
        return {
            "Time": "–" if self.milliseconds is None else seconds_text(self.milliseconds),
            "3BV": str(self.bbbv) if self.solved == self.bbbv else f"{self.solved}/{self.bbbv}",
            "3BV/s": rate_text(self.solved, self.milliseconds or 0),
            "Efficiency": f"{self.solved / self.clicks:.0%}" if self.clicks else "–",
        }


@lru_cache(maxsize=1)
def score_of(end: State, move_count: int, attempt: Attempt) -> Score:
    grid, layout = end.grid, end.layout or 0
    return Score(
        end.status == "won",
        attempt.milliseconds if attempt.timed else None,
        rules.bbbv(grid, layout),
        rules.bbbv(grid, layout, end.opened) - rules.bbbv(grid, layout, end.setup.opened),
        sum(attempt.clicks) if attempt.clicks else move_count + attempt.idle_clicks,
    )


def clicks_of(timeline: MinesTimeline, attempt: Attempt) -> Clicks:
    """As a replay file counted them, or else from the moves, with idle clicks as left ones."""
    if attempt.clicks:
        return attempt.clicks
    moves = timeline.moves
    flags = sum(move.kind == "flag" for move in moves)
    chords = sum(
        bool(before.opened & before.grid.bit(move.x, move.y))
        for before, move in zip(timeline.states(), moves, strict=False)
    )
    return Clicks(len(moves) - flags - chords + attempt.idle_clicks, flags, chords)


def seconds_text(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.2f} s"


def rate_text(bbbv: int, milliseconds: int) -> str:
    return f"{bbbv * 1000 / milliseconds:.2f}" if milliseconds else "–"
