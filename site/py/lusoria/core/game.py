"""The rules of a game, as pure functions over frozen state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeVar

from lusoria.core.record import Move, Record, Setup

State = TypeVar("State")
Status = Literal["new", "playing", "won", "lost", "finished"]


class Game(ABC, Generic[Setup, State, Move]):
    """Setups, states and moves are immutable, compare by value and can be pickled."""

    name: str
    version = 3
    """The format in which links are written. `unpack` reads every released one."""

    @abstractmethod
    def start(self, setup: Setup) -> State: ...

    @abstractmethod
    def to_move(self, state: State) -> int | None:
        """The seat whose turn it is, from 0, or None when nobody can move."""

    @abstractmethod
    def play(self, state: State, move: Move) -> State:
        """The state after `move`. Raises `IllegalMove` with the reason."""

    @abstractmethod
    def status(self, state: State) -> Status: ...

    @abstractmethod
    def summary(self, state: State) -> str:
        """A few words that tell this game from others in a list, and spoil nothing."""

    @abstractmethod
    def position(self, state: State) -> Record[Setup, Move]:
        """This position without the moves that led to it."""

    @abstractmethod
    def restart(self, setup: Setup, state: State) -> Record[Setup, Move]:
        """The same board from the start. `state` holds what chance has decided since."""

    @abstractmethod
    def pack(self, setup: Setup, moves: Sequence[Move]) -> bytes: ...

    @abstractmethod
    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[Move, ...]]:
        """Undo `pack`. Any bytes at all give a setup that starts, or raise `BadInput`."""


AnyGame = Game[Any, Any, Any]
