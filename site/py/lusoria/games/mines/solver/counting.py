"""Count the ways to satisfy a set of clues, without listing them.

A *component* is a set of clues joined by shared cells. A *box* is the cells that lie in just the
same clues, so only how many mines it holds matters. The count sweeps over the boxes, and merges
the partial layouts that leave every clue wanting the same.

Two tricks keep the inner loop to a few integer operations:

- A *state* packs, for each clue, the mines and the safe cells that it still wants, each under a
  guard bit. Filling a box is one subtraction, and overfilling any clue borrows its guard. The
  lowest bits count the mines laid so far, and those among them that are being watched.
- A *tally* packs the number of partial layouts and, for each box, the number of them that have a
  mine on one given cell of it. Merging two is one addition.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from lusoria.games.mines.solver.geometry import Geometry, indices, union
from lusoria.games.mines.solver.position import Clue

MOST_STEPS = 400_000
"""The work limit of one count. A step is one state at one box, and more if its tally is long."""
_MOST_CLUES = 600
_TALLY_BITS_PER_STEP = 3000

_MINE_BITS = 14
_WATCHED = 1 << _MINE_BITS
_COUNTER_BITS = _MINE_BITS + 4
_FIELD_BITS = 5
_GUARD = 1 << _FIELD_BITS - 1

Box = tuple[int, int]
"""Its cells, and a state that has a 1 in the mines field of each clue that they lie in."""


class TooMuchWork(Exception):
    """A count or a search has reached its limit."""


class Table(NamedTuple):
    """`ways[k]` layouts have `fewest + k` mines, and `hits[b][k]` mine a given cell of box b."""

    boxes: Sequence[int]
    fewest: int
    ways: Sequence[int]
    hits: Sequence[Sequence[int]]

    def always_safe(self) -> int:
        return union(box for box, hits in zip(self.boxes, self.hits, strict=True) if not any(hits))

    def always_mines(self) -> int:
        pairs = zip(self.boxes, self.hits, strict=True)
        return union(box for box, hits in pairs if hits == self.ways)


class Component:
    """Clues joined by shared cells. `table` is None if they are too tangled to count."""

    def __init__(self, clues: tuple[Clue, ...]) -> None:
        self.clues = clues
        self.cells = union(cells for cells, _ in clues)
        self.boxes: list[Box] = []
        self.wants = self.guards = 0
        self.table: Table | None = None
        self.steps = 0
        if len(clues) > _MOST_CLUES:
            return
        self._plan()
        try:
            tables, self.steps = sweep([self])
        except TooMuchWork:
            self.steps = MOST_STEPS
        else:
            self.table = tables.get(0, Table((), 0, (), ()))

    def _plan(self) -> None:
        """Cut the cells into boxes, in an order that keeps few clues half filled at a time."""
        waiting = []
        for number, (cells, need) in enumerate(self.clues):
            unit = 1 << _COUNTER_BITS + number * 2 * _FIELD_BITS
            self.wants += unit * (need + (cells.bit_count() - need << _FIELD_BITS))
            self.guards += unit * (_GUARD + (_GUARD << _FIELD_BITS))
            waiting.append((cells, unit))
        left = self.cells
        begun: list[Box] = []
        while left:
            nearly_done = [cells & left for cells, _ in begun] or [waiting[0][0]]
            taken = min(nearly_done, key=int.bit_count)
            begun += [clue for clue in waiting if clue[0] & taken]
            waiting = [clue for clue in waiting if not clue[0] & taken]
            boxes = [(taken, 0)]
            for cells, unit in begun:
                if cells & taken:
                    inside = [(box & cells, units + unit) for box, units in boxes if box & cells]
                    boxes = inside + [(box & ~cells, units) for box, units in boxes if box & ~cells]
            self.boxes += boxes
            left ^= taken
            begun = [clue for clue in begun if clue[0] & left]


component = lru_cache(maxsize=256)(Component)
"""Most of a board's components outlive a move, so they are counted once."""


def split(grid: Geometry, clues: dict[int, Clue]) -> list[tuple[Clue, ...]]:
    """Group `clues`, which are keyed by their number's index, into components."""
    waiting = union(1 << index for index in clues)
    groups = []
    while waiting:
        found = 1 << waiting.bit_length() - 1
        cells = 0
        group: set[Clue] = set()
        while found:
            waiting ^= found
            for index in indices(found):
                group.add(clues[index])
                cells |= clues[index][0]
            found = grid.around(cells) & waiting
        groups.append(tuple(sorted(group)))
    return groups


