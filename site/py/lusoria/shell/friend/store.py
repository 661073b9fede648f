"""Matches among the saved games. Links of one match that disagree are kept as separate games."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from lusoria.catalog import FRIEND
from lusoria.core.errors import LusoriaError
from lusoria.core.seated import tidy_name
from lusoria.core.text import stored_json
from lusoria.core.timeline import Timeline
from lusoria.shell import bin, saves
from lusoria.shell.friend import wording
from lusoria.shell.friend.match import UNANNOUNCED, AnySeatedGame, Held, shifted
from lusoria.shell.storage import Storage
from lusoria.ui.saved import SavedGame

NAME_KEY = "settings/name"
_OWN_NAME = f"{FRIEND}/{NAME_KEY}"
_VERSIONS = ("", *"bcdefgh")
_APART = 2**24


def own_name(storage: Storage) -> str | None:
    """None until it has been asked for."""
    name = storage.get(_OWN_NAME)
    return name and tidy_name(name)


def set_own_name(storage: Storage, typed: str) -> None:
    storage.put(_OWN_NAME, tidy_name(typed))


def copies(storage: Storage, game: AnySeatedGame, identity: int) -> list[Held]:
    keys = (key for slot in _slots(identity) for key in storage.names(saves.first_key(game, slot)))
    found = (read(game, saves.read(storage, key)) for key in keys)
    return [held for held in found if held and held.identity == identity]


def restore(storage: Storage, game: AnySeatedGame, identity: int) -> None:
    """A deleted match that goes on comes back, with its seat. Of its versions, only the last."""
    rows = {saves.first_key(game, slot) for slot in _slots(identity)}
    deleted = [each.key for each in bin.contents(storage) if saves.row_key(each.key) in rows]
    if deleted and not copies(storage, game, identity):
        bin.restore(storage, deleted[0])


def revived(storage: Storage, held: Held) -> Held:
    """`held` takes the place of a copy that it continues, which another tab has deleted."""
    restore(storage, held.game, held.identity)
    kept = copies(storage, held.game, held.identity)
    keys = (copy.key for copy in kept if saves.leads_to(copy.moves, held.moves))
    return replace(held, key=next(keys, ""))


def read(game: AnySeatedGame, saved: SavedGame | None) -> Held | None:
    record = saved and saves.record_in(game, saved.link)
    if saved and record and record.party:
        match stored_json(saved.memo):
            case {"seat": int(seat), "told": int(told)} if seat in game.people(record.setup):
                with suppress(LusoriaError):
                    timeline = Timeline.of(game, replace(record, undone=0))
                    told = max(UNANNOUNCED, min(told, len(record.moves)))
                    return Held(
                        game, timeline, record.identity, record.party, seat, told, saved.key
                    )
    return None


def write(storage: Storage, held: Held, now: float) -> Held:
    """Store what has changed. A watched game, and a first one with no move, are not kept."""
    if held.seat is None or not (held.moves or held.party.played):
        if held.key:
            storage.put(held.key, None)
        return replace(held, key="")
    held = held if held.key else replace(held, key=_free_key(storage, held))
    before, saved = saves.read(storage, held.key), described(held, now)
    if before and before.moves == saved.moves:
        saved = saved._replace(time=before.time)
    if saved != before:
        saves.write(storage, saved)
    return held


def described(held: Held, now: float) -> SavedGame:
    keys = (saves.first_key(held.game, slot) for slot in _slots(held.identity))
    version = next(at for at, key in enumerate(keys) if held.key.startswith(key))
    nickname = wording.nickname(held.series) + _VERSIONS[version]
    summary = f"{nickname} · With {wording.others(held)}"
    memo = json.dumps({"seat": held.seat, "told": held.told, "turn": held.turn})
    return SavedGame(held.key, held.link(), summary, _status(held), len(held.moves), now, "", memo)


def _status(held: Held) -> str:
    if held.up is not None:
        return "playing"
    first = held.game.winners(held.timeline.end)
    return "lost" if held.seat not in first else "finished" if first[1:] else "won"


def _slots(identity: int) -> Iterator[int]:
    return (shifted(identity, version * _APART) for version in range(len(_VERSIONS)))


def _free_key(storage: Storage, held: Held) -> str:
    keys = (saves.first_key(held.game, slot) for slot in _slots(held.identity))
    free = next((key for key in keys if not storage.names(key)), None)
    return free or saves.free_key(storage, held.game, held.identity)
