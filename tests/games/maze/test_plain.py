from itertools import pairwise
from statistics import median

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.generator import ALGORITHMS
from lusoria.games.maze.generator.plain import LEVELS, SIZES, generate_plain
from lusoria.games.maze.model import NOWHERE
from lusoria.games.maze.plain import difficulty, outline, way_through
from lusoria.games.maze.toolkit import TOOLKIT
from lusoria.ui.effects import Cue
from lusoria.ui.events import Hidden
from tests.support.driver import Driver, elements

WINDING = """
+ +-+-+-+
|       |
+-+ +-+ +
|   |   |
+ +-+ +-+
| |     |
+-+-+-+ +
"""
"""In at 0,0 and out at 3,2. The one fork on the way is at 1,0."""


def drawn(driver, *cells):
    for cell in cells:
        driver.tap(cell, "drag", cells[0])
    driver.tap(cells[-1], "drop", cells[0])
    return "".join(driver.timeline.moves[: driver.timeline.cursor])


def thread(driver):
    return next(e["d"] for e in elements(driver.html()) if e.get("class") == "maze-thread")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("size", ["2x2", "2x9", "12x5", "medium"])
def test_a_plain_maze_has_a_gap_on_each_of_two_opposite_sides(algorithm, size):
    record = TOOLKIT.new({"plain": "yes", "size": size, "algorithm": algorithm}, seeded(size))
    maze = catalog.read(catalog.link(record)).setup.maze
    assert maze == record.setup.maze and len(maze.reachable()) == maze.size
    assert outline(maze).way_in[1] == outline(maze).way_out[1] ^ 2
    if algorithm != "rooms":
        assert sum(4 - doors.count(NOWHERE) for doors in maze.doors) == 2 * (maze.size - 1)


@pytest.mark.parametrize(
    "options",
    [
        {"portals": "1"},
        {"size": "1x9"},
        {"size": "101x100"},
        {"difficulty": "odd"},
        {"maze": "Egg"},
    ],
)
def test_what_a_plain_maze_cannot_be_is_refused(options):
    with pytest.raises(BadInput):
        TOOLKIT.new({"plain": "yes", **options}, seeded(0))


def test_rewards_portals_and_inner_exits_are_not_plain():
    plain = catalog.read(WINDING).setup.maze
    inner = frozenset({5})
    assert outline(plain) and not outline(EXAMPLE)
    assert not outline(plain._replace(rewards=(1, *plain.rewards[1:])))
    assert not outline(plain._replace(exits=inner, collection_points=inner))
    header = "rewards: E=0\ntile 2,1: 0 collect\n\n"
    assert outline(read_drawing(header + " S-x-x\n |\n x-x-E"))
    assert not outline(read_drawing(header + "-S-x-x-\n |\n x-x-E"))


def test_a_fork_misleads_if_it_heads_for_the_exit_and_goes_on():
    header = "rewards: E=0\ntile 5,1: 0 collect\n\n"
    long, short = "S-x-x-x-x-x\n|\nx-x-x-x-x-E", "S-x-x-x x-x\n|       |\nx-x-x-x-x-E"
    assert [difficulty(read_drawing(header + text)) for text in (long, short)] == [(6, 1), (6, 0)]


def test_harder_is_a_longer_way_past_more_misleading_forks():
    levels = [
        [difficulty(generate_plain(SIZES["medium"], level, seeded(seed))) for seed in range(9)]
        for level in LEVELS
    ]
    for easier, harder in pairwise(levels):
        assert median(d.steps for d in easier) < median(d.steps for d in harder)
        assert sum(d.misleading_forks for d in easier) < sum(d.misleading_forks for d in harder)


def test_a_finger_draws_the_way_and_drawing_back_rubs_it_out():
    driver = Driver(WINDING)
    assert drawn(driver, "0,0", "1,0", "1,1", "0,1") == "RDL"
    assert drawn(driver, "0,1", "1,1", "1,0", "2,0") == "RDLRUR"
    assert thread(driver) == "M0 0h0h100h100"


def test_a_finger_may_cut_a_corner_but_not_a_wall():
    driver = Driver(WINDING)
    assert drawn(driver, "3,2") == ""
    assert drawn(driver, "0,0", "3,0", "2,1") == "RRRDL"
    assert drawn(driver, "2,1", "1,1") == "RRRDL"


def test_a_tap_goes_only_along_a_line_in_sight_or_where_the_player_has_been():
    driver = Driver(WINDING)
    for cell, moves in ("3,2", ""), ("3,0", "RRR"), ("3,2", "RRR"), ("3,1", "RRRD"):
        driver.tap(cell)
        assert "".join(driver.timeline.moves) == moves
    driver.tap("0,0")
    assert driver.cells()["0,0"] == "@"


def test_keys_and_undo_run_from_fork_to_fork_and_the_end_gives_time_and_steps():
    driver = Driver(WINDING)
    for key in "ArrowRight", "ArrowDown":
        driver.key(key)
    assert driver.cells()["0,2"] == "@"
    driver.act("replay:undo")
    assert driver.cells()["1,0"] == "@"
    driver.act("replay:redo")
    driver.wait(61)
    for key in "wdd":
        driver.key(key)
    driver.key("d")
    driver.wait(30)
    assert driver.timeline.status == "won" and Cue("win") in driver.effects
    for each in driver, driver.reloaded():
        assert "Out in 1:01, with 13 steps. The shortest way takes 7." in each.text()
    assert driver.refusals == []


def test_the_clock_stands_while_the_tab_is_hidden():
    driver = Driver(WINDING)
    driver.key("d")
    driver.wait(5)
    driver.send(Hidden(True))
    driver.wait(600)
    assert "Time 0:05" in driver.text()


def test_the_first_maze_is_plain_and_the_last_choice_is_remembered():
    first = Driver("maze")
    maze = first.timeline.setup.maze
    assert maze == Driver("maze", seed=3).timeline.setup.maze
    assert not any(word in first.text() for word in ("Tag", "Bag", "Hand", "Par", "ollect"))
    drawn(first, *("{},{}".format(*maze.places[tile]) for tile in way_through(maze)))
    assert "the shortest way!" in first.text()
    first.act("next")
    assert first.timeline.setup.maze.size == maze.size and first.timeline.setup.maze != maze
    first.act("plain", "", level="easy", columns="7", rows="300")
    assert outline(Driver("maze", storage=first.storage).timeline.setup.maze)[:2] == (7, 300)
    first.act("plain", "large", level="hard")
    upright = Driver("maze", storage=first.storage, upright=True)
    assert outline(upright.timeline.setup.maze)[:2] == SIZES["large"]


@pytest.mark.parametrize("stored", ["{", '{"size": "0x0", "level": "hard"}', '{"size": 3}'])
def test_a_damaged_choice_opens_the_first_maze(stored):
    assert Driver("maze", storage={"setup": stored}).cells() == Driver("maze").cells()


def test_the_picture_has_the_answer_only_when_asked():
    timeline = catalog.replay(catalog.read(WINDING))
    assert "maze-thread" not in catalog.GAMES["maze"].picture(timeline)
    assert 'd="M0 0h0h100h100h100v100h-100v100h100"' in TOOLKIT.draw(timeline, {"solution": "yes"})
