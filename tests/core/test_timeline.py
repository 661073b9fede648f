import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria.core.errors import IllegalMove, OverLimit
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from tests.support.adder import Adder

runs = st.builds(lambda some, times: some * times, st.lists(st.integers(0, 9)), st.integers(1, 300))
steps = st.one_of(
    st.tuples(st.sampled_from(["play", "append"]), runs),
    st.tuples(st.just("seek"), st.integers(-5, 3000)),
)


@given(st.lists(steps, max_size=12))
def test_it_behaves_as_a_list_with_a_cursor(script):
    timeline, moves, cursor = Timeline.of(Adder(), Record("adder", 0)), [], 0
    for step, argument in script:
        if step == "seek":
            timeline, cursor = timeline.seek(argument), max(0, min(argument, len(moves)))
        elif step == "append":
            timeline, moves = timeline.append(*argument), moves + argument
        else:
            timeline, moves = timeline.play(*argument), moves[:cursor] + argument
            cursor = len(moves)
        assert (timeline.cursor, timeline.moves) == (cursor, tuple(moves))
        assert (timeline.state, timeline.end) == (sum(moves[:cursor]), sum(moves))
        assert Timeline.of(Adder(), timeline.record()).state == timeline.state


def test_a_full_record_seeks_by_replaying_under_one_percent_and_takes_no_more():
    game = Adder()
    timeline = Timeline.of(game, Record("adder", 0, (1,) * RECORD_MOVES))
    game.plays = 0
    assert timeline.seek(333_333).state == 333_333
    assert game.plays < RECORD_MOVES / 100
    with pytest.raises(OverLimit, match="500,000"):
        timeline.play(1)


def test_a_bad_record_names_the_move():
    with pytest.raises(IllegalMove, match=r"Move 3 .* 12 is no digit"):
        Timeline.of(Adder(), Record("adder", 0, (1, 2, 12)))
