from collections import Counter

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
        return match.send(Reply([4, 4])).payload

    # Many layouts show a lone 1 there, and for all of them the bytes are the same.
    assert max(Counter(map(sent_after_the_first_click, range(30))).values()) > 5


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(0, 10, 0, 0.2775), (50, 100, 0.4038, 0.5962), (20, 20, 0.8389, 1), (0, 0, 0, 1)],
)
def test_wilson_intervals(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)
