"""Every message that JavaScript sends to Python. The calls the other way are in `glue.py`.

A message is a JSON array: its kind, and then its fields in order. Some have bytes beside them.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lusoria.ui.events import Act, Gesture, Hidden, Key, Turned


class Arrived(NamedTuple):
    """The page is at this address. `key` is what the history entry kept of its place."""

    query: str
    fragment: str
    key: str


class Save(NamedTuple):
    """Store what must not be lost, and answer with the screen's place."""


class ListResumes(NamedTuple):
    """Answer with the markup of the unfinished games, to show while Python next starts."""


class FileOpened(NamedTuple):
    """Its bytes come too, unless its size is past the limit."""

    name: str
    size: int


class FilePicked(NamedTuple):
    """As `FileOpened`, but for a screen's own control, whose act takes the file's text."""

    act: str
    size: int


class JobNews(NamedTuple):
    """A pickled outcome comes too, unless the worker has died."""

    number: int


class StorageChanged(NamedTuple):
    """Another tab may have stored something."""


Input = Act | Gesture | Key | Turned | Hidden
Message = Input | Arrived | Save | ListResumes | FileOpened | FilePicked | JobNews | StorageChanged

KINDS: Mapping[str, Callable[..., Message]] = {
    "act": Act,
    "gesture": Gesture,
    "key": Key,
    "turned": Turned,
    "hidden": Hidden,
    "address": Arrived,
    "save": Save,
    "resumes": ListResumes,
    "file": FileOpened,
    "picked": FilePicked,
    "job": JobNews,
    "stored": StorageChanged,
}


def read(text: str) -> Message:
    """Raises on a kind, or a number of fields, that is not written here."""
    kind, *fields = json.loads(text)
    return KINDS[kind](*fields)
