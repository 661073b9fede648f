"""The game clock. It counts only while the game is in sight and not paused.

A link holds the time of the last move. The seconds since then and a pause are the game's memo,
so that a reload loses neither, and thinking does not fill the browser's history with addresses.
"""

import re
from dataclasses import replace

from lusoria.games.mines.attempt import LONGEST
from lusoria.games.mines.game import MinesTimeline
from lusoria.games.mines.page.ui import MinesReaction, Ui, set_attempt
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Cancel, Say, Store

_TICK = "tick"
_MEMO = re.compile(r"([0-9]{0,10}) ?(paused)?")
_FIRST_RELEASES_KEY = "clock"


def memo(ui: Ui, context: Context) -> str:
    return f"{round(_reading(ui, context) * 1000)}{' paused' if ui.paused else ''}"


def is_paused(kept: str) -> bool:
    return bool((found := _MEMO.fullmatch(kept)) and found[2])


def restore(reaction: MinesReaction) -> None:
    attempt, timeline, context = reaction.ui.attempt, reaction.timeline, reaction.context
    kept = context.memo
    # The first release had one clock for all games, marked with the last move of its own.
    old, stamp = (
        context.stored(_FIRST_RELEASES_KEY),
        f"{attempt.milliseconds} {len(timeline.moves)} ",
    )
    if old and old.startswith(stamp) and attempt.timed and not (kept or attempt.times):
        kept = old.removeprefix(stamp)
        reaction.do(Store(_FIRST_RELEASES_KEY, None))
    if (found := _MEMO.fullmatch(kept)) and attempt.timed and not timeline.end.is_over:
        milliseconds = max(int(found[1] or 0), attempt.milliseconds)
        reaction.ui = replace(reaction.ui, seconds=milliseconds / 1000, paused=is_paused(kept))
    settle(reaction)


def shown(timeline: MinesTimeline, ui: Ui) -> int:
    """The milliseconds to show. A finished or recorded game shows the clock at the cursor."""
    times = ui.attempt.move_times(len(timeline.moves))
    if not times or timeline.at_end or not (timeline.end.is_over or ui.attempt.clicks):
        return round(ui.seconds * 1000)
    return max(times[timeline.cursor - 1] if timeline.cursor else 0, ui.replayed)


def settle(reaction: MinesReaction) -> None:
    """Read the clock, and run or stop it as the game now asks."""
    ui, now = reaction.ui, reaction.context.now
    seconds = _reading(ui, reaction.context)
    is_on = ui.attempt.timed and reaction.timeline.end.status == "playing"
    runs = is_on and not (ui.paused or ui.hidden or ui.attempt.clicks)
    reaction.ui = replace(reaction.ui, seconds=seconds, zero_time=now - seconds if runs else None)
    if not runs:
        reaction.do(Cancel(_TICK))
    elif ui.zero_time is None:
        reaction.do(After(_TICK, max(1 - seconds % 1, 0.01)))


def tick(reaction: MinesReaction) -> None:
    """The timer has run out, so the clock is started afresh from what it reads."""
    reaction.ui = replace(
        reaction.ui, seconds=_reading(reaction.ui, reaction.context), zero_time=None
    )
    settle(reaction)


def time_move(reaction: MinesReaction) -> None:
    """A game whose earlier moves have no times stays without."""
    settle(reaction)
    earlier = len(reaction.timeline.moves) - 1
    times = reaction.ui.attempt.times[:earlier]
    now = min(max((round(reaction.ui.seconds * 1000), *times[-1:])), LONGEST)
    times = (*times, now) if len(times) == earlier else ()
    set_attempt(reaction, reaction.ui.attempt._replace(milliseconds=now, times=times))


def toggle_pause(reaction: MinesReaction) -> None:
    ui = reaction.ui
    if ui.paused or ui.zero_time is not None:
        reaction.ui = replace(reaction.ui, paused=not ui.paused, pressed=0)
        settle(reaction)
        reaction.do(Say("Resumed." if ui.paused else "Paused. The board is hidden."))


def _reading(ui: Ui, context: Context) -> float:
    # The system's clock may be set back; ours never goes back.
    return ui.seconds if ui.zero_time is None else max(ui.seconds, context.now - ui.zero_time)
