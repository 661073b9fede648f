"""What an exercise asks of the worker."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.core.rng import seeded
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.jobs import turned_cells, turned_rows
from lusoria.games.mines.page.train.progress import exercise
from lusoria.games.mines.page.train.topics import TOPICS, UNFLAGGED
from lusoria.games.mines.rules import Setup


class Marking(NamedTuple):
    """What can be known of one cell, from the numbers alone."""

    cell: Cell
    probability: float
    reason: str
    evidence: tuple[Cell, ...]
    example: tuple[Cell, ...]


def make(topic: str, seed: int, plain: bool) -> Setup:
    from lusoria.games.mines.solver.exercises import find

    return exercise(find(TOPICS[topic].grade, seeded(seed), plain), flagged=topic != UNFLAGGED)


def mark(rows: Sequence[str], mines: int, cell: Cell, turned: bool) -> Marking:
    from lusoria.games.mines.solver.answers import examine

    found = examine(turned_rows(rows, turned), mines, *turned_cells([cell], turned))
    evidence, example = (turned_cells(cells, turned) for cells in (found.evidence, found.example))
    return Marking(cell, found.probability, found.reason, evidence, example)
