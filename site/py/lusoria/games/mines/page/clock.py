"""The game clock. It counts only while the game is on the table and not paused.

The address holds the time of the last move. The seconds since then go to storage, so that a
reload loses none, and thinking does not fill the browser's history with addresses.
"""

import re

from lusoria.games.mines.page.attempt import Attempt
from lusoria.games.mines.page.ui import MinesTimeline, Step, Ui
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Cancel, Store

TICK = "tick"
_KEY = "clock"
_PAUSED = "paused"


def restored(attempt: Attempt, timeline: MinesTimeline, context: Context) -> float:
    found = re.fullmatch(_stamp(attempt, timeline) + "([0-9]{1,10})", context.stored(_KEY) or "")
    if found and attempt.timed and not timeline.end.is_over:
        return int(found[1]) / 1000
    return attempt.milliseconds / 1000


def was_paused(attempt: Attempt, timeline: MinesTimeline, context: Context) -> bool:
    return context.stored(_KEY) == _stamp(attempt, timeline) + _PAUSED


def tick(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    ui = ui._replace(seconds=_reading(ui, context))
    if ui.paused:
        return ui, [Cancel(TICK), Store(_KEY, _stamp(ui.attempt, timeline) + _PAUSED)]
    if ui.zero_time is None:
        return ui, [Cancel(TICK)]
    kept = Store(_KEY, f"{_stamp(ui.attempt, timeline)}{round(ui.seconds * 1000)}")
    return ui, [After(TICK, max(1 - ui.seconds % 1, 0.01)), kept]


def settle(ui: Ui, timeline: MinesTimeline, context: Context) -> Step:
    """Note the time, and run or stop the clock as the game now asks."""
    seconds = _reading(ui, context)
    runs = ui.attempt.timed and timeline.end.status == "playing" and not ui.paused
    ui = ui._replace(
        attempt=ui.attempt._replace(milliseconds=round(seconds * 1000)),
        seconds=seconds,
        zero_time=context.now - seconds if runs else None,
    )
    return tick(ui, timeline, context)


def _reading(ui: Ui, context: Context) -> float:
    # The system's clock may be set back; ours never goes back.
    return ui.seconds if ui.zero_time is None else max(ui.seconds, context.now - ui.zero_time)


def _stamp(attempt: Attempt, timeline: MinesTimeline) -> str:
    return f"{attempt.milliseconds} {len(timeline.moves)} "
