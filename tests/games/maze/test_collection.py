import hashlib

import pytest

from lusoria.core.errors import BadInput
from lusoria.games.maze.art.sketch import sketch_of
from lusoria.games.maze.collection import LISTED, NAMES, find_name, load


@pytest.mark.parametrize("name", NAMES)
def test_each_maze_is_as_listed_connected_and_drawable(name):
    maze = load(name)
    assert (maze.name, maze.size, maze.total_reward) == (name, *LISTED[name])
    assert len(maze.reachable()) == maze.size
    assert sketch_of(maze).build() == (maze, [])


def test_the_totals():
    assert len(NAMES) == 17
    assert [sum(column) for column in zip(*LISTED.values(), strict=True)] == [3398, 3050]


def test_the_released_layouts_never_change():
    layouts = [
        (m.doors, m.rewards, m.start, sorted(m.collection_points), sorted(m.exits), m.places)
        for m in map(load, NAMES)
    ]
    assert hashlib.sha256(repr(layouts).encode()).hexdigest()[:16] == "2680bc96a9092d0d"


def test_names_are_found_whatever_their_case_and_spacing():
    assert find_name(" spiral of  DOOM\n") == "Spiral Of Doom"
    assert find_name("Spiral") is None
    with pytest.raises(BadInput, match="no maze called 'Spiral'; choose from Example Maze, Test"):
        load("Spiral")
