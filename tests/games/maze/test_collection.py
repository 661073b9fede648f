import hashlib

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.games.maze.collection import LISTED, NAMES, find_name, includes, load
from lusoria.games.maze.model import NOWHERE, beside
from lusoria.games.maze.sketch import sketch_of

WON_WITH_PORTALS = {
    "Egg": "#maze/1/oQEJlDxvDgvhD3IaPy3mT-2SSkXVl7mF9EcSJdE5WSC3igxvPe-xmRQ1Vugv66TS7dA4ZcecdzSaYL"
    "fWYW017kjM3JROEuKlZFxMeWStCfpg53ENo5c",
    "Gradius Pathways": "#maze/1/nQEqv0uWyr-SzLomgMxxAJ-crmio-TCRhZNae1rpRQOrwqQ6k6vvz6PpIi5dnTgD0"
    "q9GDf9LFOOylouOkBhDO7U-cSpEt9zx88hfu_-pNbXnO50J",
}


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
    def digest(mazes):
        layouts = [
            (m.doors, m.rewards, m.start, sorted(m.collection_points), sorted(m.exits), m.places)
            for m in mazes
        ]
        return hashlib.sha256(repr(layouts).encode()).hexdigest()[:16]

    first = {name: catalog.read(link).setup.maze for name, link in WON_WITH_PORTALS.items()}
    assert digest(first.get(name, load(name)) for name in NAMES) == "2680bc96a9092d0d"
    assert digest(map(load, NAMES)) == "2be5db5628d5152f"


@pytest.mark.parametrize("name", WON_WITH_PORTALS)
def test_egg_and_gradius_lie_flat_and_their_earlier_layouts_still_count(name):
    def portals(maze):
        return sum(
            other != NOWHERE and maze.places[other] != beside(maze.places[tile], way)
            for tile, doors in enumerate(maze.doors)
            for way, other in enumerate(doors)
        )

    earlier = catalog.replay(catalog.read(WON_WITH_PORTALS[name])).end
    assert (portals(load(name)), portals(earlier.maze) > 0, earlier.is_won) == (0, True, True)
    assert includes(earlier.maze) and includes(load(name))
    assert not includes(load("Test")._replace(name=name))


def test_names_are_found_whatever_their_case_and_spacing():
    assert find_name(" spiral of  DOOM\n") == "Spiral Of Doom"
    assert find_name("Spiral") is None
    with pytest.raises(BadInput, match="no maze called 'Spiral'; choose from Example Maze, Test"):
        load("Spiral")
