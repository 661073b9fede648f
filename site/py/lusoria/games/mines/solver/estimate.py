"""Approximate chances, for a position that is past the work limit of the exact count."""

from math import fsum

from lusoria.games.mines.solver.census import Chances, count_components
from lusoria.games.mines.solver.geometry import indices, union
from lusoria.games.mines.solver.position import Clue, Position

_ROUNDS = 25
_MARGIN = 0.001


def estimate(position: Position, clues: dict[int, Clue]) -> Chances:
    """Chances fitted to the clues and the mine count, with 0 and 1 kept for what is proven."""
    mines = safe = 0
    for part in count_components(position, clues):
        if part.table:
            safe |= part.table.always_safe()
            mines |= part.table.always_mines()
    undecided = position.unknown & ~(mines | safe)
    sums = [*clues.values(), (position.unknown, position.mines_left)]
    groups = [
        (list(indices(cells & undecided)), need - (cells & mines).bit_count())
        for cells, need in sums
        if cells & undecided
    ]
    chance = dict.fromkeys(indices(undecided), 0.5)
    for _ in range(_ROUNDS):
        for members, need in reversed(groups):
            _fit(chance, members, need)
    free = undecided & ~union(cells for cells, _ in clues.values())
    chances = [(0.0, safe), (1.0, mines)]
    chances += [(chance[index], 1 << index) for index in indices(undecided ^ free)]
    if free:
        chances.append((chance[free.bit_length() - 1], free))
    return [entry for entry in chances if entry[1]]


def _fit(chance: dict[int, float], members: list[int], need: int) -> None:
    """Scale the odds of all `members` alike, so that their chances sum to about `need`."""
    size = len(members)
    expected = fsum([chance[index] for index in members])
    wanted = min(max(need, _MARGIN), size - _MARGIN)
    up, down = wanted / expected, (size - wanted) / (size - expected)
    for index in members:
        mine = chance[index] * up
        fitted = mine / (mine + (1 - chance[index]) * down)
        chance[index] = min(max(fitted, _MARGIN), 1 - _MARGIN)
