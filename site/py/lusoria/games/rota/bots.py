"""The computer's levels. Each is a function from a position and a random source to a move."""

from collections.abc import Callable

from lusoria.core.rng import Rng
from lusoria.games.rota import solver
from lusoria.games.rota.rules import HUB, Move, Position
from lusoria.games.rota.state import Level

Opponent = Callable[[Position, Rng], Move]

_NOVICE_OVERLOOKS_A_SPOKE = 0.1
_NOVICE_OVERLOOKS_THE_RIM = 0.3
_ADEPT_OVERLOOKS_A_TRAP = 0.2


def at_random(position: Position, rng: Rng) -> Move:
    return rng.choice(position.legal_moves())


def novice(position: Position, rng: Rng) -> Move:
    """Takes a win and blocks most threats, but sees no trap. Rim lines escape it most often."""
    moves = _best_in_sight(position, plies=1)
    overlooks = _NOVICE_OVERLOOKS_A_SPOKE if _faces_a_spoke(position) else _NOVICE_OVERLOOKS_THE_RIM
    if rng.random() >= overlooks:
        moves = _best_in_sight(position, plies=2)
    return _tempting(position, moves, rng)


def adept(position: Position, rng: Rng) -> Move:
    """Never misses a threat and sees most traps two moves deep, but nothing beyond them."""
    plies = 3 if rng.random() < _ADEPT_OVERLOOKS_A_TRAP else 4
    return _tempting(position, _best_in_sight(position, plies), rng)


def any_best(position: Position, rng: Rng) -> Move:
    """Any of the best moves, with even odds, as in the original challenge."""
    return rng.choice(solver.best_moves(position))


def best(position: Position, rng: Rng) -> Move:
    """Of the best moves, one that leaves the other side the fewest safe replies."""
    replies = {
        move: len(solver.safe_moves(position.after(move))) for move in solver.best_moves(position)
    }
    fewest = min(replies.values())
    return rng.choice([move for move, count in replies.items() if count == fewest])


OPPONENTS: dict[Level, Opponent] = {
    "random": at_random,
    "novice": novice,
    "adept": adept,
    "best": best,
}


def _best_in_sight(position: Position, plies: int) -> list[Move]:
    """The best moves for someone to whom all that ends after `plies` looks drawn."""
    merits = {
        move: (worth if (worth.plies or 0) <= plies else solver.DRAW).merit
        for move, worth in solver.move_outcomes(position).items()
    }
    top = max(merits.values())
    return [move for move, merit in merits.items() if merit == top]


def _tempting(position: Position, moves: list[Move], rng: Rng) -> Move:
    """One of `moves`, leaning as people do to the hub and to making a threat."""
    ballots = [
        move
        for move in moves
        for _ in range(1 + 2 * (move.to == HUB) + 2 * _faces_a_threat(position.after(move)))
    ]
    return rng.choice(ballots)


def _faces_a_threat(position: Position) -> bool:
    """Whether the side that has just moved would win if it could move again."""
    again = position.swapped()._replace(turn=position.turn)
    return any(again.after(move).winner for move in again.legal_moves())


def _faces_a_spoke(position: Position) -> bool:
    return _faces_a_threat(position._replace(rules="hub"))
