"""Putting another walk on the table: a new maze, a restart, or something to watch."""

from functools import partial

from lusoria.games.maze.model import Maze
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page import jobs, scores
from lusoria.games.maze.page.editor.drafts import stored_drafts
from lusoria.games.maze.page.ui import TABS, MazeReaction
from lusoria.ui.effects import Append, Ask, Autoplay, Show, Start
from lusoria.ui.events import Act, Answer, Event, Failed

EVENTS = ("dialog", "tab", "pick", "generate", "maze", "restart", "watch-route", "explore")
"""The names of the acts and the jobs that `update` deals with."""


def update(reaction: MazeReaction, event: Event) -> None:
    ui, maze, seed = reaction.ui, reaction.timeline.setup.maze, reaction.context.seed
    match event:
        case Act("dialog", name):
            _show(reaction, name)
        case Act("tab", tab) if tab in TABS:
            reaction.set(tab=tab)
            _show(reaction, "new")
        case Act("pick", name):
            _make(reaction, f"Opening {name}…", partial(jobs.load, name))
        case Act("generate", _, fields):
            from lusoria.games.maze.options import read_settings

            size = f"{fields.get('columns', '')}x{fields.get('rows', '')}"
            settings = read_settings({**fields, "size": size})
            job = partial(jobs.generate, settings, fields.get("seed", "").strip() or seed)
            reaction.set(settings=dict(fields))
            _make(reaction, "Digging a new maze…", job)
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
            ask = Ask("explore", partial(jobs.explore, maze, bot, seed), lasting=True)
            reaction.do(Start(noted(maze, notes)), ask, Autoplay(True))
        case Answer("explore", moves):
            reaction.do(Append(moves))


def _show(reaction: MazeReaction, dialog: str) -> None:
    """Storage is read afresh, since another tab may have written to it."""
    reaction.set(scores=scores.stored(reaction.context), drafts=stored_drafts(reaction.context))
    reaction.do(Show(dialog))


def _make(reaction: MazeReaction, busy: str, job: partial[Maze]) -> None:
    reaction.set(busy=busy)
    reaction.do(Show(""), Ask("maze", job, lasting=True))
