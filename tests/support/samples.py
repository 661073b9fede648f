"""Games to test with: some played by bots from a seed, and the released links."""

import json
from functools import cache
from pathlib import Path

from lusoria import catalog
from lusoria.catalog import GAMES
from lusoria.core.errors import LusoriaError
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.shell.storage import MemoryStorage

GOLDEN = Path(__file__).resolve().parents[1] / "golden"


def golden_links(game):
    files = sorted((GOLDEN / "links").glob(f"{game}*.json"))
    return [case for file in files for case in json.loads(file.read_text("utf-8"))]


def golden_storage(name):
    texts = json.loads((GOLDEN / name).read_text("utf-8"))
    return MemoryStorage({key.removeprefix("lusoria/"): text for key, text in texts.items()})


def own_keys(storage, game):
    """What a `Driver` takes as that game's storage."""
    return {key.removeprefix(f"{game}/"): storage.get(key) for key in storage.names(f"{game}/")}


def opened_unless_refused(content, name=""):
    """The Record, or None. Only opening may be refused: whatever is then done with it must work."""
    try:
        record = catalog.read(Source(content, name))
        catalog.replay(record)
    except LusoriaError:
        return None
    return record


@cache
def played(game, seed, most_moves=24):
    arena = GAMES[game].arena
    names = [("starter", "random")[(seed + seat) % 2] for seat in range(len(arena.seats))]
    match = Match(arena, arena.setup({}, seed % 2, names, seeded(seed)), seed)
    bots = [arena.bots[name]() for name in names]
    while match.seat is not None and len(match.moves) < most_moves:
        match.submit(bots[match.seat](match.seen()))
    return match.record()
