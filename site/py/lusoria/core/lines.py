"""The lines of a text file, with the numbers that its author sees."""

import re
from collections.abc import Iterator, Sequence
from math import gcd
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import replaced
from lusoria.core.values import separated

_WRITTEN = re.compile(r"[^\s>][^\n]*")
_MARK = re.compile("[^ ]")
_SEPARATORS = dict.fromkeys("\t,;\u3000", " ")
_SPARE_LINES = 500
_MARGIN = re.compile(r"[ \t>]*")
_CODE_BEFORE, _CODE_AFTER = r"(?:\w+ *= *)?(?:[\w.]+(?=\(\[))?", r"[][{}(),; ]*(?:dtype=[\w.]+\))?"
_ROW_IN_CODE = re.compile(
    _CODE_BEFORE + r"""[ \t\[{(]*[\[{("']([^][{}()]*?)["'\]})]""" + _CODE_AFTER
)
_SIZE = re.compile(r" *([1-9][0-9]{0,3})[ xX×]+([1-9][0-9]{0,3})(?: +([0-9]{1,5}))? *")
_LONGEST_VALUE = 30
_ROW_NUMBER = re.compile(r" *([0-9]{1,3})(?: *[:|] ?| |$)")
_LEAST_LABEL = 4
"""A corner cell touches three others, so a row or column that counts up to this is no cells."""


class Line(NamedTuple):
    number: int
    text: str
    margin: int = 0
    """How many characters were cut from its left."""

    def fault(self, index: int, cause: str, kind: type[BadInput] = BadInput) -> BadInput:
        """The error for the character at `index` of `text`."""
        return kind(f"Line {self.number}, column {self.margin + index + 1}: {cause}.")


def written_lines(text: str) -> Iterator[Line]:
    """Every line that holds more than space and quoting marks, without its trailing space."""
    number, counted_to = 1, 0
    for found in _WRITTEN.finditer(text):
        start = text.rfind("\n", 0, found.start()) + 1
        number += text.count("\n", counted_to, start)
        counted_to = start
        yield Line(number, text[start : found.end()].rstrip())


def without_margin(lines: Sequence[Line]) -> list[Line]:
    """`lines` without the indentation, or the mail quoting, that they all share."""
    if not lines:
        return []
    first, last = min(line.text for line in lines), max(line.text for line in lines)
    indent = _MARGIN.match(first, 0, 200)
    margin = indent.end() if indent else 0
    while first[:margin] != last[:margin]:
        margin -= 1
    return [Line(line.number, line.text[margin:], margin) for line in lines]


class Sheet(NamedTuple):
    """A grid with a character for each cell, in which any space or blank line may be a cell."""

    lines: list[Line]
    """Blank ones too, with their spaces at both ends. Separators have become spaces."""
    prose: list[Line]
    """The lines of words above the grid and below it."""
    is_numbered: bool = False
    """Whether numbers of rows or columns stood beside it."""
    is_separated: bool = False
    """Whether it came as separated values, so that every second character is a cell."""

    @property
    def written(self) -> list[Line]:
        return [line for line in self.lines if line.text.strip()]

    @property
    def indent(self) -> int:
        return min((len(text) - len(text.lstrip()) for _, text, _ in self.written), default=0)

    @property
    def pitch(self) -> int:
        """How far apart the columns are: more than 1 where cells are parted by spaces.

        >>> sheet_of("# # #\\n#   #", "", 9, 9).pitch
        2
        """
        if self.is_separated:
            return 2
        left, pitch = self.indent, 0
        for text in (line.text[left:] for line in self.written):
            if not pitch or text[::pitch].replace(" ", "") != text.replace(" ", ""):
                pitch = gcd(pitch, *(mark.start() for mark in _MARK.finditer(text)))
            if pitch == 1:
                break
        return pitch or 1

    @property
    def filled(self) -> list[Line]:
        """The written lines, and the blank ones whose spaces make them as long as those."""
        written = [line.text for line in self.written]
        least, most = max(len(text.rstrip()) for text in written), max(map(len, written))
        return [line for line in self.lines if line.text.strip() or least <= len(line.text) <= most]

    def without_first(self) -> "Sheet":
        return self._replace(lines=self.lines[self.lines.index(self.written[0]) + 1 :])

    def first_numbers(self) -> tuple[int, ...]:
        """Those of a first line such as `3 5` or `3x5`, which may be a size, and may be a row."""
        found = _SIZE.fullmatch(self.written[0].text) if len(self.written) > 1 else None
        return tuple(int(each) for each in found.groups() if each) if found else ()

    def check_values(self) -> None:
        for line in self.written if self.is_separated else ():
            if value := re.search(r"\S\S+", line.text):
                cause = f"{quote(value[0])} is not a cell, which is one character or digit"
                raise BadInput(f"Line {line.number}, value {value.start() // 2 + 1}: {cause}.")

    def left_out(self) -> list[str]:
        """The assumptions about what is no part of the grid."""
        others = ", and so were the other lines of words" if len(self.prose) > 1 else ""
        return [
            f"Line {line.number} was taken for a remark and left out{others}."
            for line in self.prose[:1]
        ] + ["The numbers of the rows or columns were left out."] * self.is_numbered


