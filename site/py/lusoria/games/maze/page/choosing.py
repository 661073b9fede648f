"""Starting another walk: a new maze, a restart, or something to watch."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import assert_never

from lusoria.core.text import whole_number
from lusoria.games.maze.door import editor_address, print_address, search_address
from lusoria.games.maze.game import fresh
from lusoria.games.maze.model import MOST_SPAN, Maze
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page import jobs, scores
from lusoria.games.maze.page.plain import sizes
from lusoria.games.maze.page.ui import EXPLORERS, Choice, MazeReaction
from lusoria.ui.drafts import drafts
from lusoria.ui.effects import Append, Ask, Autoplay, Go, Show, Start


def choose(reaction: MazeReaction, choice: Choice, value: str, fields: Mapping[str, str]) -> None:
    ui, maze = reaction.ui, reaction.timeline.setup.maze
    match choice:
        case Choice.TAB:
            reaction.ui = replace(reaction.ui, tab=value)
            show(reaction, "new")
        case Choice.PLAIN:
            size = value or "{}x{}".format(*_columns_and_rows(fields))
            _start_plain(reaction, sizes.Wish(size, fields.get("level", "normal")))
        case Choice.NEXT:
            _start_plain(reaction, _another_like(reaction))
        case Choice.SEARCH:
            reaction.do(Go(search_address(maze)))
        case Choice.PRINT:
            reaction.do(Go(print_address(maze)))
        case Choice.PICK:
            from lusoria.games.maze.collection import LISTED

            tiles = LISTED[value].tiles if value in LISTED else 0
            _make(reaction, tiles, f"Opening {value}…", partial(jobs.load, value))
        case Choice.FORGET:
            scores.forget(reaction)
        case Choice.SETTING:
            reaction.ui = replace(reaction.ui, settings={**ui.settings, **fields})
        case Choice.GENERATE:
            _generate(reaction, fields)
        case Choice.RESTART:
            start(reaction, maze)
        case Choice.WATCH_ROUTE:
            if ui.par:
                notes = ui.viewing._replace(watching="the best route", shows_route=ui.shows_route)
                reaction.do(Start(noted(maze, notes)), Append(ui.par.moves), Autoplay(True))
        case Choice.EXPLORE:
            view = "both" if ui.view == "whole" else ui.view
            notes = ui.viewing._replace(view=view, watching=f"the {value} explorer")
            reaction.do(Start(noted(maze, notes)), Autoplay(True))
        case Choice.EDIT:
            from lusoria.games.maze.page.editor.entering import go_to_edit

            reaction.do(go_to_edit(maze, reaction.context))
        case Choice.OPEN_DRAFT:
            reaction.do(Go(editor_address(), key=value))
        case _:
            assert_never(choice)


def start(reaction: MazeReaction, maze: Maze) -> None:
    reaction.do(Start(noted(maze, reaction.ui.viewing)))


def _start_plain(reaction: MazeReaction, wish: sizes.Wish) -> None:
    reaction.do(Start(fresh(wish.maze(reaction.context))), wish.store())


def _another_like(reaction: MazeReaction) -> sizes.Wish:
    """The size on the table, which may be a friend's, at the player's own difficulty."""
    plan, wish = reaction.ui.layout.plan, sizes.last_wish(reaction.context) or sizes.Wish()
    return wish._replace(size=sizes.size_name(plan.columns, plan.rows))


def _columns_and_rows(fields: Mapping[str, str]) -> list[int]:
    return [
        whole_number(fields.get(name, ""), f"The number of {name}", least=1, most=MOST_SPAN)
        for name in ("columns", "rows")
    ]


def keep_exploring(reaction: MazeReaction) -> None:
    """An explorer carries on from its last move, whether it has just set out or was reloaded."""
    ui, timeline = reaction.ui, reaction.timeline
    maze, progress = timeline.setup
    has_begun_afresh = progress is None and ui.layout.can_be_cleared
    if ui.watching in EXPLORERS and has_begun_afresh and not timeline.end.has_left:
        bot, seed = EXPLORERS[ui.watching], reaction.context.seed
        job = partial(jobs.explore, maze, bot, seed, timeline.moves)
        reaction.ui = replace(reaction.ui, is_exploring=True)
        reaction.do(Ask("explore", job, lasting=True))


def _generate(reaction: MazeReaction, fields: Mapping[str, str]) -> None:
    from lusoria.games.maze.options import read_settings

    columns, rows = _columns_and_rows(fields)
    settings = read_settings({**fields, "size": f"{columns}x{rows}"})
    seed = fields.get("seed", "").strip() or reaction.context.seed
    reaction.ui = replace(reaction.ui, settings=dict(fields))
    _make(reaction, columns * rows, "Digging a new maze…", partial(jobs.generate, settings, seed))


def show(reaction: MazeReaction, dialog: str) -> None:
    """Storage is read afresh, since another tab may have written to it."""
    ui, context = reaction.ui, reaction.context
    settings = {"level": (sizes.last_wish(context) or sizes.Wish()).level, **ui.settings}
    reaction.ui = replace(
        ui, scores=scores.stored(context), drafts=drafts(context), settings=settings
    )
    reaction.do(Show(dialog))


def _make(reaction: MazeReaction, tiles: int, busy: str, job: partial[Maze]) -> None:
    if tiles <= jobs.SMALL:
        start(reaction, job())
    else:
        reaction.ui = replace(reaction.ui, busy=busy)
        reaction.do(Show(""), Ask("maze", job, lasting=True))
