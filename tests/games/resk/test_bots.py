import json
import pickle

import pytest

from lusoria import catalog
from lusoria.core.errors import LusoriaError
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.resk import driver, rules
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.orders import VERBS, commit, move
from lusoria.games.resk.state import NEUTRAL, Setup
from lusoria.runner.batch import Batch, Entrant

RED, BLUE = 0, 1
CHANCE = seeded("unused")


@pytest.fixture
def state(position):
    return position({1: (RED, 9), 2: (RED, 3), 3: (BLUE, 4), 26: (NEUTRAL, 10)}, cash=2)


def test_four_passive_bots_share_first_place(played):
    result = played(*["passive"] * 4).result()
    assert (result.places, result.won, result.moves) == ((1,) * 4, (True,) * 4, 1028)


@pytest.mark.parametrize("seat", range(4))
def test_best_beats_three_starters_from_every_seat(played, seat):
    names = ["starter"] * 3
    names.insert(seat, "best")
    assert played(*names, seed=seat).result().places[seat] == 1


def test_best_plays_all_three_cards(played):
    moves = played("best", "raider", "random", "turtle").moves
    assert {order[0] for seat, orders in moves if seat == RED for order in orders} == set(VERBS)


@pytest.mark.parametrize("name", ARENA.bots)
def test_every_bot_finishes_a_test_world_and_any_half_made_turn(name, state):
    match = Match(ARENA, Setup((BLUE,), True), 3)
    match.play_out([ARENA.bots[name]()] * 4)
    assert match.state.over
    half_made = rules.play(state, rules.Move(RED, (move(1, 0, 8), commit(2, 1))))
    answer = ARENA.bots[name]()(ARENA.observe(half_made, RED, seeded(1)))
    assert rules.play(half_made, ARENA.read_move(half_made, answer, CHANCE)).seat == BLUE


def test_the_page_plays_the_same_game_as_the_arena_even_after_a_reload(played):
    match = played("best", "raider", "random", "turtle")
    setup, state = match.setup, rules.start(match.setup)
    for played_move in match.moves[:30]:
        state = rules.play(state, played_move)
    rest = driver.play_on(setup, 30, state, setup.names, until_decided=False)
    assert [turn for batch in rest for turn in batch] == match.moves[30:]


def test_a_batch_s_first_game_is_the_page_s_game_of_that_seed(played):
    names = ("best", "raider", "random", "turtle")
    match = Batch("resk", [Entrant(name) for name in names], {}, seed=1).match(0)
    match.play_out([ARENA.bots[name]() for name in names])
    assert match.record() == played(*names).record()


def test_seen(state):
    seen = pickle.loads(pickle.dumps(ARENA.observe(state, RED, seeded(1))))
    assert (seen.me, seen.mine, seen.pool, seen.cash) == ("RED", (1, 2), 2, 2)
    assert (seen.owner[:4], seen.rivals) == ((None, "RED", "RED", "BLUE"), {"BLUE": 0})
    assert (seen.targets(1), seen.territory("NEUTRAL")) == ([0, 26], [26])
    assert (seen.needed(3), seen.fight(6, 3).attackers) == (6, 4)
    assert seen.distances(seen.territory("BLUE"))[26] == 3


def test_an_answer_may_commit_first_use_words_or_leave_troops_in_the_pool(state):
    wanted = (move(1, 0, 8), commit(1, 2))
    for answer in ([("commit", 1, 2), ("move", 1, 0, 8)], ["move 1 0 8"]):
        assert ARENA.read_move(state, json.loads(json.dumps(answer)), CHANCE).orders == wanted


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "list of orders"),
        (("commit", 1, 2), "commit TILE AMOUNT"),
        ([("march", 1, 2)], "not an order"),
        ([("commit", 1, 1.0)], "whole numbers"),
        ([("commit", True, 1)], "whole numbers"),
        ([("commit", 1, 10**5000)], "too large"),
        ([("move", 1, 3, 1)], "“move 1 3 1” is refused: Tiles 1 and 3 are not linked"),
        ([("commit", 1, 2), ("commit", 2, 1)], "is refused: The pool holds"),
        ([("move", 1, 0, 1)] * 5002, "limit of 5,000"),
    ],
    ids=range(9),
)
def test_a_bad_answer_is_refused_and_a_stand_in_ends_the_turn(state, answer, reason):
    with pytest.raises(LusoriaError, match=reason):
        ARENA.read_move(state, answer, CHANCE)
    assert rules.play(state, ARENA.stand_in(state, answer)).seat == BLUE


def test_a_stand_in_keeps_the_orders_before_the_bad_one(state):
    answer = [("move", 1, 0, 3), ("commit", 2, 1), ("move", 3, 4, 1), ("move", 2, 27, 1)]
    assert ARENA.stand_in(state, answer).orders == (move(1, 0, 3), commit(2, 1), commit(1, 1))
    assert ARENA.stand_in(state, [("commit", 2, 2), ("move", 3, 4, 1)]).orders == (commit(2, 2),)


def test_best_earns_cash_behind_the_turtles_walls_and_topples_them():
    names = ("best", "turtle", "turtle", "turtle")
    match = Match(ARENA, Setup((1, 2, 3, 0), size=9, rounds=60), 1)
    assert match.play_out([ARENA.bots[name]() for name in names]).won == (True, False, False, False)
    timeline = catalog.replay(match.record())
    cash = [timeline.state_at(cursor).cash[RED] for cursor in (72, len(match.moves) - 1)]
    assert cash[0] + 40 < cash[1] and timeline.end.cash[RED] < cash[1]
