import pytest

from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.maze.arena import ARENA
from lusoria.games.maze.bots.explorer import Explorer
from lusoria.games.maze.bots.rollouts import steps_left
from lusoria.games.maze.bots.sample_mazes import Outline, Sample
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.route.paths import FAR, distances
from lusoria.games.maze.rules import Setup
from tests.support.mazes import explored


def outline_after(maze, steps):
    match, bot = Match(ARENA, Setup(maze), 0), Explorer()
    while True:
        seen = match.seen()
        answer = bot(seen)
        if match.state.steps >= steps and answer in ("Up", "Right", "Down", "Left"):
            return Outline(bot._atlas, seen)
        match.submit(answer)


@pytest.mark.parametrize("seed", range(6))
def test_a_guess_agrees_with_the_map_and_the_totals(seed):
    maze = generate(Settings(width=5, height=4, portals=0), seeded("sample", seed))
    outline = outline_after(maze, seed)
    samples = [outline.sample(seeded(number)) for number in range(30)]
    for graph, rewarded, collection_points, exits in samples:
        assert len(graph) == maze.size
        assert max(distances(graph, {0: 0})) < FAR
        assert all(tile in graph[other] for tile, own in enumerate(graph) for other in own)
        for tile in range(outline.leads.start):
            assert graph[tile] == [other for other in outline.doors[tile] if other >= 0]
        assert min(rewarded) >= outline.leads.start
        assert len(collection_points) == len(exits) == 1
    assert len({str(sample) for sample in samples}) > 10


def test_a_route_through_a_guess_gathers_then_banks_then_leaves():
    corridor = [[1], [0, 2], [1, 3], [2, 4], [3]]
    sample = Sample(corridor, rewarded=[0, 4], collection_points=[1], exits=[3])
    assert steps_left(sample, [0, 2, 4]) == [4 + 3 + 2, 2 + 4 + 1 + 2, 4 + 1 + 2]


@pytest.mark.parametrize("drawing", ["o-S-C-E", "E-C-S-o"])
def test_a_likely_dead_end_is_not_left_for_the_way_back(drawing):
    maze = read_drawing(f"rewards: C=1 E=0\n{drawing}")
    assert explored(maze, "best").result().moves == 4


def test_best_walks_the_same_way_under_every_seed():
    maze = generate(Settings(width=5, height=4), seeded("same"))
    assert explored(maze, "best", 1).moves == explored(maze, "best", 2).moves
