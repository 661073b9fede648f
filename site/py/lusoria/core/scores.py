"""What one bot's games add up to, and the goals that a game sets for bots."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from lusoria.core.toolkit import Options

_Z_95 = 1.959964


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1.

    >>> [round(end, 3) for end in interval(8, 10)]
    [0.49, 0.943]
    """
    if not games:
        return 0.0, 1.0
    weight = _Z_95 * _Z_95
    middle = (wins + weight / 2) / (games + weight)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return (middle - reach if wins else 0.0), (middle + reach if wins < games else 1.0)


@dataclass
class Tally:
    """One bot's games. `places[0]` counts its first places."""

    name: str
    places: list[int]
    wins_by_seat: list[int]
    games: int = 0
    points: int = 0
    moves: int = 0
    forfeits: int = 0

    @property
    def wins(self) -> int:
        return sum(self.wins_by_seat)

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def mean_place(self) -> float:
        return sum(place * count for place, count in enumerate(self.places, 1)) / max(self.games, 1)

    @property
    def merit(self) -> tuple[float, ...]:
        """Higher is better: wins, then places, then points, then fewer moves."""
        games = max(self.games, 1)
        return self.win_rate, -self.mean_place, self.points / games, -self.moves / games

    def rate_text(self) -> str:
        return f"{self.win_rate:.1%}"

    def interval_text(self) -> str:
        low, high = interval(self.wins, self.games)
        return f"{low:.1%} to {high:.1%}"


class Score(NamedTuple):
    merit: tuple[int, ...]
    """Higher is better, first figure first."""
    text: str


def by_wins(tally: Tally) -> Score:
    return Score((tally.wins,), f"{tally.wins:,} of {tally.games:,} won")


class Goal(NamedTuple):
    """The built-in `best` plays the same games as the bot, and its score is the one to equal."""

    title: str
    about: str
    score: Callable[[Tally], Score] = by_wins
    games: int | None = None
    """None is the arena's own number."""
    options: Options = MappingProxyType({})
    opponent: str | None = None

    def is_reached(self, own: Tally, best: Tally) -> bool:
        """A bot that wins nothing has not reached a goal, however badly `best` did."""
        merit = self.score(own).merit
        return merit[0] > 0 and merit >= self.score(best).merit
