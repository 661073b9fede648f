"""Opens any covered cell: the baseline."""

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.seen import Seen


def move(seen: Seen) -> Cell:
    return seen.random.choice(seen.covered)
