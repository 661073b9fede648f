"""The cells of a board that someone drew in text, and what their marks stand for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import Line, Sheet
from lusoria.core.values import MINUS_ONE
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
_COVERED, _FLAGS, _BOMBS = "#HX■█▓▒◼❓❔", "F!⚑⚐🚩", "💣💥"
_LOOSE = ".·_-□░◻⬜🟦⬛🟩🟫"
"""Each is an open zero to some and a covered cell to others. The likelier zeros come first."""
MARKS = re.escape(DIGITS + MINES + "?" + _COVERED + _FLAGS + _BOMBS + _LOOSE + MINUS_ONE)
_UNKNOWN = re.compile(f"[^{MARKS} ]")
_PLAIN = str.maketrans(
    dict.fromkeys(_COVERED, "#") | dict.fromkeys(_FLAGS, "F") | dict.fromkeys(_BOMBS, "*")
)
_LEVEL_SIZES = {level[:2] for level in LEVELS.values()}
_UNSURE_OF_EDGES = (
    "Blank rows and columns at an edge are easily lost or added, so if that size is wrong, "
    "put the right one on a first line, such as 9x9."
)


def rows_of(sheet: Sheet, size: Size | None, mines: int | None) -> tuple[list[Line], list[str]]:
    """Rows of one length, in which a space is an open zero, and what was assumed to get them."""
    sheet.check_values()
    lines = [line._replace(text=line.text.upper().replace("\ufe0f", "")) for line in sheet.lines]
    sheet = sheet._replace(lines=lines)
    packed = [Line(line.number, "".join(line.text.split())) for line in sheet.written]
    if size is None:
        check_size(max(len(row.text) for row in packed), len(packed))
    for line in sheet.written[: size[1] if size else None]:
        if wrong := _UNKNOWN.search(line.text):
            cause = "use 0-8, H or # for covered, F for a flag and M or * for a mine"
            raise line.fault(wrong.start(), f"{quote(wrong[0])} is not a cell; {cause}")
    marks = "".join(row.text for row in packed)
    if not _UNKNOWN.search(marks) and (found := _with_spaces(sheet, size, mines, packed)):
        return found
    for line in sheet.written if sheet.is_separated else ():
        if gap := re.search(r"(?:^|(?<=\S ))  +\S", line.text[sheet.indent :]):
            at = sheet.indent + gap.start()
            raise line.fault(at, "this cell is empty; write 0 if open, and # if covered")
    usual = Counter(len(row.text) for row in packed).most_common(1)
    _check_shape(packed, *(size or (usual[0][0], len(packed))))
    return packed, []


def _with_spaces(
    sheet: Sheet, size: Size | None, mines: int | None, packed: list[Line]
) -> tuple[list[Line], list[str]] | None:
    """The rows, if spaces are cells: zeros where they fit, or covered if nothing else is."""
    marks = "".join(row.text for row in packed).translate(_PLAIN)
    if not marks:
        return None
    is_layout = set(marks) == {"*"}
    has_covered = bool(set(marks) - set(DIGITS + MINES + "F"))
    may_be_covered = is_layout or (sheet.is_separated and not has_covered)
    pitch = sheet.pitch
    if is_layout and not sheet.is_separated and not (size and len(sheet.written[0].text) > size[0]):
        pitch = 1
    if "0" not in marks and re.search("[1-8]", marks):
        fitting = [rows for rows in _with_blanks(sheet, size, packed, pitch) if _is_flooded(rows)]
        if may_be_covered:
            fitting = [rows for rows in fitting if not impossible_number(rows)]
        if fitting:
            rows = max(fitting, key=lambda rows: mines is None and _size(rows) in _LEVEL_SIZES)
            assumed = "Spaces are read as open zeros, on a board of {}x{}.".format(*_size(rows))
            is_sure = size or _size(rows) in _LEVEL_SIZES or not _has_open_side(rows)
            return rows, [assumed] if is_sure else [assumed, _UNSURE_OF_EDGES]
    for rows in _with_blanks(sheet, size, packed, pitch) if may_be_covered else ():
        if is_layout or any(" " in row.text.strip() for row in rows) or "0" in marks:
            assumed = "Blanks are read as covered cells, on a board of {}x{}.".format(*_size(rows))
            return _swapped(rows, " ", "#"), [assumed]
    return None


def plain_rows(
    rows: Sequence[Line], mines: int | None, is_mine_file: bool
) -> tuple[list[Line], list[str]]:
    """`rows` in the marks of `position`, and how each mark with two meanings was taken."""
    marks, assumed = "".join(row.text for row in rows), []
    has_covered = any(mark in marks for mark in _COVERED)
    if "X" in marks and re.search("[#H]", marks):
        assumed.append("Each x is read as a covered cell.")
    plain = [row._replace(text=row.text.translate(_PLAIN).replace(" ", "0")) for row in rows]
    loose = [mark for mark in _LOOSE if mark in marks]
    loose.sort(key=lambda mark: not _is_flooded(_swapped(plain, mark, " ")))
    for mark in loose[1:]:
        plain, has_covered = _swapped(plain, mark, "#"), True
        assumed.append(f"Each {mark} is read as a covered cell.")
    dot = loose[0] if loose else "."
    plain = _swapped(plain, dot, ".")
    if MINUS_ONE in marks:
        solved = _swapped(plain, MINUS_ONE, "*")
        is_all = mines in (None, marks.count(MINUS_ONE))
        is_mine = has_covered or (is_all and _is_solved(solved))
        plain = solved if is_mine else _swapped(plain, MINUS_ONE, "#")
        assumed.append(f"Each -1 is read as a {'mine' if is_mine else 'covered cell'}.")
        has_covered |= not is_mine
    if "?" in marks:
        mined = _swapped(plain, "?", "*")
        is_mine = (is_mine_file and has_covered) or any(
            cells(mined, among).bit_count() == mines and not wrong_number(mined, among, among)
            for among in (MINES, MINES + "F")
        )
        plain = _swapped(plain, "?", "*" if is_mine else "#")
        if not is_mine_file and (is_mine or has_covered):
            assumed.append(f"Each ? is read as a {'mine' if is_mine else 'covered cell'}.")
        has_covered |= not is_mine
    if loose and re.search("[0-8]", marks):
        has_zero = bool(re.search("[0 ]", marks))
        is_zero = _dot_is_zero(plain, dot, mines, has_covered, has_zero)
        assumed.append(f"Each {dot} is read as {'an open zero' if is_zero else 'a covered cell'}.")
        return _swapped(plain, ".", "0" if is_zero else "#"), assumed
    if loose and has_covered:
        assumed.append(f"Each {dot} is read as a covered cell, since there is no number.")
    return _swapped(plain, ".", "#"), assumed


def _is_solved(rows: Sequence[Line]) -> bool:
    """Whether every number has just its mines round it, and every mine touches a number."""
    alone = cells(rows, MINES) & ~grid_for(rows).around(cells(rows, DIGITS))
    return not alone and not wrong_number(rows, MINES, MINES)


def _dot_is_zero(
    rows: Sequence[Line], dot: str, mines: int | None, has_covered: bool, has_zero: bool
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
            f"This board has another mark for a covered cell, yet its {dot} does not fit as an "
            "open zero: write 0 for each open zero and # for each covered cell."
        )
    return True


def _with_blanks(
    sheet: Sheet, size: Size | None, packed: list[Line], pitch: int
) -> Iterator[list[Line]]:
    """Each way to take the spaces as cells, from the one that keeps most of them."""
    written, indent = sheet.written, sheet.indent
    first, last = sheet.lines.index(written[0]), sheet.lines.index(written[-1])
    inner = sheet.lines[first : last + 1]
    right = max(len(line.text.rstrip()) for line in written)
    tight = _cut(written, indent, pitch, len(range(indent, right, pitch)))
    is_full = not any(" " in row.text for row in tight)
    if is_full and size == _size(packed):
        return
    if is_full and size is None:
        # Here a blank line is a row only if spaces fill it, and a level's size needs no margin.
        ends = {len(line.text) for line in written}
        lefts = [indent] if _size(packed) in _LEVEL_SIZES else [indent % pitch, indent]
        widest = max(ends) if len(ends) == 1 else right
        heights = [sheet.filled, written]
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


def _has_open_side(rows: Sequence[Line]) -> bool:
    """Whether a line of zeros would fit beside the board."""
    texts = [row.text for row in rows]
    sides = texts[0], texts[-1], *("".join(text[at] for text in texts) for at in (0, -1))
    return any(not side.strip(DIGITS + " ") for side in sides)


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
