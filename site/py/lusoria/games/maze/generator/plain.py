"""Plain mazes, as hard as is asked.

>>> from lusoria.core.rng import seeded
>>> easy, hard = (generate_plain(Grid(9, 12), level, seeded(1)) for level in ("easy", "hard"))
>>> difficulty(easy).score < difficulty(hard).score
True
"""

from collections.abc import Iterable

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.games.maze.generator.algorithms import Grid, Passage, find_algorithm
from lusoria.games.maze.model import DOWN, NOWHERE, RIGHT, Maze, check_tile_count, opposite
from lusoria.games.maze.plain import difficulty

SIZES = {"small": Grid(9, 12), "medium": Grid(14, 19), "large": Grid(20, 27)}
LEVELS = ("easy", "normal", "hard")
_CANDIDATES = 9


def generate_plain(grid: Grid, level: str, rng: Rng, algorithm: str = "backtracker") -> Maze:
    """The easiest of nine mazes by `difficulty`, the middle one, or the hardest."""
    if min(grid) < 2:
        raise BadInput("A plain maze has at least two columns and two rows.")
    check_tile_count(grid.size)
    if level not in LEVELS:
        raise BadInput(f"There is no difficulty {quote(level)}; choose from {', '.join(LEVELS)}.")
    carve = find_algorithm(algorithm).carve
    made = (with_gaps(grid, carve(grid, rng), rng) for _ in range(_CANDIDATES))
    ranked = sorted(made, key=lambda maze: difficulty(maze).score)
    return ranked[LEVELS.index(level) * (_CANDIDATES - 1) // (len(LEVELS) - 1)]


def with_gaps(grid: Grid, passages: Iterable[Passage], rng: Rng) -> Maze:
    """In at one of the shorter sides, and out at the other."""
    width, height = grid
    doors = [[NOWHERE] * 4 for _ in range(grid.size)]
    for passage in passages:
        low, high = sorted(passage)
        side = DOWN if high - low == width else RIGHT
        doors[low][side], doors[high][opposite(side)] = high, low
    if width > height:
        start, end = rng.below(height) * width, rng.below(height) * width + width - 1
    else:
        start, end = rng.below(width), grid.size - 1 - rng.below(width)
    places = tuple([(cell % width, cell // width) for cell in range(grid.size)])
    exits = frozenset({end})
    return Maze(tuple(map(tuple, doors)), (0,) * grid.size, start, exits, exits, places)
