"""Looking back over a game for the moves that changed its value."""

from typing import NamedTuple

from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Move, Position, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.games.rota.state import Declare, Setup, State, Step

RotaTimeline = Timeline[Setup, State, Step]

_MOST_PLIES = 400


class Mistake(NamedTuple):
    """A move that turned a win into less, or a draw into a loss. `cursor` is just before it."""

    cursor: int
    side: Side
    move: Move
    had: Evaluation
    got: Evaluation


class Played(NamedTuple):
    """A move, with the cursor just before it and the position that it was made in."""

    cursor: int
    position: Position
    move: Move


def last_game(timeline: RotaTimeline, end: int, most: int = _MOST_PLIES) -> list[Played]:
    """The moves of the game that is on the board at cursor `end`, or the last `most` of them."""
    first, steps = end, timeline.moves
    while first > max(0, end - most) and isinstance(steps[first - 1], Move | Declare):
        first -= 1
    position, played = timeline.state_at(first).position, []
    for cursor, step in enumerate(steps[first:end], first):
        if isinstance(step, Move):
            played.append(Played(cursor, position, step))
            position = position.after(step)
    return played


def mistakes(timeline: RotaTimeline) -> tuple[Mistake, ...]:
    """The mistakes of both sides in the last game, in order."""
    return _mistakes_in(last_game(timeline, len(timeline.moves)))


def mistake_at(timeline: RotaTimeline, cursor: int) -> tuple[Mistake, ...]:
    """The move made at `cursor`, if there is one and it is a mistake."""
    is_made = 0 <= cursor < len(timeline.moves)
    return _mistakes_in(last_game(timeline, cursor + 1, 1)) if is_made else ()


def _mistakes_in(played: list[Played]) -> tuple[Mistake, ...]:
    found = []
    for cursor, position, move in played:
        had, got = solver.outcome(position), solver.move_outcome(position, move)
        if got.value < had.value:
            found.append(Mistake(cursor, position.turn, move, had, got))
    return tuple(found)


def fatal(found: tuple[Mistake, ...], loser: Side) -> Mistake | None:
    """The move that threw the game away: after it, `loser` was never again offered a way out."""
    return found[-1] if found and found[-1].side == loser and found[-1].got.value < 0 else None


def practice(timeline: RotaTimeline, mistake: Mistake) -> Record[Setup, Step]:
    """The last game of a run as an ordinary game, with the cursor just before `mistake`."""
    played = last_game(timeline, len(timeline.moves))
    moves, undone = tuple(each.move for each in played), len(timeline.moves) - mistake.cursor
    return Record(timeline.game.name, Setup(start=played[0].position), moves, undone)
