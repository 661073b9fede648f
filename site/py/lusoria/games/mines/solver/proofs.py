"""The smallest sets of numbers that decide a cell."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lusoria.games.mines.solver.counting import MOST_STEPS, TooMuchWork, component, split
from lusoria.games.mines.solver.geometry import first, indices, union
from lusoria.games.mines.solver.patterns import Pattern, patterns
from lusoria.games.mines.solver.position import Position

_MOST_PROOFS_PARED = 6
_MOST_CELLS_RINGED = 120


class Proof(NamedTuple):
    """`numbers` decide `cell` with no help from flags, other numbers or the mine count."""

    cell: int
    numbers: int
    leading: tuple[int, ...] = ()
    """The number that frees the cell, then the one that it is compared with, if there are such."""


class Prover:
    """Finds proofs in a position on which nothing has been deduced yet.

    The simple ones are for the cells `among`, or for any.
    """

    def __init__(self, position: Position, among: int = -1) -> None:
        self._among = among
        self._position = position
        self._grid = position.grid
        self._full = position.numbers_equal_to(position.covered)
        self.plain_mines = self._grid.around(self._full) & position.covered | position.mines
        """The mines shown, and those beside a number with only as many covered neighbours."""
        self._steps = 0

    def simple_proofs(self) -> list[Proof]:
        """The proofs from one number or else from two, once the plain mines are allowed for."""
        return list(self._from_one_number()) or list(self._from_two_numbers())

    def patterns(self) -> Iterator[Pattern]:
        """Those that prove a cell safe."""
        return (each for each in patterns(self._position, self.plain_mines) if each.safe)

    def evidence(self, run: Iterable[int]) -> int:
        """Some numbers, with those that prove the plain mines beside them."""
        numbers = union(1 << index for index in run)
        return numbers | self.witnesses(self._grid.around(numbers) & self.plain_mines)

    def _from_one_number(self) -> Iterator[Proof]:
        position, grid = self._position, self._grid
        rest = (position.covered ^ self.plain_mines) & self._among
        for index in indices(position.numbers_equal_to(self.plain_mines) & grid.around(rest)):
            yield Proof(self.pick(grid.ring(index) & rest), self.evidence([index]), (index,))

    def _from_two_numbers(self) -> Iterator[Proof]:
        position, grid, mines = self._position, self._grid, self.plain_mines
        rest = position.covered ^ mines
        numbers = position.open & grid.around(rest)
        for index in indices(numbers):
            near = grid.ring(index)
            need = position.number(index) - (near & mines).bit_count()
            for other in indices(grid.around(near & rest) & numbers):
                far = grid.ring(other)
                other_need = position.number(other) - (far & mines).bit_count()
                freed = near & rest & ~far & self._among
                if freed and other_need - (far & rest & ~near).bit_count() == need:
                    witnesses = self.witnesses(near & ~far & mines)
                    yield Proof(
                        self.pick(freed), 1 << index | 1 << other | witnesses, (index, other)
                    )

    def pick(self, cells: int) -> int:
        return first(cells & ~self._position.flagged or cells)

    def witnesses(self, mines: int) -> int:
        """A few numbers that show `mines` to be plain mines."""
        ring = self._grid.ring
        witnesses, mines = 0, mines & ~self._position.mines
        while mines:
            choices = indices(self._grid.around(mines) & self._full)
            _, best = max(((ring(index) & mines).bit_count(), index) for index in choices)
            witnesses |= 1 << best
            mines &= ~ring(best)
        return witnesses

    def search_proofs(self, certain: int) -> list[Proof]:
        """Proofs for some of the `certain` cells, from which no number can be left out.

        There are none if the mine count is needed. Raises `TooMuchWork`.
        """
        proofs = []
        try:
            for cell, numbers in self._nearest_proofs(certain):
                proofs.append(Proof(cell, numbers))
                x, y = self._grid.cell(cell)
                by_distance = sorted(
                    self._grid.cells(numbers), key=lambda at: -((at[0] - x) ** 2 + (at[1] - y) ** 2)
                )
                for number in by_distance:
                    fewer = numbers ^ self._grid.bit(*number)
                    if self._decides(fewer, cell):
                        numbers = fewer
                        proofs[-1] = Proof(cell, numbers)
        except TooMuchWork:
            if not proofs:
                raise
        return proofs

    def _nearest_proofs(self, certain: int) -> list[tuple[int, int]]:
        """Widen a ring of numbers round each of a few cells until some ring proves its cell."""
        position, around = self._position, self._grid.around
        cells = list(indices(certain))[-_MOST_CELLS_RINGED:]
        rings = {cell: around(1 << cell) & position.open for cell in cells}
        while rings:
            proven = [(cell, ring) for cell, ring in rings.items() if self._decides(ring, cell)]
            if proven:
                return proven[-_MOST_PROOFS_PARED:]
            wider = {
                cell: around(around(ring) & position.covered) & position.open
                for cell, ring in rings.items()
            }
            rings = {cell: ring for cell, ring in wider.items() if ring != rings[cell]}
        return []

    def _decides(self, numbers: int, cell: int) -> bool:
        return bool(union(self.decided_by(numbers)) >> cell & 1)

    def decided_by(self, numbers: int) -> tuple[int, int]:
        """The cells that `numbers` alone prove safe, and those that they prove to be mines."""
        position = self._position.reading_only(numbers)
        self._steps += 10 * numbers.bit_count()
        clues = position.settle()
        safe, mines = position.safe, position.mines
        for group in split(self._grid, clues):
            part = component(group)
            self._steps += part.steps
            if part.table is None or self._steps > MOST_STEPS:
                raise TooMuchWork
            safe |= part.table.always_safe()
            mines |= part.table.always_mines()
        return safe, mines
