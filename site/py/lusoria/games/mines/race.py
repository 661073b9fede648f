"""Two players on one board, by link: the challenge, the reply, and each one's progress."""

from bisect import bisect_right
from typing import NamedTuple

from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt, Rival
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline, cleared_percent
from lusoria.games.mines.rules import Setup

_MOST_POINTS = 1000


class Point(NamedTuple):
    milliseconds: int
    bbbv: int
    percent: int
    """Of the safe cells. Unlike 3BV, a player can count these on their own board."""


class RaceResult(NamedTuple):
    """One finished game of a race."""

    won: bool
    attempt: Attempt
    curve: tuple[Point, ...]
    """From the start to the end: a point for each move, or for every few of a very long game."""

    def percent_at(self, milliseconds: int) -> int:
        reached = bisect_right(self.curve, milliseconds, key=lambda point: point.milliseconds)
        return self.curve[reached - 1].percent


def can_race(timeline: MinesTimeline, attempt: Attempt) -> bool:
    """Whether this is a whole game, from a covered board to its end, with every move timed."""
    setup = timeline.setup
    is_whole = timeline.end.is_over and not setup.opened | setup.flags
    return is_whole and bool(attempt.move_times(len(timeline.moves)))


def challenge(timeline: MinesTimeline, attempt: Attempt) -> MinesRecord:
    """The board of a won game, covered and marked where the winner began, with them as rival."""
    end = timeline.end
    setup = GAME.restart(timeline.setup, end).setup
    first = next((x, y) for kind, x, y, _ in timeline.moves if kind == "open")
    if first != end.start:
        setup = setup._replace(start=first, no_guess=False, logic="")
    return Record(GAME.name, setup, notes=Attempt(rival=_as_rival(timeline, attempt)).pack())


def other_side(timeline: MinesTimeline, attempt: Attempt, watched: bool) -> MinesRecord:
    """The rival's game with this one as its rival: a reply, or a game to watch from its start."""
    assert attempt.rival is not None
    moves, theirs = attempt.rival
    notes = theirs._replace(rival=_as_rival(timeline, attempt), watched=watched).pack()
    return Record(GAME.name, timeline.setup, moves, len(moves) if watched else 0, notes)


def rivals_run(setup: Setup, rival: Rival) -> RaceResult | None:
    """None where the rival's moves are no whole game on this board."""
    try:
        timeline = Timeline.of(GAME, Record(GAME.name, setup, rival.moves))
    except IllegalMove:
        return None
    return run(timeline, rival.attempt) if can_race(timeline, rival.attempt) else None


def run(timeline: MinesTimeline, attempt: Attempt) -> RaceResult:
    end, times = timeline.end, attempt.times
    curve, stride = [Point(0, 0, 0)], len(times) // _MOST_POINTS + 1
    for count, state in enumerate(timeline.states()):
        if count and (len(times) - count) % stride == 0:
            solved = rules.bbbv(end.grid, end.layout or 0, state.opened)
            curve.append(Point(times[count - 1], solved, cleared_percent(state)))
    return RaceResult(end.status == "won", attempt, tuple(curve))


def _as_rival(timeline: MinesTimeline, attempt: Attempt) -> Rival:
    moves = tuple(move._replace(layout=None) for move in timeline.moves)
    return Rival(moves, attempt._replace(ranked=False, daily=0, rival=None, watched=False))
