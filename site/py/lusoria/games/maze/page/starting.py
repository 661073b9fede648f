"""Putting another walk on the table: a new maze, a restart, or something to watch."""

from dataclasses import replace
from functools import partial

from lusoria.games.maze.game import fresh
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page import jobs
from lusoria.games.maze.page.drafts import stored_drafts
from lusoria.games.maze.page.scores import stored_scores
from lusoria.games.maze.page.state import TABS, MazeTimeline, Notes, Ui, Update
from lusoria.ui.context import Context
from lusoria.ui.effects import Append, Ask, Autoplay, Cancel, Start
from lusoria.ui.events import Act, Answer, Event

STOP_EXPLORING = Cancel("explore")
_DIALOGS = ("new", "tag", "forget")


def update(ui: Ui, event: Event, timeline: MazeTimeline, context: Context) -> Update | None:
    """None where `event` is about something else."""
    maze = timeline.setup.maze
    match event:
        case Act("dialog", name) if name in _DIALOGS:
            return _with_dialog(ui, name, context), []
        case Act("tab", tab) if tab in TABS:
            return _with_dialog(ui._replace(tab=tab), "new", context), []
        case Act("pick", name):
            return _make(ui, f"Opening {name}…", partial(jobs.load, name))
        case Act("generate", _, fields):
            from lusoria.games.maze.options import read_settings

            size = f"{fields.get('columns', '')}x{fields.get('rows', '')}"
            seed = fields.get("seed", "").strip() or context.seed
            job = partial(jobs.generate, read_settings({**fields, "size": size}), seed)
            return _make(ui._replace(settings=dict(fields)), "Digging a new maze…", job)
        case Act("draw", which):
            from lusoria.games.maze.page import editing

            return editing.begin(ui, timeline, ui.drafts[int(which)] if which else "")
        case Answer("maze", made):
            return ui, [start(made, ui.viewing)]
        case Act("restart"):
            return ui, [start(maze, ui.viewing)]
        case Act("watch-route") if ui.par:
            notes = ui.viewing._replace(watching="the best route", shows_route=ui.shows_route)
            return ui, [
                start(maze, notes),
                Append(ui.par.moves),
                Autoplay(True),
            ]
        case Act("explore", bot):
            view = "both" if ui.view == "whole" else ui.view
            notes = ui.viewing._replace(view=view, watching=f"the {bot} explorer")
            ask = Ask("explore", partial(jobs.explore, maze, bot, context.seed), lasting=True)
            return ui, [start(maze, notes), ask, Autoplay(True)]
        case Answer("explore", moves):
            return ui, [Append(moves)]
    return None


def start(maze: Maze, notes: Notes) -> Start:
    return Start(replace(fresh(maze), notes=notes.packed()))


def _with_dialog(ui: Ui, name: str, context: Context) -> Ui:
    """Storage is read afresh, since another tab may have written to it."""
    return ui._replace(dialog=name, scores=stored_scores(context), drafts=stored_drafts(context))


def _make(ui: Ui, busy: str, job: partial[Maze]) -> Update:
    return ui._replace(dialog="", busy=busy), [Ask("maze", job, lasting=True)]
