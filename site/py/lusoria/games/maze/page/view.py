"""The screen of a walk: meters, message, controls and the cards beside the board."""

from functools import cache, lru_cache

from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.fog import window
from lusoria.games.maze.art.layers import Walker
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.model import NOWHERE
from lusoria.games.maze.notes import VIEWS, Notes
from lusoria.games.maze.page import scores
from lusoria.games.maze.page.board import board
from lusoria.games.maze.page.plain import view as plain
from lusoria.games.maze.page.ui import (
    COUNTED,
    EXPLORERS,
    KEYS,
    TAKEN_OVER,
    Action,
    Choice,
    MazeTimeline,
    Par,
    Sight,
    Ui,
)
from lusoria.games.maze.page.words import ending
from lusoria.games.maze.plain import thread
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, odometer

_UNFOLDED = "It does not lie flat, so it is shown in pieces. Matching letters are one door."


def observe(timeline: MazeTimeline, ui: Ui) -> Sight:
    walk, (places, sides, *_) = timeline.state, ui.layout.plan
    is_inside = walk.tile != NOWHERE
    doors = zip(sides[walk.tile], walk.maze.doors[walk.tile], strict=True) if is_inside else ()
    way = (ui.stride.way or (places[walk.tile],)) if is_inside else ()
    in_fog = ui.view == "fog" and is_inside
    fogs = () if in_fog else (True, False) if ui.view == "both" else (False,)
    return Sight(
        tuple(ui.layout.visible(walk, fog) for fog in fogs),
        window(ui.layout, walk) if in_fog else None,
        Walker(way, ui.stride.beat, walk.has_left),
        tuple((way[-1], places[other]) for shown, other in doors if shown > DOOR),
        tuple([places[tile] for tile in thread(walk)]) if ui.is_plain else (),
        walk.hand,
        walk.bag,
        walk.within_reach,
        walk.steps,
        tag=None if walk.tile == NOWHERE else walk.tag(walk.tile),
        can_collect=walk.on_collection_point and walk.hand > 0 and not walk.has_left,
        can_exit=walk.on_exit and not walk.has_left,
        ending=ending(ui, walk) if walk.has_left else "",
        at_end=timeline.at_end,
    )


def view(sight: Sight, ui: Ui) -> View:
    if ui.is_plain:
        return plain.view(sight, ui)
    return View(
        board(sight, ui),
        readout=join(
            meter("Hand", odometer(f"{sight.hand:,}")),
            meter("Bag", Markup(f"{sight.bag:,}<small>/ {sight.within_reach:,}</small>")),
            meter("Steps", odometer(f"{sight.steps:,}")),
            meter("Best", _par_figure(ui)),
        ),
        message=_strip(ui.busy or (_result(sight, ui) if sight.ending else _advice(sight, ui))),
        controls=_controls(
            is_over=bool(sight.ending),
            has_par=ui.par is not None,
            can_collect=sight.can_collect,
            can_exit=sight.can_exit,
            is_done=sight.can_exit and sight.bag == sight.within_reach,
        ),
        panel=_panel(ui.layout, ui.notes, ui.par, ui.par_failed),
        keys=KEYS,
        menu=_menu(is_walking=bool(sight.walker.way) and not sight.ending),
        undo=True,
        replay=ui.watching not in ("", TAKEN_OVER),
    )


def _par_figure(ui: Ui) -> str:
    if ui.par is None:
        return "…" if ui.layout.can_be_cleared and not ui.par_failed else "–"
    return f"{'' if ui.par.exact else '≤ '}{len(ui.par.steps):,}"


@lru_cache(maxsize=1, typed=True)
def _strip(words: str) -> Markup:
    return el("p", words, class_="maze-message")


def _result(sight: Sight, ui: Ui) -> Markup:
    why_not = ui.score_status not in ("", COUNTED) and f"{scores.NOT_COUNTED} {ui.score_status}"
    return join(el("strong", sight.ending), why_not or None)


