"""The screen of a walk: meters, message, controls and the cards beside the board."""

from functools import cache
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.model import NOWHERE
from lusoria.games.maze.page.cards import panel
from lusoria.games.maze.page.sight import Scene
from lusoria.games.maze.page.slabs import Walker, walk_board
from lusoria.games.maze.page.state import TAKEN_OVER, MazeTimeline, Ui
from lusoria.games.maze.page.walking import STEP_KEYS, outcome
from lusoria.ui import icons, widgets
from lusoria.ui.markup import Content, Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, meter

_ZOOM = widgets.zoom_buttons()
_KEYS = (*STEP_KEYS, *"cetfhn")


class Sight(NamedTuple):
    scenes: tuple[Scene, ...]
    walker: Walker
    hand: int
    bag: int
    within_reach: int
    steps: int
    tag: int | None
    can_collect: bool
    can_exit: bool
    outcome: str
    """How the walk ended, once it has."""


def observe(timeline: MazeTimeline, ui: Ui) -> Sight:
    walk, (places, sides, *_) = timeline.state, ui.lookout.plan
    fogs = {"whole": (False,), "fog": (True,), "both": (True, False)}[ui.view]
    walker = Walker(None, False, ())
    if walk.tile != NOWHERE:
        here, doors = (
            places[walk.tile],
            zip(sides[walk.tile], walk.maze.doors[walk.tile], strict=True),
        )
        portals = tuple((here, places[other]) for shown, other in doors if shown > DOOR)
        walker = Walker(here, walk.has_left, portals)
    return Sight(
        tuple(ui.lookout.scene(walk, fog) for fog in fogs),
        walker,
        walk.hand,
        walk.bag,
        walk.within_reach,
        walk.steps,
        tag=None if walk.tile == NOWHERE else walk.tag(walk.tile),
        can_collect=walk.on_collection_point and walk.hand > 0 and not walk.has_left,
        can_exit=walk.on_exit and not walk.has_left,
        outcome=outcome(ui, walk) if walk.has_left else "",
    )


def view(sight: Sight, ui: Ui) -> View:
    route = ui.par.steps if ui.par and ui.shows_route and ui.view != "fog" else ""
    return View(
        walk_board(sight.scenes, sight.walker, route, ui),
        readout=join(
            meter("Hand", f"{sight.hand:,}"),
            meter("Bag", (f"{sight.bag:,}", el("small", f"/ {sight.within_reach:,}"))),
            meter("Steps", f"{sight.steps:,}"),
            meter("Par", _par_figure(ui)),
            _ZOOM,
        ),
        message=el("div", _message(sight, ui), class_="maze-message"),
        controls=_controls(
            fog=ui.fog,
            is_over=bool(sight.outcome),
            can_tag=sight.walker.place is not None and not sight.outcome,
            can_collect=sight.can_collect,
            can_exit=sight.can_exit,
            is_done=sight.can_exit and sight.bag == sight.within_reach,
        ),
        panel=panel(ui),
        keys=_KEYS,
    )


def _par_figure(ui: Ui) -> str:
    if ui.par is None:
        return "…" if ui.lookout.can_be_cleared and not ui.par_failed else "–"
    return f"{'' if ui.par.exact else '≤ '}{len(ui.par.steps):,}"


def _message(sight: Sight, ui: Ui) -> Markup:
    return el(
        "p", ui.busy or (el("strong", sight.outcome) if sight.outcome else _advice(sight, ui))
    )


def _advice(sight: Sight, ui: Ui) -> Content:
    warnings = ui.lookout.warnings
    if warnings and not (sight.steps and ui.lookout.can_be_cleared):
        return el("strong", " ".join(warnings[:2]), class_="maze-first-fault")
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
        button("New", "dialog", "new", icon=icons.NEW, look=urged(is_over), key="N"),
        button("Edit", "edit", icon=icons.PENCIL),
        button("Fog", "fog", icon=glyphs.FOG, pressed=fog, key="F"),
        button("Tag", "dialog", "tag", icon=glyphs.TAG, enabled=can_tag, key="T"),
        button(
            "Collect",
            "collect",
            icon=glyphs.COLLECT,
            look=urged(can_collect),
            enabled=can_collect,
            key="C",
        ),
        button("Exit", "exit", icon=glyphs.EXIT, look=urged(is_done), enabled=can_exit, key="E"),
    )
