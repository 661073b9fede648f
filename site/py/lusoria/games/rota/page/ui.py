"""What the page remembers beside the game, what its view is given, and whose turn it is."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from lusoria.core import envelope, links
from lusoria.core.errors import LusoriaError
from lusoria.core.record import Record
from lusoria.games.rota import challenge, wording
from lusoria.games.rota.coach import Mistake, Played
from lusoria.games.rota.game import GAME
from lusoria.games.rota.options import options_of, setup_from
from lusoria.games.rota.page.actions import Action, StudyAction
from lusoria.games.rota.rules import HAND, PIECES, SIDES, SPOTS, Move, Position, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.games.rota.state import Setup, State, Step
from lusoria.ui.company import Company
from lusoria.ui.context import Context
from lusoria.ui.events import Act
from lusoria.ui.reaction import Reaction
from lusoria.ui.saved import SavedGame

SPOT_NAMED = {str(spot): spot for spot in SPOTS}
SHORTCUTS = {"n": Act(Action.NEW), "h": Act(StudyAction.COACH)}

Pieces = tuple[int, ...]
"""The spot of each piece, the three of `p` first. A piece keeps its place here, so it can glide."""


class ChallengeRecord(NamedTuple):
    """The player's record in the challenge, for its dialog."""

    best: int = 0
    unfinished: tuple[tuple[str, int], ...] = ()
    """The key of each saved run, and the games survived in it."""
    hashes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ui:
    pieces: Pieces = (HAND,) * 2 * PIECES
    selected: int = 0
    carried: bool = False
    """Whether the selected piece is being dragged."""
    coach: bool = False
    verdict: str = ""
    """The coach's word on a retried move."""
    mistakes: tuple[Mistake, ...] = ()
    retried: int | None = None
    """The cursor before the last move that was retried. Every move made there is judged."""
    is_own: bool = True
    """False for someone else's finished game, whose result is not the viewer's."""
    company: Company | None = None
    uncounted: str = ""
    """Why a challenge run does not count, if it does not."""
    chosen: Setup = field(default_factory=Setup)
    """The game that the player last set up, which a puzzle or a run leaves alone."""
    runs: ChallengeRecord = field(default_factory=ChallengeRecord)


class Sight(NamedTuple):
    """ROTA hides nothing. Only the solver's help is held back, until it is asked for."""

    state: State
    cursor: int
    at_end: bool
    is_over: bool
    """Whether the game has ended, wherever the cursor is."""
    locked: str
    recent: Sequence[Played]
    """The last moves of the game on the board."""
    worths: dict[Move, Evaluation]
    fatal: Mistake | None
    """The move that lost the game, once it is lost."""
    hash: str | None


RotaReaction = Reaction[Setup, State, Step, Ui]


def unfinished(context: Context) -> Iterator[tuple[SavedGame, Record[Setup, Step]]]:
    for saved in context.unfinished():
        with suppress(LusoriaError):
            if found := envelope.find(saved.link):
                yield saved, links.from_link(GAME, found)


def next_setup(setup: Setup, ui: Ui) -> Setup:
    """What New starts: another game like the one on the table, or else the one last set up."""
    return setup_from(options_of(setup)) if setup.mode in ("computer", "friend") else ui.chosen


def has_computer(state: State) -> bool:
    return state.setup.mode in ("computer", "puzzle", "challenge")


def is_between_games(state: State) -> bool:
    return state.setup.mode == "challenge" and challenge.has_survived(state)


def is_computers_turn(state: State) -> bool:
    return has_computer(state) and not state.ending and state.position.turn == "c"


def is_persons_turn(state: State) -> bool:
    return not (state.ending or is_computers_turn(state) or is_between_games(state))


def own_side(state: State, ui: Ui) -> Side | None:
    """The viewer's side, where one of the two is."""
    if ui.company:
        return None if ui.company.seat is None else SIDES[ui.company.seat]
    return "p" if has_computer(state) and ui.is_own else None


def is_match_open(end: State, ui: Ui) -> bool:
    """Or one could resign, read the review and take the resignation back."""
    if ui.company is None or (end.winner and end.winner == own_side(end, ui)):
        return False
    return not (end.ending and ui.company.is_settled)


def may_move(state: State, ui: Ui) -> bool:
    is_friends_turn = ui.company and own_side(state, ui) != state.position.turn
    return is_persons_turn(state) and not is_friends_turn


def names(state: State, ui: Ui) -> wording.Names:
    called = dict(wording.usual_names(state.setup))
    if ui.company:
        called |= {SIDES[seat]: name for seat, name in ui.company.names.items() if name}
    elif has_computer(state):
        called["p"] = wording.PIECE["p"]
    own = own_side(state, ui)
    return called if own is None else called | {own: wording.YOU}


def movable(state: State, ui: Ui) -> tuple[int, ...]:
    """The spots of the pieces that the person can slide."""
    moves = state.position.legal_moves() if may_move(state, ui) else ()
    return tuple(move.origin for move in moves if move.origin != HAND)


def destinations(state: State, origin: int) -> tuple[int, ...]:
    return tuple(move.to for move in state.position.legal_moves() if move.origin == origin)


def moved_pieces(pieces: Pieces, position: Position) -> Pieces:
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
