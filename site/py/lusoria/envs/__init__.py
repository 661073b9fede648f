"""The games as Gymnasium and PettingZoo environments. docs/learning-agents.md is the guide.

Importing this registers `lusoria/Minesweeper-v0`, `lusoria/Maze-v0` and `lusoria/Rota-v0`.
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'lusoria.envs needs the extra rl: pip install "lusoria[rl]", '
        'or in a checkout pip install ".[rl]".',
        name=error.name,
    ) from None

from lusoria.envs.maze import MAZE_ACTIONS, MazeEnv
from lusoria.envs.mines import MinesweeperEnv
from lusoria.envs.rota import ROTA_ACTIONS, RotaEnv
from lusoria.envs.rota_for_two import rota_aec

__all__ = ["MAZE_ACTIONS", "ROTA_ACTIONS", "MazeEnv", "MinesweeperEnv", "RotaEnv", "rota_aec"]

for _name in ("Minesweeper", "Maze", "Rota"):
    gymnasium.register(f"lusoria/{_name}-v0", entry_point=f"{__name__}:{_name}Env")
