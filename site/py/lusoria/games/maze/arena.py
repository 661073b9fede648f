"""How bots walk mazes. Unless the options ask for others, a batch walks the collection in order."""

from collections.abc import Sequence
from functools import partial

from lusoria.core.arena import Arena, Result, bot_from_module
from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.core.scores import WON, Goal, Measure, Score, Tally
from lusoria.core.text import counted
from lusoria.core.toolkit import Options
from lusoria.games.maze import collection
from lusoria.games.maze.bots.explorer import Explorer
from lusoria.games.maze.bots.random_walk import wander
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import DIRECTION_NAMES, LETTERS, Maze
from lusoria.games.maze.options import OPTIONS, chosen_maze
from lusoria.games.maze.rules import COLLECT, EXIT, Move, Setup, Tag, Walk
from lusoria.games.maze.seen import Door, Seen, observe

_MOVES_GRANTED = 2000
_MOVES_GRANTED_PER_TILE = 50
_WORDS: dict[str, str] = {
    **{name.lower(): letter for name, letter in zip(DIRECTION_NAMES, LETTERS, strict=True)},
    **{move.lower(): move for move in (*LETTERS, COLLECT, EXIT)},
}


def _points_then_moves(tally: Tally) -> Score:
    text = f"{counted(tally.points, 'point')} in {counted(tally.moves, 'move')}"
    return Score((tally.points, -tally.moves), text)


class MazeArena(Arena[Setup, Walk, Move, Seen]):
    game = GAME
    seats = ("walker",)
    seen_type = Seen
    rule_modules = (*Arena.rule_modules, "model", "generator")
    goals = (
        Goal("The collection", "Bank as many points as best, in as few moves.", _points_then_moves),
    )
    workshop_options = ("maze",)

    def __init__(self) -> None:
        self.bots = {
            "random": lambda: wander,
            "starter": partial(bot_from_module, "lusoria.games.maze.starter"),
            "best": Explorer,
        }
        self._last_total: tuple[Maze | None, int] = None, 0

    def default_games(self, options: Options) -> int:
        if not _chooses_mazes(options):
            return len(collection.NAMES)
        return 1 if "maze" in options else super().default_games(options)

    def setup(self, options: Options, number: int, names: Sequence[str], rng: Rng) -> Setup:
        if not _chooses_mazes(options):
            return Setup(collection.load(collection.NAMES[number % len(collection.NAMES)]))
        maze = chosen_maze(options, rng)
        maze.check_clearable()
        return Setup(maze)

    def observe(self, state: Walk, seat: int, rng: Rng) -> Seen:
        maze, total = self._last_total
        if maze is not state.maze:
            maze, total = self._last_total = state.maze, state.maze.total_reward
        return observe(state, total, rng)

    def read_move(self, state: Walk, answer: object, chance: Rng) -> Move:
        match answer:
            case str(word) if word.lower() in _WORDS:
                return _WORDS[word.lower()]
            case [str(word), int(value)] if word.lower() == "tag" and not isinstance(value, bool):
                return Tag(int(value))
            case [str(word), *_] if word in DIRECTION_NAMES and len(answer) == len(Door._fields):
                return _WORDS[word.lower()]
        raise BadInput(
            f'{quote(answer)} is not a move; return "Up", "Right", "Down", "Left", "collect", '
            '"exit" or ("tag", number).'
        )

    def is_called_off(self, state: Walk, move_count: int) -> bool:
        return move_count >= _MOVES_GRANTED + _MOVES_GRANTED_PER_TILE * state.maze.size

    def result(self, state: Walk, forfeited_by: int | None) -> Result:
        return Result((state.is_won,), (1,), (state.bag if state.has_left else 0,), state.steps)

    def explain(self, state: Walk, moves: Sequence[Move]) -> str:
        if state.is_won:
            return ""
        if state.has_left:
            in_hand = f", and lost the {state.hand:,} in its hand" if state.hand else ""
            return f"It left with {state.bag:,} of {counted(state.within_reach, 'point')}{in_hand}."
        bumps = sum(isinstance(move, str) and move in LETTERS for move in moves) - state.steps
        if bumps:
            return f"It walked into a wall {counted(bumps, 'time')}, and never left the maze."
        return "It never left the maze."

    def measure(self, tally: Tally, opponent: str) -> Measure:
        if tally.wins == tally.games:
            return Measure("steps a maze", lambda each: each.moves, is_rate=False, is_cost=True)
        if not tally.wins and tally.points:
            return Measure("points a maze", lambda each: each.points, is_rate=False)
        return WON


def _chooses_mazes(options: Options) -> bool:
    return any(option.name in options for option in OPTIONS)


ARENA = MazeArena()
