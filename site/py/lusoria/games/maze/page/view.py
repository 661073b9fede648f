"""The screen of a walk: meters, message, controls and the cards beside the board."""

from functools import cache, lru_cache

from lusoria.core.caching import kept_for_latest
from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.fog import Window, window
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.art.visible import VisibleTiles
from lusoria.games.maze.model import NOWHERE
from lusoria.games.maze.notes import VIEWS
from lusoria.games.maze.page import scores
from lusoria.games.maze.page.board import board
from lusoria.games.maze.page.ui import (
    COUNTED,
    EXPLORERS,
    TAKEN_OVER,
    Action,
    Choice,
    MazeTimeline,
    Sight,
    Ui,
    Walker,
)
from lusoria.games.maze.page.update import KEYS
from lusoria.games.maze.page.words import ending
from lusoria.games.maze.rules import Walk
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, odometer

_UNFOLDED = "It does not lie flat, so it is shown in pieces. Matching letters are one door."


def observe(timeline: MazeTimeline, ui: Ui) -> Sight:
    walk, (places, sides, *_) = timeline.state, ui.layout.plan
    walker = Walker(None, False, ())
    if walk.tile != NOWHERE:
        here, doors = (
            places[walk.tile],
            zip(sides[walk.tile], walk.maze.doors[walk.tile], strict=True),
        )
        portals = tuple((here, places[other]) for shown, other in doors if shown > DOOR)
        walker = Walker(here, walk.has_left, portals)
    return Sight(
        _slabs(walk, ui),
        walker,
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


def _slabs(walk: Walk, ui: Ui) -> tuple[VisibleTiles, ...] | Window:
    if ui.view == "fog" and walk.tile != NOWHERE:
        return window(ui.layout, walk)
    whole = ui.layout.visible(walk, fog=False)
    return (ui.layout.visible(walk, fog=True), whole) if ui.view == "both" else (whole,)


def view(sight: Sight, ui: Ui) -> View:
    return View(
        board(sight, ui),
        readout=join(
            meter("Hand", odometer(f"{sight.hand:,}")),
            meter("Bag", Markup(f"{sight.bag:,}<small>/ {sight.within_reach:,}</small>")),
            meter("Steps", odometer(f"{sight.steps:,}")),
            meter("Par", _par_figure(ui)),
            widgets.zoom_buttons(),
        ),
        message=_strip(ui.busy or (_result(sight, ui) if sight.ending else _advice(sight, ui))),
        controls=_controls(
            fog=ui.fog,
            is_over=bool(sight.ending),
            can_tag=sight.walker.place is not None and not sight.ending,
            can_collect=sight.can_collect,
            can_exit=sight.can_exit,
            is_done=sight.can_exit and sight.bag == sight.within_reach,
        ),
        panel=_panel(ui),
        keys=KEYS,
    )


def _par_figure(ui: Ui) -> str:
    if ui.par is None:
        return "…" if ui.layout.can_be_cleared and not ui.par_failed else "–"
    return f"{'' if ui.par.exact else '≤ '}{len(ui.par.steps):,}"


@lru_cache(maxsize=1, typed=True)
def _strip(words: str) -> Markup:
    return el("div", el("p", words), class_="maze-message")


def _result(sight: Sight, ui: Ui) -> Markup:
    why_not = ui.score_status not in ("", COUNTED) and f"{scores.NOT_COUNTED} {ui.score_status}"
    return join(el("strong", sight.ending), why_not or None)


def _advice(sight: Sight, ui: Ui) -> str:
    warnings = ui.layout.warnings
    if warnings and not (sight.steps and ui.layout.can_be_cleared):
        return el("strong", " ".join(warnings[:2]), class_="maze-first-fault")
    if ui.watching in EXPLORERS and sight.at_end and not ui.is_exploring:
        gave_up = f"{ui.watching.capitalize()} gave up after {counted(sight.steps, 'step')}."
        return join(el("strong", gave_up), "Make a move to take over.")
    if ui.watching not in ("", TAKEN_OVER):
        return f"Watching {ui.watching}. Make a move to take over."
    to_find = sight.within_reach - sight.bag - sight.hand
    if sight.can_collect:
        return f"Collect here to move {sight.hand:,} into the bag."
    if not sight.steps:
        return "Tap a tile, or use the arrow keys. Bank every reward, then exit."
    if to_find:
        return f"{counted(to_find, 'point')} still to pick up."
    if sight.hand:
        return "That is all of them. Now find a collection point: an urn."
    return "Exit here to finish." if sight.can_exit else "Now find an exit: an arch."


@cache
def _controls(
    *, fog: bool, is_over: bool, can_tag: bool, can_collect: bool, can_exit: bool, is_done: bool
) -> Markup:
    def urged(when: bool) -> str:
        return "primary" if when else ""

    return join(
        button("New", Common.DIALOG, "new", icon=icons.NEW, look=urged(is_over), key="N"),
        button("Edit", Choice.EDIT, icon=icons.PENCIL),
        button("Fog", Action.FOG, icon=glyphs.FOG, pressed=fog, key="F"),
        button("Tag", Common.DIALOG, "tag", icon=glyphs.TAG, enabled=can_tag, key="T"),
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


@kept_for_latest
def _panel(ui: Ui) -> Markup:
    return join(_maze_card(ui), _route_card(ui), _explorer_card(ui), _collection_card(ui))


def _maze_card(ui: Ui) -> Markup:
    maze, portals = ui.layout.maze, 0 if ui.view == "fog" else ui.layout.plan.portals
    facts = [counted(maze.size, "tile"), counted(ui.layout.total_reward, "point")]
    if portals and maze.places is not None:
        facts.append(counted(portals, "portal"))
    return card(
        maze.name or "This maze",
        el("p", " · ".join(facts)),
        el("p", _UNFOLDED, class_="muted") if portals and maze.places is None else None,
        widgets.choices("Show", "view", VIEWS, ui.view, Action.VIEW),
        widgets.row(
            widgets.switch("Heat map of visits", "heat", ui.heat, Action.HEAT),
            button("Restart", Choice.RESTART, icon=icons.RESTART, look="quiet"),
        ),
        tab="View",
    )


def _route_card(ui: Ui) -> Markup | None:
    par = ui.par
    if not ui.layout.can_be_cleared:
        return None
    if ui.par_failed:
        return card("Best route", widgets.row(button("Try again to work it out", Action.FIND_PAR)))
    if par is None:
        verdict = "Working out the par…"
    elif par.exact:
        verdict = f"{counted(len(par.steps), 'step')}, and proven shortest."
    else:
        verdict = (
            f"{len(par.steps):,} steps, not proven shortest. "
            f"No route can take fewer than {par.lower_bound:,}."
        )
    return card(
        "Best route",
        el("p", verdict),
        widgets.row(
            widgets.switch("Draw it on the maze", "route", ui.shows_route, Action.ROUTE),
            button(
                "Watch", Choice.WATCH_ROUTE, icon=icons.PLAY, look="quiet", enabled=par is not None
            ),
        ),
    )


def _explorer_card(ui: Ui) -> Markup | None:
    if not ui.layout.can_be_cleared:
        return None
    return card(
        "Watch a blind explorer",
        el("p", "A bot sees only its own tile and what is behind each door.", class_="muted"),
        widgets.row(button(name.title(), Choice.EXPLORE, name) for name in EXPLORERS.values()),
        tab="Explorers",
    )


def _collection_card(ui: Ui) -> Markup:
    played = f" from {counted(len(ui.scores), 'maze')}" if ui.scores else ""
    return card(
        "Collection",
        widgets.row(
            el("p", "Your total: ", el("strong", f"{scores.total(ui.scores):,}"), played),
            button("Browse", Choice.TAB, "collection", look="quiet", icon=icons.OPEN),
        ),
    )
