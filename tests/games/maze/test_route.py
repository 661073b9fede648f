import pytest

from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.maze import route as routing
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.generator import ALGORITHMS, Settings, generate
from lusoria.games.maze.route import best_route
from tests.support.mazes import corridor, fewest_steps, tangle, torus, walked


def checked_route(maze):
    route = best_route(maze)
    walk = walked(maze, route.moves)
    assert walk.is_won
    assert walk.steps == len(route.steps) >= route.lower_bound
    return route


def small_mazes(count):
    for seed in range(count):
        rng = seeded("small", seed)
        size = 1 + rng.below(14)
        yield tangle(rng, size, max(0, size - 2 + rng.below(size)), rng.random())
        algorithm = rng.choice(list(ALGORITHMS))
        yield generate(Settings(algorithm, 4, 4, rng.below(60), rng.below(3), rng.below(70)), rng)


def test_small_mazes_match_brute_force():
    for maze in small_mazes(80):
        route = checked_route(maze)
        assert (len(route.steps), route.exact) == (fewest_steps(maze), True), maze


@pytest.mark.parametrize("effort", [0, 100])
def test_the_bound_holds_when_the_search_is_cut_short(monkeypatch, effort):
    monkeypatch.setattr(routing, "ALWAYS_EXACT_TILES", 0)
    monkeypatch.setattr(routing, "_EFFORT", effort)
    routes = [(checked_route(maze), fewest_steps(maze)) for maze in small_mazes(30)]
    assert all(route.lower_bound <= fewest for route, fewest in routes)
    assert not checked_route(generate(Settings(width=12, rewards=80), seeded(0))).exact


def test_the_search_finds_the_best_order_from_a_poor_one(monkeypatch):
    monkeypatch.setattr(routing, "good_order", lambda links, finish: range(len(finish)))
    monkeypatch.setattr(routing, "polished", lambda graph, stops, finish, order: order)
    for maze in small_mazes(30):
        assert len(checked_route(maze).steps) == fewest_steps(maze), maze


def test_a_collection_point_is_passed_after_the_last_reward():
    route = checked_route(read_drawing("rewards: C=0 E=0\nC-S-E-o"))
    assert route.moves == (*"RRLLL", "collect", *"RR", "exit")


def test_with_no_reward_the_route_goes_straight_out():
    assert best_route(read_drawing("rewards: C=0 E=0\nC-x-S-E")).moves == ("R", "exit")


def test_sealed_rewards_are_left_out():
    assert checked_route(read_drawing("S-E-C o")).steps == "RRL"


@pytest.mark.parametrize("drawing", ["S-C E", "C S-o-E"])
def test_a_maze_that_cannot_be_cleared_is_refused(drawing):
    with pytest.raises(BadInput, match="sealed off"):
        best_route(read_drawing(drawing))


@pytest.mark.parametrize("seed", range(8))
def test_forty_tiles_are_exact_whatever_their_shape(seed):
    rng = seeded("forty", seed)
    assert checked_route(tangle(rng, 40, 44 + 5 * seed, 0.9)).exact
    assert checked_route(generate(Settings("kruskal", 8, 5, 30 + 10 * seed, 2, 100), rng)).exact


def test_a_torus_is_walked_with_no_wasted_step():
    # Each of 39 tiles takes a step, and the start and the exit have one colour on a chessboard.
    assert len(checked_route(torus(10, 4)).steps) == 40


def test_a_corridor_of_ten_thousand_tiles():
    # To the far end for its reward, back to the collection point, and out again.
    assert len(checked_route(corridor(10_000)).steps) == 4_999 + 2 * 9_999


@pytest.mark.parametrize("algorithm", ["backtracker", "prim", "kruskal", "sidewinder"])
def test_large_loop_free_mazes_are_exact(algorithm):
    assert checked_route(generate(Settings(algorithm, 60, 60, 0, 0), seeded(algorithm))).exact


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_large_mazes_with_loops_get_a_route_near_their_bound(algorithm):
    route = checked_route(generate(Settings(algorithm, 25, 25, 15, 3, 70), seeded(algorithm)))
    assert len(route.steps) < 1.4 * route.lower_bound
