"""A position as it was read from a screenshot."""

from typing import NamedTuple

from lusoria.core.lines import Line
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.formats.position import wrong_number
from lusoria.games.mines.grid import Cell

NO_BOARD = "No Minesweeper board was found in this picture."
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""


class Sighting(NamedTuple):
    canvas: Canvas
    kinds: tuple[int, ...]
    """For each cell in reading order, a number that the cells which look the same share."""
    box: Box

    def like(self, cell: Cell) -> set[Cell]:
        """The cells that look the same as `cell`."""
        width = self.canvas.size[0]
        wanted = self.kinds[cell[1] * width + cell[0]]
        return {(at % width, at // width) for at, kind in enumerate(self.kinds) if kind == wanted}


def status(canvas: Canvas) -> str:
    """Of the game in a screenshot, where a mine shows only once it is over."""
    certain = canvas.painted(canvas.unsure, "#")
    lines = [Line(y, row) for y, row in enumerate(certain.rows)]
    is_full = not (canvas.cut or certain.count("#") or wrong_number(lines, "F*", "F*"))
    if certain.count("*"):
        return "finished" if is_full else "lost"
    return "won" if is_full and canvas.mines in (None, canvas.count("F")) else "playing"


ENDINGS = {
    "won": "This game is won: every safe cell is open.",
    "lost": "This game is over: it shows a mine.",
    "finished": "This game is over: it shows its mines.",
}
