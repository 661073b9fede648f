"""What the environments share: dealing a match, and showing it as text or as a link."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from lusoria import catalog
from lusoria.core.errors import BadInput, quote
from lusoria.core.match import AnyMatch, Match
from lusoria.core.rng import Rng
from lusoria.native.options import as_options
from lusoria.runner import rulings

Array = NDArray[Any]
Step = tuple[Array, float, bool, bool, dict[str, Any]]
RENDER_MODES = ["ansi", "human"]
_LARGEST_DEAL = 2**62


class Episodes:
    """One game's matches, one after another. `names` are by seat."""

    def __init__(
        self, game: str, names: Sequence[str], render_mode: str | None, values: Mapping[str, object]
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput(f"The render mode is ansi, human or None, not {quote(render_mode)}.")
        self._entry = catalog.entry(game)
        self._arena, self._options = self._entry.arena, as_options(game, values)
        self._names, self._render_mode = names, render_mode
        self.match: AnyMatch
        self.deal(np.random.default_rng(0))

    def deal(self, generator: np.random.Generator) -> AnyMatch:
        number, seed = generator.integers(_LARGEST_DEAL, size=2).tolist()
        setup = self._arena.setup(self._options, number, self._names, Rng(seed))
        self.match = Match(self._arena, setup, seed)
        return self.match

    def link(self) -> str:
        return catalog.link(self.match.record(rulings.ruling(self.match, self._names)))

    def render(self) -> str | None:
        if self._render_mode is None:
            return None
        position = catalog.replay(self._entry.game.position(self.match.state))
        text = self._entry.toolkit.show(position).text
        if self._render_mode == "ansi":
            return text
        print(text)
        return None


def checked(action: SupportsIndex, count: int) -> int:
    number = operator.index(action)
    if not 0 <= number < count:
        raise BadInput(f"An action is a whole number from 0 to {count - 1:,}, not {number}.")
    return number


class GameEnv(gymnasium.Env[Array, SupportsIndex], ABC):
    """One seat of a game. `info["action_mask"]` has 1 for each legal action."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        self.render_mode = render_mode
        self._episodes = episodes
        self._match = episodes.match
        self._steps = 0
        self._is_over = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if options:
            raise BadInput("Give a game's options to gymnasium.make, and not to reset.")
        self._match, self._steps, self._is_over = self._episodes.deal(self.np_random), 0, False
        self._begin()
        observation, mask = self._observe()
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> Step:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("No episode is under way: call reset().")
        self._steps += 1
        reward, terminated = self._act(action)
        truncated = not terminated and self._is_out_of_steps()
        observation, mask = self._observe()
        info: dict[str, Any] = {"action_mask": mask}
        if terminated or truncated:
            self._is_over = True
            info["is_success"] = self._match.result().won[0]
        if self.render_mode == "human":
            self.render()
        return observation, reward, terminated, truncated, info

    def render(self) -> Any:
        return self._episodes.render()

    def link(self) -> str:
        """The episode so far, as a fragment that the site and `lusoria show` open."""
        return self._episodes.link()

    def action_masks(self) -> Array:
        """The mask as booleans, where sb3-contrib's MaskablePPO looks for it."""
        return self._observe()[1].astype(bool)

    def _begin(self) -> None:
        """Get a new match ready for the agent's first action."""

    def _is_out_of_steps(self) -> bool:
        """An action that changes nothing is a step here, though it is no move in the match."""
        return self._match.arena.is_called_off(self._match.state, self._steps)

    @abstractmethod
    def _act(self, action: SupportsIndex) -> tuple[float, bool]:
        """The reward, and whether the game has ended."""

    @abstractmethod
    def _observe(self) -> tuple[Array, Array]:
        """New arrays: the observation and the mask."""
