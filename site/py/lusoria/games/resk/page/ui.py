"""What the page remembers besides the game, and what its views are shown."""

from collections.abc import Mapping, Sequence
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
from lusoria.games.resk.state import PERSON, Setup, State
from lusoria.ui.actions import Common
from lusoria.ui.company import Company
from lusoria.ui.events import Act
from lusoria.ui.reaction import Reaction
from lusoria.ui.view import Mark

ReskTimeline = Timeline[Setup, State, Move]

NOBODY = ""
"""Holds a replay's seats. Any other holder is `PERSON` or a built-in bot's name."""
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


class Spell(NamedTuple):
    """From the move at `cursor` on, `holder` made the moves of `seat`."""

    cursor: int
    seat: int
    holder: str


class Strike(NamedTuple):
    """Troops of `seat` have just come from `source` to a tile that was not theirs."""

    turn: int
    seat: int
    source: int
    is_fight: bool


@dataclass(frozen=True)
class Ui:
    holders: tuple[str, ...]
    stop_when_decided: bool = False
    spells: tuple[Spell, ...] = ()
    """Wherever someone other than the setup's name has moved for a seat."""
    own_from: int = 0
    """The moves before this cursor were made on another device."""
    company: Company | None = None
    begun: int = 0
    """The last turn that a person has taken up, where several share the device."""
    strikes: Mapping[int, Strike] = field(default_factory=dict)
    """By target."""
    is_live: bool = False
    """Whether the cursor is following moves that have just been made."""
    aim: Aim = field(default_factory=Aim)
    bots: BotsMode = "idle"
    unlearnt: frozenset[str] = frozenset()
    """The lessons that tips are still to teach."""
    highlights: Highlights = field(default_factory=Highlights)

    def is_persons_turn(self, state: State) -> bool:
        """Whether someone at this device is up."""
        is_here = self.company is None or self.company.seat == state.seat
        return not state.over and self.holders[state.seat] == PERSON and is_here

    def shares_device(self, state: State) -> bool:
        return not self.company and len(self.persons(state.survivors)) > 1

    def awaits_hand_over(self, state: State) -> bool:
        is_untouched = state.turn > self.begun and not state.turn_actions
        return is_untouched and self.is_persons_turn(state) and self.shares_device(state)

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
    captions: Sequence[str]
    """For each seat, who has played it."""
    result: str
    """How the game stands, as this viewer is told it."""


ReskReaction = Reaction[Setup, State, Move, Ui]
