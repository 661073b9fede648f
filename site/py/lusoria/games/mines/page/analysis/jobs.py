"""What the analysis board asks of the worker."""

from collections.abc import Iterator
from typing import NamedTuple

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.jobs import Advice, turned_cells


class Survey(NamedTuple):
    chances: tuple[float | None, ...]
    """Of a mine, for each cell in reading order; None where it is open or cannot be told."""
    layouts: int | None
    """How many fit, or None if the chances are approximate."""
    is_cleared: bool = False


class Inconsistency(NamedTuple):
    reason: str
    numbers: tuple[Cell, ...]
    mines: int | None
    """A mine count that would mend it."""


def survey(canvas: Canvas, turned: bool) -> Iterator[Survey | Advice | Inconsistency]:
    """The odds come first, since the best guess takes longer."""
    from lusoria.games.mines.study import Inconsistent, Study

    try:
        study = Study(canvas.turned() if turned else canvas)
    except Inconsistent as error:
        yield Inconsistency(error.reason, turned_cells(error.numbers, turned), error.mines)
        return
    table = study.chances()
    lines = zip(*table, strict=True) if turned else table
    yield Survey(tuple(each for line in lines for each in line), study.layouts, study.is_cleared)
    if move := study.next_move():
        cell, *evidence = turned_cells((move.cell, *move.evidence), turned)
        yield Advice(move.reason, cell, move.safe, tuple(evidence))
