"""Block grids: a character for each cell, which is a wall or floor.

>>> read_blocks(grid_sheet("#####\\n#S.E#\\n#####"))[0].size
3
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from lusoria.core.errors import OverLimit, quote
from lusoria.core.lines import Line, Sheet, sheet_of
from lusoria.core.reading import Likeness
from lusoria.games.maze.formats.ends import FLOOR, GOAL, START, Found, Gap, joined, mark_gaps
from lusoria.games.maze.model import DOWN, MOST_SPAN, RIGHT, Place, Tile, check_tile_count

_BLOCKS = "█▓■⬛"
_WALLS = "#" + _BLOCKS + "1X*"
"""The first of these that a grid has is its wall."""
_BARE, _PATH = ".0_·░□⬜", "+*"
_STARTS, _GOALS = "SA@P", "EFGBTX$"
_CONTENTS = (
    dict.fromkeys(" " + _BARE + _PATH, FLOOR)
    | dict.fromkeys(_STARTS, START)
    | dict.fromkeys(_GOALS, GOAL)
)
_SAMPLE_LINES, _SAMPLE_WIDTH = 200, 400


def grid_sheet(text: str) -> Sheet:
    sheet = sheet_of(text, "SEFGX", MOST_SPAN + 2, MOST_SPAN + 2)
    lines = [line._replace(text=line.text.upper()) for line in sheet.lines]
    sheet = sheet._replace(lines=lines)
    size = sheet.first_numbers()
    if len(size) == 2 and min(size) > 1:
        rest = sheet.without_first()
        if len(rest.written) in size or len(rest.filled) in size:
            return rest._replace(prose=[sheet.written[0], *sheet.prose])
    return sheet


def likeness(sheet: Sheet) -> Likeness | None:
    """Minesweeper is drawn with `#`, `.`, `*`, `F`, 0 and 1 too, but not with these shapes."""
    rows = [line.text.strip()[:_SAMPLE_WIDTH] for line in sheet.written[:_SAMPLE_LINES]]
    marks = "".join("".join(rows).split())
    wall = _wall(marks)
    floors = sum(map(marks.count, _CONTENTS.keys() - {wall}))
    if len(marks) < 3 or 3 * (floors + marks.count(wall)) < 2 * len(marks):
        return None
    pitch = sheet.pitch
    has_spaces = any(" " in row[::pitch] for row in rows) or _is_corridor(sheet, wall)
    if any(mark in marks for mark in _STARTS) and (wall in marks or "." in marks):
        return Likeness.TYPICAL
    if wall not in marks or not (floors or has_spaces):
        return None
    if wall in "X*":
        is_bare = set(marks) == {wall} and _is_walled([row[::pitch] for row in rows], wall)
        return Likeness.TYPICAL if is_bare else None
    if "E" in marks or (wall in _BLOCKS and not re.search("[2-8]", marks)):
        return Likeness.TYPICAL
    if re.search("[0-8]" if wall == "#" else "[2-8]", marks):
        return Likeness.FAINT
    if not re.search("[*F]" if wall == "#" else "[*F._X]", marks):
        return Likeness.TYPICAL if len(rows) > 1 else Likeness.FAINT
    has_floor = wall == "#" and (has_spaces or re.search("[.+]", marks))
    packed = [row[::pitch] for row in rows]
    has_corridor = floors > 2 and _is_walled(packed, wall)
    return Likeness.TYPICAL if has_floor or has_corridor else Likeness.FAINT


def read_blocks(sheet: Sheet) -> Found:
    """Where spaces can be taken in several ways, the likeliest that has a way out is read."""
    sheet.check_values()
    written = sheet.written
    if len(written) > MOST_SPAN + 2:
        raise OverLimit(f"This grid is taller than the limit of {MOST_SPAN:,} tiles.")
    drawn = "".join(line.text for line in written)
    wall = _wall(drawn)
    pitch, assumed = _pitch(sheet, wall)
    if wall in "1X*":
        assumed.append(f"Each {wall} is read as a wall.")
    marks = {mark for mark in _STARTS + _GOALS if mark in drawn} - {wall, *"SEFG"}
    for role, letters in ("the start", _STARTS), ("an exit", _GOALS):
        assumed += [f"{mark} is read as {role}." for mark in letters if mark in marks]
    readings = []
    for lines, columns, of_spaces in _framings(sheet, wall, pitch):
        maze, of_ends = _maze(lines, columns, wall)
        readings.append((maze, [*sheet.left_out(), *assumed, *of_spaces, *of_ends]))
        if not maze.obstacle():
            return readings[-1]
    return readings[0]


def _wall(marks: str) -> str:
    return next((mark for mark in _WALLS if mark in marks), "#")


def _is_corridor(sheet: Sheet, wall: str) -> bool:
    """Straight walls alone, so that the only floor is blank lines or a column of spaces."""
    written = sheet.written
    rows = {line.text.strip() for line in written}
    if len(written) < 2 or len(rows) > 1 or set(row := rows.pop()) - {wall, " "}:
        return False
    gaps = sum(below.number > above.number + 1 for above, below in pairwise(written))
    return len(row.split()) == 2 or (gaps == 1 and len(row) > 1)


def _is_walled(rows: Sequence[str], wall: str) -> bool:
    """Whether it has a wall all round, but for a door or two."""
    width = max(map(len, rows))
    if min(len(rows), width) < 3:
        return False
    sides = (row.ljust(width)[:: width - 1] for row in rows[1:-1])
    border = "".join((rows[0].ljust(width), rows[-1].ljust(width), *sides))
    return len(border) - border.count(wall) <= max(2, len(border) // 6)


def _pitch(sheet: Sheet, wall: str) -> tuple[int, list[str]]:
    """How many characters apart the cells are."""
    left, pitch = sheet.indent, sheet.pitch
    rows = [line.text[left:].rstrip() for line in sheet.written]
    if sheet.is_separated:
        return pitch, []
    if pitch > 1:
        has_floor_mark = any(mark in row for row in rows for mark in _BARE)
        if has_floor_mark:
            return pitch, []
        if any(wall * 3 in row[::pitch] for row in rows):
            return pitch, ["The cells are read as parted by spaces, with blank ones as floor."]
        return 1, ["Each space is read as a cell of floor, and not as parting two cells."]
    pairs = (pair for row in rows for pair in re.findall("..?", row))
    if wall in _BLOCKS and all(pair.count(wall) != 1 for pair in pairs):
        return 2, ["Each cell is read as two characters wide."]
    return 1, []


def _framings(sheet: Sheet, wall: str, pitch: int) -> Iterator[tuple[list[Line], range, list[str]]]:
    """Which lines are rows and which characters are columns, with what that assumes."""
    written, left = sheet.written, sheet.indent
    right = max(len(line.text.rstrip()) for line in written)
    is_walled = _is_walled([line.text[left:right:pitch] for line in written], wall)
    has_floor_mark = any(mark in line.text for line in written for mark in _BARE)
    spaces_are_floor = not (is_walled or has_floor_mark)

    first, last = written[0].number, written[-1].number
    inner = [line for line in sheet.lines if first <= line.number <= last]
    filled = sheet.filled
    if not spaces_are_floor:
        filled = [line for line in filled if first <= line.number <= last]
    is_double_spaced = len(written) > 2 and all(
        below.number > above.number + 1 for above, below in pairwise(written)
    )
    heights = [filled, inner] if is_walled or is_double_spaced else [inner, written]
    if len(filled) > len(written):
        heights = [filled, *heights]

    tight = range(left, right, pitch)
    padded = min(len(line.text) for line in written)
    wide = range(
        left - pitch if left >= pitch else left, max(right, min(padded, right + pitch)), pitch
    )
    widths = [tight] if not spaces_are_floor or wide == tight else [tight, wide]
    if left == pitch:
        widths.reverse()

    for lines, columns in product(heights, widths):
        assumed = []
        if blank := [line.number for line in lines if not line.text.strip()]:
            others = ", and so are the other blank lines" if len(blank) > 1 else ""
            assumed.append(f"Line {blank[0]} is blank, and is read as a row of floor{others}.")
        elif len(inner) > len(written) and not (is_walled and is_double_spaced):
            assumed.append("Blank lines are left out, and not read as rows of floor.")
        gaps = (line for line in written if " " in line.text.ljust(right)[left:right:pitch])
        if has_floor_mark and (gap := next(gaps, None)):
            assumed.append(f"Line {gap.number} has an empty cell, which is read as floor.")
        if columns != tight:
            assumed.append("The spaces beside the grid are read as a column of floor.")
        yield lines, columns, assumed


def _maze(lines: Sequence[Line], columns: range, wall: str) -> Found:
    """Short lines end in floor, since editors trim the spaces that stood there."""
    rows = [line.text[columns.start : columns.stop] for line in lines]
    check_tile_count(sum(len(columns) - row[:: columns.step].count(wall) for row in rows))
    tiles: dict[Place, Tile] = {}
    path, has_start = set(), False
    for y, (line, row) in enumerate(zip(lines, rows, strict=True)):
        for found in re.finditer(f"[^{wall}]", row[:: columns.step].ljust(len(columns))):
            x = found.start()
            mark = row[x * columns.step :][: columns.step].strip()[:1] or " "
            if mark not in _CONTENTS:
                cause = f"{quote(mark)} is unknown in a grid, which uses {wall} . S E and spaces"
                raise line.fault(columns[x], cause)
            if mark in _STARTS and has_start:
                cause = f"this is a second start ({mark}), and a maze has exactly one"
                raise line.fault(columns[x], cause)
            has_start |= mark in _STARTS
            tiles[x, y] = _CONTENTS[mark]
            if mark in _PATH:
                path.add((x, y))
    gaps = _gaps(tiles, len(columns), len(rows))
    assumed = mark_gaps(tiles, gaps) or mark_gaps(tiles, [gap for gap in gaps if path & set(gap)])
    if path:
        assumed.append("The drawn path is read as floor.")
    return joined(tiles, product(tiles, (RIGHT, DOWN))), assumed


def _gaps(tiles: dict[Place, Tile], width: int, height: int) -> list[Gap]:
    """The runs of floor along the edge, once round."""
    right, bottom = width - 1, height - 1
    edge = [
        *((x, 0) for x in range(right)),
        *((right, y) for y in range(bottom)),
        *((x, bottom) for x in range(right, 0, -1)),
        *((0, y) for y in range(bottom, 0, -1)),
    ]
    first_wall = next((at for at, place in enumerate(edge) if place not in tiles), 0)
    runs = groupby(edge[first_wall:] + edge[:first_wall], key=tiles.__contains__)
    return [list(run) for is_floor, run in runs if is_floor]
