"""The game clock. It counts only while the game is on the table and not paused.

The address holds the time of the last move. The seconds since then go to storage, so that a
reload loses none, and thinking does not fill the browser's history with addresses.
"""

import re

from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.page.ui import MinesReaction, Ui, note
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Cancel, Say, Store

_TICK = "tick"
_KEY = "clock"
_PAUSED = "paused"


def restored(attempt: Attempt, timeline: MinesTimeline, context: Context) -> float:
    found = re.fullmatch(_stamp(attempt, timeline) + "([0-9]{1,10})", context.stored(_KEY) or "")
    if found and attempt.timed and not timeline.end.is_over:
        return int(found[1]) / 1000
    return attempt.milliseconds / 1000


def was_paused(attempt: Attempt, timeline: MinesTimeline, context: Context) -> bool:
    return context.stored(_KEY) == _stamp(attempt, timeline) + _PAUSED


def shown(timeline: MinesTimeline, ui: Ui) -> int:
    """The milliseconds to show. A game that is over shows what the clock read at the cursor."""
    times = ui.attempt.move_times(len(timeline.moves))
    if not times or timeline.at_end or not timeline.end.is_over:
        return round(ui.seconds * 1000)
    return max(times[timeline.cursor - 1] if timeline.cursor else 0, ui.replayed)


def tick(reaction: MinesReaction) -> None:
    reaction.set(seconds=_reading(reaction.ui, reaction.context))
    ui, stamp = reaction.ui, _stamp(reaction.ui.attempt, reaction.timeline)
    if ui.paused:
        reaction.do(Cancel(_TICK), Store(_KEY, stamp + _PAUSED))
    elif ui.zero_time is None:
        reaction.do(Cancel(_TICK))
    else:
        kept = Store(_KEY, f"{stamp}{round(ui.seconds * 1000)}")
        reaction.do(After(_TICK, max(1 - ui.seconds % 1, 0.01)), kept)


def settle(reaction: MinesReaction) -> None:
    """Note the time, and run or stop the clock as the game now asks."""
    ui = reaction.ui
    seconds = _reading(ui, reaction.context)
    runs = ui.attempt.timed and reaction.timeline.end.status == "playing" and not ui.paused
    note(reaction, milliseconds=round(seconds * 1000))
    reaction.set(seconds=seconds, zero_time=reaction.context.now - seconds if runs else None)
    tick(reaction)


def time_move(reaction: MinesReaction) -> None:
    """A game whose earlier moves have no times stays without."""
    attempt, earlier = reaction.ui.attempt, len(reaction.timeline.moves) - 1
    times = attempt.times[:earlier]
    now = max((attempt.milliseconds, *times[-1:]))
    note(reaction, times=(*times, now) if len(times) == earlier else (), clicks=None)


def toggle_pause(reaction: MinesReaction) -> None:
    ui = reaction.ui
    if ui.paused or ui.zero_time is not None:
        reaction.set(paused=not ui.paused, pressed=0)
        settle(reaction)
        reaction.do(Say("Resumed." if ui.paused else "Paused. The board is hidden."))


def _reading(ui: Ui, context: Context) -> float:
    # The system's clock may be set back; ours never goes back.
    return ui.seconds if ui.zero_time is None else max(ui.seconds, context.now - ui.zero_time)


def _stamp(attempt: Attempt, timeline: MinesTimeline) -> str:
    return f"{attempt.milliseconds} {len(timeline.moves)} "
