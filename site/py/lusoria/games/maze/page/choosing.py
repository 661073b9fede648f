"""Putting another walk on the table: a new maze, a restart, or something to watch."""

from collections.abc import Mapping
from functools import partial

from lusoria.core.text import whole_number
from lusoria.games.maze.model import MOST_SPAN, Maze
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page import jobs, scores
from lusoria.games.maze.page.ui import EXPLORERS, TABS, MazeReaction
from lusoria.ui.drafts import drafts
from lusoria.ui.effects import Append, Ask, Autoplay, Show, Start
from lusoria.ui.events import Act, Answer, Event, Failed

EVENTS = (
    "dialog",
    "tab",
    "pick",
    "setting",
    "generate",
    "maze",
    "restart",
    "watch-route",
    "explore",
)
"""The names of the acts and the jobs that `update` deals with."""


def update(reaction: MazeReaction, event: Event) -> None:
    ui, maze = reaction.ui, reaction.timeline.setup.maze
    match event:
        case Act("dialog", name):
            _show(reaction, name)
        case Act("tab", tab) if tab in TABS:
            reaction.set(tab=tab)
            _show(reaction, "new")
        case Act("pick", name):
            from lusoria.games.maze.collection import LISTED

            tiles = LISTED[name].tiles if name in LISTED else 0
            _make(reaction, tiles, f"Opening {name}…", partial(jobs.load, name))
        case Act("setting", _, fields):
            reaction.set(settings=dict(fields))
        case Act("generate", _, fields):
            _generate(reaction, fields)
        case Answer("maze", made):
            reaction.do(Start(noted(made, ui.viewing)))
        case Failed("maze"):
            reaction.set(busy="")
        case Act("restart"):
            reaction.do(Start(noted(maze, ui.viewing)))
        case Act("watch-route") if ui.par:
            notes = ui.viewing._replace(watching="the best route", shows_route=ui.shows_route)
            reaction.do(Start(noted(maze, notes)), Append(ui.par.moves), Autoplay(True))
        case Act("explore", bot):
            view = "both" if ui.view == "whole" else ui.view
            notes = ui.viewing._replace(view=view, watching=f"the {bot} explorer")
            reaction.do(Start(noted(maze, notes)), Autoplay(True))
        case Answer("explore", ()) | Failed("explore"):
            reaction.set(is_exploring=False)
        case Answer("explore", moves):
            reaction.do(Append(moves))


def keep_exploring(reaction: MazeReaction) -> None:
    """An explorer carries on from its last move, whether it has just set out or was reloaded."""
    ui, timeline = reaction.ui, reaction.timeline
    maze, progress = timeline.setup
    has_begun_afresh = progress is None and ui.layout.can_be_cleared
    if ui.watching in EXPLORERS and has_begun_afresh and not timeline.end.has_left:
        bot, seed = EXPLORERS[ui.watching], reaction.context.seed
        job = partial(jobs.explore, maze, bot, seed, timeline.moves)
        reaction.set(is_exploring=True)
        reaction.do(Ask("explore", job, lasting=True))


def _generate(reaction: MazeReaction, fields: Mapping[str, str]) -> None:
    from lusoria.games.maze.options import read_settings

    columns, rows = (
        whole_number(fields.get(name, ""), f"The number of {name}", least=1, most=MOST_SPAN)
        for name in ("columns", "rows")
    )
    settings = read_settings({**fields, "size": f"{columns}x{rows}"})
    seed = fields.get("seed", "").strip() or reaction.context.seed
    reaction.set(settings=dict(fields))
    _make(reaction, columns * rows, "Digging a new maze…", partial(jobs.generate, settings, seed))


def _show(reaction: MazeReaction, dialog: str) -> None:
    """Storage is read afresh, since another tab may have written to it."""
    reaction.set(scores=scores.stored(reaction.context), drafts=drafts(reaction.context))
    reaction.do(Show(dialog))


def _make(reaction: MazeReaction, tiles: int, busy: str, job: partial[Maze]) -> None:
    if tiles <= jobs.SMALL:
        reaction.do(Start(noted(job(), reaction.ui.viewing)))
    else:
        reaction.set(busy=busy)
        reaction.do(Show(""), Ask("maze", job, lasting=True))
