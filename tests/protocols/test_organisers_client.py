"""The contest's own Python client, with nothing changed but its address."""

import hightech_amazeing as hti
import pytest
from hightech_amazeing.rest import ApiException

from tests.support.server import DIRECTIONS

OPPOSITE = {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}


@pytest.fixture
def api(client):
    configuration = hti.Configuration()
    configuration.host = client.address
    configuration.api_key["Authorization"] = "HTI Thanks You [organisers]"
    return hti.ApiClient(configuration)


def test_it_plays_the_example_through_all_ten_routes(api):
    player, mazes, maze = hti.PlayerApi(api), hti.MazesApi(api), hti.MazeApi(api)
    player.forget()
    player.register("Ada")
    example = mazes.all()[0]
    assert (example.name, example.total_tiles, example.potential_reward) == (
        "Example Maze",
        17,
        160,
    )
    assert mazes.enter(example.name) == maze.possible_actions()
    assert maze.tag(2**40).tag_on_current_tile == 2**40
    for letter in "LRRDDRRRRRUURLLLL":
        maze.move(DIRECTIONS[letter])
    assert maze.collect_score().current_score_in_bag == 160
    for _ in range(3):
        seen = maze.move("Right")
    assert seen.can_exit_maze_here
    maze.exit_maze()
    assert (player.get().player_score, player.get().is_in_maze) == (160, False)


def test_a_search_by_what_it_sees_finds_every_reward(api):
    hti.PlayerApi(api).register("Ada")
    maze = hti.MazeApi(api)
    seen, trail = hti.MazesApi(api).enter("Loops"), []
    while (new := [d for d in seen.possible_move_actions if not d.has_been_visited]) or trail:
        if new:
            trail.append(OPPOSITE[new[0].direction])
        seen = maze.move(new[0].direction if new else trail.pop())
    assert seen.current_score_in_hand == 122


def test_it_reads_our_refusals(api):
    hti.PlayerApi(api).register("Ada")
    with pytest.raises(ApiException) as refusal:
        hti.MazeApi(api).move("Up")
    assert refusal.value.status == 412
