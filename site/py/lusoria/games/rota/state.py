"""What a Record of ROTA holds, and the state that its moves lead to."""

import re
from typing import Literal, NamedTuple

from lusoria.games.rota.rules import HAND, OTHER, Move, Position, Refused, Side

Mode = Literal["computer", "friend", "bots", "puzzle", "challenge"]
Level = Literal["random", "novice", "adept", "best"]
Cause = Literal["early", "timeout"]
Ending = Literal[
    "line", "resigned", "agreed", "repeated", "drawn", "solved", "missed", "complete", Cause
]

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
    Released links lack `draws_by_repetition`, since their games may have gone on past one.
    """

    mode: Mode = "computer"
    start: Position = Position()
    level: Level = "best"
    slides: tuple[int, int] = (0, 0)
    names: tuple[str, str] = ("", "")
    run: int = 0
    draws_by_repetition: bool = False


class Deal(NamedTuple):
    """In a challenge: count this game as survived, and clear the board for the next."""

    first: Side


class Claim(NamedTuple):
    """In a challenge: count the last game as survived, at a time in seconds since 1970."""

    timestamp: int


class Abandon(NamedTuple):
    """In a challenge: end the run, for asking for the next game early or for being too slow."""

    cause: Cause


class Declare(NamedTuple):
    """The side to move resigns or offers a draw, or the draw on offer is accepted."""

    word: Literal["resign", "offer", "accept"]


RESIGN, OFFER, ACCEPT = Declare("resign"), Declare("offer"), Declare("accept")
Step = Move | Deal | Claim | Abandon | Declare


class State(NamedTuple):
    """`slides` are those of this game, `p` first. `ending` is None while there is more to play."""

    setup: Setup
    position: Position
    slides: tuple[int, int] = (0, 0)
    last: Move | None = None
    games_won: int = 0
    ending: Ending | None = None
    offered_by: Side | None = None
    """Who offers a draw. The offer stands until the other side moves."""
    earlier: tuple[Position, ...] = ()
    """The positions before this one, where a third repetition draws."""

    @property
    def winner(self) -> Side | None:
        return OTHER[self.position.turn] if self.ending == "resigned" else self.position.winner

    def after(self, move: Move) -> "State":
        """The state once `move` is made, by the rules that every mode shares."""
        self.check_open()
        position = self.position.after(move)
        by_p, by_c = self.slides
        if move.origin != HAND:
            by_p, by_c = (by_p + 1, by_c) if position.turn == "c" else (by_p, by_c + 1)
        ending: Ending | None = "line" if position.winner else None
        offer = self.offered_by if self.offered_by == self.position.turn else None
        earlier = (*self.earlier, self.position) if self.setup.draws_by_repetition else ()
        if earlier.count(position) == 2:
            ending = "repeated"
        slides = by_p, by_c
        return State(self.setup, position, slides, move, self.games_won, ending, offer, earlier)

    def declared(self, step: Declare) -> "State":
        self.check_open()
        if self.setup.mode not in ("computer", "friend"):
            raise Refused("Only an ordinary game can be resigned or agreed drawn.")
        if step == RESIGN:
            return self._replace(ending="resigned")
        if step == OFFER and not self.offered_by:
            return self._replace(offered_by=self.position.turn)
        if step == ACCEPT and self.offered_by:
            return self._replace(ending="agreed")
        raise Refused(f"A draw is {'already' if self.offered_by else 'not'} on offer.")

    def check_open(self) -> None:
        if self.ending:
            raise Refused("The game is over.", "over")
