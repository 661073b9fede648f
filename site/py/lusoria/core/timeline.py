"""A Record with its states: undo, redo and replay are one cursor over the moves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from lusoria.core.errors import IllegalMove
from lusoria.core.game import Game, State, Status
from lusoria.core.limits import check_move_count
from lusoria.core.record import Move, Record, Setup

_FIRST_STRIDE = 4
_MOST_CHECKPOINTS = 256
_UNDECIDED = ("new", "playing")


@dataclass(frozen=True, eq=False)
class Timeline(Generic[Setup, State, Move]):
    """`state` is the game after `cursor` moves, and `end` after all of them.

    A state is kept every few moves. The stride doubles as the game grows, so memory is bounded
    and a seek replays under 1% of a long game.
    """

    game: Game[Setup, State, Move]
    setup: Setup
    moves: tuple[Move, ...] = field(repr=False)
    cursor: int
    state: State = field(repr=False)
    end: State = field(repr=False)
    _checkpoints: tuple[State, ...] = field(repr=False)
    _stride: int = _FIRST_STRIDE
    ruling: str = ""
    """The Record's. It ends the game at its last move, and goes once another move is played."""

    @classmethod
    def of(
        cls, game: Game[Setup, State, Move], record: Record[Setup, Move]
    ) -> Timeline[Setup, State, Move]:
        """Replay `record`. Raises `IllegalMove`, naming the move, if it breaks a rule."""
        start = game.start(record.setup)
        empty = cls(game, record.setup, (), 0, start, start, (start,))
        whole = empty._continued(0, record.moves, cursor=0, numbered=True)
        return replace(whole, ruling=record.ruling).seek(len(record.moves) - record.undone)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.moves)

    @property
    def status(self) -> Status:
        status = self.game.status(self.state)
        return "finished" if self.ruling and self.at_end and status in _UNDECIDED else status

    def record(self, notes: bytes = b"") -> Record[Setup, Move]:
        undone = len(self.moves) - self.cursor
        return Record(self.game.name, self.setup, self.moves, undone, notes, ruling=self.ruling)

    def play(self, *moves: Move) -> Timeline[Setup, State, Move]:
        """Play at the cursor. Moves that were undone are dropped."""
        return self._continued(self.cursor, moves, cursor=self.cursor + len(moves))

    def append(self, *moves: Move) -> Timeline[Setup, State, Move]:
        """Add moves after the last one, and leave the cursor where it is."""
        return self._continued(len(self.moves), moves, cursor=self.cursor)

    def seek(self, cursor: int) -> Timeline[Setup, State, Move]:
        """Put the cursor after that many moves, or as near as there are."""
        cursor = max(0, min(cursor, len(self.moves)))
        return replace(self, cursor=cursor, state=self.state_at(cursor))

    def state_at(self, cursor: int) -> State:
        if cursor == len(self.moves):
            return self.end
        known = cursor - cursor % self._stride
        state = self._checkpoints[known // self._stride]
        if known <= self.cursor <= cursor:
            known, state = self.cursor, self.state
        for move in self.moves[known:cursor]:
            state = self.game.play(state, move)
        return state

    def states(self) -> Iterator[State]:
        """The start, then the state after each move."""
        state = self._checkpoints[0]
        yield state
        for move in self.moves:
            state = self.game.play(state, move)
            yield state

    def _continued(
        self, kept: int, moves: tuple[Move, ...], cursor: int, numbered: bool = False
    ) -> Timeline[Setup, State, Move]:
        """The first `kept` moves and then `moves`. `cursor` is the present one, or the new end."""
        check_move_count(kept + len(moves))
        state, stride, play = self.state_at(kept), self._stride, self.game.play
        checkpoints = list(self._checkpoints[: kept // stride + 1])
        for count, move in enumerate(moves, kept + 1):
            try:
                state = play(state, move)
            except IllegalMove as error:
                if numbered:
                    raise IllegalMove(f"Move {count:,} breaks the rules: {error}") from None
                raise
            if count % stride == 0:
                checkpoints.append(state)
                if len(checkpoints) > _MOST_CHECKPOINTS:
                    checkpoints, stride = checkpoints[::2], stride * 2
        played, shown = self.moves[:kept] + moves, self.state if cursor == self.cursor else state
        return type(self)(
            self.game, self.setup, played, cursor, shown, state, tuple(checkpoints), stride
        )


AnyTimeline = Timeline[Any, Any, Any]
