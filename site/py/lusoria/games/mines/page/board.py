"""The grid of cells.

A cell's look is its symbol, then words for what else it shows: marks, which become classes, and
its odds as a number. So "#" is a plain covered cell, and "# 0 safe" is one that a hint points at.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from math import dist
from typing import Literal

from lusoria.games.mines.grid import Cell, Grid, grid_of
from lusoria.games.mines.page.ui import Sight, Ui
from lusoria.ui.events import Gesture
from lusoria.ui.markup import Markup, classes, el
from lusoria.ui.view import Board

Kind = Literal["played", "paused", "painted", "still", "empty"]
"""Only a "played" board shows a press, and only a "painted" one takes a drag."""

_VAST = 2000
"""Past this many cells, the browser is told to skip the rows that are out of view."""
_BRIEF = ':not([data-state="#"], [data-state="F"]), [data-status="lost"] *'
"""Where there is nothing to flag, so that a slow tap on a number is still a chord."""
_SYMBOLS = {"#": "covered", "F": "flag", "*": "mine", "0": "clear"}
_COVERED = str.maketrans("#F*012345678", "100000000000")
_OPEN = str.maketrans("#F*012345678", "000111111111")
_MARKS = {
    "pressed": "",
    "last": ", last move",
    "start": ", safe start",
    "safe": ", provably safe",
    "best": ", best guess",
    "evidence": ", lit",
    "guessed": ", the guess",
    "exploded": ", exploded",
    "found": ", flagged",
    "cleared": "",
    "wrong": ", wrong",
    "ringed": ", ringed",
    "chosen": ", your choice",
    "example": ", faint mine",
    "clash": ", lit",
    "inspected": "",
    "unsure": ", in doubt",
}
"""What a screen reader adds for each mark."""


def board(sight: Sight, ui: Ui) -> Board:
    turned = ui.is_turned(sight.settings)
    if ui.paused:
        return minefield(sight.rows, turned, (), kind="paused")
    percents = ui.overlay.percents if ui.overlay else ()
    guess = ui.guess_at(sight.cursor)
    follow = guess.cell if guess else sight.last_move or sight.start or heart(sight.rows)
    return minefield(sight.rows, turned, _marks(sight, ui), percents, follow=follow)


def minefield(
    rows: Sequence[str],
    turned: bool,
    marks: Iterable[tuple[Cell, str]],
    percents: Iterable[int | None] = (),
    kind: Kind = "played",
    follow: Cell | None = None,
) -> Board:
    """The view moves to `follow` whenever that is another cell, and an opening spreads from it."""
    width, looks = len(rows[0]), list("".join(rows))
    for index, percent in enumerate(percents):
        if percent is not None and looks[index] in "#F":
            looks[index] += f" {percent}"
    for (x, y), mark in marks:
        looks[y * width + x] += " " + mark
    if follow:
        looks[follow[1] * width + follow[0]] += " followed"
    return Board(
        (width, len(rows), turned, kind),
        looks,
        partial(_cell, width, turned),
        partial(_frame, width, turned, kind),
    )


@lru_cache(maxsize=1)
def heart(rows: tuple[str, ...]) -> Cell | None:
    """Where the play is in a position: the number nearest the middle of those with work left.

    >>> heart(("01###", "01###", "01###")), heart(("##", "##"))
    ((1, 1), None)
    """
    grid, text = grid_of(len(rows[0]), len(rows)), "".join(rows)
    covered = grid.from_text(text.translate(_COVERED))
    edge = list(grid.cells(grid.around(covered) & grid.from_text(text.translate(_OPEN))))
    if not edge:
        return None
    middle = [sum(axis) / len(edge) for axis in zip(*edge, strict=True)]
    return min(edge, key=partial(dist, middle))


def cell_named(grid: Grid, name: str) -> Cell | None:
    """A tap made while the page was loading may name a cell of another board."""
    x, _, y = name.partition(",")
    if x.isdecimal() and y.isdecimal() and grid.holds(int(x), int(y)):
        return int(x), int(y)
    return None


def means_flag(gesture: Gesture, is_open: bool, flag_mode: bool) -> bool:
    """A tap on a number is a chord in either mode."""
    if gesture.kind == "tap":
        return not is_open and (flag_mode or gesture.shift)
    return gesture.kind in ("right", "long")


def place_text(x: int, y: int, turned: bool) -> str:
    return f"Row {x + 1}, column {y + 1}" if turned else f"Row {y + 1}, column {x + 1}"


def cell_selector(cell: Cell | None) -> str:
    """None stands for the cell that last had the focus."""
    return '.mines-board [tabindex="0"]' if cell is None else '[data-cell="{},{}"]'.format(*cell)


def _marks(sight: Sight, ui: Ui) -> Iterator[tuple[Cell, str]]:
    grid = sight.settings.grid
    yield from ((cell, "pressed") for cell in grid.cells(ui.pressed))
    if ui.laying_at and ui.waiting:
        yield ui.laying_at, "pressed"
    if sight.last_move and sight.status == "playing":
        yield sight.last_move, "last"
    if sight.start:
        yield sight.start, "start"
    if ui.advice and ui.advice.cell:
        yield ui.advice.cell, "safe" if ui.advice.safe else "best"
        yield from ((cell, "evidence") for cell in ui.advice.evidence)
    if (guess := ui.guess_at(sight.cursor)) and not ui.advice:
        yield guess.cell, "guessed"
        if guess.best_cell != guess.cell:
            yield guess.best_cell, "safe" if guess.avoidable else "best"
    if sight.status == "won":
        for y, row in enumerate(sight.rows):
            yield from (((x, y), "found cleared") for x, symbol in enumerate(row) if symbol == "*")
    elif sight.status in ("lost", "finished"):
        yield from ((cell, "exploded") for cell in grid.cells(sight.exploded))
        for x, y in grid.cells(sight.flags):
            yield (x, y), "found" if sight.rows[y][x] == "*" else "wrong"


def _cell(width: int, turned: bool, index: int, look: str) -> Markup:
    """Written without `el`, since a big board has 10,000. None of it is a stranger's text."""
    y, x = divmod(index, width)
    symbol, *words = look.split()
    label = _SYMBOLS.get(symbol, symbol)
    text = "" if symbol in _SYMBOLS else symbol
    extras, marks = "", []
    for word in words:
        if word == "followed":
            extras += " data-follow"
        elif word in _MARKS:
            label += _MARKS[word]
            marks.append(f"mines-{word}")
        else:
            label += f", {word}% a mine"
            extras += f' data-odds="{word}" style="--odds:{word}%"'
    if marks:
        extras += f' class="{" ".join(marks)}"'
    return Markup(
        f'<div role="gridcell" tabindex="{-1 if index else 0}" data-part="{index}" '
        f'data-cell="{x},{y}" data-state="{symbol}" '
        f'aria-label="{place_text(x, y, turned)}: {label}"{extras}>{text}</div>'
    )


def _frame(width: int, turned: bool, kind: Kind, cells: Sequence[Markup]) -> Markup:
    rows = (
        [cells[x::width] for x in range(width)]
        if turned
        else [cells[at : at + width] for at in range(0, len(cells), width)]
    )
    return el(
        "div",
        (el("div", Markup("".join(row)), role="row") for row in rows),
        class_=classes("board", "mines-board", f"mines-{kind}", mines_vast=len(cells) > _VAST),
        style=f"--cols:{len(rows[0])};--rows:{len(rows)}",
        role="grid",
        aria_label="Minefield, hidden while paused" if kind == "paused" else "Minefield",
        data_press=kind in ("played", "paused"),
        data_drag=kind == "painted",
        data_brief=_BRIEF if kind == "played" else None,
        data_ripples=kind in ("played", "still"),
    )
