"""One file with all that a player would miss. Importing only ever adds."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.shell import bin, saves, settings
from lusoria.shell.keeper import PLAYED_AGAIN
from lusoria.shell.routes import BACKUP_FORMAT, WORKSHOP, is_backup
from lusoria.shell.storage import Storage
from lusoria.ui import drafts
from lusoria.ui.saved import SavedGame

_VERSION = 1
_DRAFT_OWNERS = [screen.game for screen in catalog.editors()]
_OWNERS = "|".join((*catalog.GAMES, WORKSHOP, catalog.FRIEND))
_SETTING = re.compile(rf"(?:(?:{_OWNERS})/)?(?:setup|settings|learnt)(?:/.{{1,100}})?")
_GOAL = re.compile(rf"{WORKSHOP}/goal/.{{1,200}}")
_NOUNS = {
    "game": "games",
    "draft": "drafts",
    "set of records": "sets of records",
    "goal": "goals",
    "setting": "settings",
}


def export(storage: Storage) -> str:
    keys = {*storage.names(saves.PREFIX), *draft_keys(storage), *_record_keys(storage)}
    entries = {key: storage.get(key) for key in sorted(keys)}
    return json.dumps({"format": BACKUP_FORMAT, "version": _VERSION, "entries": entries}, indent=1)


def draft_keys(storage: Storage) -> list[str]:
    return [key for owner in _DRAFT_OWNERS for key in storage.names(f"{owner}/{drafts.PREFIX}")]


def is_draft(key: str) -> bool:
    owner, _, own_key = key.partition("/")
    return own_key.startswith(drafts.PREFIX) and owner in _DRAFT_OWNERS


class Import:
    """Raises `BadInput`, before it has changed anything, for a file that is no backup."""

    def __init__(self, storage: Storage, source: Source) -> None:
        self._storage, self._entries = storage, _entries(source)
        self.added: Counter[str] = Counter()
        self.unread = self.unstored = 0
        self._restored: set[str] = set()

    def steps(self) -> Iterator[float]:
        """Gives the share that is done. The latest games go first, in case room runs out."""
        storage, games = self._storage, []
        for row in bin.rows(storage) & set(map(saves.row_key, self._entries)):
            bin.restore(storage, row)
            self.added["draft" if is_draft(row) else "game"] += 1
            self._restored.add(row)
        for key, text in self._entries.items():
            if not isinstance(text, str):
                self.unread += 1
            elif (saved := saves.parse(key, text)) and saved.game in catalog.GAMES:
                games.append(saved)
            elif is_draft(key):
                self._add_draft(key, text)
            else:
                self._add_record(key, text)
            yield 0.0
        here: dict[str, list[str]] = {}
        for key in storage.names(saves.PREFIX):
            here.setdefault(saves.row_key(key), []).append(key)
        done = 0
        for lines in saves.by_row(sorted(games, key=lambda saved: -saved.time)):
            self._add_game(lines, here.get(saves.row_key(lines[0].key), []))
            done += len(lines)
            yield done / len(games)

    def text(self) -> str:
        parts = [counted(n, one, many) for one, many in _NOUNS.items() if (n := self.added[one])]
        words = [f"Added from the backup: {', '.join(parts)}." if parts else "Nothing was added."]
        if self.unstored:
            left = counted(self.unstored, "entry", "entries")
            words.append(f"There was no room for {left}: keep the file, as storage here is full.")
        if self.unread:
            words.append(f"{counted(self.unread, 'entry', 'entries')} in it could not be read.")
        return " ".join(words) if parts or words[1:] else "The backup adds nothing."

    def _put(self, key: str, text: str) -> bool:
        """What does not fit is not kept in the tab either, where it would only seem to be saved."""
        if not self.unstored:
            before = self._storage.get(key)
            if self._storage.put(key, text):
                return True
            self._storage.put(key, before)
        self.unstored += 1
        return False

    def _add_record(self, key: str, text: str) -> None:
        mine = self._storage.get(key)
        if (merged := _merged(key, mine, text)) is None:
            self.unread += 1
        elif merged != mine:
            other = "setting" if _SETTING.fullmatch(key) else "set of records"
            self.added["goal" if _GOAL.fullmatch(key) else other] += self._put(key, merged)

    def _add_draft(self, key: str, text: str) -> None:
        """Two versions of one draft are both kept."""
        if (draft := drafts.parse(key, text)) is None:
            self.unread += 1
            return
        for place in (key, f"{key}-{zlib.crc32(text.encode(errors='replace')):x}"):
            if (stored := self._storage.get(place)) is None:
                self.added["draft"] += self._put(place, text)
                return
            if (mine := drafts.parse(place, stored)) and mine.text == draft.text:
                return

    def _add_game(self, theirs: list[SavedGame], keys: list[str]) -> None:
        """Its lines are judged by those that were here before, so that none hides another."""
        storage, game = self._storage, catalog.GAMES[theirs[0].game].game
        mine, is_added = saves.lines(storage, game, keys), False
        for saved in theirs:
            if (record := saves.record_of(game, saved)) is None:
                self.unread += 1
            elif not any(saves.leads_to(record.moves, line.moves) for line in mine):
                if behind := saves.continued(mine, record.moves):
                    mine.remove(behind)
                    saved = saved._replace(key=behind.saved.key)
                elif storage.get(saved.key) is not None:
                    saved = saved._replace(key=saves.free_key(storage, game, saved.identity))
                if any(not line.saved.uncounted for line in mine):
                    saved = saved._replace(uncounted=saved.uncounted or PLAYED_AGAIN)
                is_added |= self._put(saved.key, saves.text_of(saved))
        self.added["game"] += is_added and saves.row_key(theirs[0].key) not in self._restored


def _entries(source: Source) -> Mapping[str, object]:
    try:
        found = source.json
    except BadInput:
        if is_backup(source):
            advice = "Nothing was changed: copy the file again, or download a new backup."
            raise BadInput(f"This backup is cut short or damaged. {advice}") from None
        found = None
    match found:
        case {"format": name, "version": version} if name == BACKUP_FORMAT and version != _VERSION:
            raise BadInput("This backup is from a newer release: update Lusoria and try again.")
        case {"format": name, "entries": dict(entries)} if name == BACKUP_FORMAT:
            return entries
    raise BadInput("This is not a backup: choose a file that Your games made.")


def _record_keys(storage: Storage) -> Iterator[str]:
    for key in storage.names(""):
        if _merged(key, None, storage.get(key) or "") is not None:
            yield key


def _merged(key: str, mine: str | None, theirs: str) -> str | None:
    """A setting or a goal fills a key that is empty. A game's page merges its own records."""
    if key == settings.KEY:
        return settings.merge(mine, theirs)
    owner, _, own_key = key.partition("/")
    entry = catalog.GAMES.get(owner)
    if entry and (merged := entry.page.merge(own_key, mine, theirs)) is not None:
        return merged
    if _SETTING.fullmatch(key) or _GOAL.fullmatch(key):
        return theirs if mine is None else mine
    return None
