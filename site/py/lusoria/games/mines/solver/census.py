"""Exact chances for a whole position: its components, joined by the total mine count."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from lusoria.games.mines.solver.counting import (
    MOST_STEPS,
    Component,
    Table,
    TooMuchWork,
    component,
    split,
    sweep,
)
from lusoria.games.mines.solver.geometry import first, union
from lusoria.games.mines.solver.position import Clue, Position, contradiction, place

MOST_SPREAD = 400
"""The work limit of joining: the most by which the mines beside numbers can vary in all."""
_ALMOST_NEVER = 5e-324
_ALMOST_ALWAYS = 1 - 2**-53

Chances = list[tuple[float, int]]
"""Each entry is a chance of a mine, and the cells that have it. Only proof gives a 0 or a 1."""


class Case(NamedTuple):
    """The layouts that share `mines` among some tables and the `free` cells, which no clue sees."""

    tables: Sequence[Table]
    free: int
    mines: int

    def layouts(self) -> int:
        return self.weigh(with_chances=False)[0]

    def weigh(self, with_chances: bool = True) -> tuple[int, Chances]:
        """How many layouts there are, and the chances that they give."""
        fixed = [table for table in self.tables if len(table.ways) == 1]
        varying = [table for table in self.tables if len(table.ways) > 1]
        spare = self.mines - sum([table.fewest for table in self.tables])
        # before[i][k]: the layouts of the first i varying tables that use k of the spare mines.
        before: list[Sequence[int]] = [[1]]
        for table in varying:
            before.append(_convolve(before[-1], table.ways))
        free_count = self.free.bit_count()
        after: Sequence[int] = _binomials(free_count, spare, len(before[-1]))
        weights = list(map(mul, before[-1], after))
        layouts = total = sum(weights)
        for table in fixed:
            layouts *= table.ways[0]
        if not (layouts and with_chances):
            return layouts, []

        chances = []
        if free_count:
            free_mines = sum(map(mul, weights, range(spare, -1, -1)))
            chances.append((_share(free_mines, total * free_count), self.free))
        for table in fixed:
            ways = table.ways[0]
            chances += [
                (hits[0] / ways, box) for hits, box in zip(table.hits, table.boxes, strict=True)
            ]
        for table, earlier in zip(varying[::-1], before[-2::-1], strict=True):
            # after[k]: the layouts of all that follows this table, once k spare mines are used.
            others = [sum(map(mul, earlier, after[k:])) for k in range(len(table.ways))]
            chances += [
                (_share(sum(map(mul, hits, others)), total), box)
                for hits, box in zip(table.hits, table.boxes, strict=True)
            ]
            width = len(table.ways)
            after = [sum(map(mul, table.ways, after[k : k + width])) for k in range(len(earlier))]
        return layouts, chances


def _share(part: int, whole: int) -> float:
    share = part / whole
    if 0 < share < 1 or part in (0, whole):
        return share
    return _ALMOST_ALWAYS if share else _ALMOST_NEVER


def _convolve(left: Sequence[int], right: Sequence[int]) -> Sequence[int]:
    if left == [1]:
        return right
    product = [0] * (len(left) + len(right) - 1)
    for start, factor in enumerate(right):
        for at, ways in enumerate(left, start):
            product[at] += ways * factor
    return product


@lru_cache(maxsize=64)
def _binomials(cells: int, mines: int, count: int) -> list[int]:
    """The ways to lay `mines`, `mines` - 1, ... in `cells`: `count` numbers."""
    row = [0] * count
    ways = 0
    for fewer in range(min(count, mines + 1)):
        laid = mines - fewer
        row[fewer] = ways = ways * (laid + 1) // (cells - laid) if ways else comb(cells, laid)
    return row


def count_components(position: Position, clues: dict[int, Clue]) -> list[Component]:
    """The components of `clues`, smallest first, for as long as the work limit lasts."""
    components = []
    steps = 0
    for group in sorted(split(position.grid, clues), key=len):
        part = component(group)
        if part.table is None:
            break
        if not part.table.ways:
            near = place(position.grid.cell(first(part.cells)))
            raise contradiction(f"no layout fits the numbers near {near}", part.cells & -part.cells)
        components.append(part)
        steps += part.steps
        if steps > MOST_STEPS:
            break
    return components


class Census:
    """Every layout that fits a position, counted. Raises `TooMuchWork` or `BadInput`."""

    def __init__(self, position: Position, clues: dict[int, Clue]) -> None:
        self.position = position
        self.clues = clues
        self.components = count_components(position, clues)
        self.frontier = union(part.cells for part in self.components)
        self.free = position.unknown ^ self.frontier
        tables = _tables_of(self.components)
        spread = sum(len(table.ways) - 1 for table in tables)
        if spread > MOST_SPREAD or self.free & position.grid.around(position.open):
            raise TooMuchWork
        self.layouts, self.chances = Case(tables, self.free, position.mines_left).weigh()
        if not self.layouts:
            raise position.wrong_mine_count()
        self._steps_to_weigh = len(self.chances) + spread * spread
        self.steps = 0
        """The work of `suppose` so far, with that of weighing the cases that it gave."""

    def suppose(self, safe: int, watched: int = 0) -> dict[int, Case]:
        """The layouts that leave `safe` empty, by how many mines they put among `watched`.

        Both are unknown cells. A case may turn out to have no layout. Raises `TooMuchWork`.
        """
        asked = safe | watched
        touched = [part for part in self.components if part.cells & asked]
        rest = _tables_of([part for part in self.components if not part.cells & asked])
        touched.sort(key=lambda part: -part.steps)
        tables, steps = sweep(touched, safe, watched)
        self.steps += steps + len(tables) * self._steps_to_weigh
        if len(tables) * self._steps_to_weigh > MOST_STEPS:
            raise TooMuchWork
        free, mines = self.free & ~asked, self.position.mines_left
        return {count: Case([*rest, table], free, mines) for count, table in tables.items()}


def _tables_of(components: Sequence[Component]) -> list[Table]:
    return [part.table for part in components if part.table]
