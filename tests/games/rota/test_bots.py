from itertools import pairwise

import pytest

from lusoria.core.match import Match
from lusoria.core.rng import Rng, seeded
from lusoria.games.rota import bots, solver
from lusoria.games.rota.arena import ARENA
from lusoria.games.rota.rules import HAND, Move, Position


class Spy(Rng):
    def choice(self, options):
        self.options = options
        return options[0]


def every_choice(opponent, position):
    spy = Spy()
    opponent(position, spy)
    return set(spy.options)


@pytest.mark.parametrize("opponent", [bots.best, bots.any_best])
@pytest.mark.parametrize("first", ["p", "c"])
@pytest.mark.parametrize("rules", ["rim", "hub"])
def test_no_line_of_play_wins_against(opponent, first, rules):
    found = [Position(turn=first, rules=rules)]
    known = set(found)
    for position in found:
        assert position.winner != "p"
        is_reply = position.turn == "c" and not position.winner
        moves = every_choice(opponent, position) if is_reply else position.legal_moves()
        children = {position.after(move) for move in moves} - known
        known |= children
        found += children
    assert len(known) > 1000


def test_best_varies_among_the_moves_that_leave_fewest_safe_replies():
    assert {move.to for move in every_choice(bots.best, Position())} == {
        1,
        2,
        3,
        4,
        6,
        7,
        8,
        9,
    }
    assert len({bots.best(Position(), seeded(seed)) for seed in range(20)}) > 4


def test_the_challenge_opponent_may_open_anywhere():
    assert len(every_choice(bots.any_best, Position())) == 9


@pytest.mark.parametrize("level", ["novice", "adept", "best"])
def test_a_win_in_one_is_always_taken(level):
    position = Position("pp----cc-")
    for seed in range(20):
        assert position.after(bots.OPPONENTS[level](position, seeded(seed))).winner == "p"


def test_the_novice_overlooks_the_rim_more_than_a_spoke_and_the_adept_neither():
    def blocks(opponent, board, spot):
        moves = [opponent(Position(board), seeded(seed)) for seed in range(200)]
        return moves.count(Move(HAND, spot))

    spoke, rim = ("c-p-c----", 9), ("cc-p-----", 3)
    assert 100 < blocks(bots.novice, *rim) < blocks(bots.novice, *spoke) < 200
    assert blocks(bots.adept, *rim) == blocks(bots.adept, *spoke) == 200


def test_the_adept_errs_only_in_deep_positions():
    errors = [
        solver.move_outcome(position, bots.adept(position, seeded(number)))
        for number, position in enumerate(solver.positions_worth(solver.DRAW, "rim", seeded(0)))
    ]
    assert min(error.moves for error in errors if error.value < 0) == 2


@pytest.mark.parametrize("rules", ["rim", "hub"])
@pytest.mark.parametrize("names", list(pairwise(["random", "novice", "adept", "best"])))
def test_each_level_beats_the_one_below(rules, names):
    results = [
        Match(ARENA, ARENA.setup({"rules": rules}, game, names, seeded(game)), game).play_out(
            [ARENA.bots[name]() for name in names]
        )
        for game in range(30)
    ]
    weaker, stronger = (sum(result.won[seat] for result in results) for seat in (0, 1))
    assert stronger > 15
    assert stronger > 3 * weaker
