"""What the page remembers besides the game, and what its views are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.core.timeline import Timeline
from lusoria.games.resk.orders import Move
from lusoria.games.resk.state import Setup, State
from lusoria.ui.effects import Effect
from lusoria.ui.view import Mark

ReskTimeline = Timeline[Setup, State, Move]

PERSON, NOBODY = "person", ""
"""Besides a built-in bot's name, who may hold a seat. A replay's seats are nobody's."""


class Aim(NamedTuple):
    """An order in the making: a tile, then perhaps a target and an amount."""

    tile: int | None = None
    target: int | None = None
    amount: int = 0
    card: str = ""


class Highlights(NamedTuple):
    """The moments of the first `length` moves that the scrubber marks."""

    length: int = 0
    cards: tuple[tuple[int, str], ...] = ()
    """The cursor after each card, and its verb."""
    falls: tuple[tuple[int, int], ...] = ()
    """The cursor after each elimination, and the seat."""
    marks: tuple[Mark, ...] = ()


class Ui(NamedTuple):
    holders: tuple[str, ...]
    stop_when_decided: bool = False
    aim: Aim = Aim()
    dialog: str = ""
    is_working: bool = False
    """Whether the worker has been asked for the rest of the game."""
    highlights: Highlights = Highlights()

    def is_persons_turn(self, state: State) -> bool:
        return not state.over and self.holders[state.seat] == PERSON


class Entry(NamedTuple):
    """One line of the readable log."""

    round: int
    seat: int
    text: str
    owners_before: bytes = b""


class Sight(NamedTuple):
    setup: Setup
    state: State
    end: State
    at_end: bool
    story: Sequence[Entry]
    """The latest moves before the cursor, newest first."""


Reaction = tuple[Ui, Sequence[Effect]]
