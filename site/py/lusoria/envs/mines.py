"""Minesweeper for a learning agent."""

from typing import SupportsIndex

import numpy as np
from gymnasium import spaces

from lusoria.envs.base import Array, Episodes, GameEnv, checked
from lusoria.games.mines import rules

_ENDINGS = {"won": (1.0, True), "lost": (-1.0, True)}
_COVERED = 0xFF
_AS_NUMBERS = bytes.maketrans(b"012345678#", bytes((*range(9), _COVERED)))
_AS_MASK = bytes.maketrans(b"012345678#", bytes(9) + b"\1")


class MinesweeperEnv(GameEnv):
    """`observation[y, x]` is an open cell's number, or -1. Action `y * width + x` opens a cell.

    The reward is 1 for clearing the board and -1 for a mine. A masked action changes nothing.
    """

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        super().__init__(Episodes("mines", ["agent"], render_mode, options), render_mode)
        self._shape = self._match.setup.height, self._match.setup.width
        self._cells = self._shape[0] * self._shape[1]
        self.observation_space = spaces.Box(-1, 8, self._shape, np.int8)
        self.action_space = spaces.Discrete(self._cells)
        self._legal = b""

    def _act(self, action: SupportsIndex) -> tuple[float, bool]:
        cell = checked(action, self._cells)
        if self._legal[cell]:
            self._match.submit((cell % self._shape[1], cell // self._shape[1]))
        return _ENDINGS.get(self._match.state.status, (0.0, False))

    def _observe(self) -> tuple[Array, Array]:
        state = self._match.state
        rows = rules.clue_rows(state) if state.is_over else rules.rows(state)
        symbols = bytearray("".join(rows), "ascii")
        mask = symbols.translate(_AS_MASK)
        if state.start and not state.opened:
            # A no-guess board is sure to be one only from its start cell.
            mask = bytearray(self._cells)
            mask[state.start[1] * self._shape[1] + state.start[0]] = 1
        self._legal = bytes(mask)
        numbers: Array = np.ndarray(self._shape, np.int8, symbols.translate(_AS_NUMBERS))
        return numbers, np.frombuffer(mask, np.int8)
