"""Minesweeper for bots: what they see, and how their answers become moves."""

from collections.abc import Callable, Sequence

from lusoria.core.arena import Arena, Bot, Result, bot_from_module
from lusoria.core.errors import BadInput, IllegalMove, quote
from lusoria.core.rng import Rng
from lusoria.core.scores import Goal
from lusoria.core.toolkit import Options
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME
from lusoria.games.mines.options import new_setup
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.games.mines.seen import Seen

_MOVES_PER_CELL = 4


def _built_in(module: str) -> Callable[[], Bot[Seen]]:
    return lambda: bot_from_module(f"lusoria.games.mines.{module}")


def _goal(level: str, games: int) -> Goal:
    about = f"Win as many of {games} boards as best does."
    return Goal(level.capitalize(), about, games=games, options={"level": level})


class MinesArena(Arena[Setup, State, Move, Seen]):
    game = GAME
    seats = ("player",)
    seen_type = Seen
    counts_moves = False
    rule_modules = (*Arena.rule_modules, "grid")
    solver_methods = ("odds",)
    goals = (_goal("beginner", 200), _goal("intermediate", 100), _goal("expert", 50))
    workshop_options = ("level", "first-click", "no-guess", "logic")

    def __init__(self) -> None:
        self.bots = {
            "random": _built_in("bots.random"),
            "starter": _built_in("starter"),
            "best": _built_in("bots.best"),
        }

    def setup(self, options: Options, number: int, names: Sequence[str], rng: Rng) -> Setup:
        return new_setup(options, rng)

    def observe(self, state: State, seat: int, rng: Rng) -> Seen:
        setup = state.setup
        start = None if state.opened else setup.start
        return Seen(rules.rows(state), setup.mines, setup.first_click, start, rng)

    def read_move(self, state: State, answer: object, chance: Rng) -> Move:
        match answer:
            case ["flag", int(x), int(y)] if _are_plain(x, y):
                return Move("flag", x, y)
            case [int(x), int(y)] | ["open", int(x), int(y)] if _are_plain(x, y):
                # A refused move must not draw a layout, or refusals could steer the one played.
                if state.grid.holds(x, y) and state.grid.bit(x, y) & state.flags:
                    raise IllegalMove(f"Cell ({x}, {y}) is flagged.")
                return rules.opening(state, x, y, chance)
        raise BadInput(f'A move is a cell (x, y) or ("flag", x, y), not {quote(answer)}.')

    def is_called_off(self, state: State, move_count: int) -> bool:
        """Flags can be put on and taken off for ever."""
        return move_count >= _MOVES_PER_CELL * state.setup.width * state.setup.height

    def result(self, state: State, forfeited_by: int | None) -> Result:
        return Result(won=(state.status == "won",), places=(1,), points=(0,), moves=0)

    def explain(self, state: State, moves: Sequence[Move]) -> str:
        if state.status == "lost":
            return f"It hit a mine by opening ({moves[-1].x}, {moves[-1].y})."
        return "" if state.is_over else "It kept putting flags on and taking them off."


def _are_plain(x: int, y: int) -> bool:
    return not isinstance(x, bool) and not isinstance(y, bool)


ARENA = MinesArena()
