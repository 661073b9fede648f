"""One game between bots, move by move. It knows no transport: callers fetch the answers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple

from lusoria.core.arena import Arena, Bot, Result, Seen
from lusoria.core.game import State
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.record import Move, Record, Setup
from lusoria.core.rng import Rng, seeded

FORFEITS_TO_RETIRE = 3


class Forfeit(NamedTuple):
    seat: int
    move_number: int
    reason: str


class Match(Generic[Setup, State, Move, Seen]):
    """While `seat` is not None, give `seen()` to that seat's bot, then `submit` or `forfeit`."""

    def __init__(
        self, arena: Arena[Setup, State, Move, Seen], setup: Setup, seed: int | str
    ) -> None:
        self.arena = arena
        self.setup = setup
        self.state = arena.game.start(setup)
        self.moves: list[Move] = []
        self.forfeits: list[Forfeit] = []
        # A generator's state gives away what seeded it, so a bot's is one step from the seed.
        self.seat_rngs = [
            Rng(seeded(seed, "seat", seat).getrandbits(64)) for seat in range(len(arena.seats))
        ]
        self._chance = seeded(seed, "chance")
        self._forfeited_by: int | None = None

    @property
    def seat(self) -> int | None:
        """The seat to ask next, or None when the match is over."""
        stopped = (
            self._forfeited_by is not None
            or len(self.moves) >= RECORD_MOVES
            or self.arena.is_called_off(self.state, len(self.moves))
        )
        return None if stopped else self.arena.game.to_move(self.state)

    @property
    def is_called_off(self) -> bool:
        """Whether a limit on moves stopped the match while a seat could still move."""
        could_go_on = self._forfeited_by is None and self.arena.game.to_move(self.state) is not None
        return could_go_on and self.seat is None

    def seen(self) -> Seen:
        seat = self._seat_to_move()
        return self.arena.observe(self.state, seat, self.seat_rngs[seat])

    def submit(self, answer: object) -> None:
        """Play a bot's answer. A bad one raises `LusoriaError` and changes nothing."""
        self._seat_to_move()
        self._play(self.arena.read_move(self.state, answer, self._chance))
        self._play_for_retired_seats()

    def forfeit(self, reason: str, answer: object = None) -> None:
        """Rule against the seat to move: it loses the turn or the game, as the arena says."""
        seat = self._seat_to_move()
        self.forfeits.append(Forfeit(seat, len(self.moves), reason))
        stand_in = self.arena.stand_in(self.state, answer)
        if stand_in is None:
            self._forfeited_by = seat
            return
        self._play(stand_in)
        self._play_for_retired_seats()

    def is_retired(self, seat: int) -> bool:
        """Whether `seat` has forfeited so often that it is asked no more."""
        return sum(forfeit.seat == seat for forfeit in self.forfeits) >= FORFEITS_TO_RETIRE

    def record(self, ruling: str = "") -> Record[Setup, Move]:
        return Record(self.arena.game.name, self.setup, tuple(self.moves), ruling=ruling)

    def result(self) -> Result:
        result = self.arena.result(self.state, self._forfeited_by)
        return result if self.arena.counts_moves else result._replace(moves=len(self.moves))

    def play_out(self, bots: Sequence[Bot[Seen]]) -> Result:
        """Finish the match with trusted bots, one for each seat. Their faults are raised."""
        while (seat := self.seat) is not None:
            self.submit(bots[seat](self.seen()))
        return self.result()

    def _seat_to_move(self) -> int:
        seat = self.seat
        if seat is None:
            raise RuntimeError("the match is over")
        return seat

    def _play(self, move: Move) -> None:
        self.state = self.arena.game.play(self.state, move)
        self.moves.append(move)

    def _play_for_retired_seats(self) -> None:
        while self.forfeits and (seat := self.seat) is not None and self.is_retired(seat):
            stand_in = self.arena.stand_in(self.state, None)
            if stand_in is None:
                self._forfeited_by = seat
            else:
                self._play(stand_in)


AnyMatch = Match[Any, Any, Any, Any]


def in_batches(moves: Iterable[Move], first: int, most: int) -> Iterator[tuple[Move, ...]]:
    """Bots' moves in batches that double, so that watching begins at once and then costs little.

    >>> list(in_batches("abcdefgh", 1, 3))
    [('a',), ('b', 'c'), ('d', 'e', 'f'), ('g', 'h')]
    """
    rest, size = iter(moves), first
    while batch := tuple(islice(rest, size)):
        yield batch
        size = min(size * 2, most)
