"""Bots as the workshop keeps them: in the browser's storage, in links and in files."""

import json
import re
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.envelope import Envelope, seal
from lusoria.core.errors import BadLink
from lusoria.core.packing import BitReader, BitWriter
from lusoria.core.source import Source
from lusoria.core.text import stored_json
from lusoria.runner.bot_file import BotFile, check_bot_size, read_code
from lusoria.shell.routes import WORKSHOP, is_python
from lusoria.shell.storage import Storage

DEFAULT_NAME = "mybot"
_LINK_VERSION = 1
_PREFIX = f"{WORKSHOP}/draft/"
_NAME_CHARACTERS = 20


class Draft(NamedTuple):
    game: str
    name: str
    code: str
    key: str = ""
    """Where it is stored. Empty for a starter or an opened bot, until it is edited."""
    time: float = 0.0

    @property
    def file(self) -> BotFile:
        return BotFile(f"{self.name}.py", self.code)

    def link(self) -> str:
        out = BitWriter()
        for text in (self.game, self.name, self.code):
            out.text(text)
        return seal(WORKSHOP, _LINK_VERSION, out.finish())


def read(source: Source, likely_game: str) -> Draft | None:
    """The bot in a link or a file. A plain `#bots` holds none."""
    if is_python(source):
        return _from_file(source, likely_game)
    envelope = catalog.find_link(source)
    return _from_link(envelope) if envelope else None


def _from_link(envelope: Envelope) -> Draft:
    reader = BitReader(envelope.open(_LINK_VERSION))
    game, name, code = reader.text(), reader.text(), reader.text()
    reader.finish()
    check_bot_size(len(code))
    if game not in catalog.GAMES:
        raise BadLink("This link holds a bot for a game that is not in this release.")
    return Draft(game, tidy_name(name), code.replace("\r\n", "\n").replace("\r", "\n"))


def _from_file(source: Source, likely_game: str) -> Draft:
    """A file does not say its game, but it may import from one."""
    code = read_code(source)
    game = next((name for name in catalog.GAMES if f"lusoria.games.{name}" in code), likely_game)
    return Draft(game, tidy_name(source.name), code)


def tidy_name(name: str) -> str:
    """A name that is safe as a file's.

    >>> tidy_name("../My bot (2).py"), tidy_name("")
    ('My_bot_2', 'mybot')
    """
    words = re.findall(r"[\w-]+", name[:200].removesuffix(".py"))
    return "_".join(words).lstrip("-")[:_NAME_CHARACTERS] or DEFAULT_NAME


class Shelf:
    """Each draft has a key of its own, so that no fault and no other tab takes them all."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def drafts(self, game: str | None = None) -> list[Draft]:
        """Newest first. An entry that cannot be read is passed over, and left as it is."""
        found = (self._read(key) for key in self._storage.names(_PREFIX))
        kept = (draft for draft in found if draft and game in (None, draft.game))
        return sorted(kept, key=lambda draft: -draft.time)

    def save(self, draft: Draft, now: float, unique: int) -> Draft:
        """If another tab has changed this draft meanwhile, both versions are kept."""
        stored = self._read(draft.key)
        if stored is None or stored.time != draft.time:
            draft = draft._replace(key=f"{_PREFIX}{unique:x}", name=self._free_name(draft))
        draft = draft._replace(time=now)
        fields = {"game": draft.game, "name": draft.name, "code": draft.code, "time": now}
        self._storage.put(draft.key, json.dumps(fields))
        return draft

    def remove(self, key: str) -> None:
        if key.startswith(_PREFIX):
            self._storage.put(key, None)

    def _free_name(self, draft: Draft) -> str:
        taken = {other.name for other in self.drafts(draft.game)}
        stem = draft.name.rstrip("0123456789")[: _NAME_CHARACTERS - 3]
        numbered = (f"{stem}{number}" for number in range(2, len(taken) + 3))
        return next(name for name in (draft.name, *numbered) if name not in taken)

    def _read(self, key: str) -> Draft | None:
        match stored_json(self._storage.get(key)):
            case {"game": str(game), "name": str(name), "code": str(code), "time": float(time)}:
                if game in catalog.GAMES:
                    return Draft(game, tidy_name(name), code, key, time)
        return None
