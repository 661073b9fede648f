"""What the player has deleted. It waits under `bin/SECONDS/KEY` for 30 days, or until its room is
needed (site/js/storage.js). A game is deleted and restored with all its lines.
"""

import re
from itertools import count
from typing import NamedTuple

from lusoria.shell import saves
from lusoria.shell.storage import Storage

PREFIX = "bin/"
DAYS = 30
_NAME = re.compile(rf"{PREFIX}([0-9]{{1,11}})/(.+)")


class Deleted(NamedTuple):
    time: int
    key: str

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.time}/{self.key}"


def contents(storage: Storage) -> list[Deleted]:
    """The latest first."""
    found = filter(None, map(_NAME.fullmatch, storage.names(PREFIX)))
    return sorted((Deleted(int(name[1]), name[2]) for name in found), reverse=True)


def rows(storage: Storage) -> set[str]:
    """The `saves.row_key` of all that is deleted."""
    return {saves.row_key(deleted.key) for deleted in contents(storage)}


def delete(storage: Storage, key: str, now: float) -> None:
    keys = storage.names(saves.row_key(key)) if key.startswith(saves.PREFIX) else [key]
    for each in keys:
        _move(storage, each, Deleted(int(now), each).name)


def restore(storage: Storage, key: str) -> None:
    """If the key has been used since, both are kept."""
    for deleted in contents(storage):
        if saves.row_key(deleted.key) == saves.row_key(key):
            others = (f"{saves.row_key(key)}-{number}" for number in count(1))
            place, text = deleted.key, storage.get(deleted.name)
            while storage.get(place) not in (None, text):
                place = next(others)
            _move(storage, deleted.name, place)


def expire(storage: Storage, now: float) -> None:
    for deleted in contents(storage):
        if now - deleted.time > DAYS * 24 * 3600:
            storage.put(deleted.name, None)


def _move(storage: Storage, old: str, new: str) -> None:
    """The old key goes first, since a full storage has no room for both."""
    if (text := storage.get(old)) is not None:
        storage.put(old, None)
        storage.put(new, text)
