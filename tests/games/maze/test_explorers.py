import json
from dataclasses import replace

import pytest

from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.maze import collection
from lusoria.games.maze.arena import ARENA
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.generator import ALGORITHMS, Settings, generate
from lusoria.games.maze.route import best_route
from lusoria.games.maze.rules import Setup, Tag
from lusoria.games.maze.seen import Door
from tests.support.mazes import corridor, explored, tangle, torus


def entered(maze=EXAMPLE):
    return Match(ARENA, Setup(maze), 0)


@pytest.mark.parametrize("bot", ["starter", "best"])
def test_the_collection_is_cleared(bot):
    assert all(explored(collection.load(name), bot).state.is_won for name in collection.NAMES)


@pytest.mark.parametrize(("bot", "largest"), [("starter", 25), ("best", 12)])
def test_mazes_that_do_not_lie_flat_are_cleared(bot, largest):
    for seed in range(200):
        rng = seeded("tangle", seed)
        size = 1 + rng.below(largest)
        maze = tangle(rng, size, max(0, size - 3 + rng.below(size + 3)), rng.random())
        assert explored(maze, bot).state.is_won, maze
    assert explored(torus(7, 5), bot).state.is_won


def test_best_clears_ten_thousand_tiles():
    assert explored(corridor(10_000), "best").state.is_won


def test_best_stops_once_it_has_everything():
    maze = read_drawing("rewards: C=0 E=0\nx-x-x-S-o-C-E-x-x")
    assert explored(maze, "best").result().moves == 3


def test_best_stays_within_1_4_times_the_best_route():
    settings = [Settings(algorithm, 5, 4) for algorithm in ALGORITHMS] * 8
    mazes = [generate(each, seeded("twenty", n)) for n, each in enumerate(settings)]
    walked = sum(explored(maze, "best").result().moves for maze in mazes)
    assert walked <= 1.4 * sum(len(best_route(maze).steps) for maze in mazes)


def test_random_wins_a_small_maze_and_the_seed_decides_how():
    first, again, other = (explored(EXAMPLE, "random", seed) for seed in (1, 1, 2))
    assert first.state.is_won
    assert first.moves == again.moves != other.moves


def test_seen_shows_the_neighbours_and_the_totals():
    match = entered()
    for answer in ("tag", 7), "Right":
        match.submit(answer)
    seen = match.seen()
    assert [door.direction for door in seen.doors] == ["Up", "Right", "Down", "Left"]
    assert seen.door("Left") == Door("Left", 0, 1, 7, True, False, False)
    assert seen.door("Up") == Door("Up", 10, 0, None, False, False, False)
    assert (seen.door("Up").back, seen.door("Up").visited) == ("Down", False)
    assert (seen.hand, seen.bag, seen.reward_left, seen.total_tiles) == (10, 0, 150, 17)
    assert entered().seen().door("Up") is None


def test_seen_tells_nothing_of_tiles_further_off():
    one, other = (entered(read_drawing(text)).seen() for text in ("S-o-C-E o", "S-o-E-o-C"))
    assert replace(one, random=None) == replace(other, random=None)


@pytest.mark.parametrize(
    ("answer", "move"),
    [
        ("Left", "L"),
        ("down", "D"),
        ("U", "U"),
        ("Collect", "collect"),
        ("exit", "exit"),
        (("tag", 5), Tag(5)),
        (Door("Right", 0, 0, None, False, False, False), "R"),
    ],
)
def test_answers_mean_the_same_after_json(answer, move):
    for sent in answer, json.loads(json.dumps(answer)):
        assert ARENA.read_move(entered().state, sent, seeded(0)) == move


@pytest.mark.parametrize(
    "answer", [None, "", "North", 3, ["tag"], ["tag", "1"], ["tag", True], ["Up", "Up"], {}, [[]]]
)
def test_other_answers_are_refused(answer):
    with pytest.raises(BadInput, match="is not a move"):
        entered().submit(answer)


@pytest.mark.parametrize("answer", ["collect", "exit", ("tag", -1), ("tag", 2**63)])
def test_moves_that_break_a_rule_are_refused(answer):
    with pytest.raises(IllegalMove):
        entered().submit(answer)


def test_a_bot_that_never_leaves_is_called_off_and_scores_nothing():
    match = entered()
    result = match.play_out([lambda seen: "Up"])
    assert (result.won, result.points, result.moves) == ((False,), (0,), 0)
    assert len(match.moves) == 2000 + 50 * 17


def test_leaving_early_scores_the_bag_and_is_no_win():
    moves = iter([*"RRR", "collect", *"RRR", "exit"])
    result = entered().play_out([lambda seen: next(moves)])
    assert (result.won, result.points, result.moves) == ((False,), (20,), 6)


def test_a_batch_walks_the_collection_unless_told_otherwise():
    def maze(options, number=0):
        return ARENA.setup(options, number, ["best"], seeded(number)).maze

    assert [maze({}, number).name for number in range(18)] == [*collection.NAMES, "Example Maze"]
    assert maze({"maze": "egg"}).name == "Egg"
    assert maze({"size": "5x4"}).size == 20
    counts = [ARENA.default_games(options) for options in ({}, {"maze": "Egg"}, {"size": "5x4"})]
    assert counts == [17, 1, 100]
    with pytest.raises(BadInput, match="sealed off"):
        maze({"maze": "S-C E"})