def _advice(sight: Sight, ui: Ui) -> str:
    warnings = ui.layout.warnings
    if warnings and not (sight.steps and ui.layout.can_be_cleared):
        return el("strong", " ".join(warnings[:2]), class_="maze-first-fault")
    if ui.watching in EXPLORERS and sight.at_end and not ui.is_exploring:
        gave_up = f"{ui.watching.capitalize()} gave up after {counted(sight.steps, 'step')}."
        return join(el("strong", gave_up), "You can carry on from here.")
    if ui.watching not in ("", TAKEN_OVER):
        return f"Watching {ui.watching}."
    to_find = sight.within_reach - sight.bag - sight.hand
    if sight.can_collect:
        return f"Collect here to move {sight.hand:,} into the bag."
    if not sight.steps:
        return "Tap to walk. Pick up every coin, take them to an urn, then find an arch."
    if to_find:
        return f"{counted(to_find, 'point')} still to pick up."
    if sight.hand:
        return "That is all of them. Now find a collection point: an urn."
    return "Exit here to finish." if sight.can_exit else "Now find an exit: an arch."


@cache
def _controls(
    *, is_over: bool, has_par: bool, can_collect: bool, can_exit: bool, is_done: bool
) -> Markup:
    def urged(when: bool) -> str:
        return "primary" if when else ""

    new = button("New", Common.DIALOG, "new", icon=icons.NEW, key="N")
    if is_over:
        again = button("Play again", Choice.RESTART, icon=icons.RESTART, look="primary")
        best = button("Best route", Choice.WATCH_ROUTE, icon=icons.PLAY, enabled=has_par)
        return join(new, again, best)
    return join(
        new,
        button(
            "Collect",
            Action.COLLECT,
            icon=glyphs.COLLECT,
            look=urged(can_collect),
            enabled=can_collect,
            key="C",
        ),
        button(
            "Exit", Action.EXIT, icon=glyphs.EXIT, look=urged(is_done), enabled=can_exit, key="E"
        ),
    )


@cache
def _menu(is_walking: bool) -> Markup:
    return join(
        button("Start over", Choice.RESTART, icon=icons.RESTART) if is_walking else None,
        button("Tag", Common.DIALOG, "tag", icon=glyphs.TAG, key="T") if is_walking else None,
        button("Edit", Choice.EDIT, icon=icons.PENCIL),
    )


@lru_cache(maxsize=1)
def _panel(layout: Layout, notes: Notes, par: Par | None, par_failed: bool) -> Markup:
    route = _route(par, par_failed, notes.shows_route) if layout.can_be_cleared else None
    return join(_maze_card(layout, notes), _watch_card(layout, route))


def _maze_card(layout: Layout, notes: Notes) -> Markup:
    maze, portals = layout.maze, 0 if notes.view == "fog" else layout.plan.portals
    facts = [counted(maze.size, "tile"), counted(layout.total_reward, "point")]
    if portals and maze.places is not None:
        facts.append(counted(portals, "portal"))
    return card(
        maze.name or "This maze",
        el("p", " · ".join(facts)),
        el("p", _UNFOLDED, class_="muted") if portals and maze.places is None else None,
        widgets.choices("Show", "view", VIEWS, notes.view, Action.VIEW),
        widgets.switch("Heat map of visits", "heat", notes.heat, Action.HEAT),
        tab="Fog and view",
    )


def _watch_card(layout: Layout, route: Markup | None) -> Markup | None:
    if layout.maze.start == NOWHERE:
        return None
    explorers = (
        el("p", "A blind explorer sees only what is behind each door.", class_="muted"),
        widgets.row(button(name.title(), Choice.EXPLORE, name) for name in EXPLORERS.values()),
    )
    return card(
        "Watch",
        (route, explorers) if route else None,
        button("Watch a search", Choice.SEARCH, icon=glyphs.SEARCH),
    )


def _route(par: Par | None, has_failed: bool, is_shown: bool) -> Markup:
    if has_failed:
        return button("Try again to find the best route", Action.FIND_PAR)
    if par is None:
        verdict = "Working out the best route…"
    elif par.exact:
        verdict = f"The best route takes {counted(len(par.steps), 'step')}, and is proven shortest."
    else:
        verdict = (
            f"The best route found takes {len(par.steps):,} steps. "
            f"None can take fewer than {par.lower_bound:,}."
        )
    watch = button("Watch", Choice.WATCH_ROUTE, icon=icons.PLAY, enabled=par is not None)
    draw = widgets.switch("Draw it on the maze", "route", is_shown, Action.ROUTE)
    return join(el("p", verdict), widgets.row(draw, watch))
