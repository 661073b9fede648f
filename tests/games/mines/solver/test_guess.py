from collections import Counter

import pytest

from lusoria.games.mines.solver import endgame
from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.coin_flips import find_flips
from lusoria.games.mines.solver.guess import best_cell
from lusoria.games.mines.solver.odds import odds
from lusoria.games.mines.solver.position import Position
from tests.support.mines_oracle import (
    cells_of,
    layouts,
    small_positions,
    touches,
    wins_by_first_cell,
)


def free_guess(rows, mines):
    position = Position(rows, mines)
    index = find_flips(Census(position, position.settle())).free_guess
    return None if index is None else position.grid.cell(index)


@pytest.fixture(scope="module")
def endgames():
    """Positions with no safe cell, each with what every first cell wins."""
    return [
        (rows, mines, wins_by_first_cell(rows, mines))
        for rows, mines in small_positions(900)
        if len(covered := cells_of(rows, "#F")) <= 9
        and not set(covered).difference(*layouts(rows, mines))
    ]


def test_small_endgames_are_played_perfectly(endgames):
    riskier = 0
    for rows, mines, wins in endgames:
        x, y = best_cell(rows, mines)
        assert wins[x, y] == max(wins.values()), rows
        chances = odds(rows, mines).probabilities
        riskier += chances[y][x] > min(chances[y][x] for x, y in wins)
    assert len(endgames) > 80
    assert riskier, "no case tells perfect play from taking the lowest risk"


def test_a_supposed_number_keeps_the_layouts_that_show_it(endgames):
    for rows, mines, _ in endgames:
        position, possible = Position(rows, mines), layouts(rows, mines)
        census, grid = Census(position, position.settle()), position.grid
        for cell in grid.cells(position.unknown):
            near = [at for at in grid.cells(position.unknown) if at != cell and touches(at, cell)]
            cases = census.suppose(grid.bit(*cell), grid.bits(near))
            assert Counter({count: case.layouts() for count, case in cases.items()}) == Counter(
                len(layout.intersection(near)) for layout in possible if cell not in layout
            )


def test_a_forced_fifty_fifty_is_taken_before_safer_guesses():
    # Only the third column could have told the top left cells apart, and it is all mines.
    rows = tuple(row.ljust(20, "#") for row in ("###", "14#", "02#"))
    chances = odds(rows, 12).probabilities
    assert chances[0][:3] == (0.5, 0.5, 1.0)
    assert 0 < chances[0][19] < 0.2
    assert best_cell(rows, 12) == (0, 0)


def test_a_free_guess_is_never_worse_than_the_best(endgames):
    found = 0
    for rows, mines, wins in endgames:
        if cell := free_guess(rows, mines):
            assert wins[cell] == max(wins.values()), rows
            found += 1
    assert found > 20


def test_a_search_that_runs_out_of_work_still_answers(monkeypatch):
    monkeypatch.setattr(endgame, "_MOST_STEPS", 0)
    x, y = best_cell(("1###", "####", "####"), 3)
    assert odds(("1###", "####", "####"), 3).probabilities[y][x] == 0.25


def test_a_lone_corner_number_is_followed_by_another_corner():
    rows = ("2" + "#" * 29, *["#" * 30] * 15)
    assert best_cell(rows, 99) in {(29, 0), (0, 15), (29, 15)}


@pytest.mark.parametrize(("rows", "cell"), [(("0F", "##"), (0, 1)), (("0F",), (1, 0))])
def test_a_safe_cell_under_a_flag_is_the_last_choice(rows, cell):
    assert best_cell(rows, 0) == cell
