"""The wheel and how pieces move on it.

Spots are numbered row by row. 5 is the hub, and the rest form the rim:

    1 2 3
    4 5 6
    7 8 9

A board is nine characters, spot 1 first: `p` and `c` are the two sides, and `-` is empty.
"""

from functools import cache
from typing import Literal, NamedTuple

from lusoria.core.errors import BadInput, IllegalMove

Side = Literal["p", "c"]
Rules = Literal["rim", "hub"]
Line = tuple[int, int, int]
WrongPart = Literal["over", "phase", "origin", "to"]

SIDES: tuple[Side, Side] = ("p", "c")
OTHER: dict[Side, Side] = {"p": "c", "c": "p"}
EMPTY = "-"
PIECES = 3
HAND = 0
HUB = 5
SPOTS = tuple(range(1, 10))
RIM = (1, 2, 3, 6, 9, 8, 7, 4)
"""Clockwise."""

HUB_LINES: tuple[Line, ...] = tuple((RIM[at], HUB, RIM[at + 4]) for at in range(4))
RIM_LINES: tuple[Line, ...] = tuple((RIM[at - 2], RIM[at - 1], RIM[at]) for at in range(8))
LINES: dict[Rules, tuple[Line, ...]] = {"rim": HUB_LINES + RIM_LINES, "hub": HUB_LINES}
NEIGHBOURS: dict[int, tuple[int, ...]] = {
    HUB: tuple(sorted(RIM)),
    **{middle: tuple(sorted((before, HUB, after))) for before, middle, after in RIM_LINES},
}

_LINE_ON = {rules: {tuple(sorted(line)): line for line in lines} for rules, lines in LINES.items()}


class Refused(IllegalMove):
    """An illegal move. `fault` says which part of it is wrong."""

    def __init__(self, message: str, fault: WrongPart = "phase") -> None:
        super().__init__(message)
        self.fault = fault


class Move(NamedTuple):
    """A slide from one spot to another, or with `origin` 0 (the hand) a placement."""

    origin: int
    to: int

    def __str__(self) -> str:
        return f"{self.origin}-{self.to}" if self.origin else str(self.to)


class Position(NamedTuple):
    """A board, the side to move, and which lines count.

    >>> position = Position("-p--ccpc-").after(Move(HAND, 4)).after(Move(5, 9))
    >>> position.board, position.winner, position.line("c")
    ('-p-p-cpcc', 'c', (6, 9, 8))
    """

    board: str = EMPTY * 9
    turn: Side = "p"
    rules: Rules = "rim"

    def spots(self, holding: str) -> tuple[int, ...]:
        """Where a side's pieces are, or with `-` the empty spots."""
        return _spots(self.board, holding)

    def in_hand(self, side: Side) -> int:
        return PIECES - self.board.count(side)

    def line(self, side: Side) -> Line | None:
        """The line that `side` has filled."""
        return _LINE_ON[self.rules].get(self.spots(side))

    @property
    def winner(self) -> Side | None:
        """Only the side that has just moved can have a line."""
        return _winner(self)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.winner:
            return ()
        if self.in_hand(self.turn):
            return tuple([Move(HAND, to) for to in self.spots(EMPTY)])
        return tuple(
            Move(origin, to)
            for origin in self.spots(self.turn)
            for to in NEIGHBOURS[origin]
            if self.board[to - 1] == EMPTY
        )

    def after(self, move: Move) -> "Position":
        """The position once `move` is made. Raises `Refused` with the reason."""
        return _after(self, move)

    def swapped(self) -> "Position":
        """The same position with the sides' letters exchanged."""
        return Position(self.board.translate(_SWAP), OTHER[self.turn], self.rules)

    def _check(self, move: Move) -> None:
        origin, to = move
        if self.winner:
            raise Refused("The game is over: a line has been made.", "over")
        placing = self.in_hand(self.turn) > 0
        if placing and origin != HAND:
            raise Refused("Place all three pieces before sliding one.", "phase")
        if not placing and origin == HAND:
            raise Refused("All three pieces are placed, so slide one of them.", "phase")
        if not placing and (origin not in SPOTS or self.board[origin - 1] != self.turn):
            raise Refused(f"Spot {origin} does not hold one of your pieces.", "origin")
        if to not in SPOTS:
            raise Refused(f"There is no spot {to}: they are numbered 1 to 9.", "to")
        if self.board[to - 1] != EMPTY:
            raise Refused(f"Spot {to} is taken, and it must be empty.", "to")
        if not placing and to not in NEIGHBOURS[origin]:
            raise Refused(
                f"Spot {to} is not next to spot {origin}: a piece slides one step along a groove.",
                "to",
            )


_SWAP = str.maketrans("pc", "cp")


# A bot that looks ahead asks these at every step, and the wheel has few positions.
@cache
def _spots(board: str, holding: str) -> tuple[int, ...]:
    return tuple([spot for spot, held in enumerate(board, 1) if held == holding])


@cache
def _after(position: Position, move: Move) -> Position:
    position._check(move)
    board = list(position.board)
    if move.origin:
        board[move.origin - 1] = EMPTY
    board[move.to - 1] = position.turn
    return Position("".join(board), OTHER[position.turn], position.rules)


@cache
def _winner(position: Position) -> Side | None:
    mover = OTHER[position.turn]
    return mover if position.line(mover) else None


def check_position(position: Position) -> None:
    """Raise `BadInput` unless the pieces fit the side to move."""
    mover, other = position.turn, OTHER[position.turn]
    moved, faced = position.board.count(mover), position.board.count(other)
    for side, count in ((mover, moved), (other, faced)):
        if count > PIECES:
            raise BadInput(f"This ROTA board has {count} pieces of {side}, but a side has only 3.")
    if faced - moved not in (0, 1):
        raise BadInput(
            f"This ROTA board has {moved} {mover} and {faced} {other}, but with {mover} to move, "
            f"{other} must have as many pieces or one more."
        )
    if position.line(mover):
        raise BadInput("This ROTA board cannot arise: play went on after a line was made.")
