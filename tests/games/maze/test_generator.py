import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.rng import seeded
from lusoria.games.maze.generator import ALGORITHMS, Settings, generate
from lusoria.games.maze.model import NOWHERE, beside
from lusoria.games.maze.sketch import sketch_of


def door_count(maze):
    return sum(other != NOWHERE for doors in maze.doors for other in doors) // 2


def portal_count(maze):
    ends = sum(
        other != NOWHERE and maze.places[other] != beside(maze.places[tile], way)
        for tile, doors in enumerate(maze.doors)
        for way, other in enumerate(doors)
    )
    return ends // 2


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(st.integers(1, 12), st.integers(3, 12), st.booleans(), st.integers(0, 100), st.integers())
def test_every_maze_is_connected_clearable_and_drawable(algorithm, short, long, turn, share, seed):
    width, height = (short, long) if turn else (long, short)
    maze = generate(Settings(algorithm, width, height, share, 1, share), seeded(seed))
    assert len(maze.reachable()) == maze.size == width * height
    assert not maze.obstacle()
    assert sketch_of(maze).build() == (maze, [])


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_seed_decides_the_maze(algorithm):
    first, again, other = (generate(Settings(algorithm), seeded(seed)) for seed in (1, 1, 2))
    assert first == again
    assert first.doors != other.doors


@pytest.mark.parametrize(("loops", "doors"), [(0, 99), (1, 100), (50, 140), (100, 180)])
def test_loops_open_a_share_of_the_walls(loops, doors):
    assert door_count(generate(Settings("prim", 10, 10, loops, 0), seeded(0))) == doors


@pytest.mark.parametrize("portals", [0, 3, 18])
def test_portals_are_as_many_as_asked(portals):
    assert portal_count(generate(Settings(portals=portals), seeded(0))) == portals


@pytest.mark.parametrize(("rewards", "total"), [(0, 30), (50, 420), (100, 810)])
def test_rewards_lie_on_a_share_of_the_ordinary_tiles(rewards, total):
    assert generate(Settings(rewards=rewards), seeded(0)).total_reward == total


def test_the_algorithms_differ_in_texture():
    def dead_ends(algorithm):
        maze = generate(Settings(algorithm, 40, 40, 0, 0), seeded(0))
        return sum(doors.count(NOWHERE) == 3 for doors in maze.doors)

    counts = [dead_ends(name) for name in ("rooms", "backtracker", "sidewinder", "kruskal", "prim")]
    assert counts == sorted(set(counts))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_largest_maze(algorithm):
    assert len(generate(Settings(algorithm, 100, 100), seeded(0)).reachable()) == 10_000


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        (Settings(algorithm="eller"), BadInput, "choose from backtracker"),
        (Settings(width=2, height=1), BadInput, "three tiles"),
        (Settings(width=-3, height=-3), BadInput, "three tiles"),
        (Settings(width=101, height=100), OverLimit, "10,000"),
        (Settings(loops=101), BadInput, "Loops are a percentage"),
        (Settings(rewards=-1), BadInput, "Rewards are a percentage"),
        (Settings(portals=19), BadInput, "0 to 18 portals"),
    ],
)
def test_bad_settings_are_refused(settings, error, cause):
    with pytest.raises(error, match=cause):
        generate(settings, seeded(0))
