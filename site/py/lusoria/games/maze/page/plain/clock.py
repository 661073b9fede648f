"""A plain maze's clock. A move starts it, and leaving the maze or hiding the tab stops it."""

from dataclasses import replace

from lusoria.games.maze.page.ui import MazeReaction
from lusoria.ui.effects import After, Cancel

TICK = "clock"


def run(reaction: MazeReaction) -> None:
    _catch_up(reaction, since=reaction.context.now)
    reaction.do(After(TICK, 1 - reaction.ui.seconds % 1))


def stop(reaction: MazeReaction) -> None:
    if reaction.ui.running_since is not None:
        _catch_up(reaction, since=None)
        reaction.do(Cancel(TICK))


def reading(seconds: float) -> str:
    """
    >>> reading(7.9), reading(754)
    ('0:07', '12:34')
    """
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _catch_up(reaction: MazeReaction, since: float | None) -> None:
    ui = reaction.ui
    passed = 0 if ui.running_since is None else max(0, reaction.context.now - ui.running_since)
    reaction.ui = replace(ui, seconds=round(ui.seconds + passed, 3), running_since=since)
