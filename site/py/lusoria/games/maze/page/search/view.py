"""The screen of a lesson: what is chosen, why it does what it does, and its code."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.generator.algorithms import ALGORITHMS
from lusoria.games.maze.page.search import board
from lusoria.games.maze.page.search.lesson import Lesson
from lusoria.games.maze.search.carving import Carving
from lusoria.games.maze.search.searches import SEARCHES
from lusoria.games.maze.search.trace import Trace
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog, Mark, View
from lusoria.ui.widgets import button


class Action(StrEnum):
    FIRST = "first"
    SECOND = "second"
    WALK = "walk"


@dataclass(frozen=True)
class Ui:
    lesson: Lesson
    runs: tuple[Trace, ...] | Carving
    layout: Layout
    upright: bool


_CONTROLS = join(
    widgets.card_button("Choose", "What to watch", glyphs.SEARCH),
    button("Code", Common.DIALOG, "code", icon=icons.CODE),
)
_MENU = button("Walk it", Action.WALK, icon=icons.PLAY)
_KEY = {"visited": "Visited", "frontier": "Frontier", "route": "Route", "next": "Next"}


def view(moment: int, ui: Ui) -> View:
    shown, marks = ui.runs, []
    if isinstance(shown, Carving):
        drawn = board.carving(ui.layout, shown, moment)
    else:
        drawn = board.searches(ui.layout, shown, moment, ui.upright)
        marks = [Mark(len(trace.steps), f"{trace.search.title} ends") for trace in shown]
    return View(
        drawn,
        readout=widgets.meter("Step", widgets.odometer(f"{moment:,}")),
        message=el("p", (el("span", line) for line in reasons(moment, ui)), class_="maze-reasons"),
        controls=_CONTROLS,
        panel=_card(ui.lesson.names),
        marks=marks,
        menu=_MENU,
        replay=True,
    )


def reasons(moment: int, ui: Ui) -> list[str]:
    shown = ui.runs
    if isinstance(shown, Carving):
        done = f"Done: {shown.algorithm.texture}."
        return [_summary(shown.generator) if moment < len(shown.steps) else done]
    return [f"{trace.search.title} {_reason(trace, moment)}." for trace in shown]


def _reason(trace: Trace, moment: int) -> str:
    if moment < len(trace.steps):
        return trace.steps[moment].why
    if not trace.has_arrived:
        return trace.search.failure
    steps = len(trace.route(len(trace.steps))) - 1
    return f"has found a way out in {counted(steps, 'step')}"


def _summary(function: Callable[..., object]) -> str:
    return (function.__doc__ or "").partition("\n")[0]


@cache
def _card(names: tuple[str, ...]) -> Markup:
    searches = {name: search.title for name, search in SEARCHES.items()}
    carvings = {name: f"Make a maze: {way.title}" for name, way in ALGORITHMS.items()}
    first = widgets.select("Show", "first", searches | carvings, names[0], Action.FIRST)
    if names[0] in carvings:
        return widgets.card("What to watch", first)
    others, beside = {"": "Nothing", **searches}, "".join(names[1:])
    key = (el("li", word, class_=f"maze-key-{name}") for name, word in _KEY.items())
    return widgets.card(
        "What to watch",
        first,
        widgets.select("Beside it", "second", others, beside, Action.SECOND),
        el("ul", key, class_="maze-key"),
    )


def code(ui: Ui) -> Dialog:
    shown = ui.runs
    functions: list[Callable[..., object]] = (
        [shown.generator] if isinstance(shown, Carving) else [t.search.steps for t in shown]
    )
    listings = (
        el("pre", _source(function), class_="maze-code", tabindex=0)
        for function in dict.fromkeys(functions)
    )
    note = el("p", "This is the Python that runs here. Each yield is one step on the replay bar.")
    return Dialog("The code", join(note, listings))


def _source(function: Callable[..., object]) -> str:
    """`inspect` finds no file in the browser, where the loader has the text."""
    module: Any = sys.modules[function.__module__]
    source: str = module.__loader__.get_source(module.__name__)
    return next(
        text for text in source.split("\n\n\n") if text.startswith(f"def {function.__name__}(")
    )
