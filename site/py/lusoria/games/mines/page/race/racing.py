"""Opening a race, settling it, and the links that pass it on."""

from dataclasses import replace

from lusoria.core import links
from lusoria.games.mines import race
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page.ui import MinesReaction, Race, set_attempt
from lusoria.games.mines.page.unfinished import counted_tries
from lusoria.games.mines.score import seconds_text
from lusoria.ui.context import Context
from lusoria.ui.effects import Autoplay, Resume
from lusoria.ui.interface import Share


def under_way(record: MinesRecord, context: Context) -> Resume | None:
    """The latest try at the race that a challenge link holds, if it has not ended."""
    asked = Attempt.unpack(record.notes)
    if asked.rival and not asked.tries:
        for key, begun, attempt in counted_tries(context):
            if (begun.setup, attempt.rival) == (record.setup, asked.rival):
                return Resume(key)
    return None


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
    """They open on the covered board, since others may yet race on it."""
    covered, offered = GAME.restart(timeline.setup, timeline.end), []
    if race.can_race(timeline, attempt) and not attempt.watched:
        if attempt.rival:
            theirs = race.other_side(timeline, attempt, watched=False)
            reply = replace(theirs, undone=len(theirs.moves))
            about = "Both times and both games, for your friend."
            offered.append(Share("Reply", about, reply))
        if timeline.end.status == "won":
            about = f"The same board, covered, to race your {seconds_text(attempt.milliseconds)}."
            offered.append(Share("Beat my time", about, race.challenge(timeline, attempt)))
    elif attempt.rival:
        same = replace(covered, notes=Attempt(rival=attempt.rival).pack())
        offered.append(Share("This race", "The same board, covered, and the time to beat.", same))
    return offered
