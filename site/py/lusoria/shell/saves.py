"""The player's games in storage, one key each, so that no fault takes them all.

Those that share an identity are a family: the lines of one game, which is listed as one row.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from lusoria.core import links
from lusoria.core.envelope import Envelope
from lusoria.core.errors import LusoriaError
from lusoria.core.game import AnyGame
from lusoria.core.record import Record
from lusoria.core.seated import IDENTITIES
from lusoria.core.text import stored_json
from lusoria.core.timeline import AnyTimeline
from lusoria.shell.storage import Storage
from lusoria.ui.saved import SavedGame

PREFIX = "games/"
_KEY = re.compile(r"games/([a-z]+)/([0-9a-f]{7})(?:-[0-9]+)?")
_LINK = re.compile(r"#([a-z]+)/([0-9]{1,6})/([\w-]+)", re.ASCII)
_LAST_TIME = 10**11

Moves = tuple[Any, ...]


class Line(NamedTuple):
    saved: SavedGame
    moves: Moves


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
    return storage.put(saved.key, text_of(saved))


def text_of(saved: SavedGame) -> str:
    fields = {name: value for name, value in saved._asdict().items() if name != "key"}
    return json.dumps({**fields, "finished": saved.is_done_with})


def described(key: str, link: str, timeline: AnyTimeline, time: float) -> SavedGame:
    game, end = timeline.game, timeline.end
    return SavedGame(key, link, game.summary(end), game.status(end), len(timeline.moves), time)


def every(storage: Storage) -> list[SavedGame]:
    """Newest first."""
    return _newest_first(read(storage, key) for key in storage.names(PREFIX))


def row_key(key: str) -> str:
    """What the lines of one game have in common. Any other key is its own."""
    return key.partition("-")[0] if key.startswith(PREFIX) else key


def by_row(games: Iterable[SavedGame]) -> list[list[SavedGame]]:
    """The lines of each game, in the order given."""
    rows: dict[str, list[SavedGame]] = {}
    for saved in games:
        rows.setdefault(row_key(saved.key), []).append(saved)
    return list(rows.values())


def unfinished(storage: Storage, game: str = "", most: int = 50) -> list[SavedGame]:
    """Games whose latest line is, newest first. The storage searches, so thousands cost little."""
    keys = storage.unfinished(f"{PREFIX}{game}/" if game else PREFIX, most)
    found = (read(storage, key) or _latest_readable(storage, key) for key in keys)
    return [saved for saved in found if saved and not saved.is_done_with]


def finished(storage: Storage, game: str, is_wanted: Callable[[int], bool]) -> list[SavedGame]:
    """The line that counts of each wanted identity, if it has ended. Newest first."""
    keys = filter(None, map(_KEY.fullmatch, storage.names(f"{PREFIX}{game}/")))
    found = _newest_first(read(storage, key[0]) for key in keys if is_wanted(int(key[2], 16)))
    return [saved for saved in found if saved.finished and not saved.uncounted]


def _latest_readable(storage: Storage, key: str) -> SavedGame | None:
    keys = storage.names(row_key(key))
    return next(iter(_newest_first(read(storage, each) for each in keys)), None)


def identity_of(game: AnyGame, record: Record[Any, Any]) -> int:
    """A link with no identity, such as a bot's or one of format 1, is known by how it begins."""
    if record.identity or not record.moves:
        return record.identity % (IDENTITIES + 1)
    return zlib.crc32(game.pack(record.setup, record.moves[:1])) % IDENTITIES + 1


def new_identity(storage: Storage, game: AnyGame, chance: int) -> int:
    identities = (number % IDENTITIES + 1 for number in count(chance))
    return next(each for each in identities if storage.get(first_key(game, each)) is None)


def family(storage: Storage, game: AnyGame, identity: int) -> list[Line]:
    return lines(storage, game, storage.names(first_key(game, identity)))


def lines(storage: Storage, game: AnyGame, keys: Iterable[str]) -> list[Line]:
    """Newest first."""
    found = _newest_first(read(storage, key) for key in keys)
    return [Line(saved, record.moves) for saved in found if (record := record_of(game, saved))]


def continued(lines: Iterable[Line], moves: Moves) -> Line | None:
    """The longest unfinished line that leads to `moves`."""
    behind = (line for line in lines if not line.saved.finished and leads_to(line.moves, moves))
    return max(behind, key=lambda line: len(line.moves), default=None)


def free_key(storage: Storage, game: AnyGame, identity: int) -> str:
    first = first_key(game, identity)
    keys = (f"{first}-{branch}" if branch else first for branch in count())
    return next(key for key in keys if storage.get(key) is None)


def record_of(game: AnyGame, saved: SavedGame) -> Record[Any, Any] | None:
    """At its latest move, wherever an earlier release left the cursor."""
    record = record_in(game, saved.link)
    return record and replace(record, identity=saved.identity, undone=0)


@lru_cache(maxsize=16)
def record_in(game: AnyGame, link: str) -> Record[Any, Any] | None:
    """Unlike a pasted link, a stored one needs no tidying, and may be of any length."""
    parts = _LINK.fullmatch(link)
    try:
        return links.from_link(game, Envelope(parts[1], int(parts[2]), parts[3])) if parts else None
    except LusoriaError:
        return None


def leads_to(earlier: Moves, later: Moves) -> bool:
    return later[: len(earlier)] == earlier


def first_key(game: AnyGame, identity: int) -> str:
    return f"{PREFIX}{game.name}/{identity:07x}"


def _newest_first(found: Iterable[SavedGame | None]) -> list[SavedGame]:
    return sorted(filter(None, found), key=lambda saved: (saved.time, saved.key), reverse=True)
