"""The line above a drawn board that gives its size, its mine count or both.

A first row can look like any of these, so a heading counts only if the rows agree with it.
"""

import re
from typing import NamedTuple

from lusoria.core.lines import Line, Sheet
from lusoria.games.mines.formats.shared import Given, Size

_SIZE = re.compile(r"([0-9]{1,30})[X×]([0-9]{1,30})(?:([X×/])([0-9]{1,30}))?")


class Heading(NamedTuple):
    rest: Sheet
    stated: Given = Given(None, None)
    is_mine_file: bool = False
    is_certain: bool = False
    """No other game's heading looks so."""


def packed(line: Line) -> str:
    return "".join(line.text.upper().split())


def heading_of(sheet: Sheet) -> Heading:
    if not sheet.written:
        return Heading(sheet)
    first, rest = sheet.written[0], sheet.without_first()
    if found := _SIZE.fullmatch(packed(first)):
        size, mines = (int(found[1]), int(found[2])), int(found[4]) if found[4] else None
        if _agrees(size, rest) or not _is_row(first, rest):
            is_mine_file = found[3] in ("X", "×")
            size = size if is_mine_file else _turned_to_fit(size, rest)
            return Heading(rest, Given(size, mines), is_mine_file, bool(found[4]))
    elif numbers := sheet.first_numbers():
        if packed(last := rest.written[-1]) == "00" and _size(rest)[0] > 2:
            # Programming exercises end their input so.
            rest = rest._replace(lines=rest.lines[: rest.lines.index(last)])
        size, marks = _turned_to_fit((numbers[1], numbers[0]), rest), _marks(rest)
        is_layout = "*" in marks and not re.search("[0-8]", marks)
        is_row = _is_row(first, rest) and len(numbers) == size[0]
        if is_layout or (_agrees(size, rest) and not is_row):
            return Heading(rest, Given(size, numbers[2] if numbers[2:] else None))
    elif rest.written and _is_count(first, rest):
        return Heading(rest, Given(None, int(first.text)))
    return Heading(sheet)


def _size(sheet: Sheet) -> Size:
    return max((len(packed(line)) for line in sheet.written), default=0), len(sheet.written)


def _marks(sheet: Sheet) -> str:
    return "".join(map(packed, sheet.written))


def _agrees(size: Size, rest: Sheet) -> bool:
    """Where no 0 is written, spaces and blank lines may be cells."""
    if "0" in _marks(rest) or not rest.written:
        return _size(rest) == size
    right = max(len(line.text.rstrip()) for line in rest.written)
    widest = max(len(line.text) for line in rest.written)
    least, most = (len(range(*span, rest.pitch)) for span in ((rest.indent, right), (0, widest)))
    return least <= size[0] <= most and len(rest.written) <= size[1] <= len(rest.filled)


def _turned_to_fit(size: Size, rest: Sheet) -> Size:
    """Some give the rows first, and some the columns."""
    turned = size[1], size[0]
    return turned if _agrees(turned, rest) and not _agrees(size, rest) else size


def _is_row(first: Line, rest: Sheet) -> bool:
    """Whether it is made and spaced as the others are, and as wide."""
    marks, others = packed(first), _marks(rest)
    if not others or re.search("[^0-8X]", marks) or ("X" in marks and re.search("[#H]", others)):
        return False
    if Sheet([first, *rest.lines], []).pitch != Sheet(rest.lines, []).pitch:
        return False
    widest = max(len(line.text.rstrip()) for line in rest.written)
    return len(marks) == _size(rest)[0] or len(first.text) >= widest


def _is_count(first: Line, rest: Sheet) -> bool:
    """A first row may be all numbers too, but is then as wide as the others or ends in spaces."""
    count, rows = first.text.strip(), [packed(line) for line in rest.written]
    if not re.fullmatch("[0-9]{1,4}", count) or first.text.index(count) > rest.indent:
        return False
    is_as_wide = len(first.text) == len(rest.written[0].text) or all(
        len(count) == len(row) for row in rows
    )
    return not is_as_wide and int(count) <= len(re.sub("[0-8]", "", "".join(rows)))
