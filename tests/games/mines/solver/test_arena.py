import pickle
from dataclasses import fields

import pytest

from lusoria.core.errors import LusoriaError
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.mines.arena import ARENA
from lusoria.games.mines.rules import Setup
from lusoria.games.mines.seen import Seen
from lusoria.games.mines.solver.counting import component
from tests.support.mines_oracle import played


def new_match(seed=1):
    return Match(ARENA, Setup(9, 9, 10), seed)


def test_seen_is_easy_to_read():
    seen = Seen(("1F#", "11#"), 1, "safe", None, seeded(1))
    assert (seen.width, seen.height, seen.at((1, 0))) == (3, 2, "F")
    assert (seen.covered, seen.flags) == ([(2, 0), (2, 1)], [(1, 0)])
    assert seen.numbers == {(0, 0): 1, (0, 1): 1, (1, 1): 1}
    assert seen.neighbours((0, 0)) == [(1, 0), (0, 1), (1, 1)]
    assert seen.neighbours((1, 1), "#F") == [(1, 0), (2, 0), (2, 1)]
    assert seen.odds() == {(1, 0): 1.0, (2, 0): 0.0, (2, 1): 0.0}
    with pytest.raises(IndexError, match="off the 3x2 board"):
        seen.at((-1, 0))


def test_boards_that_look_alike_are_seen_alike():
    setup = Setup(5, 1, 2)
    views = []
    for hidden in (3, 4):
        match = Match(ARENA, setup._replace(layout=setup.grid.bits([(1, 0), (hidden, 0)])), 1)
        match.submit((0, 0))
        views.append(pickle.dumps(match.seen()))
    assert views[0] == views[1]
    assert [field.name for field in fields(Seen)][-1] == "random"


@pytest.mark.parametrize(
    "answer",
    [
        None,
        "00",
        (0,),
        (0, 0, 0),
        ("open", 0, 0, 1023),
        {"x": 0, "y": 0},
        (True, False),
        (0.0, 0.0),
        (-1, 0),
        (9, 0),
        (10**5000, 0),
        ("flag", 0, 9),
        ("dig", 0, 0),
        (8, 8),
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_a_bad_answer_is_refused_and_leaves_the_layout_to_chance(answer):
    tried, untouched = new_match(), new_match()
    tried.submit(("flag", 8, 8))
    with pytest.raises(LusoriaError):
        tried.submit(answer)
    tried.submit([4, 4])
    untouched.submit(("open", 4, 4))
    assert tried.state.layout == untouched.state.layout


def test_endless_flagging_is_called_off_and_lost():
    result = new_match().play_out([lambda seen: ("flag", 0, 0)])
    assert (result.won, result.moves) == ((False,), 4 * 81)


def test_the_built_in_bots_are_listed_weakest_first():
    options = {"level": "intermediate"}
    wins = [
        sum(played(options, seed, bot)[0].result().won[0] for seed in range(20))
        for bot in ARENA.bots
    ]
    assert wins[0] < wins[1] < wins[2]
    assert wins[2] >= 15


def test_best_wins_every_no_guess_board():
    options = {"level": "expert", "no-guess": "yes"}
    assert all(played(options, seed)[0].result().won[0] for seed in range(8))


def test_best_plays_alike_whatever_is_cached():
    component.cache_clear()
    cold, warm = (played({"level": "expert"}, 5)[0].record() for _ in range(2))
    assert cold == warm


def test_best_takes_off_a_wrong_flag():
    setup = Setup(5, 1, 1)
    bit = setup.grid.bit
    match = Match(ARENA, setup._replace(layout=bit(4, 0), opened=bit(0, 0), flags=bit(1, 0)), 1)
    assert match.play_out([ARENA.bots["best"]()]).won == (True,)
