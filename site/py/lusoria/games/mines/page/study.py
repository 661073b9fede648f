"""The ways from a game into Train and the analysis board, and back."""

from dataclasses import replace
from typing import Any

from lusoria.core.record import Record
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.page import starting
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.rules import LEVELS, Move, Setup, State
from lusoria.ui.effects import Focus, Reopen, Start
from lusoria.ui.reaction import Reaction

TRAIN, ANALYSIS = "train", "analysis"
BLANK = Setup(*LEVELS["beginner"])

AnyReaction = Reaction[Setup, State, Move, Any]
"""That of any of the three screens. Each one's Ui has a `trail`."""


def record(screen: str, setup: Setup = BLANK) -> MinesRecord:
    """It has no moves, so it is never among the player's games."""
    return Record(GAME.name, setup, notes=Attempt(screen=screen).pack())


def enter(reaction: AnyReaction, there: MinesRecord, notes: bytes) -> None:
    """`notes` are those of the screen that is left."""
    here = replace(reaction.timeline.record(notes), identity=reaction.context.identity)
    reaction.set(trail=(*reaction.ui.trail, here))
    reaction.do(Start(there), Focus(cell_selector(None)))


def leave(reaction: AnyReaction) -> None:
    """Go back to where the player came from, or after a link or a reload to a new game."""
    trail = reaction.ui.trail
    if trail:
        reaction.set(trail=trail[:-1])
        reaction.do(Reopen(trail[-1]), Focus(cell_selector(None)))
    else:
        starting.start(reaction, starting.remembered(reaction.context))
