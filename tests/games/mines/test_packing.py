"""The longest links. Random marks and moves are the worst case: nothing in them deflates."""

from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadLink, LusoriaError
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines import packing, rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.rules import LEVELS, Move, Setup
from tests.support.minefields import laid

LONG_NOTES = Attempt(True, True, True, 10**9, 10_000, 20991231, 999).pack()


def board(size, rng):
    setup = Setup(*size, no_guess=True)
    return setup._replace(layout=rules.lay(setup, 0, 0, rng), start=(0, 0))


def position(size, rng):
    setup = board(size, rng)
    grid = setup.grid
    opened = grid.everything & rng.getrandbits(grid.stride * grid.height) & ~setup.layout
    flags = grid.everything & rng.getrandbits(grid.stride * grid.height) & ~opened
    return setup._replace(opened=opened, flags=flags)


def length(record):
    link = catalog.link(record)
    assert catalog.read(link) == record
    return len(link)


@pytest.mark.parametrize("seed", range(10))
def test_fragments_stay_within_their_lengths(seed):
    rng, expert = seeded(seed), LEVELS["expert"]
    assert length(Record("mines", position(LEVELS["beginner"], rng))) <= 64
    assert length(Record("mines", board(expert, rng))) <= 110
    assert length(Record("mines", position(expert, rng))) <= 260
    moves = tuple(
        Move(rng.choice(("open", "flag")), rng.below(30), rng.below(16)) for _ in range(250)
    )
    assert length(Record("mines", position(expert, rng), moves, 200, LONG_NOTES)) <= 700
    times = tuple(accumulate(rng.below(8000) for _ in moves))
    notes = Attempt(True, milliseconds=times[-1], times=times).pack()
    assert length(Record("mines", board(expert, rng), moves, 0, notes, 2**28 - 1)) <= 1000


@given(st.integers(2, 100), st.integers(2, 100))
def test_any_size_comes_back(width, height):
    setup = position((width, height, width * height // 5), seeded(width, height))
    assert packing.unpack(packing.pack(setup, ())) == (setup, ())


def test_the_layout_travels_in_the_first_opening():
    setup = Setup(5, 4, 3, "safe")
    first = rules.opening(rules.start(setup), 4, 3, seeded(1))
    moves = (Move("flag", 0, 0), first, Move("open", 1, 1))
    assert packing.unpack(packing.pack(setup, moves)) == (setup, moves)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (laid("*..")._replace(mines=2), "do not match their count"),
        (laid("*..", start=(0, 0)), "start cell is a mine"),
        (Setup(3, 1, 1, start=(0, 0)), "mines are missing"),
        (Setup(3, 1, 1, opened=1, clues="9"), "numbers do not match"),
        (Setup(3, 1, 1, opened=1, clues="11"), "numbers do not match"),
        (Setup(3, 1, 1, opened=0b111, clues="000"), "no room"),
    ],
)
def test_a_setup_that_makes_no_sense_is_refused(setup, reason):
    with pytest.raises(BadLink, match=reason):
        packing.unpack(packing.pack(setup, ()))


def test_every_flipped_bit_gives_a_board_or_a_refusal():
    data = packing.pack(position((5, 4, 3), seeded(0)), (Move("flag", 4, 3),))
    refused = 0
    for bit in range(len(data) * 8):
        try:
            setup, _ = packing.unpack((int.from_bytes(data) ^ 1 << bit).to_bytes(len(data)))
        except LusoriaError:
            refused += 1
        else:
            assert len(rules.rows(rules.start(setup))) == setup.height
    assert refused
