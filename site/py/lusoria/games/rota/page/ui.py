"""What the ROTA page remembers beside the game, and what its view is given."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lusoria.games.rota.coach import Mistake
from lusoria.games.rota.rules import HAND, PIECES, SIDES, Move, Position
from lusoria.games.rota.solver import Outcome
from lusoria.games.rota.state import State
from lusoria.ui.effects import Effect

Pieces = tuple[int, ...]
"""The spot of each piece, the three of `p` first. A piece keeps its place here, so it can glide."""


class RunNote(NamedTuple):
    """What this browser remembers of the challenge, for its dialog."""

    best: int = 0
    unfinished: int | None = None
    """The games survived in a run that can go on."""


class Ui(NamedTuple):
    pieces: Pieces = (HAND,) * 2 * PIECES
    selected: int = 0
    carried: bool = False
    """Whether the selected piece is being dragged."""
    coach: bool = False
    verdict: str = ""
    """The coach's word on a retried move."""
    mistakes: tuple[Mistake, ...] = ()
    dialog: Literal["", "settings", "puzzles", "challenge"] = ""
    run_note: RunNote = RunNote()
    saved_run: str = ""
    """The run as this tab last stored it."""


class Sight(NamedTuple):
    """ROTA hides nothing. Only the solver's help is held back, until it is asked for."""

    state: State
    cursor: int
    at_end: bool
    locked: bool
    recent: tuple[Move, ...]
    """The last moves of the game on the board."""
    worths: dict[Move, Outcome]
    fatal: Mistake | None
    """The move that lost the game, once it is lost."""
    hash: str | None


Update = tuple[Ui, Sequence[Effect]]


def follow(pieces: Pieces, position: Position) -> Pieces:
    """`pieces` brought into line with `position`, moving as few of them as it can."""
    followed: list[int] = []
    for first, side in zip((0, PIECES), SIDES, strict=True):
        before, now = pieces[first : first + PIECES], position.spots(side)
        after = [spot if spot in now else HAND for spot in before]
        lifted_first = sorted(range(PIECES), key=lambda at: before[at] == HAND)
        free = [at for at in lifted_first if after[at] == HAND]
        for at, spot in zip(free, (spot for spot in now if spot not in before), strict=False):
            after[at] = spot
        followed += after
    return tuple(followed)
