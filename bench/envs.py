"""What a learning environment costs over the match inside it."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium

from bench.figures import Figure
from lusoria.core.match import AnyMatch
from lusoria.envs import MAZE_ACTIONS, ROTA_ACTIONS, rota_aec

_Step = Callable[[int], object]
_Way = Callable[[int], _Step]
"""Deals the episode of a seed, and gives what plays one action of it."""
_STEPS = 20_000
_LONGEST_EPISODE = 500
_ROUNDS = 5
_LEAST_SHARE = 0.5

TITLE = "Learning environments"
METHOD = (
    f"Episodes of random legal actions, {_STEPS:,} steps in all, are recorded. The environment "
    "from `rota_aec`, or `gymnasium.make` with its wrappers, then plays them again, and so does a "
    "bare `Match`, which builds `seen` and submits the same answer at each move. ROTA's opponent "
    f"is `random` in both. CPU time of the steps alone, without resets; the best of {_ROUNDS} "
    "interleaved rounds."
)


def measure() -> list[Figure]:
    return [
        _single("Minesweeper", [(x, y) for y in range(9) for x in range(9)]),
        _single("Maze", MAZE_ACTIONS),
        _single("Rota", ROTA_ACTIONS, opponent="random"),
        _for_two(),
    ]


def _single(name: str, answers: Sequence[object], **options: Any) -> Figure:
    env: Any = gymnasium.make(f"lusoria/{name}-v0", **options)

    def record(seed: int) -> list[int]:
        info, actions = env.reset(seed=seed)[1], list[int]()
        while "is_success" not in info and len(actions) < _LONGEST_EPISODE:
            actions.append(int(env.action_space.sample(info["action_mask"])))
            info = env.step(actions[-1])[-1]
        return actions

    def in_env(seed: int) -> _Step:
        env.reset(seed=seed)
        return lambda action: env.step(action)

    def bare(seed: int) -> _Step:
        env.reset(seed=seed)
        match: AnyMatch = env.unwrapped._match
        opponent = match.arena.bots["random"]()

        def step(action: int) -> None:
            match.seen()
            match.submit(answers[action])
            if match.seat == 1:
                match.submit(opponent(match.seen()))

        return step

    env.action_space.seed(1)
    return _compared(f"lusoria/{name}-v0", record, in_env, bare)


def _for_two() -> Figure:
    game = rota_aec()

    def record(seed: int) -> list[int]:
        game.reset(seed=seed)
        actions = []
        while not any(game.last()[2:4]):
            actions.append(
                int(game.action_space("player_0").sample(game.last()[-1]["action_mask"]))
            )
            game.step(actions[-1])
        return actions

    def in_env(seed: int) -> _Step:
        game.reset(seed=seed)

        def step(action: int) -> None:
            game.last()
            game.step(action)

        return step

    def bare(seed: int) -> _Step:
        game.reset(seed=seed)
        match: AnyMatch = game._episodes.match

        def step(action: int) -> None:
            if match.seat is not None:
                match.seen()
                match.submit(ROTA_ACTIONS[action])

        return step

    game.action_space("player_0").seed(1)
    return _compared("`rota_aec()`, with `last()`", record, in_env, bare)


def _compared(what: str, record: Callable[[int], list[int]], *ways: _Way) -> Figure:
    episodes, steps = list[list[int]](), 0
    while steps < _STEPS:
        episodes.append(record(len(episodes)))
        steps += len(episodes[-1])
    rounds = [[_seconds(way, episodes) for way in ways] for _ in range(_ROUNDS)]
    in_env, bare = map(min, zip(*rounds, strict=True))
    return Figure(
        what,
        f"{steps / in_env:,.0f} steps a second, {bare / in_env:.2f} of a match's",
        f"at least {_LEAST_SHARE}",
        bare / in_env >= _LEAST_SHARE,
        f"`Match`: {steps / bare:,.0f}",
    )


def _seconds(way: _Way, episodes: Sequence[list[int]]) -> float:
    spent = 0.0
    for seed, actions in enumerate(episodes):
        step = way(seed)
        began = time.process_time()
        for action in actions:
            step(action)
        spent += time.process_time() - began
    return spent
