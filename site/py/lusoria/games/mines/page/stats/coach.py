"""What a run of judged games can honestly be said to show. docs/reference/minesweeper.md says how.

A game is one observation, since the moves within it share a mood and a board.
"""

from collections.abc import Iterator, Sequence
from math import ceil, comb, sqrt
from statistics import median
from typing import NamedTuple

from lusoria.games.mines.page.stats.judgement import EVEN, Judgement, Kind

WINDOW = 50
"""Only so many of the latest games speak for how a person plays now."""
ENOUGH_GAMES = 10
ENOUGH_MEETINGS = 5
"""The games in which a kind must have come up."""
TRAINABLE = ("1-1", "1-2", "1-2-1", "1-2-2-1", "two", "chain", "count")
_SURE = 3.1
"""A standard score."""
_RARE = 0.01 / (len(TRAINABLE) * WINDOW)
"""One chance in a hundred, shared out, since every kind is tested again after every game."""
_CHANGED, _UNUSUAL = 2.33, 0.01
"""A standard score and its chance, for the one thing that was trained."""
_GAME_VARIANCE, _MOVE_VARIANCE = 200, 1100
"""Of the ranks of ordinary moves: what those of one game share, and what each has of its own."""
_NOTICEABLE, _WORTH_TRAINING = 250, 350
_NEVER_MET = Kind()
_HABIT = 3
"""In fewer games, what looks like a misread pattern may be a guess that fell beside one."""


class Game(NamedTuple):
    milliseconds: int
    judgement: Judgement

    def kind(self, name: str) -> Kind:
        return self.judgement.kinds.get(name, _NEVER_MET)


class Weakness(NamedTuple):
    cost: float
    """Milliseconds a game: in longer pauses, or played in games that were then lost to it."""
    name: str
    is_slow: bool
    """Otherwise it goes wrong."""


class Total(NamedTuple):
    cases: int
    errors: int
    pause: float | None
    """The median of each game's median."""


def total(games: Sequence[Game], name: str) -> Total:
    kinds = [game.kind(name) for game in games]
    pauses = [kind.pause for kind in kinds if kind.moves]
    cases, errors = sum(kind.cases for kind in kinds), sum(kind.errors for kind in kinds)
    return Total(cases, errors, median(pauses) if pauses else None)


def weakness(games: Sequence[Game]) -> Weakness | None:
    """The costliest of those that chance does not explain."""
    found = (each for name in TRAINABLE for each in _weaknesses(games, name))
    return max(found, default=None)


def games_needed(games: Sequence[Game], name: str, earlier: Sequence[Game] = ()) -> int:
    """About how many more, at the rate at which that kind has come up in these and the earlier."""
    met, met_earlier = (
        sum(bool(each.kind(name).cases) for each in run) for run in (games, earlier)
    )
    apart = (len(games) + len(earlier)) / max(met + met_earlier, 1)
    return ceil(max(ENOUGH_MEETINGS - met, 0) * max(apart, 1))


def change(before: Sequence[Game], since: Sequence[Game], name: str, is_slow: bool) -> int:
    """1 if it has got better, -1 if worse, and 0 if chance would explain the difference."""
    if is_slow:
        earlier, later = ([kind.extra for kind in _made(part, name)] for part in (before, since))
        if not (earlier and later):
            return 0
        # The Mann-Whitney test.
        lead = sum((old > new) - (old < new) for old in earlier for new in later)
        score = lead / sqrt(len(earlier) * len(later) * (len(earlier) + len(later) + 1) / 3)
        is_clear = abs(score) >= _CHANGED and abs(median(earlier) - median(later)) >= _NOTICEABLE
        return is_clear * (1 if score > 0 else -1)
    old, new = (_games_gone_wrong(part, name) for part in (before, since))
    cases = [total(part, name).cases for part in (before, since)]
    share = cases[0] / (sum(cases) or 1)
    is_better = _tail(old, new, share) < _UNUSUAL
    return is_better - (_tail(new, old, 1 - share) < _UNUSUAL)


def _weaknesses(games: Sequence[Game], name: str) -> Iterator[Weakness]:
    if games_needed(games, name):
        return
    if made := _made(games, name):
        extra = median(kind.extra for kind in made)
        if _slowness(made) >= _SURE and extra >= _WORTH_TRAINING:
            yield Weakness(extra * sum(kind.moves for kind in made) / len(games), name, True)
    wrong = _games_gone_wrong(games, name)
    if wrong < _HABIT:
        return
    others = [total(games, other) for other in ("one", *TRAINABLE) if other != name]
    cases = total(games, name).cases
    share = cases / (cases + sum(other.cases for other in others))
    if _tail(wrong, sum(other.errors for other in others), share) < _RARE:
        lost = sum(game.milliseconds for game in games if game.judgement.lost_at == name)
        yield Weakness(lost / len(games), name, False)


def _slowness(made: Sequence[Kind]) -> float:
    """The standard score of the mean rank. A game with more such moves says more."""
    weighed = [(1 / (_GAME_VARIANCE + _MOVE_VARIANCE / kind.moves), kind.rank) for kind in made]
    lead = sum(weight * (rank - EVEN) for weight, rank in weighed)
    return lead / sqrt(sum(weight for weight, _ in weighed))


def _made(games: Sequence[Game], name: str) -> list[Kind]:
    return [kind for game in games if (kind := game.kind(name)).moves]


def _games_gone_wrong(games: Sequence[Game], name: str) -> int:
    """Guessing twice at one pattern is one failure to see it."""
    return sum(bool(game.kind(name).errors) for game in games)


def _tail(hits: int, others: int, share: float) -> float:
    """The chance of so many hits or more, if each of all these fell in `share` by luck.

    >>> _tail(2, 0, 0.5), _tail(0, 3, 0.5)
    (0.25, 1.0)
    """
    tries = hits + min(others, 10_000)
    fewer = (comb(tries, k) * share**k * (1 - share) ** (tries - k) for k in range(hits))
    return 1.0 - sum(fewer)
