"""The maze for a learning agent."""

from array import array
from typing import SupportsIndex

import numpy as np
from gymnasium import spaces

from lusoria.envs.base import Array, Episodes, GameEnv, checked
from lusoria.games.maze.model import DIRECTION_NAMES
from lusoria.games.maze.rules import COLLECT, EXIT

MAZE_ACTIONS = (*DIRECTION_NAMES, COLLECT, EXIT)
_COLUMNS = 6
_SHAPE = (len(DIRECTION_NAMES) + 1, _COLUMNS)
_WALL = (0,) * _COLUMNS
_LARGEST = 2**53
_STEP_COST = 0.001


class MazeEnv(GameEnv):
    """What a bot sees, less the tags. An action is an index of `MAZE_ACTIONS`.

    Rows 0 to 3 are up, right, down and left: 1 for a door, then the reward, visits, start,
    collection point and exit behind it. Row 4 is here: hand, bag, visits, the reward left in the
    maze, collection point and exit.

    Leaving is rewarded with the share of the maze's points that is in the bag. Every other action
    costs 0.001, and a masked one changes nothing.
    """

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        super().__init__(Episodes("maze", ["agent"], render_mode, options), render_mode)
        self.observation_space = spaces.Box(0, _LARGEST, _SHAPE, np.int64)
        self.action_space = spaces.Discrete(len(MAZE_ACTIONS))
        self._legal = b""

    def _act(self, action: SupportsIndex) -> tuple[float, bool]:
        number, match = checked(action, len(MAZE_ACTIONS)), self._match
        if self._legal[number]:
            match.submit(MAZE_ACTIONS[number])
        walk = match.state
        if not walk.has_left:
            return -_STEP_COST, False
        return (walk.bag / walk.within_reach if walk.within_reach else 1.0), True

    def _observe(self) -> tuple[Array, Array]:
        match = self._match
        seen = match.arena.observe(match.state, 0, match.seat_rngs[0])
        doors = dict.fromkeys(DIRECTION_NAMES, _WALL)
        for direction, reward, visits, _, is_start, is_collection_point, is_exit in seen.doors:
            doors[direction] = 1, reward, visits, is_start, is_collection_point, is_exit
        up, right, down, left = doors.values()
        collects, exits = seen.on_collection_point, seen.on_exit
        here = seen.hand, seen.bag, seen.visits, seen.reward_left, collects, exits
        self._legal = bytes((up[0], right[0], down[0], left[0], collects and seen.hand > 0, exits))
        numbers: Array = np.ndarray(_SHAPE, np.int64, array("q", up + right + down + left + here))
        return numbers, np.frombuffer(bytearray(self._legal), np.int8)
