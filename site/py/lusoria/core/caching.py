"""A cache for frozen values that are too large to hash or compare at every move."""

from collections.abc import Callable
from typing import TypeVar

_Given = TypeVar("_Given")
_Made = TypeVar("_Made")


def kept_for_latest(make: Callable[[_Given], _Made]) -> Callable[[_Given], _Made]:
    """A cache of one that goes by identity."""
    latest: list[tuple[_Given, _Made]] = []

    def kept(given: _Given) -> _Made:
        for known, made in latest:
            if known is given:
                return made
        made = make(given)
        latest[:] = [(given, made)]
        return made

    return kept
