"""The route solver and the explorer on the original contest's layouts and real micromouse files."""

import json

import pytest

from lusoria.core.source import Source
from lusoria.games.maze.formats.graph import read_graph
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.route import best_route
from tests.support.mazes import explored, walked


@pytest.fixture(scope="module")
def originals(shared_data):
    listed = json.loads((shared_data / "maze/originals/mazes.json").read_text())
    assert len(listed) == 9
    return [(read_graph(original), original["fewestMoves"]) for original in listed]


def test_the_best_routes_match_the_known_minima(originals):
    for maze, fewest in originals:
        route = best_route(maze)
        assert (len(route.steps), route.exact) == (fewest, True), maze.name
        assert walked(maze, route.moves).is_won


@pytest.mark.parametrize("bot", ["starter", "best"])
def test_the_explorers_bank_everything(originals, bot):
    assert all(explored(maze, bot).state.is_won for maze, _ in originals)


def test_best_keeps_its_count_on_the_six_mazes_that_it_was_tried_on(originals):
    six = ("Example Maze", "Hello Maze", "Exit", "Loops", "Easy deal", "Dig Down")
    steps = [explored(maze, "best").result().moves for maze, _ in originals if maze.name in six]
    assert len(steps) == 6
    assert sum(steps) <= 149


def test_the_best_routes_match_the_micromouse_distances(shared_data):
    folder = shared_data / "maze/micromouse"
    listed = json.loads((folder / "expected.json").read_text())["mazes"]
    solvable = [expected for expected in listed if expected["shortest_moves"] is not None]
    assert solvable
    for expected in solvable:
        route = best_route(read_maze(Source((folder / expected["file"]).read_bytes())))
        assert (len(route.steps), route.exact) == (expected["shortest_moves"], True)
