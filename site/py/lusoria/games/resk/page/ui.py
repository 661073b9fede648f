"""What the page remembers besides the game, and what its views are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lusoria.core.timeline import Timeline
from lusoria.games.resk.orders import (
    CONNECT,
    INSURGENCY,
    Move,
    Order,
    connect,
    disconnect,
    insurgency,
    move,
)
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.state import Setup, State
from lusoria.ui.actions import Common
from lusoria.ui.events import Act
from lusoria.ui.reaction import Reaction
from lusoria.ui.view import Mark

ReskTimeline = Timeline[Setup, State, Move]

PERSON, NOBODY = "person", ""
"""Besides a built-in bot's name, who may hold a seat. A replay's seats are nobody's."""
BotsMode = Literal["idle", "stepping", "working", "rushing"]
"""How bots play while no person does: not at all; a turn at a time, as it is watched; ahead of
the replay, in the worker; or in the worker, with the cursor kept at the end."""

KEYS = {
    "n": Act(Common.DIALOG, "new"),
    "Escape": Act(Action.CANCEL),
}
TURN_KEYS = {
    "a": Act(TurnAction.BULK, "attack"),
    "x": Act(TurnAction.BULK, "expand"),
    "v": Act(TurnAction.BULK, "advance"),
    "e": Act(TurnAction.BULK, "end"),
    "b": Act(TurnAction.AUTO),
    "c": Act(Common.DIALOG, "cards"),
    "+": Act(TurnAction.NUDGE, "1"),
    "=": Act(TurnAction.NUDGE, "1"),
    "-": Act(TurnAction.NUDGE, "-1"),
    "1": Act(TurnAction.COMMIT, "1"),
    "5": Act(TurnAction.COMMIT, "5"),
    "0": Act(TurnAction.COMMIT, "0"),
}


class Aim(NamedTuple):
    """An order in the making: a tile, then perhaps a target and an amount."""

    tile: int | None = None
    target: int | None = None
    amount: int = 0
    card: str = ""

    @property
    def order(self) -> Order | None:
        """The order that it has come to, once it lacks nothing."""
        if self.tile is None:
            return None
        if self.card and self.card != CONNECT:
            return (insurgency if self.card == INSURGENCY else disconnect)(self.tile)
        if self.target is None:
            return None
        if self.card:
            return connect(self.tile, self.target)
        return move(self.tile, self.target, self.amount)


class Highlights(NamedTuple):
    """The moments of the first `length` moves that the scrubber marks."""

    length: int = 0
    cards: tuple[tuple[int, str], ...] = ()
    """The cursor after each card, and its verb."""
    falls: tuple[tuple[int, int], ...] = ()
    """The cursor after each elimination, and the seat."""
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Ui:
    holders: tuple[str, ...]
    stop_when_decided: bool = False
    aim: Aim = field(default_factory=Aim)
    bots: BotsMode = "idle"
    unlearnt: frozenset[str] = frozenset()
    """The lessons that tips are still to teach."""
    highlights: Highlights = field(default_factory=Highlights)

    def is_persons_turn(self, state: State) -> bool:
        return not state.over and self.holders[state.seat] == PERSON

    def persons(self, seats: Sequence[int]) -> list[int]:
        """Those of `seats` that people hold."""
        return [seat for seat in seats if self.holders[seat] == PERSON]


class LogEntry(NamedTuple):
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
    story: Sequence[LogEntry]
    """The latest moves before the cursor, newest first."""


ReskReaction = Reaction[Setup, State, Move, Ui]
