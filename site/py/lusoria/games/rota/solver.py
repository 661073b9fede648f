"""ROTA, solved from its rules by retrograde analysis.

A *mask* is a set of spots, with spot n at bit n - 1. A *key* is a position as its mover sees it:
the mover's mask, and above it the other side's. A *ply* is one turn of one side.

Finished positions are lost for the mover. Working back from them, a position is won as soon as
one move leads to a lost position, and lost once every move leads to a won one. The queue is
first in, first out, so each win is found at its shortest and each loss at its longest. What is
never reached is drawn.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lusoria.core.rng import Rng
from lusoria.games.rota.rules import (
    EMPTY,
    LINES,
    NEIGHBOURS,
    OTHER,
    PIECES,
    SPOTS,
    Move,
    Position,
    Rules,
)

_WIDTH = len(SPOTS)
_BIT = {spot: 1 << spot - 1 for spot in SPOTS}


class Evaluation(NamedTuple):
    """`value` is 1, 0 or -1, and `plies` the distance to the end with best play, if it ends."""

    value: int
    plies: int | None

    @property
    def moves(self) -> int:
        """How many moves the winner still needs."""
        return ((self.plies or 0) + 1) // 2

    @property
    def merit(self) -> tuple[int, int]:
        """Greater is better: a fast win first, and a slow loss before a fast one."""
        return self.value, -self.value * (self.plies or 0)


DRAW = Evaluation(0, None)


def outcome(position: Position) -> Evaluation:
    """The value of `position` for the side to move.

    >>> outcome(Position()), outcome(Position("-p-pccpc-", turn="c"))
    (Evaluation(value=0, plies=None), Evaluation(value=1, plies=1))
    """
    mine, theirs = (_mask(position.spots(side)) for side in (position.turn, OTHER[position.turn]))
    plies = solve(position.rules).get(mine | theirs << _WIDTH)
    # The winner makes the last move, so an odd distance is a win for the mover.
    return DRAW if plies is None else Evaluation(1 if plies % 2 else -1, plies)


@cache
def move_outcome(position: Position, move: Move) -> Evaluation:
    """What `move` is worth to the side that makes it. The move counts as a ply."""
    value, plies = outcome(position.after(move))
    return DRAW if plies is None else Evaluation(-value, plies + 1)


def move_outcomes(position: Position) -> dict[Move, Evaluation]:
    return {move: move_outcome(position, move) for move in position.legal_moves()}


@cache
def best_moves(position: Position) -> tuple[Move, ...]:
    """The fastest wins, else every move that draws, else the slowest losses."""
    best = outcome(position)
    return tuple(move for move, worth in move_outcomes(position).items() if worth == best)


def safe_moves(position: Position) -> list[Move]:
    """The moves that do not lose."""
    return [move for move, worth in move_outcomes(position).items() if worth.value >= 0]


@cache
def solve(rules: Rules) -> dict[int, int]:
    """The plies to the end, by key, of every position that is not drawn."""
    lines = _lines(rules)
    parents: dict[int, list[int]] = {key: [] for key in _keys(rules)}
    unrefuted: dict[int, int] = {}
    queue = []
    for key in parents:
        theirs, mine = divmod(key, 1 << _WIDTH)
        if theirs in lines:
            queue.append(key)
            continue
        children = [theirs | moved << _WIDTH for moved in _steps(mine) if not moved & theirs]
        unrefuted[key] = len(children)
        for child in children:
            parents[child].append(key)

    plies = dict.fromkeys(queue, 0)
    for key in queue:
        is_lost = plies[key] % 2 == 0
        for parent in parents[key]:
            unrefuted[parent] -= 1
            if (is_lost or not unrefuted[parent]) and parent not in plies:
                plies[parent] = plies[key] + 1
                queue.append(parent)
    return plies


def longest_win(rules: Rules) -> int:
    """The most moves that the side to move ever needs to force a win."""
    return Evaluation(1, max(plies for plies in solve(rules).values() if plies % 2)).moves


def positions_worth(worth: Evaluation, rules: Rules, rng: Rng) -> Iterator[Position]:
    """Every position of that outcome with `p` to move, in random order."""
    plies = solve(rules)
    keys = [key for key in _keys(rules) if plies.get(key) == worth.plies]
    rng.shuffle(keys)
    return (Position(_board(key), "p", rules) for key in keys)


def _lines(rules: Rules) -> set[int]:
    return {_mask(line) for line in LINES[rules]}


def _keys(rules: Rules) -> list[int]:
    """Every well-formed position, whether or not a game can reach it."""
    lines = _lines(rules)
    masks = [[m for m in range(1 << _WIDTH) if m.bit_count() == n] for n in range(PIECES + 1)]
    return [
        mine | theirs << _WIDTH
        for count in range(PIECES + 1)
        for mine in masks[count]
        if mine not in lines
        for as_many_or_one_more in masks[count : count + 2]
        for theirs in as_many_or_one_more
        if not mine & theirs
    ]


@cache
def _steps(mine: int) -> list[int]:
    """Each mask that one move makes of `mine`, if the other side is not in the way."""
    free = [spot for spot in SPOTS if not mine & _BIT[spot]]
    if mine.bit_count() < PIECES:
        return [mine | _BIT[to] for to in free]
    return [
        mine - _BIT[origin] + _BIT[to]
        for to in free
        for origin in NEIGHBOURS[to]
        if mine & _BIT[origin]
    ]


def _mask(spots: tuple[int, ...]) -> int:
    return sum(_BIT[spot] for spot in spots)


def _board(key: int) -> str:
    return "".join(
        "p" if key & bit else "c" if key >> _WIDTH & bit else EMPTY for bit in _BIT.values()
    )
