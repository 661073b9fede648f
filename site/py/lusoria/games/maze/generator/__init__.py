"""Seeded mazes. Every one is connected, can be cleared and can be written as a drawing.

>>> from lusoria.core.rng import seeded
>>> generate(Settings(width=5, height=4), seeded(1)).size
20
"""

from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.games.maze.formats.drawing import LEGEND
from lusoria.games.maze.generator.algorithms import ALGORITHMS, Grid, Passage, find_algorithm
from lusoria.games.maze.model import DOWN, RIGHT, Maze, Tile, check_tile_count, graph_maze

__all__ = ["ALGORITHMS", "Settings", "generate"]

_FEWEST_TILES = 3
_TILES_PER_COLLECTION_POINT = 150
_TILES_PER_EXIT = 600

Door = tuple[int, int, int]


class Settings(NamedTuple):
    algorithm: str = "backtracker"
    """A name in `ALGORITHMS`."""
    width: int = 9
    height: int = 9
    loops: int = 15
    """The percentage of the inner walls left by the algorithm that are opened, rounded up."""
    portals: int = 1
    """Pairs of portal ends. Each row and each column has room for one."""
    rewards: int = 40
    """The percentage of the ordinary tiles that hold a reward, rounded up."""

    def check(self) -> None:
        """Raises `BadInput` or `OverLimit` for settings that can make no maze."""
        find_algorithm(self.algorithm)
        if min(self.width, self.height) < 1 or self.width * self.height < _FEWEST_TILES:
            raise BadInput("A maze needs three tiles: a start, a collection point and an exit.")
        check_tile_count(self.width * self.height)
        for what, share in ("Loops", self.loops), ("Rewards", self.rewards):
            if not 0 <= share <= 100:
                raise BadInput(f"{what} are a percentage from 0 to 100, not {quote(share)}.")
        room = len(_possible_portals(Grid(self.width, self.height)))
        if not 0 <= self.portals <= room:
            raise BadInput(
                f"A {self.width}x{self.height} maze has room for 0 to {room} portals, "
                f"not {quote(self.portals)}."
            )


def generate(settings: Settings, rng: Rng) -> Maze:
    settings.check()
    grid = Grid(settings.width, settings.height)
    passages = {(min(ends), max(ends)) for ends in ALGORITHMS[settings.algorithm].carve(grid, rng)}
    walls = [passage for passage in grid.all_passages() if passage not in passages]
    passages.update(rng.pick(walls, _share(settings.loops, len(walls))))
    doors = [_door(grid, passage) for passage in passages]
    doors += rng.pick(_possible_portals(grid), settings.portals)
    places = [(cell % grid.width, cell // grid.width) for cell in range(grid.size)]
    return graph_maze(_furnish(grid.size, settings.rewards, rng), doors, places)


def _share(percent: int, count: int) -> int:
    return -(-percent * count // 100)


def _door(grid: Grid, passage: Passage) -> Door:
    low, high = passage
    return low, DOWN if high - low == grid.width else RIGHT, high


def _possible_portals(grid: Grid) -> list[Door]:
    """From the end of a row or column to its other end, where those are not neighbours."""
    width, height = grid
    rows = [(first + width - 1, RIGHT, first) for first in range(0, grid.size, width)]
    columns = [(top + grid.size - width, DOWN, top) for top in range(width)]
    return rows * (width > 2) + columns * (height > 2)


def _furnish(size: int, reward_percent: int, rng: Rng) -> list[Tile]:
    kinds = "S" + "C" * (1 + size // _TILES_PER_COLLECTION_POINT)
    kinds += "E" * (1 + size // _TILES_PER_EXIT)
    kinds += "o" * _share(reward_percent, size - len(kinds))
    tiles = [LEGEND[kind] for kind in kinds.ljust(size, "x")]
    rng.shuffle(tiles)
    return tiles
