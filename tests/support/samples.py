"""Games to test with: some played by bots from a seed, and the released links."""

import json
from functools import cache
from pathlib import Path

from lusoria.catalog import GAMES
from lusoria.core.match import Match
from lusoria.core.rng import seeded

GOLDEN = Path(__file__).resolve().parents[1] / "golden"


def golden_links(game):
    files = sorted((GOLDEN / "links").glob(f"{game}*.json"))
    return [case for file in files for case in json.loads(file.read_text("utf-8"))]


@cache
def played(game, seed, most_moves=24):
    arena = GAMES[game].arena
    names = [("starter", "random")[(seed + seat) % 2] for seat in range(len(arena.seats))]
    match = Match(arena, arena.setup({}, seed % 2, names, seeded(seed)), seed)
    bots = [arena.bots[name]() for name in names]
    while match.seat is not None and len(match.moves) < most_moves:
        match.submit(bots[match.seat](match.seen()))
    return match.record()
