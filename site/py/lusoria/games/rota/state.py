"""What a Record of ROTA holds, and the state that its moves lead to."""

import re
from typing import Literal, NamedTuple

from lusoria.games.rota.rules import HAND, Move, Position, Refused, Side

Mode = Literal["computer", "friend", "bots", "puzzle", "challenge"]
Level = Literal["random", "novice", "adept", "best"]
Cause = Literal["early", "timeout"]
Ending = Literal["line", "drawn", "solved", "missed", "complete", "early", "timeout"]

LEVELS: tuple[Level, ...] = ("random", "novice", "adept", "best")
SLIDES_TO_SURVIVE = 30
NAME_LENGTH = 60
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy_name(name: str) -> str:
    """`name` as a Record holds it: short, and safe to print at a terminal."""
    return _UNPRINTABLE.sub("", name)[:NAME_LENGTH]


class Setup(NamedTuple):
    """`level` is the computer's, and `run` tells one challenge from another.

    `slides` counts those made before `start`, and both it and `names` give `p` first.
    """

    mode: Mode = "computer"
    start: Position = Position()
    level: Level = "best"
    slides: tuple[int, int] = (0, 0)
    names: tuple[str, str] = ("", "")
    run: int = 0


class Deal(NamedTuple):
    """In a challenge: count this game as survived, and clear the board for the next."""

    first: Side


class Claim(NamedTuple):
    """In a challenge: count the last game as survived, at a time in seconds since 1970."""

    timestamp: int


class Abandon(NamedTuple):
    """In a challenge: end the run, for asking for the next game early or for being too slow."""

    cause: Cause


Step = Move | Deal | Claim | Abandon


class State(NamedTuple):
    """`slides` are those of this game, `p` first. `ending` is None while there is more to play."""

    setup: Setup
    position: Position
    slides: tuple[int, int] = (0, 0)
    last: Move | None = None
    games_won: int = 0
    ending: Ending | None = None

    def after(self, move: Move) -> "State":
        """The state once `move` is made, by the rules that every mode shares."""
        self.check_open()
        position = self.position.after(move)
        by_p, by_c = self.slides
        if move.origin != HAND:
            by_p, by_c = (by_p + 1, by_c) if position.turn == "c" else (by_p, by_c + 1)
        ending: Ending | None = "line" if position.winner else None
        return State(self.setup, position, (by_p, by_c), move, self.games_won, ending)

    def check_open(self) -> None:
        if self.ending:
            raise Refused("The game is over.", "over")
