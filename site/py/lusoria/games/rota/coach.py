"""Looking back over a game for the moves that changed its value."""

from typing import NamedTuple

from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Move, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.games.rota.state import Setup, State, Step

RotaTimeline = Timeline[Setup, State, Step]

_MOST_PLIES = 400


class Mistake(NamedTuple):
    """A move that turned a win into less, or a draw into a loss. `cursor` is just before it."""

    cursor: int
    side: Side
    move: Move
    had: Evaluation
    got: Evaluation


def last_game(timeline: RotaTimeline, end: int, most: int = _MOST_PLIES) -> tuple[Move, ...]:
    """The moves of the game that is on the board at cursor `end`, or the last `most` of them."""
    moves: list[Move] = []
    for step in reversed(timeline.moves[max(0, end - most) : end]):
        if not isinstance(step, Move):
            break
        moves.append(step)
    return tuple(reversed(moves))


def mistakes(timeline: RotaTimeline) -> tuple[Mistake, ...]:
    """The mistakes of both sides in the last game, in order."""
    return _mistakes_in(timeline, *_last_moves(timeline))


def mistake_at(timeline: RotaTimeline, cursor: int) -> tuple[Mistake, ...]:
    """The move made at `cursor`, if there is one and it is a mistake."""
    moves = last_game(timeline, cursor + 1, 1) if cursor >= 0 else ()
    return _mistakes_in(timeline, cursor, moves) if moves else ()


def _mistakes_in(
    timeline: RotaTimeline, first: int, moves: tuple[Move, ...]
) -> tuple[Mistake, ...]:
    position = timeline.state_at(first).position
    found = []
    for cursor, move in enumerate(moves, first):
        had, got = solver.outcome(position), solver.move_outcome(position, move)
        if got.value < had.value:
            found.append(Mistake(cursor, position.turn, move, had, got))
        position = position.after(move)
    return tuple(found)


def fatal(found: tuple[Mistake, ...], loser: Side) -> Mistake | None:
    """The move that threw the game away: after it, `loser` was never again offered a way out."""
    return found[-1] if found and found[-1].side == loser and found[-1].got.value < 0 else None


def practice(timeline: RotaTimeline, mistake: Mistake) -> Record[Setup, Step]:
    """The last game of a run as an ordinary game, with the cursor just before `mistake`."""
    first, moves = _last_moves(timeline)
    setup = Setup(start=timeline.state_at(first).position)
    return Record(timeline.game.name, setup, moves, undone=len(timeline.moves) - mistake.cursor)


def _last_moves(timeline: RotaTimeline) -> tuple[int, tuple[Move, ...]]:
    moves = last_game(timeline, len(timeline.moves))
    return len(timeline.moves) - len(moves), moves
