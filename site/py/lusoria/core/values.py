"""A grid of separated values, as spreadsheets and programs write it, with a mark for each cell."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lusoria.core.text import replaced

MINUS_ONE = "\u2212"
"""The mark for -1."""
_SEPARATORS = ("\t", ";", "|", ",", None)
_NUMBER = re.compile(r"[-+]?[0-9]{1,3}(?:[.,][0-9]{0,30})?(?:e[-+]?[0-9]{1,2})?", re.IGNORECASE)
_WORDS = {"true": "1", "false": "0", "none": " ", "null": " ", "nan": " "}
_BARS = dict(zip("│┃║¦┌┬┐├┼┤└┴┘─", "||||+++++++++-", strict=True))
_SAMPLE_LINES, _SAMPLE_WIDTH = 30, 40


def separated(texts: Sequence[str], words: re.Pattern[str]) -> list[str | None] | None:
    """Each line with a space between its values, or None for one that only rules the grid.

    The whole is None unless most lines, those that match `words` apart, are rows of values.

    >>> separated(["1.0,,0.0", "0,1,1"], re.compile("[a-z]"))
    ['1   0', '0 1 1']
    """
    texts = [replaced(text, _BARS) for text in texts]
    sample = [text for text in texts if text.strip() and not _is_rule(text)][:_SAMPLE_LINES]
    rows = {each: [text for text in sample if _is_row(text, each)] for each in _SEPARATORS}
    if not any(re.search(r"[0-9][.e]|-[0-9]|true|false", row, re.IGNORECASE) for row in rows[None]):
        # Between single marks a space may be a cell, which is for the game to judge.
        del rows[None]
    separator = max(rows, key=lambda each: len(rows[each]))
    others = [text for text in sample if text not in rows[separator] and not words.match(text)]
    if len(rows[separator]) <= len(others):
        return None
    if separator == "|" and all(
        row.strip()[0] == row.strip()[-1] == "|" for row in rows[separator]
    ):
        texts = [text.strip().removeprefix("|").removesuffix("|") if "|" in text else text
                 for text in texts]  # fmt: skip
    elif separator and any(f"{separator} {separator}" in row for row in rows[separator]):
        # A blank cell is a space here, so an indent or a last comma is none.
        if all(row.startswith(separator) for row in rows[separator]):
            texts = [text.removeprefix(separator) for text in texts]
        if all(row.endswith(separator) for row in rows[separator]):
            texts = [text.removesuffix(separator) for text in texts]
    return [None if _is_rule(text) else _spaced(text, separator) for text in texts]


def _is_rule(text: str) -> bool:
    """Or Excel's line that names the separator. A single dash between bars is a cell."""
    if len(text) == len("sep=,") and text.startswith("sep="):
        return True
    return bool(re.search(r"[-=]\+?[-=]", text)) and not text.strip(" -=:+|")


def _is_row(text: str, separator: str | None) -> bool:
    values = [_mark(value) for value in text.split(separator, _SAMPLE_WIDTH)[:_SAMPLE_WIDTH]]
    written = [value for value in values if value != " "]
    misfits = sum(len(value) > 1 and not _is_label(value) for value in written)
    has_a_slip = separator is not None and 3 * misfits < len(written)
    return len(values) > 1 and (has_a_slip or not misfits)


def _is_label(value: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]|100", value))


def _spaced(text: str, separator: str | None) -> str:
    if separator and separator not in text:
        return text
    if separator and re.fullmatch(f"(?:[0-9#.][{separator}])*+[0-9#.]", text):
        return text.replace(separator, " ")  # Millions of such cells must be refused in a second.
    return " ".join(map(_mark, text.split(separator)))


@lru_cache(maxsize=256)
def _mark(value: str) -> str:
    """A space for an empty cell, and as it was if it is no whole number."""
    value = value.strip().strip("\"'").strip() or " "
    if len(value) < 2 or value.isdigit():
        return value
    value = value.replace(MINUS_ONE, "-")
    if _NUMBER.fullmatch(value) and (number := float(value.replace(",", "."))).is_integer():
        return MINUS_ONE if number == -1 else str(int(number))
    return _WORDS.get(value.lower(), value)
