"""A batch of games: who plays, and who sits where in each game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import count
from random import SystemRandom
from typing import Any, Literal, NamedTuple

from lusoria import catalog
from lusoria.core import text
from lusoria.core.arena import AnyArena, Bot
from lusoria.core.errors import BadInput, OverLimit, quote
from lusoria.core.match import AnyMatch, Match
from lusoria.core.rng import seeded
from lusoria.core.scores import Goal
from lusoria.core.toolkit import Options
from lusoria.runner import schedule
from lusoria.runner.bot_file import BotFile

DEFAULT_SECONDS = 3.0
MOST_BOTS = 200
MOST_GAMES = 10**9
_MOST_DEFAULT_GAMES_A_BOT = 165
"""Where tables seat more than two. Every table of twelve bots and four seats is that many."""
_MOST_SECONDS = 86_400


def fresh_seed() -> int:
    """Too large for a bot to find by trying them all."""
    return SystemRandom().getrandbits(48)


def check_bot_count(bots: int) -> None:
    if bots > MOST_BOTS:
        raise OverLimit(f"A batch cannot have more than the limit of {MOST_BOTS} bots.")


def read_seconds(typed: str) -> float:
    """A time limit as a person types it. 0 is none.

    >>> read_seconds("1.5"), read_seconds("off")
    (1.5, 0.0)
    """
    if typed.strip().lower() in ("off", "none"):
        return 0.0
    return text.seconds(typed, "The time limit", most=_MOST_SECONDS)


class Entrant(NamedTuple):
    """A user's file, a function that runs in this process, or else a built-in bot."""

    name: str
    file: BotFile | None = None
    function: Bot[Any] | type | None = None
    """A class is made afresh for each game, and its instance is called."""
    built_in: str = ""
    """Its own name, where that is not `name`."""

    @classmethod
    def of(cls, file: BotFile) -> "Entrant":
        return cls(file.filename.removesuffix(".py"), file)


@dataclass(frozen=True)
class Batch:
    """Every game follows from these and its number alone, so games may be played in any order."""

    game: str
    entrants: Sequence[Entrant]
    options: Options
    seed: int
    seconds: float = DEFAULT_SECONDS
    """The time limit of one call of a bot file. 0 is none."""
    keep: Literal["none", "lost", "all"] = "none"
    """Which games come back with their links. "lost": those that went badly for the first bot."""
    opponent: str | None = None
    """The built-in bot for the empty seats, if not the arena's own choice."""
    keeps_answers: bool = False

    def __post_init__(self) -> None:
        check_bot_count(len(self.entrants))
        for name, file, function, built_in in self.players:
            if file is None and function is None and (built_in or name) not in self.arena.bots:
                raise BadInput(
                    f"There is no bot called {quote(built_in or name)}; "
                    f"give a .py file, a folder of them or one of {', '.join(self.arena.bots)}."
                )

    @property
    def arena(self) -> AnyArena:
        return catalog.entry(self.game).arena

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return self.arena.seats_with(self.options)

    @cached_property
    def players(self) -> tuple[Entrant, ...]:
        """The entrants, then the built-in bots that fill the empty seats."""
        empty_seats = len(self.seats) - len(self.entrants)
        return (*self.entrants, *[Entrant(self.opponent or self.arena.opponent)] * empty_seats)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The players' names, numbered where two are the same."""
        given = [player.name for player in self.players]
        taken = set(given)
        names = []
        for name in given:
            if given.count(name) > 1:
                name = next(new for n in count(1) if (new := f"{name} {n}") not in taken)
            taken.add(name)
            names.append(name)
        return tuple(names)

    @property
    def matches_a_game(self) -> int:
        """In a game for one, every bot plays every board."""
        return len(self.players) if len(self.seats) == 1 else 1

    def default_games(self) -> int:
        """The arena's own number. A tournament rounds it up, to seat every bot everywhere."""
        games, seats = self.arena.default_games(self.options), len(self.seats)
        if seats in (1, len(self.players)):
            return games
        whole = games + -games % schedule.full_length(len(self.players), seats)
        return whole if seats == 2 else min(whole, _MOST_DEFAULT_GAMES_A_BOT * len(self.players))

    def seating(self, number: int) -> tuple[int, ...]:
        """The player in each seat of match `number`."""
        return schedule.seating(len(self.players), len(self.seats), number)

    def match(self, number: int) -> AnyMatch:
        game_number = number // self.matches_a_game
        secret = sha256(f"{self.seed}/{game_number}".encode()).hexdigest()
        names = [self.players[player].name for player in self.seating(number)]
        setup = self.arena.setup(self.options, game_number, names, seeded(secret, "setup"))
        in_the_open = self.arena.open_seed(setup, self.seed, game_number)
        return Match(self.arena, *(in_the_open or (setup, secret)))


def goal_batches(
    goal: Goal, game: str, bot: Entrant, seed: int, seconds: float
) -> tuple[Batch, Batch]:
    """The bot's games, and the same games for `best`."""
    own = Batch(game, [bot], dict(goal.options), seed, seconds, opponent=goal.opponent)
    return own, replace(own, entrants=[Entrant("best")])
