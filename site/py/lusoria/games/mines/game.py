"""Minesweeper behind the interface that every game shares."""

from collections.abc import Sequence

from lusoria.core.game import Game, Status
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.mines import packing, rules
from lusoria.games.mines.rules import Move, Setup, State

MinesRecord = Record[Setup, Move]
MinesTimeline = Timeline[Setup, State, Move]


class Mines(Game[Setup, State, Move]):
    name = "mines"

    def start(self, setup: Setup) -> State:
        return rules.start(setup)

    def to_move(self, state: State) -> int | None:
        return None if state.is_over or state.setup.clues else 0

    def play(self, state: State, move: Move) -> State:
        return rules.play(state, move)

    def status(self, state: State) -> Status:
        return state.status

    def summary(self, state: State) -> str:
        return f"{title(state.setup)}, {cleared_percent(state)}% cleared"

    def position(self, state: State) -> MinesRecord:
        setup = state.setup._replace(
            layout=state.layout, start=state.start, opened=state.opened, flags=state.flags
        )
        return Record(self.name, setup)

    def restart(self, setup: Setup, state: State) -> MinesRecord:
        if setup.clues:
            return Record(self.name, setup)
        board = setup._replace(
            layout=state.layout, start=state.start, opened=0, flags=0, abandoned=False
        )
        return Record(self.name, board)

    def pack(self, setup: Setup, moves: Sequence[Move]) -> bytes:
        return packing.pack(setup, moves)

    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[Move, ...]]:
        return packing.unpack(data)


def title(setup: Setup) -> str:
    """
    >>> title(Setup(30, 16, 99, no_guess=True))
    'Expert no-guess'
    >>> title(Setup(20, 10, 40, no_guess=True, logic="deep"))
    '20×10/40 no-guess (deep)'
    """
    board = (setup.level or f"{setup.width}×{setup.height}/{setup.mines}").capitalize()
    if setup.logic:
        return f"{board} no-guess ({setup.logic})"
    return f"{board} no-guess" if setup.no_guess else board


def cleared_percent(state: State) -> int:
    cleared = (state.opened & ~(state.layout or 0)).bit_count() - state.setup.known_mines
    return 100 * cleared // (state.grid.area - state.setup.mines)


def whole_percent(chance: float) -> int:
    """Rounded, except that only a certainty is 0 or 100.

    >>> whole_percent(0.001), whole_percent(0.0), whole_percent(0.999)
    (1, 0, 99)
    """
    return round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


GAME = Mines()
