import pytest

from lusoria.core.match import Match
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.grid import TILES
from lusoria.games.resk.state import EMPTY, Setup, State, shuffled_order

RED, BLUE = 0, 1


@pytest.fixture
def position():
    """Red to move in round 1 against Blue, from {tile: (owner, troops)}."""

    def make(tiles, cash=0, **changes):
        held = [tiles.get(tile, (EMPTY, 0)) for tile in range(TILES)]
        owners, troops = zip(*held, strict=True)
        state = State((RED, BLUE), False, RED, 1, owners.count(RED), False, bytes(owners), troops)
        return state._replace(cash=(cash, 0, 0, 0))._replace(**changes)

    return make


@pytest.fixture(scope="session")
def played():
    """A finished match of four built-in bots. Each is played once."""
    known = {}

    def play(*names, seed=1):
        if (names, seed) not in known:
            match = Match(ARENA, Setup(shuffled_order(seed), False, names, seed), seed)
            match.play_out([ARENA.bots[name]() for name in names])
            known[names, seed] = match
        return known[names, seed]

    return play
