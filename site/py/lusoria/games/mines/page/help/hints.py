"""Hints and the odds, and the mark of help that they leave on a game."""

from dataclasses import replace
from functools import partial

from lusoria.games.mines import rules
from lusoria.games.mines.page import jobs
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.jobs import Advice, Overlay
from lusoria.games.mines.page.ui import MinesReaction, set_attempt
from lusoria.ui.effects import Ask, Cancel, Focus, Say


def note_help(reaction: MinesReaction) -> None:
    """Looking into a game that is over is study, not help."""
    if not (reaction.timeline.end.is_over or reaction.timeline.setup.clues):
        set_attempt(reaction, reaction.ui.attempt._replace(assisted=True))


def ask(reaction: MinesReaction) -> None:
    ui, state = reaction.ui, reaction.state
    if state.is_over or ui.paused or ui.waiting:
        return
    if state.status == "new" and state.layout is None:
        _show(reaction, Advice("Open any cell: the first one is always safe."))
    elif state.status == "new" and state.start:
        _show(reaction, Advice("The marked start cell is safe.", state.start))
    else:
        job = partial(
            jobs.advice, rules.clue_rows(state), state.setup.mines, ui.is_turned(state.setup)
        )
        reaction.ui = replace(reaction.ui, waiting="hint")
        reaction.do(Ask("hint", job))


def receive(reaction: MinesReaction, advice: Advice) -> None:
    reaction.ui = replace(reaction.ui, waiting="")
    if not reaction.ui.paused:
        note_help(reaction)
        _show(reaction, advice)


def _show(reaction: MinesReaction, advice: Advice) -> None:
    reaction.ui = replace(reaction.ui, advice=advice)
    reaction.do(Say(advice.reason))
    if advice.cell and not reaction.dialog:
        reaction.do(Focus(cell_selector(advice.cell)))


def toggle_odds(reaction: MinesReaction) -> None:
    if reaction.ui.paused:
        return
    reaction.ui = replace(reaction.ui, shows_odds=not reaction.ui.shows_odds)
    refresh_odds(reaction)
    reaction.do(Say(f"Odds are {'on' if reaction.ui.shows_odds else 'off'}."))


def refresh_odds(reaction: MinesReaction) -> None:
    """The last odds stay up until the new ones come, so that the board does not flicker."""
    ui, state = reaction.ui, reaction.state
    is_blind_start = state.status == "new" and state.layout is not None and not state.start
    if ui.shows_odds and (state.status == "playing" or is_blind_start):
        reaction.do(Ask("odds", partial(jobs.overlay, rules.clue_rows(state), state.setup.mines)))
    elif ui.overlay:
        reaction.ui = replace(reaction.ui, overlay=None)
        reaction.do(Cancel("odds"))


def receive_odds(reaction: MinesReaction, overlay: Overlay) -> None:
    """Before the first opening every cell has the same odds, and they are no help."""
    if reaction.ui.shows_odds:
        reaction.ui = replace(reaction.ui, overlay=overlay)
        if reaction.state.opened:
            note_help(reaction)