def sweep(
    components: Sequence[Component], safe: int = 0, watched: int = 0
) -> tuple[dict[int, Table], int]:
    """Count the layouts of `components` and of the `watched` cells that leave `safe` empty.

    Returns a table for each possible number of mines among `watched`, and the steps taken.
    """
    cells = union(part.cells for part in components)
    slot = (cells | watched).bit_count() + 1
    plans = [(part.wants, part.guards, part.boxes) for part in components]
    if loose := watched & ~cells:
        plans.append((0, 0, [(loose, 0)]))
    tallies = {0: 1}
    boxes: list[int] = []
    steps = 0
    for wants, guards, plan in plans:
        start = wants + guards
        start -= sum((box & safe).bit_count() * unit for box, unit in plan) << _FIELD_BITS
        if start & guards != guards:
            return {}, steps
        tallies = {start + counters: tally for counters, tally in tallies.items()}
        for box, unit in plan:
            box &= ~safe
            for piece, counter in ((box & ~watched, 1), (box & watched, 1 + _WATCHED)):
                if piece:
                    boxes.append(piece)
                    shift = len(boxes) * slot
                    steps += len(tallies) * (1 + shift // _TALLY_BITS_PER_STEP)
                    if steps > MOST_STEPS:
                        raise TooMuchWork
                    tallies = _fill(tallies, piece.bit_count(), unit, counter, guards, slot, shift)
        tallies = {state - guards: tally for state, tally in tallies.items()}
    return _tables(tallies, boxes, slot), steps


def _fill(
    tallies: dict[int, int], size: int, unit: int, counter: int, guards: int, slot: int, shift: int
) -> dict[int, int]:
    """Extend every partial layout by each number of mines that one more box can take."""
    empty = size * unit << _FIELD_BITS
    filled = {
        after: tally
        for state, tally in tallies.items()
        if (after := state - empty) & guards == guards
    }
    one_more = unit - (unit << _FIELD_BITS) - counter
    layouts = (1 << slot) - 1
    taken = empty
    for ways, hits in _choices(size):
        taken += one_more
        for state, tally in tallies.items():
            after = state - taken
            if after & guards == guards:
                grown = tally * ways + ((tally & layouts) * hits << shift)
                filled[after] = filled[after] + grown if after in filled else grown
    return filled


@cache
def _choices(size: int) -> list[tuple[int, int]]:
    """For 1, 2, ... mines in a box: its layouts, and those with a mine on a given cell."""
    return [(comb(size, mines), comb(size - 1, mines - 1)) for mines in range(1, size + 1)]


def _tables(tallies: dict[int, int], boxes: list[int], slot: int) -> dict[int, Table]:
    by_watched: dict[int, dict[int, int]] = {}
    for counters, tally in tallies.items():
        watched, mines = divmod(counters, _WATCHED)
        by_watched.setdefault(watched, {})[mines] = tally
    one_slot = (1 << slot) - 1
    shifts = range(0, (len(boxes) + 1) * slot, slot)
    tables = {}
    for watched, by_mines in by_watched.items():
        fewest = min(by_mines)
        packed = [by_mines.get(mines, 0) for mines in range(fewest, max(by_mines) + 1)]
        rows = [[tally >> shift & one_slot for shift in shifts] for tally in packed]
        ways, *hits = zip(*rows, strict=True)
        tables[watched] = Table(boxes, fewest, ways, hits)
    return tables


def list_layouts(part: Component, most_mines: int, most: int) -> list[int]:
    """Every layout of `part` with up to `most_mines` mines, unless that means holding `most`."""
    layouts = {part.wants + part.guards: [0]}
    guards = part.guards
    for box, unit in part.boxes:
        for index in indices(box):
            grown: dict[int, list[int]] = {}
            for taken, mine in ((unit << _FIELD_BITS, 0), (unit - 1, 1 << index)):
                for state, partial in layouts.items():
                    after = state - taken
                    if after & guards == guards and after % _WATCHED <= most_mines:
                        grown.setdefault(after, []).extend([mines | mine for mines in partial])
            layouts = grown
            if sum(map(len, layouts.values())) > most:
                raise TooMuchWork
    return [layout for whole in layouts.values() for layout in whole]
