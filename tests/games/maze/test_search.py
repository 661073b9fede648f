import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.links import to_link
from lusoria.core.rng import seeded
from lusoria.games.maze.door import search_address
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.generator import ALGORITHMS, Settings, generate
from lusoria.games.maze.generator.algorithms import Grid
from lusoria.games.maze.generator.plain import generate_plain
from lusoria.games.maze.plain import way_between
from lusoria.games.maze.rules import enter, play
from lusoria.games.maze.search.carving import Carving
from lusoria.games.maze.search.searches import SEARCHES
from lusoria.games.maze.search.trace import Trace
from lusoria.games.maze.toolkit import TOOLKIT
from tests.support.driver import Driver
from tests.support.mazes import tangle

PLAIN = generate_plain(Grid(12, 9), "hard", seeded(1))


def searched(maze, name):
    return TOOLKIT.analyse(catalog.replay(fresh(maze)), {"search": name}).facts


def mazes():
    for seed in range(40):
        yield generate(Settings(width=13, height=9, loops=seed, portals=seed % 12), seeded(seed))
        yield tangle(seeded(seed), 12, 16, 0.2)
    yield generate(Settings(width=40, height=40, portals=60), seeded("many portals"))


def test_every_route_is_walkable_and_two_are_shortest_with_portals_too():
    for maze in mazes():
        ways = (way_between(maze, maze.start, tile) for tile in maze.exits)
        shortest = min(len(way) for way in ways if way) - 1
        found = {name: searched(maze, name) for name in SEARCHES}
        for name, facts in found.items():
            if facts["route"] is None:
                assert name == "wall-follower"
                continue
            walk = enter(maze)
            for letter in facts["route"]:
                walk = play(walk, letter)
            assert walk.on_exit and walk.steps == len(facts["route"]) < facts["explored"]
        assert len(found["a-star"]["route"]) == len(found["breadth-first"]["route"]) == shortest
        if maze.places:
            assert found["a-star"]["explored"] <= found["breadth-first"]["explored"]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_wall_follower_gets_out_of_any_plain_maze(algorithm):
    for seed in range(12):
        maze = generate_plain(Grid(5 + seed, 9), "normal", seeded(seed), algorithm)
        assert searched(maze, "wall-follower")["route"]


def test_a_wall_follower_on_an_island_is_shown_to_go_round_for_ever():
    maze = catalog.read("x-x-x\n|   |\nS-x-C\n|   |\nx-x-x\n  |\n  E").setup.maze
    circling = next(
        each
        for each in (maze._replace(start=tile) for tile in range(maze.size))
        if searched(each, "wall-follower")["route"] is None
    )
    driver = Driver(search_address(circling))
    driver.act("first", "wall-follower")
    driver.wait(60)
    assert "go round for ever" in driver.text() and "no route" in driver.text()


def test_a_sealed_exit_gives_no_route_and_a_wrong_name_is_refused():
    maze = catalog.read("S-C-o E").setup.maze
    assert {(f["route"], f["explored"]) for f in (searched(maze, n) for n in SEARCHES)} == {
        (None, 3)
    }
    with pytest.raises(BadInput, match="choose from breadth-first"):
        searched(maze, "dijkstra")


@pytest.mark.parametrize("name", ["breadth-first", "depth-first", "a-star", "greedy"])
def test_each_step_takes_a_tile_of_the_frontier(name):
    trace = Trace(generate(Settings(loops=40), seeded(name)), name)
    for moment, step in enumerate(trace.steps):
        frontier = trace.frontier(moment)
        assert step.tile in frontier and set(frontier).isdisjoint(trace.visited[:moment])


def test_two_searches_play_step_scrub_and_come_back_by_link_and_nothing_is_kept():
    driver = Driver(fresh(PLAIN))
    driver.act("search")
    driver.wait(1)
    assert driver.timeline.cursor == 8
    driver.act("second", "a-star")
    driver.act("replay:seek", 20)
    driver.act("replay:redo")
    assert "Breadth-first 21 visited" in driver.text() and "A* takes the least sum" in driver.text()
    shared = driver.session.page.shares(driver.timeline, driver.ui, driver.context())[0]
    assert driver.reloaded().html() == Driver(shared.link).html() == driver.html()
    driver.act("dialog", "code")
    assert "def breadth_first(" in driver.text() and "heappush(frontier" in driver.text()
    driver.act("walk")
    assert driver.timeline.setup.maze == PLAIN and driver.storage == {}


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_carving_ends_as_the_maze_that_can_then_be_walked(name):
    driver = Driver(search_address(PLAIN))
    driver.act("first", name)
    driver.wait(60)
    carving = driver.reloaded().ui.runs
    assert isinstance(carving, Carving) and "Done" in driver.text()

    def passages(maze):
        return {(a, b) for a, doors in enumerate(maze.doors) for b in doors if b > a}

    steps = {tuple(sorted(step)) for step in carving.steps}
    driver.act("walk")
    assert passages(carving.before) ^ steps == passages(driver.timeline.setup.maze)


@given(st.binary(max_size=20))
def test_any_notes_open_a_search(notes):
    link = to_link(GAME, replace(fresh(EXAMPLE), notes=bytes(4) + notes), "search")
    assert "visited" in Driver(link).text()


def test_stored_links_open_as_they_did():
    golden = Path(__file__).parents[2] / "golden" / "maze-screens-3.json"
    for link, shown in json.loads(golden.read_text("utf-8")).items():
        assert shown in Driver(link).text()
