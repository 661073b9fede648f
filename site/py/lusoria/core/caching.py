"""Caches that keep a function's signature for the type checker."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

_Given = TypeVar("_Given")
_Made = TypeVar("_Made")
_Function = TypeVar("_Function", bound=Callable[..., Any])


def memoised(most: int) -> Callable[[_Function], _Function]:
    """`lru_cache`, whose own type lets any argument pass."""
    return cast("Callable[[_Function], _Function]", lru_cache(most, typed=True))


def kept_for_latest(make: Callable[[_Given], _Made]) -> Callable[[_Given], _Made]:
    """A cache of one that goes by identity, for values too large to hash at every move."""
    latest: list[tuple[_Given, _Made]] = []

    def kept(given: _Given) -> _Made:
        for known, made in latest:
            if known is given:
                return made
        made = make(given)
        latest[:] = [(given, made)]
        return made

    return kept
