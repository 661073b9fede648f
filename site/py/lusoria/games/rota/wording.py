"""Sides, moves and results in words, for the page and the command line alike."""

from lusoria.core.text import counted
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.rules import HUB, SIDES, Move, Rules, Side
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Setup, State

RULES: dict[Rules, str] = {"rim": "All 12 lines", "hub": "Hub lines only"}
PIECE: dict[Side, str] = {"p": "Sun", "c": "Moon"}
YOU = "You"


def side_name(setup: Setup, side: Side) -> str:
    if setup.mode in ("friend", "bots"):
        return setup.names[SIDES.index(side)] or PIECE[side]
    return YOU if side == "p" else "Computer"


def pieces_of(setup: Setup, side: Side) -> str:
    name = side_name(setup, side)
    return "your piece" if name == YOU else f"{name}'s piece"


def spot_name(spot: int) -> str:
    return "the hub" if spot == HUB else f"spot {spot}"


def move_named(move: Move) -> str:
    return f"sliding {move.origin} to {move.to}" if move.origin else f"placing on {move.to}"


def move_made(setup: Setup, side: Side, move: Move) -> str:
    """
    >>> move_made(Setup(), "c", Move(5, 9))
    'Computer slid from the hub to spot 9.'
    """
    action = f"slid from {spot_name(move.origin)} to" if move.origin else "placed on"
    return f"{side_name(setup, side)} {action} {spot_name(move.to)}."


def worth(value: int, moves: int) -> str:
    """
    >>> worth(1, 2), worth(0, 0), worth(-1, 1)
    ('wins in 2 moves', 'draws', 'loses in 1 move')
    """
    return f"{'wins' if value > 0 else 'loses'} in {counted(moves, 'move')}" if value else "draws"


def result(state: State) -> str:
    """How the game ended, or nothing while it goes on."""
    winner = state.position.winner
    if winner and state.ending in (None, "line"):
        name = side_name(state.setup, winner)
        line = "-".join(map(str, state.position.line(winner) or ()))
        return f"{name} {'win' if name == YOU else 'wins'} with {line}."
    return {
        "drawn": f"Drawn: each side has made {SLIDES_TO_SURVIVE} slides.",
        "solved": "Solved: that is the only move that holds the draw.",
        "missed": "That is not the move.",
        "complete": f"Challenge complete: {GAMES_TO_WIN} games in a row.",
        "early": "The run ended: the next game was asked for too early.",
        "timeout": "The run ended: a move took too long.",
    }.get(state.ending or "", "")
