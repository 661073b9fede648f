from lusoria.core.rng import seeded
from lusoria.games.mines.solver.guess import best_cell
from lusoria.games.mines.solver.review import judge
from tests.support.mines_oracle import cells_of, layouts, scattered, small_positions


def test_clicks_and_chords_are_judged_as_brute_force_would():
    rng = seeded("moves")
    for rows, mines in small_positions(400):
        possible, covered = layouts(rows, mines), cells_of(rows, "#F")
        move = set(rng.pick(covered, rng.randint(1, 3)))
        safe = set(covered).difference(*possible)
        verdict = judge(rows, mines, move)
        assert verdict.exact
        assert verdict.probability == sum(bool(move & each) for each in possible) / len(possible)
        assert verdict.safe_cell in (safe or {None})
        assert verdict.best_cell == (verdict.safe_cell or best_cell(rows, mines))
        hits = sum(verdict.best_cell in each for each in possible)
        assert verdict.best_probability == hits / len(possible)


def test_the_missed_safe_cell_is_the_nearest_one():
    assert judge(("0########0",), 2, [(6, 0)]).safe_cell == (8, 0)


def test_a_verdict_past_the_work_limit_says_so(monkeypatch):
    monkeypatch.setattr("lusoria.games.mines.solver.census.MOST_SPREAD", -1)
    rows, _ = scattered(3, 9, 9, 30, 2)
    verdict = judge(rows, 30, cells_of(rows, "#")[:2])
    assert not verdict.exact
    assert 0 < verdict.best_probability < verdict.probability < 1
