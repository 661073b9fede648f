from math import fsum

import pytest

from lusoria.core.errors import BadInput
from lusoria.games.mines.solver import census
from lusoria.games.mines.solver.odds import odds
from tests.support.mines_oracle import cells_of, layouts, scattered, small_positions


def chances(rows, mines):
    found = odds(rows, mines)
    assert all(found.probabilities[y][x] is None for x, y in cells_of(rows, "012345678"))
    return {(x, y): found.probabilities[y][x] for x, y in cells_of(rows, "#F")}, found.exact


def brute_force(rows, mines):
    possible = layouts(rows, mines)
    covered = cells_of(rows, "#F")
    return {cell: sum(cell in each for each in possible) / len(possible) for cell in covered}


def test_odds_equal_brute_force_to_the_last_bit():
    for rows, mines in small_positions(400):
        assert chances(rows, mines) == (brute_force(rows, mines), True), rows


def test_a_position_is_refused_just_when_no_layout_fits():
    refused = 0
    for number, (rows, mines) in enumerate(small_positions(400)):
        if number % 2:
            mines += number % 4 - 2
        else:
            rows = tuple("/".join(rows).replace("1", "2", 1).split("/"))
        if layouts(rows, mines):
            assert chances(rows, mines)[0] == brute_force(rows, mines), rows
        else:
            refused += 1
            with pytest.raises(BadInput, match="contradictory"):
                odds(rows, mines)
    assert 50 < refused < 350


@pytest.mark.parametrize(
    ("rows", "mines", "cause"),
    [
        (("4#", "##"), 3, "the 4 at row 1, column 1"),
        (("000", "010", "000"), 0, "the 1 at row 2, column 2"),
        (("1#", "##"), 2, "mine count of 2"),
        (("##",), 3, "mine count of 3"),
        (("##",), -1, "mine count of -1"),
    ],
)
def test_a_contradiction_is_named(rows, mines, cause):
    with pytest.raises(BadInput, match=cause):
        odds(rows, mines)


@pytest.mark.parametrize("rows", [(), ("",), ("##", "#"), ("#?",), ("#9",), ("#é",), ("#/#",)])
def test_malformed_rows_are_refused(rows):
    with pytest.raises(BadInput, match="rows of one length"):
        odds(rows, 1)


def test_an_eight_is_read():
    assert set(chances(("####", "#8##", "####"), 8)[0].values()) == {0.0, 1.0}


def test_hundreds_of_separate_numbers_on_the_largest_board_are_exact():
    rows, _ = scattered(1, 100, 100, 2000, 300)
    found, exact = chances(rows, 2000)
    assert exact
    assert fsum(found.values()) == pytest.approx(2000, abs=1e-9)


def test_a_tangle_is_approximate_and_claims_nothing_false():
    rows, layout = scattered(1, 50, 50, 500, 750)
    found, exact = chances(rows, 500)
    assert not exact
    assert fsum(found.values()) == pytest.approx(500, rel=0.02)
    assert all(chance != (cell not in layout) for cell, chance in found.items())


def test_approximate_odds_are_near_the_exact_ones(monkeypatch):
    rows, _ = scattered(2, 16, 16, 50, 50)
    exact, _ = chances(rows, 50)
    monkeypatch.setattr(census, "MOST_SPREAD", 0)
    rough, is_exact = chances(rows, 50)
    assert not is_exact
    assert fsum(abs(rough[cell] - exact[cell]) for cell in exact) / len(exact) < 0.03
