"""Boards drawn with a character for each cell: `.mine` positions and plain text.

Both have the same reader. A heading gives the size and the mine count, or the count alone.
"""

import re
from collections.abc import Sequence
from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import Line, Sheet, sheet_of
from lusoria.core.reading import AS, Candidate, Doubt, Likeness, Reading
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.core.toolkit import Options
from lusoria.games.mines import rules
from lusoria.games.mines.formats import drawn
from lusoria.games.mines.formats.headings import Heading, heading_of, packed
from lusoria.games.mines.formats.position import (
    DIGITS,
    MINES,
    cells,
    grid_for,
    impossible_number,
    setup_of,
)
from lusoria.games.mines.formats.shared import given_board, offer, record
from lusoria.games.mines.grid import Cells, Grid
from lusoria.games.mines.rules import LEVELS, MOST_SIDE, Setup, State, check_board, check_size

_ROW = re.compile(f"[{drawn.MARKS}]+")
_COUNT_IN_WORDS = re.compile(
    r"\b(?:mines|mine count)(?: left| remaining)?(?: *[:=] *| +(?=[0-9]+\W*$))([0-9]{1,5})\b"
    r"|\b([0-9]{1,5}) (?:total |remaining )?mines\b",
    re.IGNORECASE,
)
_ONLY_A_COUNT = re.compile(r"(?:total|mines?|count|[0-9]x[0-9]|[\W0-9])*+", re.IGNORECASE)
_STILL_TO_FIND = re.compile(r"mines (?:are )?(?:left|remain|to go)|remaining mines", re.IGNORECASE)
_OF_SOME_MINES = re.compile(r"\b(?:flagged|found|marked|next to|around|touch)", re.IGNORECASE)
_LOST, _OVER, _CREDIT = "Game lost at", "Game over with its result unknown", "Game created by"
_USUAL_MINES = {(width, height): mines for width, height, mines in LEVELS.values()} | {
    (8, 8): 10,
    (16, 30): 99,
}
"""Outside our classic level, an 8x8 board has 10."""


def candidate(source: Source, options: Options) -> Candidate | None:
    sheet = _sheet(source.grid_text)
    likeness = _likeness(heading_of(sheet))
    if source.suffix == ".mine":
        likeness = max(likeness or Likeness.TYPICAL, Likeness.TYPICAL)
    if likeness == Likeness.TYPICAL and sheet.is_separated and "|" in source.text:
        # A ruled table looks like a maze of posts and walls, which holds no numbers.
        likeness = Likeness.CERTAIN if re.search(r"\| *[1-8] *\|", source.text) else likeness
    if AS in options and len(sheet.written) > 1 and not source.is_binary:
        likeness = likeness or Likeness.FAINT
    read = partial(_read, sheet, options)
    return offer("a Minesweeper position", likeness, read) if likeness else None


def read_position(text: str, options: Options) -> Reading:
    return _read(_sheet(text), options)


def write_plain(state: State) -> str:
    """A game that is over shows its mines, so a last line says how it ended."""
    text = _drawing("{}x{}/{}", state, _with_known_flags(state))
    if state.status == "lost":
        exploded = state.grid.cells(state.opened & (state.layout or 0))
        return f"{text}{_LOST} {' and '.join(map(str, exploded))}.\n"
    return f"{text}{_OVER}.\n" if state.status == "finished" else text


def write_layout(state: State) -> str:
    rows = layout_rows(state.grid, state.layout or 0)
    return "\n".join((*rows, "")) if state.layout else _drawing("{}x{}/{}", state, rows)


def write_mine(state: State, with_mines: bool = False) -> str:
    """With its mines the file is playable. It then has no way to hold a wrong flag."""
    grid, layout = state.grid, state.layout or 0
    if with_mines:
        state = state._replace(flags=state.flags & layout)
    marks = "".join(_with_known_flags(state) if state.setup.clues else rules.clue_rows(state))
    if with_mines:
        pairs = zip(marks, grid.to_text(layout), strict=True)
        marks = "".join("?" if pair == ("#", "1") else pair[0] for pair in pairs)
    return _drawing("{}x{}x{}", state, grid.split(marks.replace("#", "H").replace("*", "?")))


def layout_rows(grid: Grid, layout: Cells) -> tuple[str, ...]:
    return grid.split(grid.to_text(layout).replace("1", "*").replace("0", "."))


def _with_known_flags(state: State) -> tuple[str, ...]:
    setup = state.setup
    return rules.rows(state._replace(setup=setup._replace(clues=setup.clues.replace("F", "M"))))


def _drawing(heading: str, state: State, rows: Sequence[str]) -> str:
    return "\n".join((heading.format(*state.setup[:3]), *rows, ""))


def _sheet(text: str) -> Sheet:
    return sheet_of(text, drawn.LETTERS, MOST_SIDE, MOST_SIDE)


def _likeness(heading: Heading) -> Likeness | None:
    """Mazes are drawn with `#`, `.`, `*`, `F`, 0 and 1 too, so it is the numbers that tell."""
    rows = [packed(line).replace("\ufe0f", "") for line in heading.rest.written]
    if heading.is_certain:
        return Likeness.CERTAIN
    marks = "".join(rows)
    if "S" in marks:
        return None
    if 2 * sum(bool(_ROW.fullmatch(row)) for row in rows) <= len(rows):
        is_table = len(rows) > 2 and len({len(row) for row in rows[1:]}) == 1
        return Likeness.FAINT if is_table and {"1", "2"} <= set(marks) else None
    has_unopened = re.search(r"[^0-9]", marks)
    if has_unopened and (re.search("[0-8]", marks) or heading.stated.mines):
        return Likeness.TYPICAL
    if re.search("[*F]", marks):
        return Likeness.FAINT if "#" in marks and "." in marks else Likeness.TYPICAL
    return Likeness.FAINT if len(rows) > 1 and set(marks) != {"-"} else None


