import pytest

from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.solver.answers import examine
from lusoria.games.mines.solver.conflicts import conflict
from lusoria.games.mines.solver.exercises import find
from lusoria.games.mines.solver.hints import hint
from lusoria.games.mines.solver.odds import odds
from lusoria.games.mines.solver.position import Contradiction, Position
from lusoria.games.mines.solver.proofs import Prover
from tests.support.mines_oracle import (
    agreed_by,
    can_be_a_mine,
    cells_of,
    layouts,
    small_positions,
    touches,
)

PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1")


@pytest.mark.parametrize(
    ("rows", "mines", "words"),
    [
        (("###", "11#"), 1, "The 1-1 pattern starts at row 2, column 1"),
        (("#####", "#121#"), 2, "The 1-2-1 pattern starts at row 2, column 2"),
        (("##", "#1", "#2", "#2", "#1", "##"), 2, "The 1-2-2-1 pattern starts at row 2, column 2"),
        (("#####", "#123#"), 4, "The 1-2 pattern"),
        (("#####", "#122*"), 3, "the 1-2-2 from row 2, column 2 is the 1-2-1 pattern"),
    ],
)
def test_a_hint_names_the_pattern(rows, mines, words):
    assert words in hint(rows, mines).reason


def test_what_a_pattern_claims_holds_in_every_layout():
    names = set()
    walls = [(("######", row), 3) for row in ("#1221#", "#121##", "012210")]
    for rows, mines in [*small_positions(600), *walls]:
        position = Position(rows, mines)
        for pattern in Prover(position).patterns():
            names.add(pattern.name)
            for layout in map(position.grid.bits, layouts(rows, mines)):
                assert (layout & pattern.safe, layout & pattern.mines) == (0, pattern.mines), rows
    assert names == set(PATTERNS)


def test_every_answer_gets_its_true_risk_with_a_proof_or_a_layout_that_fits():
    kinds = set()
    for rows, mines in small_positions(120):
        possible = layouts(rows, mines)
        for cell in cells_of(rows, "#F"):
            found = examine(rows, mines, cell)
            assert found.probability == sum(cell in each for each in possible) / len(possible)
            by_numbers = "mine count" not in found.reason and "accounted" not in found.reason
            if found.example:
                assert cell in found.example
                assert any(each >= set(found.example) for each in possible)
                for near, number in clues_of(rows, cells_of(rows, "012345678")):
                    assert len(near.intersection(found.example)) in (0, number), rows
                    assert cell not in near or len(near.intersection(found.example)) == number
            elif found.probability in (0, 1) and by_numbers:
                assert cell in agreed_by(*clues_of(rows, found.evidence)), rows
            kinds.add((found.probability in (0, 1) and found.probability, bool(found.example)))
    assert kinds == {(0, False), (1, False), (False, True)}


def clues_of(rows, numbers):
    covered = cells_of(rows, "#F")
    return [
        (frozenset(cell for cell in covered if touches(cell, (x, y))), int(rows[y][x]))
        for x, y in numbers
    ]


def easiest_way(rows):
    """By brute force: the fewest numbers at a time that free a cell, or else the mine count."""
    numbers = cells_of(rows, "012345678")
    clues = [clue for clue in clues_of(rows, numbers) if clue[0]]
    mines = {cell for near, need in clues if len(near) == need for cell in near}
    clues = [(near - mines, need - len(near & mines)) for near, need in clues if near - mines]
    if any(not need for _, need in clues):
        return "one"
    paired = {cell for a in clues for b in clues if a[0] & b[0] for cell in agreed_by(a, b)}
    frontier = {cell for near, _ in clues for cell in near}
    safe = {cell for cell in frontier if not can_be_a_mine(rows, numbers, cell)}
    completed = any(len(near & paired - safe) == need < len(near) for near, need in clues)
    return "two" if safe & paired or completed else "chain" if safe else "count"


@pytest.mark.parametrize("grade", ["one", *PATTERNS, "two", "chain", "count"])
def test_an_exercise_has_a_safe_cell_and_none_easier_than_its_grade(grade):
    for seed in range(3):
        state = find(grade, seeded(seed))
        rows = rules.rows(state)
        found = hint(rows, state.setup.mines)
        assert found.safe
        assert not state.layout & state.grid.bit(*found.cell)
        assert easiest_way(rows) == ("two" if grade in PATTERNS else grade)
        assert (f" {grade} pattern" in found.reason) == (grade in PATTERNS)


def conflict_in(rows, mines):
    with pytest.raises(Contradiction) as raised:
        odds(rows, mines)
    return conflict(rows, mines, raised.value)


@pytest.mark.parametrize(
    ("rows", "mines", "reason", "mended"),
    [
        (("4#", "##"), 3, "The 4 at row 1, column 1 touches only 3 covered cells.", None),
        (("*1*#",), 2, "The 1 at row 1, column 2 touches 2 mines.", None),
        (("1#1#1#",), 1, "This position needs at least 2 mines, not 1.", 2),
        (("1##", "###"), 4, "This position has room for 3 mines at most, not 4.", 3),
    ],
)
def test_a_contradiction_is_named(rows, mines, reason, mended):
    found = conflict_in(rows, mines)
    assert (found.reason, found.mines) == (reason, mended)


def test_the_lit_numbers_of_a_contradiction_clash_and_none_is_spare():
    def can_be_met(rows, numbers):
        return can_be_a_mine(rows, numbers, (-9, -9))

    sizes = set()
    for seed, (rows, mines) in enumerate(small_positions(400)):
        rng, numbers = seeded(seed), cells_of(rows, "012345678")
        x, y = rng.choice(numbers or [(0, 0)])
        rows = (*rows[:y], f"{rows[y][:x]}{rng.below(4)}{rows[y][x + 1 :]}", *rows[y + 1 :])
        if not layouts(rows, mines):
            lit = conflict_in(rows, mines).numbers
            assert can_be_met(rows, cells_of(rows, "012345678")) == (not lit), rows
            assert not lit or not can_be_met(rows, lit)
            assert all(can_be_met(rows, set(lit) - {spare}) for spare in lit), rows
            sizes.add(len(lit))
    assert sizes >= {0, 1, 2, 3}