def sheet_of(text: str, letters: str, most_rows: int, most_columns: int) -> Sheet:
    """`letters` are those that may be cells. Well past a limit, the rest is not looked at."""
    body = text.lstrip("\n")
    most_lines, first = 2 * most_rows + _SPARE_LINES, len(text) - len(body) + 1
    longest = _LONGEST_VALUE * most_columns
    texts = [each[:longest] for each in body.split("\n", most_lines)[:most_lines]]
    lines = [Line(number, each) for number, each in enumerate(texts, first)]
    lines = _out_of_code(_without_shared(lines, r"(?:[ \t]*>)+ ?"))
    words = re.compile(f"(?>.{{0,200}}?[^\\W\\d_{letters}]){{3}}", re.IGNORECASE)
    rows = separated([line.text for line in lines], words)
    if rows is None:
        lines = _without_bars(_without_shared(lines, r"[ \t]*\t"))
    else:
        pairs = zip(lines, rows, strict=True)
        lines = [line._replace(text=row) for line, row in pairs if row is not None]
    lines = [line._replace(text=replaced(line.text, _SEPARATORS)) for line in lines]
    is_prose = [bool(words.match(line.text)) for line in lines]
    drawn = [at for at, line in enumerate(lines) if line.text.strip() and not is_prose[at]]
    if not drawn:
        return Sheet([], [line for line in lines if line.text.strip()])
    # A number after the closing words, such as a seed, is one of them.
    while len(drawn) > 1 and any(is_prose[drawn[-2] : drawn[-1]]):
        if not lines[drawn[-1]].text.strip(" -").isdigit():
            break
        drawn.pop()
    start = max((at + 1 for at in range(drawn[0]) if is_prose[at]), default=0)
    end = next((at for at in range(drawn[-1], len(lines)) if is_prose[at]), len(lines))
    prose = [line for line in lines[:start] + lines[end:] if line.text.strip()]
    grid = lines[start:end]
    bare = _without_row_numbers(_without_ruler(_without_index(grid) if rows else grid))
    return Sheet(bare, prose, bare != grid, rows is not None)


def _without_shared(lines: list[Line], margin: str) -> list[Line]:
    found = re.match(margin, next((line.text for line in lines if line.text.strip()), ""))
    if not found or not all(t.startswith(found[0]) for _, t, _ in lines if t.strip(" \t>")):
        return lines
    return [Line(n, text[found.end() :], cut + found.end()) for n, text, cut in lines]


def _without_bars(lines: list[Line]) -> list[Line]:
    """A bar at each end of the rows, and the rules above and below, are a frame."""
    rows = [re.fullmatch(r"[ ]*\|([^|]+)\| *", line.text) for line in lines]
    framed = [at for at, row in enumerate(rows) if row]
    if len(framed) < 2 or len(framed) <= framed[-1] - framed[0]:
        return lines
    return [
        Line(line.number, row[1], line.margin + row.start(1)) if row else line
        for line, row in zip(lines, rows, strict=True)
        if row or not re.fullmatch(r" *\+?[-=_]+\+? *", line.text)
    ]


def _without_index(lines: list[Line]) -> list[Line]:
    """A table's labels, however few, are known by the empty corner between them."""
    top, *rows = [line for line in lines if line.text.strip()]
    labels = [row.text.partition(" ")[0] for row in rows]
    if not (top.text.startswith("  ") and _counts_up(top.text.split()) and _counts_up(labels)):
        return lines
    return [row._replace(text=row.text.partition(" ")[2]) for row in rows]


def _counts_up(labels: list[str]) -> bool:
    runs = [[str(first + at) for at in range(len(labels))] for first in (0, 1)]
    letters = [chr(ord("A") + at) for at in range(len(labels))]
    return len(labels) > 2 and [label.upper() for label in labels] in (*runs, letters)


def _out_of_code(lines: list[Line]) -> list[Line]:
    """A program's list of rows, one a line, without its brackets and quotes."""
    rows = [_ROW_IN_CODE.fullmatch(line.text) if len(line.text) < 4000 else None for line in lines]
    if sum(map(bool, rows)) < 2:
        return lines
    return [
        Line(line.number, re.sub("[\"']", " ", row[1]), line.margin + row.start(1))
        if row
        else line._replace(
            text=re.sub(f"^(?=.*[][{{}}()]){_CODE_BEFORE}{_CODE_AFTER}$", "", line.text)
        )
        for line, row in zip(lines, rows, strict=True)
    ]


def _without_ruler(lines: list[Line]) -> list[Line]:
    """The numbers of the columns may follow a heading."""
    above_rows = [line for line in lines if line.text.strip()][:-1]
    for line in above_rows[:2]:
        digits = "".join(line.text.replace("|", " ").split())
        for first in (0, 1):
            labels = range(first, first + len(digits))
            rulers = "".join(map(str, labels)), "".join(str(label % 10) for label in labels)
            if len(digits) > _LEAST_LABEL and any(each.startswith(digits) for each in rulers):
                return [other for other in lines if other != line]
    return lines


def _without_row_numbers(lines: list[Line]) -> list[Line]:
    written = [line for line in lines if line.text.strip()]
    for rows in (written, written[1:]):
        found = [label for row in rows if (label := _ROW_NUMBER.match(row.text))]
        labels = [int(label[1]) for label in found]
        counts = [list(range(first, first + len(rows))) for first in (0, 1)]
        if labels and labels in counts and labels[-1] >= _LEAST_LABEL:
            widest = max(label.end() for label in found)
            is_aligned = not any(label.string[label.end() : widest].strip() for label in found)
            cuts = {
                row.number: widest if is_aligned else label.end()
                for row, label in zip(rows, found, strict=True)
            }
            return [
                Line(number, text[cuts.get(number, 0) :], margin + cuts.get(number, 0))
                for number, text, margin in lines
            ]
    return lines
