"""Keeps a challenge honest: this browser remembers how far each run has gone.

A link to an earlier point of a run, whether from Back, a reload or another tab, is replaced by
the furthest point known.
"""

from lusoria.core import envelope, links
from lusoria.core.errors import LusoriaError
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.page.ui import RotaReaction, RunNote
from lusoria.games.rota.state import Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Say, Start, Store

NO_HELP = "Undo and the coach are off during a challenge."
_LATEST_KEY = "latest-run"
_BEST_KEY = "best-run"
_STREAKS = {str(games): games for games in range(GAMES_TO_WIN + 1)}


def is_live(timeline: RotaTimeline) -> bool:
    return timeline.setup.mode == "challenge" and not timeline.end.ending


def catch_up(reaction: RotaReaction) -> bool:
    """Replace a run that has fallen behind by its furthest point, and say whether it had."""
    timeline = reaction.timeline
    if not is_live(timeline):
        return False
    text = reaction.context.stored(_key(timeline.setup))
    known = _read(text) if text != reaction.ui.saved_run else None
    if known and known.moves != timeline.moves[: len(known.moves)]:
        timeline = known
    elif timeline.at_end:
        return False
    reaction.do(
        Start(Record(GAME.name, timeline.setup, timeline.moves), in_place=True),
        Say("This run has gone further, and a challenge has no undo.", shown=True),
    )
    return True


def save(reaction: RotaReaction, played: bool) -> None:
    """Remember the run. Only games survived here count towards the best streak."""
    timeline, context = reaction.timeline, reaction.context
    key = _key(timeline.setup)
    link = links.to_link(GAME, Record(GAME.name, timeline.setup, timeline.moves))
    reaction.set(saved_run=link)
    reaction.do(Store(key, link))
    if is_live(timeline) and context.stored(_LATEST_KEY) != key:
        reaction.do(Store(_LATEST_KEY, key))
    if played and timeline.end.games_won > _best(context):
        reaction.do(Store(_BEST_KEY, str(timeline.end.games_won)))


def unfinished(context: Context) -> RotaTimeline | None:
    key = context.stored(_LATEST_KEY)
    run = _read(context.stored(key)) if key else None
    return run if run and is_live(run) else None


def note(context: Context) -> RunNote:
    run = unfinished(context)
    return RunNote(_best(context), run.end.games_won if run else None)


def _key(setup: Setup) -> str:
    return f"run-{setup.run:08x}"


def _best(context: Context) -> int:
    return _STREAKS.get(context.stored(_BEST_KEY) or "", 0)


def _read(text: str | None) -> RotaTimeline | None:
    found = envelope.find(text or "")
    if found is None:
        return None
    try:
        run = Timeline.of(GAME, links.from_link(GAME, found))
    except LusoriaError:
        return None
    return run.seek(len(run.moves)) if run.setup.mode == "challenge" else None
