"""A match by link as one device holds it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lusoria.core import links
from lusoria.core.record import Party, Record
from lusoria.core.seated import IDENTITIES, SeatedGame
from lusoria.core.timeline import AnyTimeline
from lusoria.ui.saved import Turn

AnySeatedGame = SeatedGame[Any, Any, Any]
UNANNOUNCED = -1
"""`told`, while the others may not even know of the game."""


@dataclass(frozen=True, eq=False)
class Held:
    game: AnySeatedGame
    timeline: AnyTimeline
    identity: int
    party: Party
    seat: int | None = None
    """This device's. None where it only watches."""
    told: int = UNANNOUNCED
    """How many of the moves the others have. Those can never be taken back."""
    key: str = ""
    """Where it is stored, once it is."""

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.timeline.moves

    @property
    def people(self) -> tuple[int, ...]:
        return self.game.people(self.timeline.setup)

    @property
    def up(self) -> int | None:
        return self.game.to_move(self.timeline.end)

    @cached_property
    def movers(self) -> list[int | None]:
        """The seat that made each move."""
        return list(map(self.game.to_move, self.timeline.states()))[:-1]

    @property
    def turn(self) -> Turn:
        """Bots answer on the device of whoever moved before them."""
        if self.up is not None and (self.up == self.seat or self.up not in self.people):
            return "yours"
        if self.told < len(self.moves):
            return "unsent"
        return "over" if self.up is None else "theirs"

    @property
    def open_seat(self) -> int | None:
        """The seat that the link invites to: it is up, and nobody has yet played it."""
        is_open = self.up in self.people and self.up not in self.movers and not self.party.played
        return self.up if is_open else None

    @property
    def names(self) -> dict[int, str]:
        return dict(zip(self.people, self.party.names, strict=True))

    @property
    def series(self) -> int:
        """The identity of the first game. Each rematch has the next."""
        return shifted(self.identity, -self.party.played)

    def after_last_move_by(self, *seats: int | None) -> int:
        return max((at for at, seat in enumerate(self.movers, 1) if seat in seats), default=0)

    def named(self, name: str) -> "Held":
        """With `name` for this device's seat."""
        names = (name if seat == self.seat else old for seat, old in self.names.items())
        return replace(self, party=self.party._replace(names=tuple(names)))

    def score(self) -> Party:
        """The series, with this game in it once it is over."""
        if self.up is not None:
            return self.party
        first = self.game.winners(self.timeline.end)
        before = zip(self.people, self.party.wins, strict=True)
        wins = tuple(count + (first == (seat,)) for seat, count in before)
        return Party(self.party.names, wins, self.party.played + 1)

    def rematch(self) -> Record[Any, Any]:
        """Whoever went first goes last. All devices agree on it, so offers may cross."""
        names, wins, played = self.score()
        party = Party((*names[1:], names[0]), (*wins[1:], wins[0]), played)
        setup, identity = self.timeline.setup, shifted(self.identity, 1)
        return Record(self.game.name, setup, identity=identity, party=party)

    def record(self) -> Record[Any, Any]:
        setup = self.timeline.setup
        return Record(self.game.name, setup, self.moves, identity=self.identity, party=self.party)

    def link(self) -> str:
        return links.to_link(self.game, self.record())


def shifted(identity: int, by: int) -> int:
    return (identity - 1 + by) % IDENTITIES + 1
