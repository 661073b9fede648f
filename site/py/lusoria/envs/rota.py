"""ROTA for a learning agent, against a built-in bot."""

from functools import cache
from typing import SupportsIndex

import numpy as np
from gymnasium import spaces

from lusoria.core.errors import BadInput, IllegalMove, quote
from lusoria.core.match import AnyMatch
from lusoria.envs.base import Array, Episodes, GameEnv, checked
from lusoria.games.rota.arena import ARENA
from lusoria.games.rota.rules import EMPTY, HAND, NEIGHBOURS, SIDES, SPOTS, Move, Position

ROTA_ACTIONS = (
    *(Move(HAND, to) for to in SPOTS),
    *(Move(origin, to) for origin in SPOTS for to in NEIGHBOURS[origin]),
)
"""The 9 placements, then the 32 slides."""
_SHAPE = (3, 3, 3)


class RotaEnv(GameEnv):
    """`observation[row, column]` is 1 in one of three planes: mine, theirs or empty.

    An action is an index of `ROTA_ACTIONS`, and a masked one forfeits. The reward is 1 for a win
    and -1 for a loss. The episode is truncated once each side has made 30 slides.
    """

    def __init__(
        self, render_mode: str | None = None, opponent: str = "novice", **options: object
    ) -> None:
        if opponent not in ARENA.bots:
            raise BadInput(
                f"The opponent is one of {', '.join(ARENA.bots)}, not {quote(opponent)}."
            )
        super().__init__(Episodes("rota", ["agent", opponent], render_mode, options), render_mode)
        self.observation_space = observation_space()
        self.action_space = spaces.Discrete(len(ROTA_ACTIONS))
        self._new_opponent = ARENA.bots[opponent]

    def _begin(self) -> None:
        self._opponent = self._new_opponent()
        self._reply()

    def _act(self, action: SupportsIndex) -> tuple[float, bool]:
        play(self._match, action)
        self._reply()
        reward = rewards(self._match)[0]
        return reward, reward != 0

    def _reply(self) -> None:
        if self._match.seat == 1:
            self._match.submit(self._opponent(self._match.seen()))

    def _is_out_of_steps(self) -> bool:
        return self._match.state.ending is not None

    def _observe(self) -> tuple[Array, Array]:
        return planes(self._match, 0), mask(self._match, 0)


def observation_space() -> spaces.Box:
    return spaces.Box(0, 1, _SHAPE, np.int8)


def play(match: AnyMatch, action: SupportsIndex) -> None:
    try:
        match.submit(ROTA_ACTIONS[checked(action, len(ROTA_ACTIONS))])
    except IllegalMove as error:
        match.forfeit(str(error))


def rewards(match: AnyMatch) -> tuple[float, float]:
    """By seat. They are 0 until somebody has won."""
    if not match.forfeits and match.state.ending != "line":
        return 0.0, 0.0
    return (1.0, -1.0) if match.result().won[0] else (-1.0, 1.0)


def planes(match: AnyMatch, seat: int) -> Array:
    return _planes(match.state.position.board, seat).copy()


def mask(match: AnyMatch, seat: int) -> Array:
    """Out of turn, or once there is a line, no action is legal."""
    return _mask(match.state.position, seat).copy()


@cache
def _planes(board: str, seat: int) -> Array:
    holders = SIDES[seat], SIDES[1 - seat], EMPTY
    return np.array([[held == each for each in holders] for held in board], np.int8).reshape(_SHAPE)


@cache
def _mask(position: Position, seat: int) -> Array:
    legal = position.legal_moves() if position.turn == SIDES[seat] else ()
    return np.array([move in legal for move in ROTA_ACTIONS], np.int8)
