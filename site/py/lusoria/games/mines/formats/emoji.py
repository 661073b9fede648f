"""Boards for chat: an emoji or its `:name:` for each cell, each perhaps in a `||spoiler||`."""

import re
from functools import partial
from itertools import islice

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import Line, Sheet, written_lines
from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats import text as drawing
from lusoria.games.mines.formats.position import cells, grid_for, wrong_number
from lusoria.games.mines.formats.shared import laid, offer, record
from lusoria.games.mines.rules import MOST_SIDE, check_size

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SQUARES = {
    "white_large": "⬜", "black_large": "⬛", "white_medium": "◻", "black_medium": "◼",
    "blue": "🟦", "green": "🟩", "brown": "🟫",
}  # fmt: skip
_MARKS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NAMES)},
    **{f"{number}\u20e3": str(number) for number in range(len(_NAMES))},
    **dict.fromkeys((":bomb:", ":boom:", ":collision:", "💣", "💥"), "*"),
    **dict.fromkeys((":grey_question:", ":gray_question:", ":question:", "❔", "❓"), "#"),
    **dict.fromkeys((":black_square_button:", ":white_square_button:", "🔲", "🔳"), "#"),
    **dict.fromkeys((":stop_button:", ":hash:", "⏹", "#\u20e3"), "#"),
    **dict.fromkeys((":triangular_flag_on_post:", ":triangular_flag:", ":flag:", "🚩"), "F"),
    **{name: square for each, square in _SQUARES.items() for name in (f":{each}_square:", square)},
}
_CELL = re.compile("|".join(_MARKS))
_NOISE = re.compile(r"[\s|,>\\\ufe0e\ufe0f]+")
_MOST_LINES, _MOST_CHARACTERS = MOST_SIDE + 20, 40 * MOST_SIDE


def candidate(source: Source, options: Options) -> Candidate | None:
    lines = [
        line._replace(text=_NOISE.sub("", line.text[:_MOST_CHARACTERS]).lower())
        for line in islice(written_lines(source.text), _MOST_LINES)
    ]
    drawn = [at for at, line in enumerate(lines) if _is_row(line.text)]
    marks = {_MARKS[cell] for at in drawn for cell in _CELL.findall(lines[at].text)}
    if not marks & set("12345678*") or _has_digits(lines, drawn):
        return None
    first, after = drawn[0], drawn[-1] + 1
    sheet = Sheet(lines[first:after], lines[:first] + lines[after:])
    read = partial(_read, sheet, source.text, options)
    return offer("a Minesweeper board for chat", Likeness.CERTAIN, read)


def _has_digits(lines: list[Line], drawn: list[int]) -> bool:
    """Plain digits among the emoji make it a drawn position."""
    rests = [_CELL.sub("", line.text) for line in lines[drawn[0] : drawn[-1] + 1]]
    return any(rests) and all(re.fullmatch("[0-8.#]*", rest) for rest in rests)


def _is_row(text: str) -> bool:
    """A row with a slip in it still counts, and a title with an emoji in it does not."""
    marks = [_MARKS[cell] for cell in _CELL.findall(text)]
    has_numbers = len(marks) > 1 and set(marks) != {"*"}
    return has_numbers or (bool(marks) and not _CELL.sub("", text))


def _read(sheet: Sheet, whole: str, options: Options) -> Reading:
    rows = []
    for number, text, _ in sheet.lines:
        if unknown := next(filter(None, _CELL.split(text)), ""):
            raise BadInput(
                f"Line {number}: {quote(unknown)} is not a number, a bomb, a flag or a square."
            )
        rows.append(Line(number, "".join(_MARKS[cell] for cell in _CELL.findall(text))))
        if (count := len(rows[-1].text)) != len(rows[0].text):
            raise BadInput(f"Line {number}: this row has {count} cells, not {len(rows[0].text)}.")
    check_size(len(rows[0].text), len(rows))
    marks = {mark for row in rows for mark in row.text}
    zeros = marks - set("12345678*")
    if "*" in marks and len(zeros) <= 1 and not zeros & set("#F"):
        rows = [row._replace(text=re.sub("[^1-8*]", "0", row.text)) for row in rows]
        if wrong := wrong_number(rows, "*", "*"):
            raise wrong
        return Reading(record(laid(grid_for(rows), cells(rows, "*"))), tuple(sheet.left_out()))
    texts = whole.split("\n")
    for row in rows:
        texts[row.number - 1] = row.text
    return drawing.read_position("\n".join(texts), options)
