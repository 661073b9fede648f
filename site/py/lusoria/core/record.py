"""The one shape of a stored game: link, undo, redo, replay, autosave and file."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

Setup = TypeVar("Setup")
Move = TypeVar("Move")


class Party(NamedTuple):
    """The people of a match by link, in the order of their seats' turns, and their series.

    `wins` are those of the `played` games that came before this one.
    """

    names: tuple[str, ...]
    wins: tuple[int, ...]
    played: int = 0


@dataclass(frozen=True)
class Record(Generic[Setup, Move]):
    """A setup and the moves made from it, chance included.

    The last `undone` moves lie after the cursor, ready for redo. `notes` is what the page keeps
    beside a game and no rule reads, such as a clock. `identity` is the same in every link of one
    player's game, however far it has gone, and 0 where there is none. `ruling` says what the
    moves of a game between bots cannot: who forfeited or was called off, why, and who won.
    A `party` makes the game a match by link, in which each device moves for one seat.
    """

    game: str
    setup: Setup
    moves: tuple[Move, ...] = ()
    undone: int = 0
    notes: bytes = b""
    identity: int = 0
    ruling: str = ""
    party: Party | None = None
