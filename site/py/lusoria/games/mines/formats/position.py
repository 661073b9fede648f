"""From what a position shows to a Setup, whichever format it came in.

Rows hold `0`-`8` open, `#` covered, `F` flagged, `*` a known mine and `M` one that is flagged.
"""

from collections.abc import Iterator, Sequence

from lusoria.core.errors import BadInput
from lusoria.core.lines import Line
from lusoria.core.text import counted
from lusoria.games.mines.formats.shared import laid
from lusoria.games.mines.grid import Cells, Grid, bytewise, grid_of
from lusoria.games.mines.rules import Setup, check_board

DIGITS, MINES = "012345678", "*M"


def cells(rows: Sequence[Line], among: str) -> Cells:
    marks = "".join("1" if mark in among else "0" for row in rows for mark in row.text)
    return grid_for(rows).from_text(marks)


def grid_for(rows: Sequence[Line]) -> Grid:
    return grid_of(len(rows[0].text), len(rows))


def wrong_number(rows: Sequence[Line], least: str, most: str) -> BadInput | None:
    """The first number with more marks of `least` around it, or fewer of `most`, than it says."""
    lows, highs = _around(rows, least), _around(rows, most)
    for row, row_lows, row_highs in zip(rows, lows, highs, strict=True):
        for column, (mark, low, high) in enumerate(
            zip(row.text, row_lows, row_highs, strict=False)
        ):
            if mark in DIGITS and not low <= int(mark) <= high:
                count = low if low == high else f"{low} to {high}"
                return row.fault(column, f"the mines around this {mark} make {count}")
    return None


def impossible_number(rows: Sequence[Line]) -> BadInput | None:
    return wrong_number(rows, MINES, MINES + "#F")


def setup_of(rows: Sequence[Line], mines: int) -> tuple[Setup, list[str]]:
    """Playable if the rows show where every mine is, and else for analysis. With assumptions."""
    grid = grid_for(rows)
    check_board(grid.width, grid.height, mines)
    opened, flags, shown = (cells(rows, among) for among in (DIGITS, "F", MINES))
    if shown.bit_count() > mines:
        raise BadInput(f"This board shows {shown.bit_count():,} mines, but has only {mines:,}.")
    if shown.bit_count() == mines:
        if wrong := wrong_number(rows, MINES, MINES):
            raise wrong
        return laid(grid, shown, opened, flags), []
    if (shown | flags).bit_count() == mines and not wrong_number(rows, MINES + "F", MINES + "F"):
        trusted = (
            f"The flags make up the count of {counted(mines, 'mine')}, so each is taken as one."
        )
        return laid(grid, shown | flags, opened, flags), [trusted]
    if opened.bit_count() > grid.area - mines:
        raise BadInput(f"This board has too few covered cells to hold {mines:,} mines.")
    return unlaid(rows, mines), []


def unlaid(rows: Sequence[Line], mines: int) -> Setup:
    grid, seen = grid_for(rows), DIGITS + MINES
    clues = "".join(mark for row in rows for mark in row.text if mark in seen).replace("M", "F")
    opened, flags = cells(rows, seen), cells(rows, "F")
    return Setup(grid.width, grid.height, mines, opened=opened, flags=flags, clues=clues)


def _around(rows: Sequence[Line], among: str) -> Iterator[bytes]:
    """For each row, how many marks of `among` lie in each cell's block of nine."""
    grid, marked = grid_for(rows), bytewise(cells(rows, among))
    band, row = marked + (marked << 8) + (marked >> 8), 8 * grid.stride
    counts = (band + (band << row) + (band >> row)).to_bytes(
        grid.stride * (grid.height + 2), "little"
    )
    return (counts[y * grid.stride :][: grid.width] for y in range(grid.height))
