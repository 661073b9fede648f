"""A safe cell with the simplest reason for it, or else the best guess."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.geometry import first, indices
from lusoria.games.mines.solver.guess import best_index
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position, place
from lusoria.games.mines.solver.proofs import Proof, Prover


class Hint(NamedTuple):
    cell: Cell
    safe: bool
    probability: float
    """The chance of a mine at `cell`."""
    evidence: tuple[Cell, ...]
    """The numbers that prove `cell` safe.

    Where the reason is the mine count, they are the numbers beside cells that are not yet
    certain mines, and the reason says how many mines are certain.
    """
    reason: str


def hint(rows: Sequence[str], mines: int) -> Hint:
    """Raises `BadInput` if the position is contradictory or has nothing left to open.

    >>> hint(("0#", "##", "##"), 1).reason
    'The 0 at row 1, column 1 touches no mine, so row 1, column 2 is safe.'
    """
    analysis = Analysis(Position(rows, mines))
    if not analysis.safe:
        return _best_guess(analysis)
    position = Position(rows, mines)
    grid = position.grid
    index, numbers, reason = prove_safe(analysis, position, analysis.safe)
    ending = "; the flag there is wrong." if position.flagged >> index & 1 else "."
    return Hint(grid.cell(index), True, 0.0, tuple(grid.cells(numbers)), reason + ending)


def prove_safe(analysis: Analysis, position: Position, among: int) -> tuple[int, int, str]:
    """The simplest to prove of the safe cells `among`, the numbers that do so, and the reason.

    `position` is that of `analysis`, with nothing deduced.
    """
    prover = Prover(position, among)
    fallback = prover.pick(among)
    proofs = prover.simple_proofs()
    if not (proofs and len(proofs[0].leading) == 1):
        for pattern in prover.patterns():
            if cells := pattern.safe & among & ~position.flagged:
                index = first(cells)
                reason = f"{pattern.argument(position)}, so {_at(position, index)} is safe"
                return index, prover.evidence(pattern.run), reason
    try:
        proofs = proofs or prover.search_proofs(analysis.safe_by_numbers() & among)
    except TooMuchWork:
        reason = f"No layout that fits all the lit numbers has a mine at {_at(position, fallback)}"
        return fallback, position.open & position.grid.around(position.covered), reason
    if not proofs:
        return fallback, *_explain_mine_count(analysis, fallback)
    proof = min(
        proofs, key=lambda proof: (position.flagged >> proof.cell & 1, proof.numbers.bit_count())
    )
    return proof.cell, proof.numbers, _explain(position, prover, proof)


def _best_guess(analysis: Analysis) -> Hint:
    position = analysis.position
    index = best_index(analysis)
    chance = analysis.chance(index)
    percent = f"{min(max(chance, 0.001), 0.999):.1%}".replace(".0%", "%")
    guess = f"the best guess is {_at(position, index)}, with"
    if not analysis.exact:
        reason = f"No safe cell was found within the work limit; {guess} a risk of about {percent}."
    else:
        reason = f"No cell is provably safe; {guess} a risk of {percent}."
        if any(0 < other < chance - 0.001 for other, _ in analysis.chances):
            reason = f"{reason[:-1]}: others are safer, but do less to win the game."
    return Hint(position.grid.cell(index), False, chance, (), reason)


def _explain(position: Position, prover: Prover, proof: Proof) -> str:
    cell = _at(position, proof.cell)
    if len(proof.leading) == 2:
        return f"{_explain_pair(position, prover, *proof.leading)}, so {cell} is safe"
    for index in proof.leading or _completed_numbers(position, prover, proof):
        number = position.number(index)
        name = _name(position, index)
        if number == 0:
            return f"The {name} touches no mine, so {cell} is safe"
        mines = {1: "its mine", 2: "both its mines"}.get(number, f"all {number} of its mines")
        if proof.numbers.bit_count() == 1:
            return f"The {name} already has {mines}, so {cell} is safe"
        others = "number proves" if proof.numbers.bit_count() == 2 else "numbers prove"
        return f"The {name} already has {mines}, as the other lit {others}, so {cell} is safe"
    count = proof.numbers.bit_count()
    return f"A mine at {cell} would leave no way to satisfy all {count} lit numbers, so it is safe"


def _completed_numbers(position: Position, prover: Prover, proof: Proof) -> list[int]:
    """The numbers beside the safe cell whose mines are all fixed by the rest of the proof."""
    ring = position.grid.ring
    try:
        return [
            index
            for index in indices(ring(proof.cell) & proof.numbers)
            if (prover.decided_by(proof.numbers ^ 1 << index)[1] & ring(index)).bit_count()
            == position.number(index)
        ]
    except TooMuchWork:
        return []


def _explain_pair(position: Position, prover: Prover, index: int, other: int) -> str:
    near, far = position.grid.ring(index), position.grid.ring(other)
    certain = (near & ~far & prover.plain_mines).bit_count()
    shared = position.number(index) - certain
    bound = "at least " if far & ~near & position.covered else ""
    also = f", with the {_mines(certain, 'certain ')} beside it," if certain else ""
    return (
        f"The {_name(position, other)} needs {bound}{_mines(shared)} in the cells it shares with "
        f"the {_name(position, index)}, and that{also} completes this {position.number(index)}"
    )


def _explain_mine_count(analysis: Analysis, index: int) -> tuple[int, str]:
    position, grid = analysis.position, analysis.position.grid
    cell = _at(position, index)
    if not position.mines_left:
        numbers = position.open & grid.around(position.mines)
        return numbers, f"Every mine on the board is accounted for, so {cell} is safe"
    if position.mines:
        count = f"With {_mines(position.mines.bit_count())} certain, the mine count leaves"
        count += f" {position.mines_left}"
    else:
        count = f"The mine count is {position.mines_left}"
    if grid.ring(index) & position.open:
        argument = f"no way to meet the lit numbers with that many puts a mine at {cell}"
    else:
        argument = f"the lit numbers need that many, so none is left for {cell}"
    return position.open & grid.around(position.unknown), f"{count}, and {argument}"


def _at(position: Position, index: int) -> str:
    return place(position.grid.cell(index))


def _name(position: Position, index: int) -> str:
    return f"{position.number(index)} at {_at(position, index)}"


def _mines(count: int, kind: str = "") -> str:
    return f"{count} {kind}mine{'' if count == 1 else 's'}"
