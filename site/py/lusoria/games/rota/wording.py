"""Sides, moves and results in words, for the page and the command line alike."""

from collections.abc import Mapping

from lusoria.core.text import counted
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.rules import HUB, OTHER, SIDES, Move, Rules, Side
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Setup, State

RULES: dict[Rules, str] = {"rim": "All 12 lines", "hub": "Hub lines only"}
PIECE: dict[Side, str] = {"p": "Sun", "c": "Moon"}
YOU = "You"


Names = Mapping[Side, str]


def usual_names(setup: Setup) -> Names:
    if setup.mode in ("friend", "bots"):
        return {side: name or PIECE[side] for side, name in zip(SIDES, setup.names, strict=True)}
    return {"p": YOU, "c": "Computer"}


def pieces_of(name: str) -> str:
    return "your piece" if name == YOU else f"{name}'s piece"


def does(name: str, verb: str) -> str:
    """
    >>> does(YOU, "win"), does("Sun", "win")
    ('You win', 'Sun wins')
    """
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def spot_name(spot: int) -> str:
    return "the hub" if spot == HUB else f"spot {spot}"


def move_named(move: Move) -> str:
    return f"sliding {move.origin} to {move.to}" if move.origin else f"placing on {move.to}"


def move_made(name: str, move: Move) -> str:
    """
    >>> move_made("Computer", Move(5, 9))
    'Computer slid from the hub to spot 9.'
    """
    action = f"slid from {spot_name(move.origin)} to" if move.origin else "placed on"
    return f"{name} {action} {spot_name(move.to)}."


def worth(value: int, moves: int) -> str:
    """
    >>> worth(1, 2), worth(0, 0), worth(-1, 1)
    ('wins in 2 moves', 'draws', 'loses in 1 move')
    """
    return f"{'wins' if value > 0 else 'loses'} in {counted(moves, 'move')}" if value else "draws"


def offer(state: State, names: Names) -> str:
    return f"{does(names[state.offered_by], 'offer')} a draw." if state.offered_by else ""


def result(state: State, names: Names | None = None) -> str:
    """How the game ended, or nothing while it goes on."""
    winner, names = state.winner, names or usual_names(state.setup)
    if winner and state.ending == "resigned":
        return f"{names[OTHER[winner]]} resigned. {does(names[winner], 'win')}."
    if winner and state.ending in (None, "line"):
        line = "-".join(map(str, state.position.line(winner) or ()))
        return f"{does(names[winner], 'win')} with {line}."
    return {
        "agreed": "Drawn by agreement.",
        "repeated": "Drawn: the same position has come three times.",
        "drawn": f"Drawn: each side has made {SLIDES_TO_SURVIVE} slides.",
        "solved": "Solved: that is the only move that holds the draw.",
        "missed": "That is not the move.",
        "complete": f"Challenge complete: {GAMES_TO_WIN} games in a row.",
        "early": "The run ended: the next game was asked for too early.",
        "timeout": "The run ended: a move took too long.",
    }.get(state.ending or "", "")
