"""What is wrong with a position that no layout fits."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.census import count_components
from lusoria.games.mines.solver.counting import component, split
from lusoria.games.mines.solver.geometry import first, indices, union
from lusoria.games.mines.solver.position import Contradiction, Position, place

_MOST_PARED = 80


class Conflict(NamedTuple):
    reason: str
    numbers: tuple[Cell, ...] = ()
    """Those that cannot all be right."""
    mines: int | None = None
    """Where the mine count is at fault: the nearest one that the numbers allow."""


def conflict(rows: Sequence[str], mines: int, error: Contradiction) -> Conflict:
    """`error` is what the solver raised for this position."""
    position = Position(rows, mines)
    if lone := _lone_fault(position):
        return lone
    if not error.near:
        try:
            return _wrong_count(Position(rows, mines))
        except Contradiction as deeper:
            error = deeper
    grid = position.grid
    numbers = _clashing(position, error.near)
    lit = tuple(grid.cells(numbers))
    return Conflict(
        f"No layout fits all {len(lit)} lit numbers, from {place(lit[0])}."
        if len(lit) != 2
        else f"No layout fits both the numbers at {place(lit[0])} and at {place(lit[1])}.",
        lit,
    )


def _lone_fault(position: Position) -> Conflict | None:
    for index in list(indices(position.open))[::-1]:
        number, near = position.number(index), position.grid.ring(index)
        known, room = (near & position.mines).bit_count(), (near & position.covered).bit_count()
        if not known <= number <= room:
            cell = position.grid.cell(index)
            few = f"only {counted(room, 'covered cell')}" if room else "no covered cell"
            touched = counted(known, "mine") if known > number else few
            return Conflict(f"The {number} at {place(cell)} touches {touched}.", (cell,))
    return None


def _wrong_count(position: Position) -> Conflict:
    """Raises `Contradiction` if the numbers disagree whatever the count."""
    parts = count_components(position, settled_clues(position))
    tables = [part.table for part in parts if part.table]
    free = position.unknown & ~union(part.cells for part in parts)
    fewest = position.mines.bit_count() + sum(table.fewest for table in tables)
    most = fewest + sum(len(table.ways) - 1 for table in tables) + free.bit_count()
    count = position.mine_count
    if count < fewest:
        needed = counted(fewest, "mine")
        return Conflict(f"This position needs at least {needed}, not {count:,}.", mines=fewest)
    if count > most:
        room = counted(most, "mine")
        return Conflict(f"This position has room for {room} at most, not {count:,}.", mines=most)
    return Conflict(f"No layout with just {counted(count, 'mine')} fits the numbers.")


def _clashing(position: Position, near: int) -> int:
    """Widen a ring of numbers until they clash, and then leave out each that is not needed."""
    around = position.grid.around
    numbers = around(near) & position.open
    while not clashes(position, numbers):
        wider = around(around(numbers) & position.unknown) & position.open
        if wider | numbers == numbers:
            return numbers
        numbers |= wider
    if numbers.bit_count() <= _MOST_PARED:
        for index in sorted(indices(numbers), key=lambda index: -abs(index - first(near))):
            if clashes(position, numbers ^ 1 << index):
                numbers ^= 1 << index
    return numbers


def clashes(position: Position, numbers: int) -> bool:
    try:
        clues = settled_clues(position.reading_only(numbers))
    except Contradiction:
        return True
    tables = (component(group).table for group in split(position.grid, clues))
    return any(table and not table.ways for table in tables)


def settled_clues(position: Position) -> dict[int, tuple[int, int]]:
    """`Position.settle`, heedless of the mine count."""
    try:
        return position.settle()
    except Contradiction as error:
        if error.near:
            raise
        return position.clues()
