import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria.core.errors import BadLink, LusoriaError, OverLimit
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.packing import pack, unpack
from lusoria.games.rota.rules import HAND, Move, Position
from lusoria.games.rota.state import Abandon, Claim, Deal, Setup

STEPS = (Move(HAND, 9), Move(9, 8), Deal("c"), Claim(2**40), Abandon("timeout"))
SETUPS = [
    Setup(),
    Setup("friend", Position("p---c---p", "c", "hub"), "novice"),
    Setup("bots", slides=(3, 200), names=("mine.py", "bést")),
    Setup("challenge", Position(turn="c"), run=2**32 - 1),
]


@pytest.mark.parametrize("setup", SETUPS)
def test_round_trip(setup):
    assert unpack(pack(setup, STEPS)) == (setup, STEPS)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup(start=Position("pppp-cccc")), "cannot arise"),
        (Setup(start=Position("p--------")), "cannot arise"),
        (Setup(start=Position("ppp---ccc")), "cannot arise"),
        (Setup(names=("x" * 61, "")), "longer than 60"),
        (Setup(names=("\x1b[2J", "")), "unprintable"),
        (Setup(slides=(2**60, 0)), "too many slides"),
        (Setup("challenge", slides=(30, 30)), "empty board"),
        (Setup("challenge", Position(rules="hub")), "12 lines"),
        (Setup("puzzle"), "no answer"),
    ],
)
def test_an_impossible_setup_is_refused(setup, reason):
    with pytest.raises(BadLink, match=reason):
        unpack(pack(setup, ()))


def test_the_move_limit_is_checked_before_the_moves_are_read():
    with pytest.raises(OverLimit, match="500,000"):
        unpack(pack(Setup(), ())[:3] + b"\x00\xff\xff\xff\x01")


@settings(max_examples=300)
@given(st.sampled_from(SETUPS), st.integers(0, 30), st.binary(min_size=1, max_size=3))
def test_damaged_bytes_give_a_game_or_our_error(setup, at, junk):
    data = pack(setup, STEPS[:1])
    try:
        read, steps = unpack(data[:at] + junk + data[at + len(junk) :])
        game = Timeline.of(GAME, Record("rota", read, steps))
    except LusoriaError:
        return
    assert unpack(pack(game.setup, game.moves)) == (read, steps)
