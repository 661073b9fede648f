import json
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.mines import daily, rules
from lusoria.games.mines.options import new_setup, setup_from
from lusoria.games.mines.solver import no_guess
from lusoria.games.mines.solver.no_guess import generate
from lusoria.games.mines.solver.odds import odds
from lusoria.games.mines.toolkit import TOOLKIT
from tests.support.driver import Driver
from tests.support.mines_oracle import grade_of, touches

GOLDEN = Path(__file__).parents[3] / "golden"


def is_cleared_without_a_guess(width, height, layout, start):
    """Play by the rules, opening only what the exact odds, which see no layout, call safe."""
    setup = rules.Setup(width, height, len(layout))
    state = rules.start(setup._replace(layout=setup.grid.bits(layout)))
    safe = [start]
    while safe:
        for x, y in safe:
            if not state.is_over and not state.opened & setup.grid.bit(x, y):
                state = rules.play(state, rules.Move("open", x, y))
        if state.is_over:
            break
        chances = odds(rules.rows(state), len(layout)).probabilities
        safe = [(x, y) for y, row in enumerate(chances) for x, at in enumerate(row) if at == 0]
    return state.status == "won"


@pytest.mark.parametrize(
    ("width", "height", "mines", "count"),
    [
        (8, 8, 9, 40),
        (9, 9, 10, 40),
        (16, 16, 40, 20),
        (30, 16, 99, 20),
        (30, 16, 170, 8),
        (9, 9, 35, 40),
        (5, 5, 8, 40),
        (3, 20, 10, 20),
        (12, 1, 1, 10),
        (4, 4, 15, 5),
        (50, 50, 500, 1),
    ],
)
def test_the_exact_solver_clears_every_board(width, height, mines, count):
    for seed in range(count):
        rng = seeded(seed)
        start = rng.below(width), rng.below(height)
        layout = generate(width, height, mines, start, rng)
        assert len(layout) == mines
        assert all(0 <= x < width and 0 <= y < height for x, y in layout)
        assert mines > width * height - 9 or not any(touches(start, mine) for mine in layout)
        assert is_cleared_without_a_guess(width, height, layout, start)


def test_the_check_rejects_a_board_that_needs_a_guess():
    assert not is_cleared_without_a_guess(4, 2, {(3, 0)}, (0, 0))


@pytest.mark.parametrize(("width", "height", "mines"), [(2, 2, 1), (6, 2, 3), (3, 3, 9)])
def test_where_there_is_no_board_none_is_given(width, height, mines):
    assert generate(width, height, mines, (0, 0), seeded(1)) is None


def test_a_board_depends_on_its_seed_alone():
    boards = [generate(30, 16, 99, (5, 5), seeded(seed)) for seed in (1, 2, 1)]
    assert boards[0] == boards[2] != boards[1]


@pytest.mark.parametrize("grade", ["", "deep"])
def test_moving_mines_does_not_pile_them_up_far_from_the_start(grade):
    boards = {generate(30, 16, 99, (1, 8), seeded(seed), grade) for seed in range(100)}
    assert len(boards) == 100
    near, far = (sum(x // 10 == third for each in boards for x, _ in each) for third in (1, 2))
    assert far == pytest.approx(near, rel=0.08)


@pytest.mark.parametrize("grade", rules.GRADES)
@pytest.mark.parametrize(
    ("width", "height", "mines", "count"),
    [
        (9, 9, 10, 8),
        (16, 16, 40, 8),
        (30, 16, 99, 8),
        (9, 9, 25, 15),
        (3, 20, 14, 8),
        (20, 4, 18, 8),
    ],
)
def test_a_board_has_just_the_grade_asked_for(grade, width, height, mines, count):
    options = {"size": f"{width}x{height}", "mines": str(mines), "logic": grade}
    for seed in range(count):
        setup = new_setup(options, seeded(seed))
        layout = set(setup.grid.cells(setup.layout))
        assert len(layout) == mines
        assert grade_of(width, height, layout, setup.start) == grade
        assert is_cleared_without_a_guess(width, height, layout, setup.start)


def test_with_no_grade_a_seed_gives_the_first_releases_board():
    for case in json.loads((GOLDEN / "mines-no-guess-1.json").read_text()):
        assert TOOLKIT.new(case["options"], seeded(case["seed"])) == catalog.read(case["link"])


def test_four_years_of_daily_boards_are_those_of_the_release():
    days = (date(2026, 1, 1) + timedelta(later) for later in range(1461))
    setups = (daily.board(int(f"{day:%Y%m%d}")).setup for day in days)
    boards = repr([(setup.layout, setup.start) for setup in setups])
    assert sha256(boards.encode()).hexdigest().startswith("1d8a07391284fbec")


def test_a_position_too_tangled_to_sweep_proves_nothing(monkeypatch):
    assert generate(9, 9, 25, (4, 4), seeded(1), "deep")
    monkeypatch.setattr(no_guess, "_MOST_PARTIAL_LAYOUTS", 0)
    monkeypatch.setattr(no_guess, "_MOST_CELLS_DRAWN", 10_000)
    assert generate(9, 9, 25, (4, 4), seeded(1), "deep") is None


def test_a_grade_that_is_unknown_or_out_of_reach_is_refused():
    with pytest.raises(BadInput, match="no grade 'hard'; choose from single, pairs, deep"):
        setup_from({"logic": "hard"})
    with pytest.raises(BadInput, match="try another grade or number of mines"):
        new_setup({"size": "100x100", "mines": "1", "logic": "deep"}, seeded(1))


def test_the_page_plays_the_grade_and_keeps_it_in_the_link_and_the_settings():
    player = Driver("mines")
    player.act("start", level="intermediate", logic="deep", **{"no-guess": "yes"})
    player.tap("8,8")
    player.work()
    state = player.timeline.state
    assert grade_of(16, 16, set(state.grid.cells(state.layout)), (8, 8)) == "deep"
    assert "Intermediate no-guess (deep)" in Driver(player.session.link()).text()
    assert Driver("mines", storage=player.storage).timeline.setup.logic == "deep"
    player.act("start", level="expert", logic="deep")
    assert player.timeline.setup == rules.Setup(30, 16, 99)
