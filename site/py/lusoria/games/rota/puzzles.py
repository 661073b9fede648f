"""Puzzles drawn from the solution. A puzzle is only a position: its goal follows from its value."""

from lusoria.core.errors import BadInput
from lusoria.core.rng import Rng
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Move, Position, Rules
from lusoria.games.rota.state import Setup, State

SAFE = 0
"""The goal of finding the only safe move. Any other goal is a number of moves to win in."""


def goal(position: Position) -> int:
    return solver.outcome(position).moves


def title(position: Position) -> str:
    return goal_title(goal(position))


def goal_title(moves: int) -> str:
    return "Find the only safe move" if moves == SAFE else f"Win in {moves}"


def is_puzzle(position: Position) -> bool:
    """Whether `p` is to move, and can win or has just one way to draw."""
    value = solver.outcome(position).value
    only_one_draws = value == 0 and len(solver.best_moves(position)) == 1
    return position.turn == "p" and (value > 0 or only_one_draws)


def play(state: State, move: Move) -> State:
    """A move of the player's that is not among the best ends the puzzle as missed."""
    after = state.after(move)
    if state.position.turn == "c" or after.ending:
        return after
    if move not in solver.best_moves(state.position):
        return after._replace(ending="missed")
    return after._replace(ending="solved") if goal(state.position) == SAFE else after


def goals(rules: Rules) -> range:
    return range(SAFE, solver.longest_win(rules) + 1)


def draw(rules: Rules, wanted: int, rng: Rng, unlike: Position | None = None) -> Setup:
    """A puzzle with the goal `wanted`, and a single first move that reaches it."""
    if wanted not in goals(rules):
        raise BadInput(f"No position is a win in {wanted} under the {rules} rules.")
    worth = solver.DRAW if wanted == SAFE else solver.Evaluation(1, 2 * wanted - 1)
    return next(
        Setup("puzzle", position)
        for position in solver.positions_worth(worth, rules, rng)
        if position != unlike and _is_worth_asking(position)
    )


def _is_worth_asking(position: Position) -> bool:
    """A safe move must avoid at least one loss that is not plain to see."""
    best = solver.outcome(position)
    worths = list(solver.move_outcomes(position).values())
    has_depth = best.value > 0 or any(worth.moves > 1 for worth in worths)
    return len(worths) > worths.count(best) == 1 and has_depth