def _read(sheet: Sheet, options: Options) -> Reading:
    if not (sheet.written or sheet.prose):
        raise BadInput("This .mine file holds no cells.")
    if not sheet.written:
        line = sheet.prose[0]
        raise BadInput(
            f"Line {line.number}: a .mine file starts with its size and mine count, such as "
            f"9x9x10, not {quote(line.text.strip())}."
        )
    given, ending = given_board(options), "\n".join(line.text for line in sheet.prose).lower()
    heading = heading_of(sheet)
    sheet = _without_indent(heading.rest, sheet)
    stated, is_mine_file = heading.stated, heading.is_mine_file
    if stated.size:
        check_board(*stated.size, stated.mines or 0)
    assumed: list[str] = []
    is_hearsay = False
    if stated.mines is None and (told := _count_in_words(sheet)):
        line, count, is_plain = told
        sheet = sheet._replace(prose=[each for each in sheet.prose if each != line])
        stated = stated._replace(mines=count)
        if not (is_plain or given.mines):
            is_hearsay = not _STILL_TO_FIND.search(line.text)
            assumed.append(f"The count of {counted(count, 'mine')} comes from line {line.number}.")
    size, mines = stated.size or given.size, given.mines or stated.mines
    rows, of_spaces = drawn.rows_of(sheet, size, mines)
    if is_hearsay:
        _check_usual(rows, mines)
    rows, of_marks = drawn.plain_rows(rows, mines, is_mine_file)
    assumed += of_spaces + of_marks
    if mines is None:
        mines, of_count = _assumed_mines(rows)
        assumed += of_count
    elif stated.mines not in (None, mines):
        assumed.append(f"The count of {mines:,} mines replaces the {stated.mines:,} in the text.")
    setup, of_flags = setup_of(rows, mines)
    if setup.layout is not None:
        if _CREDIT.lower() in ending:
            setup = setup._replace(flags=setup.flags | cells(rows, "M"))
        setup = _ended(setup, ending)
        if not is_mine_file and cells(rows, MINES) and rules.start(setup).status == "playing":
            assumed.append("Every mine is shown, but none as hit, so this opens as a game in play.")
    if stated.size is None:
        assumed += sheet.left_out()
    return Reading(record(setup), (*assumed, *of_flags), corrections={"mines": str(mines)})


def _without_indent(rows: Sheet, whole: Sheet) -> Sheet:
    """Spaces that also stand before the heading or the words are no cells."""
    others = [*whole.prose, *(line for line in whole.written[:1] if line not in rows.lines)]
    cut = min(rows.indent, Sheet(others, []).indent)
    return rows._replace(lines=[Line(n, text[cut:], left + cut) for n, text, left in rows.lines])


def _count_in_words(sheet: Sheet) -> tuple[Line, int, bool] | None:
    """The one remark that counts the mines, their total, and whether it says nothing else."""
    counts = [
        (line, int(found[1] or found[2]))
        for line in sheet.prose
        if not _OF_SOME_MINES.search(line.text)
        for found in _COUNT_IN_WORDS.finditer(line.text)
    ]
    plain = [(line, count) for line, count in counts if _ONLY_A_COUNT.fullmatch(line.text)]
    if len(plain or counts) != 1:
        return None
    [(line, count)] = plain or counts
    if _STILL_TO_FIND.search(line.text):
        count += sum(mark in "F!" + MINES for row in sheet.written for mark in row.text.upper())
    return line, count, bool(plain)


def _check_usual(rows: Sequence[Line], mines: int | None) -> None:
    """A number in a sentence may count only some of the mines."""
    usual = _USUAL_MINES.get((len(rows[0].text), len(rows)), mines)
    if usual != mines:
        doubt = f"The text speaks of {mines} mines, but a board of this size usually has {usual}."
        raise Doubt(doubt, "mines")


def _assumed_mines(rows: Sequence[Line]) -> tuple[int, list[str]]:
    grid, shown = grid_for(rows), cells(rows, MINES).bit_count()
    check_size(grid.width, grid.height)
    if wrong := impossible_number(rows):
        raise wrong
    if not cells(rows, "#") and cells(rows, MINES + "F"):
        return cells(rows, MINES + "F").bit_count(), []
    if shown and not cells(rows, DIGITS + "F"):
        return shown, []
    usual = _USUAL_MINES.get((grid.width, grid.height), 0)
    size = f"{grid.width}x{grid.height}"
    if usual and shown <= usual <= grid.area - cells(rows, DIGITS).bit_count():
        return usual, [f"No mine count is given, so it is taken as {usual}."]
    known = f", beyond showing {counted(shown, 'mine')}" if shown else ""
    raise Doubt(f"This {size} position does not say how many mines it has{known}.", "mines")


def _ended(setup: Setup, ending: str) -> Setup:
    """`setup`, as the last line that `write_plain` adds says that it ended."""
    if _OVER.lower() in ending:
        return setup._replace(abandoned=True)
    said = ending.partition(_LOST.lower())[2]
    places = [(int(x), int(y)) for x, y in re.findall(r"\(([0-9]{1,3})\s+([0-9]{1,3})\)", said)]
    exploded = setup.grid.bits(place for place in places if setup.grid.holds(*place))
    if said and (not exploded or exploded & ~(setup.layout or 0)):
        raise BadInput("The last line says where this game was lost, but no mine is there.")
    return setup._replace(opened=setup.opened | exploded, flags=setup.flags & ~exploded)
