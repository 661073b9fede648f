"""Opening a race, settling it, and the links that pass it on."""

from dataclasses import replace

from lusoria.core import links
from lusoria.games.mines import race
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesTimeline
from lusoria.games.mines.page.ui import MinesReaction, Race, set_attempt
from lusoria.games.mines.score import seconds_text
from lusoria.ui.effects import Autoplay
from lusoria.ui.interface import Share


def open_race(reaction: MinesReaction) -> None:
    attempt, timeline = reaction.ui.attempt, reaction.timeline
    other = attempt.rival and race.rivals_run(timeline.setup, attempt.rival)
    if not other or (attempt.watched and not race.can_race(timeline, attempt)):
        set_attempt(reaction, reaction.ui.attempt._replace(rival=None, watched=False))
        return
    reaction.ui = replace(reaction.ui, race=Race(other))
    settle(reaction)
    if attempt.watched and not timeline.cursor:
        reaction.do(Autoplay(True))


def settle(reaction: MinesReaction) -> None:
    """Set the two games side by side, once the one on the table is over."""
    ui, timeline = reaction.ui, reaction.timeline
    if ui.race is None:
        return
    this, link = None, ""
    if race.can_race(timeline, ui.attempt):
        other = race.other_side(timeline, ui.attempt, watched=not ui.attempt.watched)
        this, link = race.run(timeline, ui.attempt), links.to_link(GAME, other)
    reaction.ui = replace(reaction.ui, race=ui.race._replace(this=this, link=link))


def shares(timeline: MinesTimeline, attempt: Attempt) -> list[Share]:
    if attempt.watched or not race.can_race(timeline, attempt):
        return []
    offered = []
    if attempt.rival:
        reply = race.other_side(timeline, attempt, watched=False)
        offered.append(Share("Reply", "Both times and both games, for your friend.", reply))
    if timeline.end.status == "won":
        about = f"The same board, covered, to race your {seconds_text(attempt.milliseconds)}."
        offered.append(Share("Beat my time", about, race.challenge(timeline, attempt)))
    return offered
