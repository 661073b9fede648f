"""Was a move unlucky or wrong? The verdict uses only what the player could see at the time."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.geometry import first, indices
from lusoria.games.mines.solver.guess import best_index
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position


class Verdict(NamedTuple):
    probability: float
    """The chance that the move would hit a mine. It is 0 only if the move was provably safe."""
    safe_cell: Cell | None
    """A provably safe cell, as near the move as any, or None if a guess was forced."""
    best_cell: Cell
    best_probability: float
    """The chance of a mine at `best_cell`, which is the likeliest to win, not always the safest."""
    exact: bool


def judge(rows: Sequence[str], mines: int, opened: Iterable[Cell]) -> Verdict:
    """Judge the move that opened the cells `opened`: one for a click, several for a chord.

    >>> judge(("1##", "###"), 1, [(0, 1), (1, 1)])[:2]
    (0.6666666666666666, (2, 0))
    """
    position = Position(rows, mines)
    grid = position.grid
    move = grid.bits(opened) & position.covered
    # Most moves follow from single numbers, and a long game has thousands of them.
    while move & ~position.safe and position.apply_single_numbers():
        pass
    if move and not move & ~position.safe:
        cell = grid.cell(first(move))
        return Verdict(0.0, cell, cell, 0.0, True)
    analysis = Analysis(position)
    risk, exact = _risk(analysis, move)
    if analysis.safe:
        near = move or analysis.safe
        while not near & analysis.safe:
            near = grid.around(near)
        cell = grid.cell(first(near & analysis.safe))
        return Verdict(risk, cell, cell, 0.0, exact)
    best = best_index(analysis)
    return Verdict(risk, None, grid.cell(best), analysis.chance(best), exact)


def _risk(analysis: Analysis, move: int) -> tuple[float, bool]:
    """The chance of any mine among the cells of `move`, and whether it is exact."""
    doubtful = move & ~analysis.safe
    if not doubtful or doubtful & analysis.mines:
        return float(bool(doubtful)), True
    if doubtful.bit_count() == 1:
        return analysis.chance(first(doubtful)), analysis.exact
    if census := analysis.census:
        with suppress(TooMuchWork):
            cases = census.suppose(doubtful).values()
            survived = sum(case.layouts() for case in cases)
            return (census.layouts - survived) / census.layouts, True
    survival = 1.0
    for index in indices(doubtful):
        survival *= 1 - analysis.chance(index)
    return 1 - survival, False
