"""How bots play a game: what a seat sees, what it may answer, and who won."""

import importlib.util
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from lusoria.core.game import Game, State
from lusoria.core.record import Move, Setup
from lusoria.core.rng import Rng
from lusoria.core.scores import WON, Goal, Measure, Tally
from lusoria.core.toolkit import Options

Seen = TypeVar("Seen")
Bot = Callable[[Seen], object]
"""From what a seat sees to an answer made of strings, numbers, lists and (named) tuples."""


class Result(NamedTuple):
    """How a match ended, with one entry for each seat. Seats that tie share a place."""

    won: tuple[bool, ...]
    places: tuple[int, ...]
    points: tuple[int, ...]
    moves: int


class Arena(ABC, Generic[Setup, State, Move, Seen]):
    game: Game[Setup, State, Move]
    seats: tuple[str, ...]
    """The seats' names, by number."""
    bots: Mapping[str, Callable[[], Bot[Seen]]]
    """The built-in bots, weakest first. Each call makes one, fresh for a game."""
    opponent = "best"
    """The built-in bot that fills an empty seat."""
    seen_type: type[Seen]
    """A frozen dataclass with a field `random`. Its docstrings are the bot writer's reference."""
    counts_moves = True
    """False where a state cannot tell `Result.moves`: the match then counts those it recorded."""
    seat_titles: tuple[str, ...] = ()
    """What a picture's viewer would call the seats, where that is not `seats`."""
    goals: tuple[Goal, ...] = ()
    workshop_options: tuple[str, ...] = ()
    """The names of the toolkit's options that the workshop's settings offer."""
    rule_modules: tuple[str, ...] = ("seen", "game", "rules")
    """The game's modules that solve nothing, which a bot may import under the house rule."""
    solver_methods: tuple[str, ...] = ()
    """The methods of `seen` that ask a solver."""

    def seats_with(self, options: Options) -> tuple[str, ...]:
        """The first of `seats`, as many as a game with these options has."""
        return self.seats

    def default_games(self, options: Options) -> int:
        """How many games a batch has when nobody says."""
        return 100

    @abstractmethod
    def setup(self, options: Options, number: int, names: Sequence[str], rng: Rng) -> Setup:
        """The setup of game `number` (from 0) of a batch, with `names` in the seats."""

    def open_seed(self, setup: Setup, seed: int, number: int) -> tuple[Setup, int] | None:
        """In a game with no secrets: `setup` with the match's seed recorded in it, and that seed.

        The page can then play game `number` of the batch again. None keeps the seed secret.
        """
        return None

    @abstractmethod
    def observe(self, state: State, seat: int, rng: Rng) -> Seen:
        """All that `seat` may know and nothing more, with `rng` as its `random`."""

    @abstractmethod
    def read_move(self, state: State, answer: object, chance: Rng) -> Move:
        """Turn any answer into a move, or raise `BadInput` or `IllegalMove`.

        An answer means the same after a trip through JSON. Whatever chance decides at this
        move is drawn from `chance` and recorded in the move.
        """

    def stand_in(self, state: State, answer: object) -> Move | None:
        """The move made for a seat that failed to answer well. None forfeits the whole game."""
        return None

    def is_called_off(self, state: State, move_count: int) -> bool:
        """Whether to stop a game that its rules would let go on for ever."""
        return False

    @abstractmethod
    def result(self, state: State, forfeited_by: int | None) -> Result: ...

    def explain(self, state: State, moves: Sequence[Move]) -> str:
        """Why a bot that never forfeited has not won, in a sentence or two, or nothing."""
        return ""

    def measure(self, tally: Tally, opponent: str) -> Measure:
        """The figure that a bot with these results can improve next."""
        return WON


AnyArena = Arena[Any, Any, Any, Any]


def bot_from_module(name: str) -> Bot[Any]:
    """The `move` of a bot file that ships with a game, run afresh so that it has no memory."""
    spec = importlib.util.find_spec(name)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(name)
    module = importlib.util.module_from_spec(spec)
    exec(spec.loader.get_code(name), vars(module))  # type: ignore[attr-defined]
    move: Bot[Any] = module.move
    return move
