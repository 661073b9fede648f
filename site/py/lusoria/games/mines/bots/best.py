"""Opens every cell that the solver can prove safe, and then takes the solver's best guess."""

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.seen import Seen
from lusoria.games.mines.solver.guess import best_index
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position

_OPENING_INSET = 3


class Best:
    """Remembers what it has proven, which saves time and changes no decision."""

    def __init__(self) -> None:
        self._mines = 0
        self._to_open: list[Cell] = []

    def move(self, seen: Seen) -> Cell | tuple[str, int, int]:
        while True:
            if not self._to_open:
                self._to_open = self._plan(seen)
            x, y = self._to_open[-1]
            symbol = seen.rows[y][x]
            if symbol == "F":
                return "flag", x, y
            self._to_open.pop()
            if symbol == "#":
                return x, y

    def _plan(self, seen: Seen) -> list[Cell]:
        position = Position(seen.rows, seen.mines, self._mines)
        if not position.open:
            return [seen.start or _first_cell(seen)]
        while not position.apply_single_numbers() and position.apply_pairs(position.clues()):
            if position.safe:
                break
        self._mines, safe = position.mines, position.safe
        if not safe:
            analysis = Analysis(position)
            self._mines, safe = analysis.mines, analysis.safe
            if not safe:
                return [position.grid.cell(best_index(analysis))]
        return list(position.grid.cells(safe))


def _first_cell(seen: Seen) -> Cell:
    """A corner is the likeliest to be a 0. Where any cell will be, one further in opens more."""
    if seen.first_click == "safe":
        return 0, 0
    inset = _OPENING_INSET if min(seen.width, seen.height) >= 16 else _OPENING_INSET - 1
    return min(inset, seen.width // 2), min(inset, seen.height // 2)


move = Best().move
