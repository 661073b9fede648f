"""Goals to beat. The built-in `best` plays the same games, and its score is the mark."""

from collections.abc import Callable
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.core.toolkit import Options
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.standings import Tally

MARK = Entrant("best")


class Score(NamedTuple):
    merit: tuple[int, ...]
    """Higher is better, first figure first."""
    text: str


class Goal(NamedTuple):
    title: str
    about: str
    score: Callable[[Tally], Score]
    games: int | None = None
    """None is the arena's own number."""
    options: Options = MappingProxyType({})
    opponent: str | None = None

    def batches(self, game: str, bot: Entrant, seed: int, seconds: float) -> tuple[Batch, Batch]:
        """The bot's games, and the same games for the mark."""
        own = Batch(game, [bot], dict(self.options), seed, seconds, opponent=self.opponent)
        return own, replace(own, entrants=[MARK])

    def is_reached(self, own: Tally, mark: Tally) -> bool:
        """A bot that wins nothing has not reached a goal, however badly the mark did."""
        merit = self.score(own).merit
        return merit[0] > 0 and merit >= self.score(mark).merit


def _wins(tally: Tally) -> Score:
    return Score((tally.wins,), f"{tally.wins:,} of {tally.games:,} won")


def _survivals(tally: Tally) -> Score:
    return Score((tally.places[0],), f"{tally.places[0]:,} of {tally.games:,} survived")


def _points_then_moves(tally: Tally) -> Score:
    text = f"{counted(tally.points, 'point')} in {counted(tally.moves, 'move')}"
    return Score((tally.points, -tally.moves), text)


def _mines(level: str, games: int) -> Goal:
    about = f"Win as many of {games} boards as best does."
    return Goal(level.capitalize(), about, _wins, games, {"level": level})


def _resk(opponent: str) -> Goal:
    about = "Play three of them from each seat, and win as often as best does."
    return Goal(f"Against {opponent}", about, _wins, games=4, opponent=opponent)


GOALS: dict[str, tuple[Goal, ...]] = {
    "mines": (_mines("beginner", 200), _mines("intermediate", 100), _mines("expert", 50)),
    "rota": (
        Goal("The challenge", "Survive 30 slides in each of 50 games against best.", _survivals),
    ),
    "maze": (
        Goal("The collection", "Bank as many points as best, in as few moves.", _points_then_moves),
    ),
    "resk": tuple(map(_resk, ("random", "starter", "turtle", "raider", "best"))),
}
