"""Unfinished games in the browser's storage, one key each, so that no fault takes them all."""

import json
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from lusoria.catalog import GAMES
from lusoria.core.text import stored_json

_PREFIX = "saved/"
MOST_PER_GAME = 30


class Storage(Protocol):
    """Text by key. Writing never raises, even where storage is full or blocked."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str | None) -> None: ...
    def names(self) -> Iterable[str]: ...


class Saved(NamedTuple):
    key: str
    game: str
    link: str
    summary: str
    time: float


def saved_games(storage: Storage) -> list[Saved]:
    """Newest first. An entry that cannot be read is passed over, and left as it is."""
    found = (_read(storage, key) for key in storage.names() if key.startswith(_PREFIX))
    return sorted(filter(None, found), key=lambda saved: -saved.time)


def forget(storage: Storage, key: str) -> None:
    if key.startswith(_PREFIX):
        storage.put(key, None)


class Slot:
    """Where one tab saves one game. If another tab has played on from it, both games are kept."""

    def __init__(self, storage: Storage, game: str, opened_from: str = "") -> None:
        self._storage, self._game = storage, game
        known = saved_games(storage) if opened_from else ()
        self._last = next((saved for saved in known if saved.link == opened_from), None)

    def save(self, link: str, summary: str, now: float, unique: int) -> None:
        if self._last and self._last.link == link:
            return
        key = self._own_key()
        if key is None:
            key = f"{_PREFIX}{unique:x}"
            others = [saved for saved in saved_games(self._storage) if saved.game == self._game]
            for oldest in others[MOST_PER_GAME - 1 :]:
                forget(self._storage, oldest.key)
        self._storage.put(key, json.dumps({"link": link, "summary": summary, "time": now}))
        self._last = _read(self._storage, key)

    def clear(self) -> None:
        if key := self._own_key():
            forget(self._storage, key)
        self._last = None

    def _own_key(self) -> str | None:
        last = self._last
        return last.key if last and _read(self._storage, last.key) == last else None


def _read(storage: Storage, key: str) -> Saved | None:
    match stored_json(storage.get(key)):
        case {"link": str(link), "summary": str(summary), "time": int() | float() as time}:
            game = link[1:].partition("/")[0]
            if link.startswith("#") and game in GAMES:
                return Saved(key, game, link, summary, time)
    return None
