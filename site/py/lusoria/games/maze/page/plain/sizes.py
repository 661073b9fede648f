"""Which plain maze comes next: the size and the difficulty that were last chosen."""

import json
from contextlib import suppress
from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.core.text import stored_json
from lusoria.games.maze.generator.algorithms import Grid
from lusoria.games.maze.generator.plain import LEVELS, SIZES, generate_plain
from lusoria.games.maze.model import Maze
from lusoria.games.maze.options import read_size
from lusoria.ui.context import Context
from lusoria.ui.effects import Store
from lusoria.ui.page import SETUP_KEY

_FIRST = Grid(10, 10)


class Wish(NamedTuple):
    size: str = "small"
    """A name in `SIZES`, or columns by rows."""
    level: str = "normal"

    def maze(self, context: Context) -> Maze:
        """A named size lies the way that the screen does."""
        if named := SIZES.get(self.size):
            grid = named if context.upright else Grid(named.height, named.width)
        else:
            grid = Grid(*read_size(self.size))
        return generate_plain(grid, self.level, seeded("maze", context.seed))

    def store(self) -> Store:
        return Store(SETUP_KEY, json.dumps(self._asdict()))


def size_name(columns: int, rows: int) -> str:
    named = (name for name, grid in SIZES.items() if sorted(grid) == sorted((columns, rows)))
    return next(named, f"{columns}x{rows}")


def last_wish(context: Context) -> Wish | None:
    match stored_json(context.stored(SETUP_KEY)):
        case {"size": str(size), "level": str(level)} if level in LEVELS:
            return Wish(size, level)
    return None


def opening_maze(context: Context) -> Maze:
    """Until one has been walked it is always the same, so it can be shown before Python starts."""
    if wish := last_wish(context):
        with suppress(BadInput):
            return wish.maze(context)
    return generate_plain(_FIRST, "hard", seeded("the first maze"))
