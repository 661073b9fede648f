import sys
from importlib import import_module

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.envs import MAZE_ACTIONS, ROTA_ACTIONS, rota_aec
from lusoria.games.mines import rules
from lusoria.games.rota import solver

pytestmark = pytest.mark.filterwarnings("error")
NAMES = ("Minesweeper", "Maze", "Rota")


def make(name, **options):
    return gymnasium.make(f"lusoria/{name}-v0", **options).unwrapped


def state_of(env):
    return catalog.replay(catalog.read(env.link())).state


def episode(env, seed, most_steps=60):
    env.action_space.seed(seed)
    observation, info = env.reset(seed=seed)
    yield observation, info, 0
    for _ in range(most_steps):
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        yield observation, info, reward
        if terminated or truncated:
            return


@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_checker(name):
    check_env(make(name, render_mode="ansi"))


def test_pettingzoos_checkers():
    api_test(rota_aec(render_mode="ansi"), num_cycles=200)
    seed_test(rota_aec, num_cycles=50)


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_one_episode_and_its_link_replays_it(name):
    env, links = make(name, render_mode="ansi"), []
    for seed in (1, 2, 1):
        steps = list(episode(env, seed))
        assert all(observation in env.observation_space for observation, _, _ in steps)
        assert len(catalog.read(env.link()).moves) >= len(steps) - 1
        assert (env.action_masks() == steps[-1][1]["action_mask"]).all() and env.render()
        links.append(env.link())
    assert links[0] == links[2] != links[1]


def test_minesweeper_shows_what_the_player_sees_and_never_a_mine():
    env = make("Minesweeper", size=(7, 4), mines=6)
    for observation, info, _ in episode(env, 3):
        shown = rules.rows(state_of(env))
        expected = [[int(cell) if cell.isdigit() else -1 for cell in row] for row in shown]
        assert observation.tolist() == expected
        assert (info["action_mask"] == (observation.ravel() == -1)).all()
    assert state_of(env).status == "lost" and not info["is_success"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_no_guess_board_begins_at_its_start_and_idle_steps_run_out():
    env = make("Minesweeper", no_guess=True)
    [start] = env.reset(seed=1)[1]["action_mask"].nonzero()[0]
    assert divmod(start, 9)[::-1] == state_of(env).start
    truncations = [env.step(start)[3] for _ in range(4 * 81)]
    assert truncations == [False] * 323 + [True] and len(catalog.read(env.link()).moves) == 1


def test_a_maze_walked_by_its_best_route_is_worth_one():
    env = make("Maze", size=(4, 4), rewards=40)
    observation, info = env.reset(seed=1)
    maze = state_of(env).maze
    assert observation[4, 3] + observation[4, 0] == maze.total_reward > 0
    route = catalog.GAMES["maze"].toolkit.analyse(catalog.replay(catalog.read(env.link())), {})
    for letter in route.facts["route"]:
        assert info["action_mask"]["URDL".index(letter)]
        *_, info = env.step("URDL".index(letter))
        if info["action_mask"][MAZE_ACTIONS.index("collect")]:
            *_, info = env.step(MAZE_ACTIONS.index("collect"))
    assert env.step(MAZE_ACTIONS.index("exit"))[1:4] == (1.0, True, False)


@pytest.mark.parametrize(
    ("opponent", "ending"), [("random", (1, True, False)), ("best", (0, False, True))]
)
def test_perfect_rota_wins_or_draws(opponent, ending):
    env, outcome = make("Rota", opponent=opponent), (0, False, False)
    observation, info = env.reset(seed=1)
    while not any(outcome):
        position = state_of(env).position
        assert "".join("pc-"[spot.argmax()] for spot in observation.reshape(9, 3)) == position.board
        legal = {ROTA_ACTIONS[action] for action in info["action_mask"].nonzero()[0]}
        assert legal == set(position.legal_moves())
        observation, *outcome, info = env.step(ROTA_ACTIONS.index(solver.best_moves(position)[0]))
    assert tuple(outcome) == ending


def test_a_masked_action_forfeits_rota():
    game = rota_aec(first="p")
    game.reset(seed=1)
    game.step(np.int64(4))
    assert game.observe("player_1")[1, 1].tolist() == [0, 1, 0]
    game.step(4)
    assert game.rewards == {"player_0": 1, "player_1": -1} and all(game.terminations.values())
    assert catalog.read(game.unwrapped.link()).ruling.startswith("player_1 forfeited at move 2")


def test_mistakes_are_named():
    with pytest.raises(BadInput, match="did you mean level"):
        make("Minesweeper", levl="expert")
    with pytest.raises(BadInput, match="opponent"):
        make("Rota", opponent="nobody")
    env = make("Maze")
    env.reset()
    with pytest.raises(BadInput, match="from 0 to 5"):
        env.step(-1)


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "lusoria.envs")
    with pytest.raises(ModuleNotFoundError, match=r'pip install "lusoria\[rl\]"'):
        import_module("lusoria.envs")
