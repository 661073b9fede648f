"""A game as steps of reasoning: what proved each move, and how long the player paused before it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lusoria.games.mines import rules
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.games.mines.solver.exercises import grade
from lusoria.games.mines.solver.naming import reasoning
from lusoria.games.mines.solver.position import Position

NAMES = ("one", "1-1", "1-2", "1-2-1", "1-2-2-1", "two", "chain", "count", "guess")
"""From the simplest. All but the last are topics of Train."""


class Step(NamedTuple):
    cursor: int
    """The number of moves before it."""
    cell: Cell
    is_flag: bool
    name: str
    pause: int
    """In milliseconds. It is 0 in a game whose moves have no times."""
    wrong: bool
    """It opened a mine or flagged a safe cell."""
    missed: str
    """For a cell opened on a guess: the simplest reasoning that proved another one safe."""
    before: State


def steps(setup: Setup, moves: Sequence[Move], times: Sequence[int]) -> Iterator[Step]:
    """Every move after the first opening, but for the lifting of a flag.

    What an earlier step proved is known, so a pattern is named once, however many moves it gives.
    """
    state, safe, mines = rules.start(setup), 0, 0
    for cursor, move in enumerate(moves):
        before, state = state, rules.play(state, move)
        cell, is_flag = (move.x, move.y), move.kind == "flag"
        cells = state.flags & ~before.flags if is_flag else rules.targets(before, *cell)
        if not (cells and before.opened):
            continue
        rows = rules.rows(before)
        position = Position(rows, setup.mines, mines)
        position.learn(safe=safe & position.covered)
        name = reasoning(position, cells)
        safe, mines = position.safe, position.mines
        pause = times[cursor] - times[cursor - 1] if times and cursor else 0
        wrong = bool(cells & (state.layout or 0)) != is_flag
        missed = ""
        if name == "guess" and not is_flag:
            missed = "one" if safe else grade(rows, setup.mines)
        yield Step(cursor, cell, is_flag, name, pause, wrong, missed, before)


def by_name(made: Iterable[Step]) -> dict[str, list[Step]]:
    """The kinds that came up, from the simplest."""
    groups: dict[str, list[Step]] = {name: [] for name in NAMES}
    for step in made:
        groups[step.name].append(step)
    return {name: group for name, group in groups.items() if group}


def longest(made: Iterable[Step]) -> list[Step]:
    """The three longest pauses."""
    return sorted((step for step in made if step.pause), key=lambda step: -step.pause)[:3]
