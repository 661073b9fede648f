"""Boards drawn with a character for each cell: `.mine` positions and plain text.

Both have the same reader. A heading gives the size and the mine count, which plain text may leave
out where the drawing shows its mines or has the size of a level.
"""

import re
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.source import Source
from lusoria.games.mines import rules
from lusoria.games.mines.formats.reading import laid, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Cells, Grid, grid_of
from lusoria.games.mines.rules import LEVELS, MOST_SIDE, Setup, State, check_board, check_size

_DIGITS, _COVERED, _MINES = "012345678", "H#.", "M?*"
_UNKNOWN = re.compile(f"[^{_DIGITS}{_COVERED}{_MINES}F]")
_HEADING = re.compile(r"([0-9]{1,30})[X×]([0-9]{1,30})[X×/]([0-9]{1,30})")
_PLAIN_ROW = re.compile(r"[0-8#.*F]+")
_FILLED_LINE = re.compile(r"\S[^\n]*")


class _Line(NamedTuple):
    number: int
    cells: str


def read(source: Source) -> MinesRecord | None:
    lines = _lines(source.text)
    if not lines:
        return None
    if heading := _HEADING.fullmatch(lines[0].cells):
        width, height, mines = map(int, heading.groups())
        check_board(width, height, mines)
        return record(_position(grid_of(width, height), lines[1:], mines))
    if source.name.lower().endswith(".mine"):
        raise BadInput(
            f"Line {lines[0].number}: a .mine file starts with its size and mine count, such as "
            f"9x9x10, not {quote(lines[0].cells)}."
        )
    if not _is_plain_drawing(lines):
        return None
    check_size(len(lines[0].cells), len(lines))
    return record(_position(grid_of(len(lines[0].cells), len(lines)), lines, None))


def write_plain(state: State) -> str:
    return _drawing("{}x{}/{}", state, rules.rows(state))


def write_layout(state: State) -> str:
    return "\n".join((*layout_rows(state.grid, state.layout or 0), ""))


def write_mine(state: State, with_mines: bool = False) -> str:
    """With its mines the file is playable. It then has no way to hold a wrong flag."""
    grid, layout = state.grid, state.layout or 0
    if with_mines:
        state = state._replace(flags=state.flags & layout)
    symbols = "".join(rules.clue_rows(state))
    if with_mines:
        pairs = zip(symbols, grid.to_text(layout), strict=True)
        symbols = "".join("?" if pair == ("#", "1") else pair[0] for pair in pairs)
    return _drawing("{}x{}x{}", state, grid.split(symbols.replace("#", "H")))


def layout_rows(grid: Grid, layout: Cells) -> tuple[str, ...]:
    return grid.split(grid.to_text(layout).replace("1", "*").replace("0", "."))


def _drawing(heading: str, state: State, rows: tuple[str, ...]) -> str:
    return "\n".join((heading.format(*state.setup[:3]), *rows, ""))


def _lines(text: str) -> list[_Line]:
    """The lines that are not blank, without their spaces, up to one more than a board can have."""
    lines: list[_Line] = []
    number, counted_to = 1, 0
    for found in _FILLED_LINE.finditer(text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        lines.append(_Line(number, "".join(found[0][: 10 * MOST_SIDE].upper().split())))
        if len(lines) > MOST_SIDE + 1:
            break
    return lines


def _is_plain_drawing(lines: list[_Line]) -> bool:
    """Mazes are drawn with `#` and `.` too, but they have a start and no mines."""
    cells = "".join(line.cells for line in lines)
    tidy_lines = sum(bool(_PLAIN_ROW.fullmatch(line.cells)) for line in lines)
    has_clues = "#" in cells and any(symbol in cells for symbol in _DIGITS + "F")
    return ("*" in cells or has_clues) and "S" not in cells and tidy_lines * 2 > len(lines)


def _position(grid: Grid, lines: list[_Line], mines: int | None) -> Setup:
    _check_shape(grid, lines)
    symbols = "".join(line.cells for line in lines)
    opened, flags, shown = (_cells(grid, symbols, among) for among in (_DIGITS, "F", _MINES))
    if mines is None:
        mines = (shown | flags).bit_count() if shown else _level_mines(grid)
    if shown.bit_count() > mines:
        raise BadInput(f"This board shows {shown.bit_count():,} mines, but has only {mines:,}.")
    # Flags count as mines where that makes up the number, and are mere flags otherwise.
    layout = shown if shown.bit_count() == mines else shown | flags
    if layout.bit_count() == mines:
        setup = laid(grid, layout, opened, flags)
        wrong = _first_wrong_number(setup, lines)
        if wrong is None:
            return setup
        if shown:
            raise BadInput(wrong)
    clues = "".join(symbol for symbol in symbols if symbol in _DIGITS)
    if len(clues) > grid.area - mines:
        raise BadInput(f"This board has too few covered cells to hold {mines:,} mines.")
    return Setup(grid.width, grid.height, mines, opened=opened, flags=flags, clues=clues)


def _check_shape(grid: Grid, lines: list[_Line]) -> None:
    for number, cells in lines[: grid.height]:
        if wrong := _UNKNOWN.search(cells):
            raise BadInput(
                f"Line {number}, column {wrong.end()}: {quote(wrong[0])} is not a cell; use 0-8, "
                "H or # for covered, F for a flag and M or * for a mine."
            )
        if len(cells) != grid.width:
            raise BadInput(f"Line {number}: this row has {len(cells)} cells, not {grid.width}.")
    if len(lines) > grid.height:
        extra = lines[grid.height].number
        raise BadInput(f"Line {extra}: this row is beyond the board's {grid.height} rows.")
    if len(lines) < grid.height:
        raise BadInput(f"This board ends after {len(lines)} of its {grid.height} rows.")


def _cells(grid: Grid, symbols: str, among: str) -> Cells:
    return grid.from_text("".join("1" if symbol in among else "0" for symbol in symbols))


def _level_mines(grid: Grid) -> int:
    for width, height, mines in LEVELS.values():
        if (width, height) == (grid.width, grid.height):
            return mines
    raise BadInput(
        "This position does not say how many mines it has: put a line such as "
        f"{grid.width}x{grid.height}/{max(1, grid.area // 6)} above it."
    )


def _first_wrong_number(setup: Setup, lines: list[_Line]) -> str | None:
    for (number, cells), row in zip(lines, rules.clue_rows(rules.start(setup)), strict=True):
        for column, (symbol, true) in enumerate(zip(cells, row, strict=True), 1):
            if symbol in _DIGITS and symbol != true:
                return (
                    f"Line {number}, column {column}: the mines around this {symbol} make {true}."
                )
    return None
