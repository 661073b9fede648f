"""The player's games in storage, one key each, so that no fault takes them all.

Games that share an identity are a family: one game, and the branches made from its links.
"""

import json
import re
import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

from lusoria.core import links
from lusoria.core.envelope import Envelope
from lusoria.core.errors import LusoriaError
from lusoria.core.game import AnyGame
from lusoria.core.record import Record
from lusoria.core.text import stored_json
from lusoria.core.timeline import AnyTimeline
from lusoria.shell.storage import Storage
from lusoria.ui.saved import SavedGame

PREFIX = "games/"
IDENTITIES = 2**28 - 1
"""As many as four bytes of a link hold."""
_KEY = re.compile(r"games/([a-z]+)/[0-9a-f]{7}(?:-[0-9]+)?")
_LINK = re.compile(r"#([a-z]+)/([0-9]{1,6})/([\w-]+)", re.ASCII)
_LAST_TIME = 10**11


def read(storage: Storage, key: str) -> SavedGame | None:
    return parse(key, storage.get(key))


def parse(key: str, text: str | None) -> SavedGame | None:
    """None for an entry that cannot be read. It is passed over, and left as it is."""
    match stored_json(text):
        case {
            "link": str(link),
            "summary": str(summary),
            "status": str(status),
            "moves": int(moves),
            "time": int() | float() as time,
            "uncounted": str(uncounted),
            "memo": str(memo),
        } if (named := _KEY.fullmatch(key)) and link.startswith(f"#{named[1]}/"):
            if 0 <= time < _LAST_TIME:
                return SavedGame(key, link, summary, status, moves, time, uncounted, memo)
    return None


def write(storage: Storage, saved: SavedGame) -> bool:
    fields = {name: value for name, value in saved._asdict().items() if name != "key"}
    return storage.put(saved.key, json.dumps({**fields, "finished": saved.finished}))


def described(key: str, link: str, timeline: AnyTimeline, time: float) -> SavedGame:
    game, end = timeline.game, timeline.end
    return SavedGame(key, link, game.summary(end), game.status(end), len(timeline.moves), time)


def every(storage: Storage) -> list[SavedGame]:
    """Newest first."""
    found = (read(storage, key) for key in storage.names(PREFIX))
    return sorted(filter(None, found), key=lambda saved: -saved.time)


def unfinished(storage: Storage, game: str = "", most: int = 50) -> list[SavedGame]:
    """Newest first. The storage does the search, so that thousands of games cost little."""
    keys = storage.unfinished(f"{PREFIX}{game}/" if game else PREFIX, most)
    return [saved for key in keys if (saved := read(storage, key))]


def identity_of(game: AnyGame, record: Record[Any, Any]) -> int:
    """A link with no identity, such as a bot's or one of format 1, is known by how it begins."""
    if record.identity or not record.moves:
        return record.identity % (IDENTITIES + 1)
    return zlib.crc32(game.pack(record.setup, record.moves[:1])) % IDENTITIES + 1


def new_identity(storage: Storage, game: AnyGame, chance: int) -> int:
    identities = (number % IDENTITIES + 1 for number in count(chance))
    return next(each for each in identities if storage.get(_first_key(game, each)) is None)


def family(
    storage: Storage, game: AnyGame, identity: int
) -> list[tuple[SavedGame, tuple[Any, ...]]]:
    """Each game with that identity, and its moves, newest first."""
    found = filter(None, (read(storage, key) for key in storage.names(_first_key(game, identity))))
    newest_first = sorted(found, key=lambda saved: -saved.time)
    return [(saved, record.moves) for saved in newest_first if (record := record_of(game, saved))]


def free_key(storage: Storage, game: AnyGame, identity: int) -> str:
    first = _first_key(game, identity)
    keys = (f"{first}-{branch}" if branch else first for branch in count())
    return next(key for key in keys if storage.get(key) is None)


def record_of(game: AnyGame, saved: SavedGame) -> Record[Any, Any] | None:
    record = record_in(game, saved.link)
    return record and replace(record, identity=saved.identity)


@lru_cache(maxsize=16)
def record_in(game: AnyGame, link: str) -> Record[Any, Any] | None:
    """Unlike a pasted link, a stored one needs no tidying, and may be of any length."""
    parts = _LINK.fullmatch(link)
    try:
        return links.from_link(game, Envelope(parts[1], int(parts[2]), parts[3])) if parts else None
    except LusoriaError:
        return None


def leads_to(earlier: tuple[Any, ...], later: tuple[Any, ...]) -> bool:
    return later[: len(earlier)] == earlier


def _first_key(game: AnyGame, identity: int) -> str:
    return f"{PREFIX}{game.name}/{identity:07x}"
