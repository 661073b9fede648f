import pytest

from lusoria.core.errors import BadInput
from lusoria.games.mines.solver import proofs
from lusoria.games.mines.solver.hints import hint
from tests.support.mines_oracle import (
    can_be_a_mine,
    cells_of,
    layouts,
    played,
    scattered,
    small_positions,
)

TANGLE = ("1#1", "###", "#4#", "#3#")


def rests_on_mine_count(found):
    return "mine count" in found.reason or "accounted for" in found.reason


def test_a_hint_is_safe_just_when_some_cell_is_and_its_evidence_proves_it():
    kinds = set()
    for rows, mines in small_positions(500):
        possible, found = layouts(rows, mines), hint(rows, mines)
        safe = set(cells_of(rows, "#F")).difference(*possible)
        assert found.safe == bool(safe), rows
        assert found.probability == sum(found.cell in each for each in possible) / len(possible)
        if found.safe:
            numbers = cells_of(rows, "012345678")
            if rests_on_mine_count(found):
                assert all(can_be_a_mine(rows, numbers, cell) for cell in safe), rows
            else:
                assert not can_be_a_mine(rows, found.evidence, found.cell), rows
            assert set(found.evidence) <= set(numbers)
        kinds.add((found.safe, rests_on_mine_count(found)))
    assert len(kinds) == 3


def test_evidence_in_expert_games_is_small_and_proves_the_cell():
    sizes = []
    for seed in range(3):
        for seen in played({"level": "expert"}, seed)[1][1:]:
            found = hint(seen.rows, seen.mines)
            if found.safe and not rests_on_mine_count(found):
                assert not can_be_a_mine(seen.rows, found.evidence, found.cell)
                sizes.append(len(found.evidence))
    assert len(sizes) > 200
    assert sum(sizes) / len(sizes) < 3


@pytest.mark.parametrize(
    ("rows", "mines", "reason"),
    [
        (("F0##",), 1, "The 0 at row 1, column 2 touches no mine, so row 1, column 3 is safe."),
        (
            ("1#1F##",),
            2,
            "The 1 at row 1, column 3 already has its mine, as the other lit number proves, "
            "so row 1, column 4 is safe; the flag there is wrong.",
        ),
        (
            ("###", "#5#", "##2", "#1#"),
            6,
            "The 2 at row 3, column 3 needs at least 1 mine in the cells it shares with the 1 at "
            "row 4, column 2, and that completes this 1, so row 3, column 1 is safe.",
        ),
        (
            TANGLE,
            4,
            "A mine at row 2, column 3 would leave no way to satisfy all 4 lit numbers, "
            "so it is safe.",
        ),
        (
            ("1##", "###"),
            1,
            "The mine count is 1, and the lit numbers need that many, "
            "so none is left for row 1, column 3.",
        ),
        (
            ("#11##1#1#",),
            4,
            "With 2 mines certain, the mine count leaves 2, "
            "and no way to meet the lit numbers with that many puts a mine at row 1, column 7.",
        ),
        (("1##",), 1, "Every mine on the board is accounted for, so row 1, column 3 is safe."),
        (
            ("#1#",),
            1,
            "No cell is provably safe; the best guess is row 1, column 1, with a risk of 50%.",
        ),
    ],
)
def test_reasons(rows, mines, reason):
    assert hint(rows, mines).reason == reason


def test_a_proof_past_the_work_limit_lights_every_number_that_could_matter(monkeypatch):
    monkeypatch.setattr(proofs, "MOST_STEPS", 0)
    found = hint(TANGLE, 4)
    assert found.reason.startswith("No layout that fits all the lit numbers")
    assert not can_be_a_mine(TANGLE, found.evidence, found.cell)


def test_a_guess_past_the_work_limit_does_not_claim_that_no_cell_is_safe(monkeypatch):
    monkeypatch.setattr("lusoria.games.mines.solver.census.MOST_SPREAD", -1)
    rows, _ = scattered(3, 9, 9, 30, 2)
    assert hint(rows, 30).reason.startswith("No safe cell was found within the work limit")


def test_a_cleared_board_has_no_hint():
    with pytest.raises(BadInput, match="nothing left to open"):
        hint(("1#",), 1)
