"""What the page asks of the worker. Only the worker ever imports the solver."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from lusoria.core.rng import seeded
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.options import no_guess_layout
from lusoria.games.mines.review import Guess, guesses
from lusoria.games.mines.rules import Move, Setup


class Advice(NamedTuple):
    reason: str
    cell: Cell | None = None
    safe: bool = True
    evidence: tuple[Cell, ...] = ()


class Pause(NamedTuple):
    cursor: int
    milliseconds: int
    title: str
    advice: Advice
    """What was there to see."""


class Overlay(NamedTuple):
    percents: tuple[int | None, ...]
    """For each cell in reading order; None where it is open."""
    exact: bool


def warm_up() -> None:
    import_module("lusoria.games.mines.solver.no_guess")


def first_move(setup: Setup, cell: Cell, seed: int) -> Move | None:
    layout = no_guess_layout(setup, cell, seeded(seed))
    return None if layout is None else Move("open", *cell, layout)


def overlay(rows: Sequence[str], mines: int) -> Overlay:
    from lusoria.games.mines.solver.odds import odds

    found = odds(rows, mines)
    chances = (chance for row in found.probabilities for chance in row)
    return Overlay(tuple(None if p is None else whole_percent(p) for p in chances), found.exact)


def advice(rows: Sequence[str], mines: int, turned: bool) -> Advice:
    from lusoria.games.mines.solver.hints import hint

    found = hint(turned_rows(rows, turned), mines)
    cell, *evidence = turned_cells((found.cell, *found.evidence), turned)
    return Advice(found.reason, cell, found.safe, tuple(evidence))


def turned_rows(rows: Sequence[str], turned: bool) -> Sequence[str]:
    """The solver sees the board as the player does, so that its words fit a turned one."""
    return tuple(map("".join, zip(*rows, strict=True))) if turned else rows


def turned_cells(cells: Iterable[Cell], turned: bool) -> tuple[Cell, ...]:
    return tuple((y, x) if turned else (x, y) for x, y in cells)


def review(setup: Setup, moves: Sequence[Move]) -> Iterator[Guess | None]:
    """Each guess of a game in turn, and then None."""
    yield from guesses(setup, moves)
    yield None
