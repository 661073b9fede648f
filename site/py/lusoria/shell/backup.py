"""One file with all of a player's games, records and drafts. Importing only ever adds."""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.shell import saves
from lusoria.shell.routes import BACKUP_FORMAT
from lusoria.shell.storage import Storage
from lusoria.ui import drafts
from lusoria.ui.saved import SavedGame

FROM_A_BACKUP = "It came from a backup."
_VERSION = 1
_DRAFT_OWNERS = [screen.game for screen in catalog.editors()]


class Added(NamedTuple):
    games: int
    drafts: int
    records: int
    unread: int

    def text(self) -> str:
        """
        >>> Added(2, 1, 0, 0).text()
        'Added from the backup: 2 games, 1 draft.'
        """
        nouns = ("game", "games"), ("draft", "drafts"), ("set of records", "sets of records")
        parts = [counted(n, *noun) for n, noun in zip(self[:3], nouns, strict=True) if n]
        added = (
            f"Added from the backup: {', '.join(parts)}." if parts else "The backup adds nothing."
        )
        unread = counted(self.unread, "entry", "entries")
        return f"{added} {unread} in it could not be read." if self.unread else added


def export(storage: Storage) -> str:
    keys = [*storage.names(saves.PREFIX), *draft_keys(storage), *_record_keys(storage)]
    entries = {key: storage.get(key) for key in sorted(keys)}
    return json.dumps({"format": BACKUP_FORMAT, "version": _VERSION, "entries": entries}, indent=1)


def draft_keys(storage: Storage) -> list[str]:
    return [key for owner in _DRAFT_OWNERS for key in storage.names(f"{owner}/{drafts.PREFIX}")]


def merge(storage: Storage, source: Source) -> Added:
    """Raises `BadInput`, before it has changed anything, for a file that is no backup."""
    games, added_drafts, records, unread = [], 0, 0, 0
    for key, text in _entries(source).items():
        owner, _, own_key = key.partition("/")
        if not isinstance(text, str):
            unread += 1
        elif (saved := saves.parse(key, text)) and saved.game in catalog.GAMES:
            games.append(saved)
        elif own_key.startswith(drafts.PREFIX) and owner in _DRAFT_OWNERS:
            draft = drafts.parse(key, text)
            added_drafts += draft is not None and _add_draft(storage, draft, text)
            unread += draft is None
        elif (merged := _merged(key, storage.get(key), text)) is None:
            unread += 1
        elif merged != storage.get(key):
            storage.put(key, merged)
            records += 1
    # Judged first and written after, so that no game of the file hides another that it contains.
    judged = [(saved, _place(storage, saved)) for saved in games]
    unread += sum(place is None for _, place in judged)
    new = [(saved, place) for saved, place in judged if place is not None and place != "held"]
    for saved, place in new:
        _add_game(storage, saved, replaces=place == "further")
    return Added(len(new), added_drafts, records, unread)


def _entries(source: Source) -> Mapping[str, object]:
    match source.json:
        case {"format": name, "version": version} if name == BACKUP_FORMAT and version != _VERSION:
            raise BadInput("This backup is from a newer release: update Lusoria and try again.")
        case {"format": name, "entries": dict(entries)} if name == BACKUP_FORMAT:
            return entries
    raise BadInput("This is not a backup: choose a file that Your games made.")


def _record_keys(storage: Storage) -> Iterator[str]:
    for name in catalog.GAMES:
        for key in storage.names(f"{name}/"):
            if _merged(key, None, storage.get(key) or "") is not None:
                yield key


def _merged(key: str, mine: str | None, theirs: str) -> str | None:
    owner, _, own_key = key.partition("/")
    return (
        catalog.GAMES[owner].page.merge(own_key, mine, theirs) if owner in catalog.GAMES else None
    )


def _place(storage: Storage, saved: SavedGame) -> str | None:
    """ "held" if a copy has all its moves, "further" if it carries on the one under its key."""
    if (mine := saves.read(storage, saved.key)) and mine.link == saved.link:
        return "held"
    game = catalog.GAMES[saved.game].game
    record = saves.record_of(game, saved)
    if record is None:
        return None
    copies = saves.family(storage, game, record.identity)
    if any(saves.leads_to(record.moves, moves) for _, moves in copies):
        return "held"
    behind = (copy.key for copy, moves in copies if saves.leads_to(moves, record.moves))
    return "further" if saved.key in behind else "apart"


def _add_game(storage: Storage, saved: SavedGame, replaces: bool) -> None:
    if not replaces and storage.get(saved.key) is not None:
        game = catalog.GAMES[saved.game].game
        saved = saved._replace(key=saves.free_key(storage, game, saved.identity))
    uncounted = saved.uncounted or ("" if saved.finished else FROM_A_BACKUP)
    saves.write(storage, saved._replace(uncounted=uncounted))


def _add_draft(storage: Storage, draft: drafts.Draft, text: str) -> bool:
    """Two versions of one draft are both kept."""
    beside = f"{draft.key}-{zlib.crc32(text.encode(errors='replace')):x}"
    for key in (draft.key, beside):
        if storage.get(key) is None:
            storage.put(key, text)
            return True
        if (mine := drafts.parse(key, storage.get(key))) and mine.text == draft.text:
            break
    return False
