import pytest

from lusoria.core.limits import RECORD_MOVES
from lusoria.games.resk import rules
from lusoria.games.resk.combat import fight, needed
from lusoria.games.resk.game import GAME, verdict
from lusoria.games.resk.grid import bridges
from lusoria.games.resk.orders import Move, commit, connect, disconnect, insurgency, move
from lusoria.games.resk.state import EMPTY, NEUTRAL, Setup, standings

RED, BLUE, GREEN, YELLOW = range(4)
FAR = {624: (BLUE, 50)}


def give(state, *orders):
    return rules.play(state, Move(state.seat, orders))


def finish(state, *orders):
    state = give(state, *orders) if orders else state
    return rules.play(state, rules.stand_in(state))


def tile(state, number):
    return state.owners[number], state.troops[number]


@pytest.mark.parametrize(
    ("attackers", "defenders", "source", "target"),
    [
        (1, 1, 1, (BLUE, 1)),
        (2, 1, 0, (RED, 2)),
        (8, 6, 0, (RED, 5)),
        (7, 6, 4, (BLUE, 1)),
        (4, 30, 0, (BLUE, 27)),
    ],
)
def test_fights(position, attackers, defenders, source, target):
    before = position({0: (RED, 1), 5: (RED, attackers), 6: (BLUE, defenders), **FAR})
    after = finish(before, move(5, 6, attackers))
    assert tile(after, 5) == ((RED, source) if source else (EMPTY, 0))
    assert tile(after, 6) == target
    assert after.cash[RED] == (target[0] == RED)


def test_a_free_attack_costs_the_attacker_nothing(position):
    before = position({0: (RED, 1), 5: (RED, 7), 6: (BLUE, 6)}, free_attacks=True)
    assert finish(before, move(5, 6, 7)).troops[5:7] == (7, 1)


def test_needed_is_the_least_force_that_wins():
    for defenders in range(1, 200):
        assert fight(needed(defenders), defenders).taken
        assert not fight(needed(defenders) - 1, defenders).taken


def test_attacks_on_one_tile_are_fought_one_by_one(position):
    before = position({0: (RED, 9), 2: (RED, 9), 1: (BLUE, 10), **FAR})
    assert tile(finish(before, move(0, 1, 8), move(2, 1, 8)), 1) == (RED, 6)


def test_orders_wait_for_the_commit_that_empties_the_pool(position):
    before = position({0: (RED, 5), 1: (RED, 1), **FAR})
    queued = give(before, move(0, 25, 5), commit(0, 1))
    assert (queued.troops, queued.seat, queued.pool) == (before.troops, RED, 1)
    after = give(queued, commit(1, 1))
    assert (tile(after, 0), tile(after, 25), after.seat) == ((RED, 1), (RED, 5), BLUE)
    assert after.cash[RED] == 1


@pytest.mark.parametrize(
    ("held", "result"),
    [
        ((EMPTY, 0), (NEUTRAL, 10)),
        ((NEUTRAL, 3), (NEUTRAL, 13)),
        ((BLUE, 8), (BLUE, 1)),
        ((BLUE, 7), (NEUTRAL, 7)),
        ((RED, 1), (NEUTRAL, 10)),
    ],
)
def test_insurgency(position, held, result):
    after = give(position({0: (RED, 1), 300: held, **FAR}, cash=5), insurgency(300))
    assert (tile(after, 300), after.cash[RED]) == (result, 1)


def test_links_keep_their_order_and_a_cut_tile_can_be_joined_again(position):
    state = position({0: (RED, 9), 1: (RED, 1), 300: (RED, 1), **FAR}, cash=6)
    state = give(state, move(0, 1, 4), connect(0, 300), disconnect(1), connect(1, 0))
    assert (state.links[0], state.links[1], state.links[2]) == ((25, 300, 1), (0,), (3, 27))
    assert list(bridges(state.links, state.cut)) == [(0, 300), (0, 1)]
    assert finish(state, move(0, 300, 2)).troops[1] == 5


