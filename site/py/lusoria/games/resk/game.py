"""Resk behind the interface that every game shares."""

from collections.abc import Callable, Sequence

from lusoria.core.game import Status
from lusoria.core.record import Record
from lusoria.core.seated import SeatedGame
from lusoria.core.text import counted
from lusoria.games.resk import packing, rules
from lusoria.games.resk.options import new_setup
from lusoria.games.resk.orders import Move
from lusoria.games.resk.position import bare
from lusoria.games.resk.state import PERSON, SEATS, SEEDS, Setup, State, standings, title


class Resk(SeatedGame[Setup, State, Move]):
    name = "resk"
    seat_names = tuple(map(title, SEATS))
    most_people = len(SEATS)

    def start(self, setup: Setup) -> State:
        return rules.start(setup)

    def to_move(self, state: State) -> int | None:
        return None if state.over else state.seat

    def play(self, state: State, move: Move) -> State:
        return rules.play(state, move)

    def status(self, state: State) -> Status:
        if state.over:
            return "finished"
        return "playing" if state.turn or state.queue else "new"

    def summary(self, state: State) -> str:
        if not state.round:
            return "The opening"
        return f"Round {state.round}: {verdict(state)}" if not state.over else verdict(state)

    def position(self, state: State) -> Record[Setup, Move]:
        return Record(self.name, Setup.at(bare(state)))

    def restart(self, setup: Setup, state: State) -> Record[Setup, Move]:
        return Record(self.name, setup)

    def for_friends(self, people: int, chance: int) -> Setup:
        return new_setup({"players": str(people)}, [PERSON] * people, chance % SEEDS)

    def people(self, setup: Setup) -> tuple[int, ...]:
        return tuple(seat for seat in setup.order if setup.names[seat] == PERSON)

    def winners(self, end: State) -> tuple[int, ...]:
        return tuple(row.seat for row in standings(end) if row.place == 1)

    def pack(self, setup: Setup, moves: Sequence[Move]) -> bytes:
        return packing.pack(setup, moves)

    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[Move, ...]]:
        return packing.unpack(data)


def verdict(state: State, name: Callable[[int], str] = title) -> str:
    """Who leads or has won, such as "Red wins with 300 tiles"."""
    first = [row for row in standings(state) if row.place == 1]
    *others, last = (name(row.seat) for row in first)
    tiles = counted(first[0].tiles, "tile")
    if not others:
        return f"{last} {'wins' if state.is_decided else 'leads'} with {tiles}"
    prize = "first place" if state.over else "the lead"
    return f"{', '.join(others)} and {last} share {prize} with {tiles} each"


GAME = Resk()
