import pickle
from collections import Counter
from itertools import combinations

import pytest

from lusoria.core.scores import interval
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.bot_file import BotFile
from lusoria.runner.referee import referee
from lusoria.runner.replies import Reply


def batch_of(game, bots):
    return Batch(game, [Entrant("random")] * bots, {}, seed=1)


@pytest.mark.parametrize(("game", "bots"), [("rota", 1), ("rota", 5), ("resk", 2), ("resk", 6)])
def test_every_bot_sits_in_every_seat_equally_often(game, bots):
    batch = batch_of(game, bots)
    seatings = map(batch.seating, range(batch.default_games()))
    counts = Counter(pair for seating in seatings for pair in enumerate(seating))
    assert len(counts) == len(batch.players) * len(batch.arena.seats)
    assert len(set(counts.values())) == 1


@pytest.mark.parametrize("bots", [5, 6, 7, 12, 13, 32])
@pytest.mark.parametrize(("game", "most_spread"), [("rota", 2), ("resk", 4)])
def test_wherever_a_tournament_stops_it_has_been_even(game, most_spread, bots):
    def spread(counts, keys):
        return max(counts[key] for key in keys) - min(counts[key] for key in keys)

    batch, games, seats, meetings = batch_of(game, bots), Counter(), Counter(), Counter()
    for number in range(6 * bots):
        seating = batch.seating(number)
        assert len(set(seating)) == len(batch.arena.seats)
        games.update(seating)
        seats.update(enumerate(seating))
        meetings.update(combinations(sorted(seating), 2))
        assert spread(games, range(bots)) <= 1
    every_seat = [(seat, bot) for seat in range(len(seating)) for bot in range(bots)]
    assert spread(seats, every_seat) <= most_spread
    assert spread(meetings, list(combinations(range(bots), 2))) <= most_spread


@pytest.mark.parametrize("bots", [3, 4, 9, 12])
def test_by_default_each_pair_meets_once_from_each_side(bots):
    batch = batch_of("rota", bots)
    assert len({batch.seating(number) for number in range(bots * (bots - 1))}) == bots * (bots - 1)


def test_names_are_told_apart():
    entrants = [Entrant(name, built_in="random") for name in ("a", "a 1", "a", "b")]
    assert Batch("rota", entrants, {}, seed=1).names == ("a 2", "a 1", "a 3", "b")


def test_in_a_game_for_one_every_bot_gets_the_same_boards():
    batch = Batch("mines", [Entrant("random"), Entrant("best")], {"no-guess": "yes"}, seed=1)
    assert [batch.seating(number) for number in range(4)] == [(0,), (1,), (0,), (1,)]
    assert batch.match(0).setup == batch.match(1).setup != batch.match(2).setup


def test_what_a_bot_is_sent_does_not_depend_on_the_covered_mines():
    def sent_after_the_first_click(seed):
        entrant = Entrant.of(BotFile("bot.py", ""))
        match = referee(Batch("mines", [entrant], {"first-click": "safe"}, seed), 0)
        next(match)
        match.send(Reply())
        return pickle.dumps(match.send(Reply([4, 4])).call)

    # Many layouts show a lone 1 there, and for all of them the bytes are the same.
    assert max(Counter(map(sent_after_the_first_click, range(30))).values()) > 5


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(0, 10, 0, 0.2775), (50, 100, 0.4038, 0.5962), (20, 20, 0.8389, 1), (0, 0, 0, 1)],
)
def test_wilson_intervals(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)
