from collections import Counter
from functools import cache
from itertools import product

import pytest

from lusoria.core.errors import BadInput
from lusoria.games.rota import solver
from lusoria.games.rota.rules import HAND, HUB, NEIGHBOURS, RIM, Move, Position, check_position


@cache
def reachable(rules):
    """Every position of a real game, as its mover sees it."""
    found = [Position(rules=rules)]
    known = set(found)
    for position in found:
        children = {position.after(move).swapped() for move in position.legal_moves()} - known
        known |= children
        found += children
    return found


def well_formed(rules):
    for board in product("pc-", repeat=9):
        position = Position("".join(board), "p", rules)
        try:
            check_position(position)
        except BadInput:
            continue
        yield position


@pytest.mark.parametrize(
    ("rules", "unfinished", "won_drawn_lost", "finished", "longest"),
    [("rim", 3410, (2208, 874, 328), 380, (5, 6)), ("hub", 3810, (1832, 1490, 488), 140, (11, 10))],
)
def test_the_known_counts(rules, unfinished, won_drawn_lost, finished, longest):
    outcomes = [solver.outcome(each) for each in reachable(rules) if not each.winner]
    values = Counter(outcome.value for outcome in outcomes)
    assert (len(outcomes), len(reachable(rules)) - len(outcomes)) == (unfinished, finished)
    assert (values[1], values[0], values[-1]) == won_drawn_lost
    assert longest == tuple(max(o.plies for o in outcomes if o.value == v) for v in (1, -1))


@pytest.mark.parametrize("rules", ["rim", "hub"])
def test_the_openings(rules):
    start = Position(rules=rules)
    assert list(solver.move_outcomes(start).values()) == [solver.DRAW] * 9
    for opening in (HUB, *RIM):
        safe = {move.to for move in solver.safe_moves(start.after(Move(HAND, opening)))}
        if rules == "rim" and opening != HUB:
            assert safe == set(NEIGHBOURS[opening]) - {HUB}
        else:
            assert len(safe) == 8


@pytest.mark.parametrize("rules", ["rim", "hub"])
def test_every_position_is_worth_its_best_move_even_if_no_game_reaches_it(rules):
    for position in well_formed(rules):
        worths = solver.move_outcomes(position).values()
        expected = (-1, 0) if position.winner else max(worths, key=lambda worth: worth.merit)
        assert solver.outcome(position) == solver.outcome(position.swapped()) == expected
