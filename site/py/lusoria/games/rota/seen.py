"""What a ROTA bot is given at each turn."""

from dataclasses import dataclass

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.games.rota.rules import (
    EMPTY,
    HAND,
    LINES,
    NEIGHBOURS,
    SPOTS,
    Line,
    Move,
    Position,
    Rules,
)


@dataclass(frozen=True)
class Seen:
    """The wheel from your seat. Whichever side you play, your pieces are `p`.

    The spots are numbered row by row, with the hub at 5:

        1 2 3
        4 5 6
        7 8 9

    Return one of `moves`. A spot, such as `5`, also places a piece, and a pair, such as
    `(5, 9)`, slides one. The game is drawn once each side has made 30 slides.
    """

    board: str
    """Nine characters, spot 1 first: `p` is yours, `c` is the other side's and `-` is empty."""
    rules: Rules
    """`"rim"` when all 12 lines count, and `"hub"` when only the four through the hub do."""
    slides: int
    """How many slides you have made in this game."""
    their_slides: int
    """How many slides the other side has made."""
    last: Move | None
    """The other side's last move, or None if you start."""
    random: Rng
    """A seeded `random.Random`. Draw from it, and the same seed replays the same game."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """Your legal moves. Each has an `origin` (0 for a piece in hand) and a spot `to`."""
        return self.position.legal_moves()

    @property
    def mine(self) -> tuple[int, ...]:
        """The spots that hold your pieces."""
        return self.position.spots("p")

    @property
    def theirs(self) -> tuple[int, ...]:
        """The spots that hold the other side's pieces."""
        return self.position.spots("c")

    @property
    def empty(self) -> tuple[int, ...]:
        """The spots that hold nothing."""
        return self.position.spots(EMPTY)

    @property
    def placing(self) -> bool:
        """Whether you still have a piece in hand."""
        return self.position.in_hand("p") > 0

    @property
    def lines(self) -> tuple[Line, ...]:
        """The sets of three spots that win."""
        return LINES[self.rules]

    @property
    def lost(self) -> bool:
        """Whether the other side has a line. This is only ever true of what `after` returns."""
        return self.position.winner == "c"

    @property
    def position(self) -> Position:
        """The engine's own position, as `lusoria.games.rota.solver` takes it."""
        return Position(self.board, "p", self.rules)

    def neighbours(self, spot: int) -> tuple[int, ...]:
        """The spots one slide away from `spot`, taken or not."""
        return NEIGHBOURS[spot]

    def after(self, move: Move | tuple[int, int] | int) -> "Seen":
        """What the other side sees once you make `move`: `seen.after(move).lost` means you win."""
        made = read_answer(move)
        board = self.position.after(made).swapped().board
        slides = self.slides + (made.origin != HAND)
        return Seen(board, self.rules, self.their_slides, slides, made, self.random)

    def wins(self, move: Move | tuple[int, int] | int) -> bool:
        """Whether `move` makes a line."""
        return self.after(move).lost


def read_answer(answer: object) -> Move:
    """The move that a bot means. Raises `BadInput` if it is not a spot or a pair of them."""
    pair = answer if isinstance(answer, list | tuple) else (HAND, answer)
    if len(pair) == 2:
        origin, to = pair
        if type(origin) is int and type(to) is int and origin in (HAND, *SPOTS) and to in SPOTS:
            return Move(origin, to)
    raise BadInput(
        f"A ROTA move is a spot from 1 to 9, or a pair of them for a slide, not {quote(answer)}."
    )
