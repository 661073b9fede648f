"""ROTA as a PettingZoo game."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from lusoria.envs import rota
from lusoria.envs.base import RENDER_MODES, Array, Episodes

_AGENTS = ("player_0", "player_1")


def rota_aec(render_mode: str | None = None, **options: object) -> "RotaForTwo":
    """Observations, actions and rewards are those of `lusoria/Rota-v0`, for each of two agents."""
    return RotaForTwo(render_mode, **options)


class RotaForTwo(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012
        "name": "lusoria_rota_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.observation_spaces = {agent: rota.observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: spaces.Discrete(len(rota.ROTA_ACTIONS)) for agent in _AGENTS}
        self._episodes = Episodes("rota", _AGENTS, render_mode, options)
        self._generator = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._generator = np.random.default_rng(seed)
        match = self._episodes.deal(self._generator)
        self.agents = list(_AGENTS)
        self._show(match.seat or 0)

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        assert action is not None, "None is only for an agent whose game is over."
        rota.play(self._episodes.match, action)
        self._show(1 - _AGENTS.index(agent))

    def observe(self, agent: str) -> Array:
        return rota.planes(self._episodes.match, _AGENTS.index(agent))

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """Nothing is held open."""

    def link(self) -> str:
        """The game so far, as a fragment that the site and `lusoria show` open."""
        return self._episodes.link()

    def _show(self, next_seat: int) -> None:
        """Only the last move is rewarded, so there is nothing to add up."""
        match = self._episodes.match
        first, second = rota.rewards(match)
        self.agent_selection: str = _AGENTS[next_seat]
        self.rewards = {"player_0": first, "player_1": second}
        self._cumulative_rewards = self.rewards.copy()
        self.terminations: dict[str, bool] = dict.fromkeys(_AGENTS, first != 0)
        self.truncations: dict[str, bool] = dict.fromkeys(_AGENTS, match.state.ending == "drawn")
        self.infos = {
            agent: {"action_mask": rota.mask(match, seat)} for seat, agent in enumerate(_AGENTS)
        }
        if self.render_mode == "human":
            self.render()
