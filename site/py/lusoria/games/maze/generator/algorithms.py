"""Ways to carve a grid into passages that reach every cell.

Cells are numbered in reading order, and a passage is two neighbouring cells in either order.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.games.maze.disjoint_sets import DisjointSets

Passage = tuple[int, int]
_LARGEST_ROOM = 12
_SIDEWINDER_RUNS_ON = 0.7


class Grid(NamedTuple):
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    def neighbours(self, cell: int) -> list[int]:
        width, column = self.width, cell % self.width
        sides = (
            (cell - width, cell >= width),
            (cell + 1, column < width - 1),
            (cell + width, cell + width < self.size),
            (cell - 1, column > 0),
        )
        return [other for other, is_there in sides if is_there]

    def all_passages(self) -> list[Passage]:
        """Every passage that there could be, the lower cell first."""
        cells = range(self.size)
        return [(cell, other) for cell in cells for other in self.neighbours(cell) if cell < other]


def backtracker(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Wander until stuck, then back up to the last cell with a way on."""
    trail = [rng.below(grid.size)]
    carved = set(trail)
    while trail:
        if ways := [other for other in grid.neighbours(trail[-1]) if other not in carved]:
            trail.append(rng.choice(ways))
            carved.add(trail[-1])
            yield trail[-2], trail[-1]
        else:
            trail.pop()


def prim(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Grow outwards from one cell, at a random place on the rim each time."""
    first = rng.below(grid.size)
    carved = {first}
    rim = [(first, other) for other in grid.neighbours(first)]
    while rim:
        chosen = rng.below(len(rim))
        rim[chosen], rim[-1] = rim[-1], rim[chosen]
        inside, cell = rim.pop()
        if cell not in carved:
            carved.add(cell)
            rim += [(cell, other) for other in grid.neighbours(cell) if other not in carved]
            yield inside, cell


def kruskal(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Open the walls in random order, but for those that would close a loop."""
    passages, groups = grid.all_passages(), DisjointSets(grid.size)
    rng.shuffle(passages)
    return (passage for passage in passages if groups.join(*passage))


def sidewinder(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Cut each row into runs, and open each run upwards once. The top row is one run."""
    run_start = 0
    for cell in range(grid.size):
        on_top, at_side = cell < grid.width, (cell + 1) % grid.width == 0
        if not at_side and (on_top or rng.random() < _SIDEWINDER_RUNS_ON):
            yield cell, cell + 1
            continue
        if not on_top:
            way_up = run_start + rng.below(cell + 1 - run_start)
            yield way_up, way_up - grid.width
        run_start = cell + 1


def rooms(grid: Grid, rng: Rng) -> Iterator[Passage]:
    walled = set(divide(grid, rng))
    return (passage for passage in grid.all_passages() if passage not in walled)


def divide(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Divide the floor by walls with one doorway each, down to small, open rooms."""
    areas = [(range(grid.width), range(grid.height))]
    while areas:
        columns, rows = areas.pop()
        if len(columns) * len(rows) <= _LARGEST_ROOM // 2 + rng.below(_LARGEST_ROOM // 2 + 1):
            continue
        if len(columns) + rng.random() > len(rows) + 0.5:
            cut = _cut(columns, rng)
            areas += (columns[:cut], rows), (columns[cut:], rows)
            cells, back = [row * grid.width + columns[cut] for row in rows], 1
        else:
            cut = _cut(rows, rng)
            areas += (columns, rows[:cut]), (columns, rows[cut:])
            cells, back = [rows[cut] * grid.width + column for column in columns], grid.width
        del cells[rng.below(len(cells))]
        yield from ((cell - back, cell) for cell in cells)


def _cut(span: range, rng: Rng) -> int:
    margin = 2 if len(span) >= 4 else 1
    return margin + rng.below(len(span) - 2 * margin + 1)


class Algorithm(NamedTuple):
    title: str
    texture: str
    carve: Callable[[Grid, Rng], Iterator[Passage]]


ALGORITHMS: Mapping[str, Algorithm] = {
    "backtracker": Algorithm("Backtracker", "long, winding passages", backtracker),
    "prim": Algorithm("Prim", "short dead ends that fan out from one spot", prim),
    "kruskal": Algorithm("Kruskal", "an even tangle of forks", kruskal),
    "sidewinder": Algorithm("Sidewinder", "level galleries under one long hall", sidewinder),
    "rooms": Algorithm("Rooms", "open rooms joined by doorways", rooms),
}


def find_algorithm(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise BadInput(f"There is no algorithm {quote(name)}; choose from {', '.join(ALGORITHMS)}.")
    return ALGORITHMS[name]
