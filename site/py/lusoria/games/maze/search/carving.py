"""A generator's work, kept step by step."""

from lusoria.core.rng import seeded
from lusoria.games.maze.generator.algorithms import ALGORITHMS, Grid, divide, rooms
from lusoria.games.maze.generator.plain import SIZES, with_gaps
from lusoria.games.maze.model import Maze
from lusoria.games.maze.plain import outline


class Carving:
    """Makes a plain maze of the size of `like`, if that is plain too."""

    def __init__(self, like: Maze, name: str, seed: int) -> None:
        plain = outline(like)
        grid = Grid(plain.columns, plain.rows) if plain else SIZES["medium"]
        self.algorithm = ALGORITHMS[name]
        self.builds_walls = self.algorithm.carve is rooms
        self.generator = divide if self.builds_walls else self.algorithm.carve
        self.steps = list(self.generator(grid, seeded(name, seed)))
        """The passages that it opens, or those that it walls up."""
        self.maze = with_gaps(grid, self.algorithm.carve(grid, seeded(name, seed)), seeded(seed))
        self.before = with_gaps(grid, grid.all_passages() * self.builds_walls, seeded(seed))
