"""Counts in words, and the numbers and JSON that people type or the page stores."""

import json
from collections.abc import Mapping
from contextlib import suppress

from lusoria.core.errors import BadInput, quote


def counted(count: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "move"), counted(1200, "move")
    ('1 move', '1,200 moves')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def legible(text: str) -> str:
    """With a space for each character that could hide or turn round the text beside it."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == "\u200d" else " " for each in text)


def replaced(text: str, meanings: Mapping[str, str]) -> str:
    """Outside ASCII, `str.translate` is too slow for a file of megabytes."""
    for found, meant in meanings.items():
        text = text.replace(found, meant)
    return text


def whole_number(text: str, what: str, *, most: int, least: int = 0) -> int:
    """The number in `text`. Raises `BadInput` with a sentence about `what`.

    >>> whole_number(" 12 ", "A tag", most=99)
    12
    >>> whole_number("", "A tag", most=99)
    Traceback (most recent call last):
    lusoria.core.errors.BadInput: A tag is a whole number from 0 to 99, and none was given.
    """
    digits = text.strip()
    is_short = len(digits.lstrip("0")) <= len(str(most))
    if digits.isascii() and digits.isdigit() and is_short:
        number = int(digits.lstrip("0") or "0")
        if least <= number <= most:
            return number
    raise BadInput(f"{what} is a whole number from {least:,} to {most:,}, {_instead(digits)}.")


def seconds(text: str, what: str, *, most: float) -> float:
    """The length of time in `text`. Raises `BadInput` with a sentence about `what`.

    >>> seconds("0.5", "The delay", most=60)
    0.5
    """
    given = text.strip()
    with suppress(ValueError):
        if 0 <= (length := float(given)) <= most:
            return length
    raise BadInput(f"{what} is a number of seconds from 0 to {most:,.0f}, {_instead(given)}.")


def stored_json(text: str | None) -> object:
    """What we stored as JSON, or None where it is missing or damaged. Check its shape.

    >>> stored_json('{"a": 1}'), stored_json('{"a"'), stored_json(None)
    ({'a': 1}, None, None)
    """
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None


def _instead(given: str) -> str:
    return f"not {quote(given)}" if given else "and none was given"
