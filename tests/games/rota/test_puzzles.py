import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.rota import puzzles, solver

GOALS = [("rim", goal) for goal in range(4)] + [("hub", goal) for goal in range(7)]


def opened(rules, goal, seed):
    setup = puzzles.draw(rules, goal, seeded(seed))
    return catalog.replay(catalog.read(catalog.link(Record("rota", setup))))


@pytest.mark.parametrize(("rules", "goal"), GOALS)
def test_best_play_solves_a_puzzle_in_as_many_moves_as_it_says(rules, goal):
    for seed in range(4):
        puzzle = opened(rules, goal, seed)
        while puzzle.status == "playing":
            puzzle = puzzle.play(solver.best_moves(puzzle.state.position)[0])
        assert (puzzle.status, len(puzzle.moves)) == ("won", max(1, 2 * goal - 1))


@pytest.mark.parametrize(("rules", "goal"), GOALS)
def test_every_move_but_one_misses(rules, goal):
    puzzle = opened(rules, goal, 0)
    statuses = [puzzle.play(move).status for move in puzzle.state.position.legal_moves()]
    assert statuses.count("lost") == len(statuses) - 1 > 0


def test_the_next_puzzle_differs():
    first = puzzles.draw("rim", 2, seeded(1))
    assert puzzles.draw("rim", 2, seeded(1), unlike=first.start) != first


def test_a_goal_that_no_position_has_is_refused():
    with pytest.raises(BadInput, match="win in 4"):
        puzzles.draw("rim", 4, seeded(0))
