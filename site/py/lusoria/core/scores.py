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
    draws: int = 0
    """First places that were shared. Some games count them among the wins too."""
    outright_wins: int = 0
    called_off: int = 0
    winning_moves: int = 0
    """The moves of the games that it won."""

    @property
    def wins(self) -> int:
        return sum(self.wins_by_seat)

    @property
    def losses(self) -> int:
        return self.games - self.outright_wins - self.draws

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def mean_place(self) -> float:
        return sum(place * count for place, count in enumerate(self.places, 1)) / max(self.games, 1)

    @property
    def merit(self) -> tuple[float, ...]:
        """Higher is better. Fewer moves are a merit only in games that were won."""
        outright, points, forfeits = (
            total / max(self.games, 1) for total in (self.outright_wins, self.points, self.forfeits)
        )
        results = self.games > 0, self.win_rate, outright, -self.mean_place
        return *results, forfeits < 1, points, -forfeits, -self.winning_moves / max(self.wins, 1)

    def rate_text(self) -> str:
        return f"{self.win_rate:.1%}"

    def interval_text(self) -> str:
        low, high = interval(self.wins, self.games)
        return f"{low:.1%} to {high:.1%}"


class Measure(NamedTuple):
    """A figure to watch while improving a bot: `total` of a tally, for each of its games."""

    label: str
    total: Callable[[Tally], int]
    is_rate: bool = True
    """Whether `total` counts games, so that the figure is a percentage."""
    is_cost: bool = False
    """Whether lower is better."""

    def of(self, tally: Tally) -> float:
        return self.total(tally) / max(tally.games, 1)

    def text(self, tally: Tally) -> str:
        return f"{self.of(tally):.1%}" if self.is_rate else f"{self.of(tally):,.1f}"


WON = Measure("won", lambda tally: tally.outright_wins)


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
