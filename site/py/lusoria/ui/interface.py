"""What the three kinds of screen have in common: a game's `Page`, an `Editor` and a `Plain`."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from lusoria.core.record import Record


class Interface:
    actions: Sequence[type[StrEnum]] = ()
    """The enums of its controls. An `Act` arrives with a member as its name; any other raises."""


class Share(NamedTuple):
    """One link that Share offers."""

    label: str
    note: str
    record: Record[Any, Any] | None
    """What the link opens, and what its picture shows."""
    link: str = ""
    """The fragment, where it is not the Record's own: a document's, or an exercise's."""


class Export(NamedTuple):
    """Another format that Share offers, to download and, if it is text, to copy."""

    label: str
    filename: str
    content: Callable[[], str | bytes]
    drops: str = ""
    """What of the position the file cannot hold, such as "the mines"."""
