"""The cells of a board that someone drew in text, and what their marks stand for."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import Line, Sheet
from lusoria.games.mines.formats.position import (
    DIGITS,
    MINES,
    cells,
    grid_for,
    impossible_number,
    wrong_number,
)
from lusoria.games.mines.formats.shared import Size
from lusoria.games.mines.rules import LEVELS, MOST_SIDE, check_size

LETTERS = "HXFM"
MARKS = DIGITS + LETTERS + "#.?*!"
_UNKNOWN = re.compile(f"[^{MARKS} ]")
_PLAIN = str.maketrans("HX! ", "##F0")
_LEVEL_SIZES = {level[:2] for level in LEVELS.values()}


def rows_of(sheet: Sheet, size: Size | None, mines: int | None) -> tuple[list[Line], list[str]]:
    """Rows of one length, in which a space is an open zero, and what was assumed to get them."""
    sheet = sheet._replace(lines=[line._replace(text=line.text.upper()) for line in sheet.lines])
    packed = [Line(line.number, "".join(line.text.split())) for line in sheet.written]
    if size is None:
        check_size(max(len(row.text) for row in packed), len(packed))
    for line in sheet.written[: size[1] if size else None]:
        if wrong := _UNKNOWN.search(line.text):
            cause = "use 0-8, H or # for covered, F for a flag and M or * for a mine"
            raise line.fault(wrong.start(), f"{quote(wrong[0])} is not a cell; {cause}")
    marks = "".join(row.text for row in packed)
    if "0" not in marks and re.search("[1-8]", marks) and not _UNKNOWN.search(marks):
        fitting = [rows for rows in _with_blanks(sheet, size, packed) if _is_flooded(rows)]
        if fitting:
            rows = max(fitting, key=lambda rows: mines is None and _size(rows) in _LEVEL_SIZES)
            assumed = "Spaces are read as open zeros, on a board of {}x{}.".format(*_size(rows))
            return rows, [assumed]
    _check_shape(packed, *(size or _size(packed)))
    return packed, []


def plain_rows(
    rows: Sequence[Line], mines: int | None, is_mine_file: bool
) -> tuple[list[Line], list[str]]:
    """`rows` in the marks of `position`. Only `?` and `.` have two meanings."""
    marks, assumed = "".join(row.text for row in rows), []
    has_covered = bool(re.search("[#HX]", marks))
    if "X" in marks and re.search("[#H]", marks):
        assumed.append("Each x is read as a covered cell.")
    plain = [row._replace(text=row.text.translate(_PLAIN)) for row in rows]
    if "?" in marks:
        shown = sum(map(marks.count, "?" + MINES))
        completes = mines in (shown, shown + marks.count("F"))
        is_mine = (is_mine_file and has_covered) or (
            completes and not impossible_number(_swapped(_swapped(plain, "?", "*"), ".", "#"))
        )
        plain = _swapped(plain, "?", "*" if is_mine else "#")
        if not is_mine_file and (is_mine or has_covered):
            assumed.append(f"Each ? is read as a {'mine' if is_mine else 'covered cell'}.")
        has_covered |= not is_mine
    if "." in marks and re.search("[0-8]", marks):
        is_zero = _dot_is_zero(plain, mines, has_covered, has_zero=bool(re.search("[0 ]", marks)))
        assumed.append(f"Each . is read as {'an open zero' if is_zero else 'a covered cell'}.")
        return _swapped(plain, ".", "0" if is_zero else "#"), assumed
    if "." in marks and has_covered:
        assumed.append("Each . is read as a covered cell, since there is no number.")
    return _swapped(plain, ".", "#"), assumed


def _dot_is_zero(
    rows: Sequence[Line], mines: int | None, has_covered: bool, has_zero: bool
) -> bool:
    zeros = _swapped(rows, ".", "0")
    if not has_covered:
        # With no other mark for covered, only a board that is solved can mean zeros.
        shown = cells(rows, MINES).bit_count()
        may_be_all = shown > 1 if mines is None else shown == mines
        return may_be_all and not has_zero and not wrong_number(zeros, MINES, MINES)
    if impossible_number(zeros) or (has_zero and not _is_flooded(_swapped(rows, ".", " "))):
        if impossible_number(_swapped(rows, ".", "#")):
            return True
        raise BadInput(
            "This board has another mark for a covered cell, yet its . does not fit as an open "
            "zero: write 0 for each open zero and # for each covered cell."
        )
    return True


def _with_blanks(sheet: Sheet, size: Size | None, packed: list[Line]) -> Iterator[list[Line]]:
    """Each way to take the spaces as cells, from the one that keeps most of them."""
    written, pitch, indent = sheet.written, sheet.pitch, sheet.indent
    first, last = sheet.lines.index(written[0]), sheet.lines.index(written[-1])
    inner = sheet.lines[first : last + 1]
    right = max(len(line.text.rstrip()) for line in written)
    tight = _cut(written, indent, pitch, len(range(indent, right, pitch)))
    is_full = not any(" " in row.text for row in tight)
    if is_full and size == _size(packed):
        return
    if is_full and size is None:
        # Here a margin or an empty line is only that, unless spaces fill the line or end the rest.
        ends = {len(line.text) for line in written}
        lefts, widest = [indent], max(ends) if len(ends) == 1 else right
        heights = [sheet.filled]
    else:
        lefts, widest = [indent % pitch, indent], max(len(line.text) for line in written)
        heights = [sorted({*sheet.filled, *inner}), inner, written]
    if size:
        tall = sheet.lines + [Line(written[-1].number, "")] * size[1]
        heights += [tall[top : top + size[1]] for top in (0, first) if last < top + size[1]]
    for lines, left, end in product(heights, lefts, (widest, right)):
        width = size[0] if size else len(range(left, end, pitch))
        fits = left + (width - 1) * pitch >= right - 1 and max(width, len(lines)) <= MOST_SIDE
        if fits and (size is None or len(lines) == size[1]):
            rows = _cut(lines, left, pitch, width)
            if any(" " in row.text for row in rows):
                yield rows


def _cut(lines: Sequence[Line], left: int, pitch: int, width: int) -> list[Line]:
    return [Line(number, text[left::pitch][:width].ljust(width)) for number, text, _ in lines]


def _is_flooded(rows: Sequence[Line]) -> bool:
    """A zero opens its neighbours, so a space beside anything but a number is no zero."""
    return not grid_for(rows).around(cells(rows, " ")) & ~cells(rows, DIGITS + " ")


def _swapped(rows: Sequence[Line], mark: str, meaning: str) -> list[Line]:
    return [row._replace(text=row.text.replace(mark, meaning)) for row in rows]


def _size(rows: Sequence[Line]) -> Size:
    return len(rows[0].text) if rows else 0, len(rows)


def _check_shape(rows: Sequence[Line], width: int, height: int) -> None:
    for number, text, _ in rows[:height]:
        if len(text) != width:
            raise BadInput(f"Line {number}: this row has {len(text)} cells, not {width}.")
    if len(rows) > height:
        raise BadInput(f"Line {rows[height].number}: this row is beyond the board's {height} rows.")
    if len(rows) < height:
        raise BadInput(f"This board ends after {len(rows)} of its {height} rows.")
