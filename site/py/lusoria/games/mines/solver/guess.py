"""The cell to open next: a safe one if there is one, and otherwise the guess likeliest to win."""

from collections.abc import Sequence
from contextlib import suppress

from lusoria.core.errors import BadInput
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver import endgame
from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.coin_flips import find_flips
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.endgame import Endgame, all_layouts
from lusoria.games.mines.solver.geometry import first
from lusoria.games.mines.solver.lookahead import Lookahead
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position


def best_cell(rows: Sequence[str], mines: int) -> Cell:
    """Raises `BadInput` if the position is contradictory or has nothing left to open.

    >>> best_cell(("1##", "###"), 1)
    (2, 0)
    """
    analysis = Analysis(Position(rows, mines))
    return analysis.position.grid.cell(best_index(analysis))


def best_index(analysis: Analysis) -> int:
    position = analysis.position
    if analysis.safe:
        return first(analysis.safe & ~position.flagged or analysis.safe)
    if analysis.mines == position.covered:
        raise BadInput("There is nothing left to open: every covered cell is a mine.")
    if analysis.census:
        with suppress(TooMuchWork):
            if analysis.mines == position.mines:
                return _guess(analysis.census)
            position.learn(mines=analysis.mines)
            return _guess(Census(position, position.clues()))
    return first(min(entry for entry in analysis.chances if entry[1])[1])


def _guess(census: Census) -> int:
    """Risks that must be run come first, since what they reveal may spare another."""
    position = census.position
    flips = find_flips(census)
    if flips.free_guess is not None:
        return flips.free_guess
    if (index := _guess_in_island(census)) is not None:
        return index
    favourite = Lookahead(census, flips.free_risk).best()
    if endgame.is_small(census.layouts, position.unknown):
        with suppress(TooMuchWork):
            layouts = all_layouts(census.components, census.free, position.mines_left)
            return Endgame(position.grid, position.unknown, layouts).best(favourite)[0]
    return favourite


def _guess_in_island(census: Census) -> int | None:
    """The best cell of a component that the rest of the board can tell nothing about."""
    grid, unknown = census.position.grid, census.position.unknown
    for part in census.components:
        if (
            part.table
            and len(part.table.ways) == 1
            and endgame.is_small(part.table.ways[0], part.cells)
            and grid.around(part.cells) & unknown == part.cells
        ):
            with suppress(TooMuchWork):
                layouts = all_layouts([part], 0, part.table.fewest)
                return Endgame(grid, part.cells, layouts).best()[0]
    return None
