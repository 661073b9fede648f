"""The lines of a text file, with the numbers that its author sees."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lusoria.core.errors import BadInput

_WRITTEN = re.compile(r"[^\s>][^\n]*")
_MARGIN = re.compile(r"[ \t>]*")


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
