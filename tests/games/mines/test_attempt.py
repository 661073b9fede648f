from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.games.mines.attempt import TIME_STEP, Attempt, Clicks, Rival
from lusoria.games.mines.rules import Move
from lusoria.games.mines.score import clicks_of
from tests.support.minefields import WALLED, game
from tests.support.samples import golden_links

small = st.integers(0, 10**5)
times = st.lists(small, max_size=30).map(
    lambda gaps: tuple(accumulate(gap * TIME_STEP for gap in gaps))
)
moves = st.builds(Move, st.sampled_from(["open", "flag"]), *[st.integers(0, 99)] * 2, st.none())


def attempts(rivals):
    return st.builds(
        Attempt,
        *[st.booleans()] * 3,
        *[small] * 4,
        times,
        st.none() | st.builds(Clicks, small, small, small),
        st.sampled_from(["", "move", "mine"]),
        rivals,
        st.booleans(),
    )


any_rival = st.none() | st.builds(Rival, st.lists(moves).map(tuple), attempts(st.none()))


@given(attempts(any_rival))
def test_notes_round_trip(attempt):
    assert Attempt.unpack(attempt.pack()) == attempt


@given(st.binary(max_size=60))
def test_any_bytes_are_notes_that_can_be_written_again(junk):
    attempt = Attempt.unpack(junk)
    assert Attempt.unpack(attempt.pack()) == attempt


def test_an_imported_replays_times_are_put_in_order_and_in_range():
    attempt = Attempt.imported(1000, [-40, 500, 480, 2000], Clicks(1, 2, 3))
    assert attempt.move_times(4) == (0, 500, 500, 1000)
    assert attempt.move_times(5) == ()


def test_clicks_are_counted_from_the_moves_unless_a_replay_file_gave_them():
    timeline = catalog.replay(game(WALLED, "0,0 f3,0 2,1"))
    assert clicks_of(timeline, Attempt(idle_clicks=2)) == Clicks(3, 1, 1)
    assert clicks_of(timeline, Attempt(clicks=Clicks(7, 8, 9))) == Clicks(7, 8, 9)


@pytest.mark.parametrize("case", [case for case in golden_links("mines") if "times" in case])
def test_released_times_and_rivals_read_as_they_did(case):
    attempt = Attempt.unpack(catalog.read(case["link"]).notes)
    moves, theirs = attempt.rival or ((), None)
    assert list(attempt.times) == case["times"]
    assert (theirs and [theirs.milliseconds, theirs.tries, len(moves)]) == case["rival"]
