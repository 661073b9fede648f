"""What the analysis board asks of the worker."""

from collections.abc import Iterator
from typing import NamedTuple

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.jobs import Advice, advice, turned_cells, turned_rows


class Survey(NamedTuple):
    chances: tuple[float | None, ...]
    """Of a mine, for each cell in reading order; None where it is open."""
    layouts: int | None
    """How many fit, or None if the chances are approximate."""


class Inconsistency(NamedTuple):
    reason: str
    numbers: tuple[Cell, ...]
    mines: int | None
    """A mine count that would mend it."""


def survey(canvas: Canvas, turned: bool) -> Iterator[Survey | Advice | Inconsistency]:
    """The odds come first, since the best guess takes longer."""
    from lusoria.games.mines.solver.conflicts import conflict
    from lusoria.games.mines.solver.odds import Analysis
    from lusoria.games.mines.solver.position import Contradiction, Position

    rows = turned_rows(canvas.rows, turned)
    try:
        analysis = Analysis(Position(rows, canvas.mines))
    except Contradiction as error:
        reason, numbers, mines = conflict(rows, canvas.mines, error)
        yield Inconsistency(reason, turned_cells(numbers, turned), mines)
        return
    table = analysis.probabilities()
    lines = zip(*table, strict=True) if turned else table
    chances = tuple(chance for line in lines for chance in line)
    yield Survey(chances, analysis.census.layouts if analysis.census else None)
    if analysis.mines != analysis.position.covered:
        yield advice(canvas.rows, canvas.mines, turned)
