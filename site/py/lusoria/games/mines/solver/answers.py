"""Why a cell that a player chose is safe, is a mine, or could be either."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.geometry import first
from lusoria.games.mines.solver.hints import prove_safe
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position, place
from lusoria.games.mines.solver.proofs import Prover


class Finding(NamedTuple):
    probability: float
    """The chance of a mine. Only proof gives a 0 or a 1."""
    reason: str
    evidence: tuple[Cell, ...] = ()
    """The numbers that prove it."""
    example: tuple[Cell, ...] = ()
    """Where nothing does: mines that fit the numbers nearby, with one on the cell."""


def examine(rows: Sequence[str], mines: int, cell: Cell) -> Finding:
    """
    >>> examine(("#1#",), 1, (0, 0)).example
    ((0, 0),)
    """
    analysis, position = Analysis(Position(rows, mines)), Position(rows, mines)
    grid, chosen = position.grid, position.grid.bit(*cell)
    if chosen & analysis.safe:
        _, numbers, reason = prove_safe(analysis, position, chosen)
        return Finding(0.0, f"{reason}.", tuple(grid.cells(numbers)))
    if chosen & analysis.mines:
        numbers, reason = _prove_mine(analysis, position, first(chosen))
        return Finding(1.0, f"{reason}.", tuple(grid.cells(numbers)))
    chance = analysis.chance(first(chosen))
    if analysis.census is None:
        return Finding(chance, "No proof was found for it within the work limit.")
    if chosen & analysis.census.frontier:
        example = tuple(grid.cells(_example(position, chosen)))
        return Finding(chance, "The faint mines would fit the numbers.", example=example)
    return Finding(chance, "No number touches it, and the mine count allows a mine there.")


def _prove_mine(analysis: Analysis, position: Position, index: int) -> tuple[int, str]:
    grid, prover = position.grid, Prover(position)
    cell = place(grid.cell(index))
    if witness := prover.witnesses(1 << index & prover.plain_mines):
        count = position.number(first(witness))
        number = f"The {count} at {place(grid.cell(first(witness)))}"
        cells = "one covered cell" if count == 1 else f"{count} covered cells"
        return witness, f"{number} touches only {cells}, so {cell} is a mine"
    for pattern in prover.patterns():
        if pattern.mines >> index & 1:
            argument = pattern.argument(position)
            return prover.evidence(pattern.run), f"{argument}, so {cell} is a mine"
    with suppress(TooMuchWork):
        for proof in prover.search_proofs(1 << index):
            return proof.numbers, f"Without a mine at {cell}, the lit numbers cannot all be met"
    numbers = position.open & grid.around(analysis.position.unknown)
    return numbers, f"Without a mine at {cell}, no layout fits the numbers and the mine count"


def _example(position: Position, chosen: int) -> int:
    """Lays one mine after another where one still may be, until the numbers nearby are met."""
    around, region = position.grid.around, chosen
    while (wider := around(around(region) & position.open) & position.unknown) != region:
        region = wider
    while chosen:
        position.learn(mines=chosen)
        analysis = Analysis(position)
        undecided = region & ~(analysis.safe | analysis.mines)
        chosen = undecided & -undecided
    return analysis.mines & region
