"""From a finished game to its judgement, and to the positions worth training. For the worker."""

from collections.abc import Iterator, Sequence
from math import dist
from statistics import fmean, median

from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.page.stats.judgement import Judgement, Kind
from lusoria.games.mines.rules import Move, State
from lusoria.games.mines.solver.exercises import grade
from lusoria.games.mines.solver.position import Position
from lusoria.games.mines.steps import NAMES, Step, steps

_PEERS = 7
_FEWEST_PEERS = 3


def judge(timeline: MinesTimeline, attempt: Attempt) -> Judgement:
    moves = timeline.moves
    times = attempt.move_times(len(moves))
    made = list(steps(timeline.setup, moves, times))
    kinds = {name: _kind(name, made, moves) for name in NAMES} if times else {}
    flag_clicks = sum(move.kind == "flag" for move in moves)
    return Judgement(
        *_ending(timeline, made),
        wasted=attempt.idle_clicks + flag_clicks - timeline.end.flags.bit_count(),
        kinds={name: kind for name, kind in kinds.items() if kind.cases},
    )


def held_up(name: str, timeline: MinesTimeline, attempt: Attempt) -> Iterator[State]:
    """Where that reasoning went wrong, and then where it took longest, with no easier move left."""
    made = steps(timeline.setup, timeline.moves, attempt.move_times(len(timeline.moves)))
    cases = (step for step in made if name in (step.name, step.missed))
    for step in sorted(cases, key=lambda step: (not (step.wrong or step.missed), -step.pause)):
        state = _without_easy_moves(step.before)
        if not state.is_over and grade(rules.rows(state), state.setup.mines) == name:
            yield state


def _without_easy_moves(state: State) -> State:
    state = state._replace(flags=0)
    while not state.is_over:
        position = Position(rules.rows(state), state.setup.mines)
        if not position.apply_single_numbers():
            break
        for cell in state.grid.cells(position.safe):
            if not state.opened & state.grid.bit(*cell):
                state = rules.play(state, Move("open", *cell))
    return state


def _ending(timeline: MinesTimeline, made: Sequence[Step]) -> tuple[str, str]:
    """A slip is a click on a mine that one number showed, as when a flag was meant."""
    if timeline.end.status == "won":
        return "won", ""
    if not made:
        return "avoidable", ""
    last = made[-1]
    if last.name == "guess":
        return "avoidable" if last.missed else "forced", last.missed
    is_chord = last.before.opened & last.before.grid.bit(*last.cell)
    return "slip" if last.name == "one" and not is_chord else "avoidable", last.name


def _kind(name: str, made: Sequence[Step], moves: Sequence[Move]) -> Kind:
    own = [step for step in made if step.name == name]
    kind = Kind(
        len(own),
        round(median(step.pause for step in own)) if own else 0,
        wrong=sum(step.wrong for step in own),
        missed=sum(step.missed == name for step in made),
    )
    easy = [step for step in made if step.name == "one"]
    if name == "one" or not own or len(easy) < _FEWEST_PEERS:
        return kind
    compared = [(step.pause, _peers(step, easy, moves)) for step in own]
    extra = median(pause - median(peers) for pause, peers in compared)
    rank = fmean(
        fmean(((peer < pause) + (peer <= pause)) / 2 for peer in peers) for pause, peers in compared
    )
    return kind._replace(extra=round(extra), rank=round(100 * rank))


def _peers(step: Step, easy: Sequence[Step], moves: Sequence[Move]) -> list[float]:
    """The pauses before the easy moves that are most like it, had they reached as far.

    A pattern is often across the board, and getting there is no part of seeing it.
    """

    def reach(to: Step) -> float:
        earlier = moves[to.cursor - 1]
        return dist(to.cell, (earlier.x, earlier.y))

    def unlikeness(other: Step) -> tuple[bool, float, int]:
        apart = abs(other.cursor - step.cursor)
        return other.is_flag != step.is_flag, abs(reach(other) - reach(step)), apart

    by_reach = sorted(easy, key=reach)
    near, far = by_reach[: len(easy) // 2], by_reach[-min(_PEERS, len(easy) // 2) :]
    further = fmean(map(reach, far)) - fmean(map(reach, near))
    later = median(each.pause for each in far) - median(each.pause for each in near)
    per_cell = max(later, 0) / max(further, 1)
    peers = sorted(easy, key=unlikeness)[:_PEERS]
    return [peer.pause + per_cell * (reach(step) - reach(peer)) for peer in peers]