@pytest.mark.parametrize(
    ("orders", "error", "reason"),
    [
        ([commit(625, 1)], rules.Void, "no tile 625"),
        ([move(0, -1, 1)], rules.Void, "no tile -1"),
        ([commit(0, 0)], rules.Void, "at least 1 troop"),
        ([commit(0, 3)], rules.Refusal, "pool holds 2 troops"),
        ([commit(624, 1)], rules.Refusal, "Red does not own tile 624"),
        ([move(0, 26, 1)], rules.Refusal, "not linked"),
        ([commit(0, 1), move(0, 1, 4), move(0, 25, 2)], rules.Refusal, "1 troop free to move"),
        ([commit(0, 2), move(0, 1, 1)], rules.Refusal, "turn has ended"),
        ([connect(0, 0)], rules.Refusal, "itself"),
        ([connect(0, 1)], rules.Refusal, "already linked"),
        ([connect(0, 624)], rules.Refusal, "does not own"),
        ([disconnect(9), disconnect(9)], rules.Refusal, "no links left"),
        ([insurgency(9)] * 3, rules.Refusal, "costs 4 cash, and Red has 0"),
        ([move(0, 25, 1), insurgency(0)], rules.Refusal, "orders queued"),
        ([commit(1, 1), insurgency(1)], rules.Refusal, "orders queued"),
        ([insurgency(1), insurgency(0)], rules.Refusal, "own last tile"),
    ],
)
def test_refusals_have_a_kind_a_reason_and_a_place(position, orders, error, reason):
    with pytest.raises(error, match=reason) as caught:
        give(position({0: (RED, 5), 1: (RED, 1), **FAR}, cash=8), *orders)
    assert (caught.type, caught.value.index) == (error, len(orders) - 1)


def test_the_opening_goes_on_one_empty_corner():
    state = rules.start(Setup((GREEN, RED, YELLOW, BLUE)))
    with pytest.raises(rules.Void, match="Green’s turn"):
        rules.play(state, Move(RED, (commit(0, 25),)))
    with pytest.raises(rules.Refusal, match="no corner"):
        give(state, commit(1, 25))
    with pytest.raises(rules.Refusal, match="one corner"):
        give(state, commit(24, 5), commit(0, 20))
    state = finish(state, commit(24, 5))
    assert (tile(state, 24), state.cash[GREEN], state.seat) == ((GREEN, 25), 1, RED)
    with pytest.raises(rules.Refusal, match="taken"):
        give(state, commit(24, 25))


def test_eliminating_the_last_seat_still_counts_the_round(position):
    after = finish(position({0: (RED, 9), 1: (BLUE, 1)}), move(0, 1, 8))
    assert (after.survivors, after.round, after.seat, after.pool) == ((RED,), 2, RED, 2)
    assert after.is_decided and not after.over


def test_places_go_by_tiles_then_by_who_fell_later(position):
    tiles = {0: (RED, 9), 1: (BLUE, 1), 25: (GREEN, 1), 300: (YELLOW, 1)}
    state = position(tiles, cash=4, order=(RED, BLUE, GREEN, YELLOW))
    state = finish(state, move(0, 1, 4), move(0, 25, 4))
    state = give(finish(state), insurgency(300))
    assert YELLOW in state.survivors
    places = {row.seat: row.place for row in standings(finish(state))}
    assert places == {RED: 1, YELLOW: 2, BLUE: 3, GREEN: 3}


@pytest.mark.parametrize(("order", "turns"), [((BLUE,), 257), ((YELLOW, RED, GREEN, BLUE), 1028)])
def test_the_game_ends_after_round_256(order, turns):
    state = rules.start(Setup(order))
    for _ in range(turns):
        assert GAME.to_move(state) is not None
        state = finish(state)
    assert (GAME.status(state), state.round, state.seat) == ("finished", 257, order[0])
    with pytest.raises(rules.Refusal, match="over") as caught:
        give(state, insurgency(5))
    assert caught.type is rules.Refusal
    assert verdict(state).endswith("1 tile each" if len(order) > 1 else "wins with 1 tile")


def test_a_full_turn_can_still_be_ended(position):
    state = give(position({0: (RED, 9000), 1: (RED, 1), **FAR}), *[move(0, 1, 1)] * 5000)
    for order in (move(0, 1, 1), commit(0, 1)):
        with pytest.raises(rules.Refusal, match="limit of 5,000"):
            give(state, order)
    assert give(state, commit(0, 2)).seat == BLUE


def test_a_full_record_ends_the_game_at_that_turn(position):
    state = position({0: (RED, 9), **FAR}, actions=RECORD_MOVES - 2)
    state = give(state, move(0, 1, 1))
    with pytest.raises(rules.Refusal, match="limit of 500,000"):
        give(state, move(0, 1, 1))
    state = finish(state)
    assert state.over and state.actions == RECORD_MOVES
