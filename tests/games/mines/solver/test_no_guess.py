import pytest

from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.solver.no_guess import generate
from lusoria.games.mines.solver.odds import odds
from tests.support.mines_oracle import touches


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


def test_moving_mines_does_not_pile_them_up_far_from_the_start():
    boards = [generate(30, 16, 99, (1, 8), seeded(seed)) for seed in range(100)]
    near, far = (sum(x // 10 == third for each in boards for x, _ in each) for third in (1, 2))
    assert far == pytest.approx(near, rel=0.08)
