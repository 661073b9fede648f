"""Carries over what earlier releases stored. An old key goes only once its game is written."""

import zlib
from dataclasses import replace

from lusoria import catalog
from lusoria.core import envelope, links
from lusoria.core.errors import LusoriaError
from lusoria.core.seated import IDENTITIES
from lusoria.core.text import stored_json
from lusoria.shell import saves
from lusoria.shell.storage import Storage
from lusoria.ui import drafts

_SAVED, _RUNS, _LATEST_RUN, _MAZE_DRAFTS = "saved/", "rota/run-", "rota/latest-run", "maze/drafts"
_SLOTS = {screen.former_key: screen for screen in catalog.editors() if screen.former_key}


def is_due(storage: Storage) -> bool:
    return any(map(storage.names, (_SAVED, _RUNS, _MAZE_DRAFTS, *_SLOTS)))


def games_needed(storage: Storage) -> list[str]:
    """The games whose code `migrate` runs."""
    held = [link for _, link, _ in _old_games(storage, 0)] + [storage.get(k) or "" for k in _SLOTS]
    return [name for name in catalog.GAMES if any(link.startswith(f"#{name}/") for link in held)]


def migrate(storage: Storage, now: float) -> None:
    for key, link, time in _old_games(storage, now):
        if _carry_over(storage, link, time, is_twin=key.startswith(_RUNS)):
            storage.put(key, None)
    storage.put(_LATEST_RUN, None)
    for key, screen in _SLOTS.items():
        if (held := storage.get(key)) and _carry_document(storage, screen, held, now):
            storage.put(key, None)
    texts = stored_json(storage.get(_MAZE_DRAFTS))
    if isinstance(texts, list):
        kept = [text for text in texts if isinstance(text, str)]
        written = [_carry_draft(storage, text, now - age) for age, text in enumerate(kept)]
        if all(written):
            storage.put(_MAZE_DRAFTS, None)


def _old_games(storage: Storage, now: float) -> list[tuple[str, str, float]]:
    found = []
    for key in storage.names(_SAVED):
        match stored_json(storage.get(key)):
            case {"link": str(link), "time": int() | float() as time}:
                found.append((key, link, float(time)))
    return found + [(key, storage.get(key) or "", now) for key in storage.names(_RUNS)]


def _carry_over(storage: Storage, link: str, time: float, is_twin: bool) -> bool:
    """A challenge run was stored twice, so it `is_twin` to any copy that leads to it."""
    entry = catalog.GAMES.get(link[1:].partition("/")[0])
    record = entry and saves.record_in(entry.game, link)
    if entry is None or record is None:
        return False
    try:
        timeline = catalog.replay(record)
    except LusoriaError:
        return False
    # A position that was only opened has no first move to be known by.
    identity = saves.identity_of(entry.game, record) or zlib.crc32(link.encode()) % IDENTITIES
    key = saves.free_key(storage, entry.game, identity)
    named = replace(record, identity=identity)
    for copy, moves in saves.family(storage, entry.game, identity):
        is_same = saves.record_of(entry.game, copy) == named
        if is_same or (is_twin and saves.leads_to(record.moves, moves)):
            return saves.write(storage, copy)
        if is_twin and saves.leads_to(moves, record.moves):
            key = copy.key
    return saves.write(storage, saves.described(key, catalog.link(named), timeline, time))


def _carry_document(storage: Storage, screen: catalog.Screen, link: str, time: float) -> bool:
    """A blank one needs no draft."""
    entry, editor = catalog.GAMES[screen.game], screen.load()
    record = saves.record_in(entry.game, link)
    try:
        found = envelope.find((record and entry.address_for(record)) or "")
        if found is None:
            return False
        document = editor.from_text(links.from_document_link(found))
    except LusoriaError:
        return False
    text = editor.to_text(document)
    return not text or _put_draft(storage, screen.game, editor.name(document), text, time)


def _carry_draft(storage: Storage, text: str, time: float) -> bool:
    headers = (line.partition(":") for line in text.splitlines())
    name = next((value.strip() for label, _, value in headers if label.lower() == "name"), "")
    return _put_draft(storage, "maze", name, text, time)


def _put_draft(storage: Storage, game: str, name: str, text: str, time: float) -> bool:
    key = f"{drafts.PREFIX}{zlib.crc32(text.encode(errors='replace')):x}"
    return storage.put(f"{game}/{key}", drafts.Draft(game, name, text, key, time).store().text)
