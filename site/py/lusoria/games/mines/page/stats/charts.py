"""Time, 3BV/s and efficiency over a level's wins: a dot for each, and their running median."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import median
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.games.mines.page.journal import Result
from lusoria.ui.markup import NOTHING, Markup, el
from lusoria.ui.widgets import card, table

_MOST_DOTS = 80
_RUNNING = 9
_WIDTH, _HEIGHT = 300, 60


class _Measure(NamedTuple):
    title: str
    of: Callable[[Result], float]
    text: Callable[[float], str]


_MEASURES = (
    _Measure("Time", lambda win: win.milliseconds / 1000, "{:.1f} s".format),
    _Measure("3BV/s", lambda win: win.solved * 1000 / max(win.milliseconds, 1), "{:.2f}".format),
    _Measure("Efficiency", lambda win: win.solved / max(win.clicks, 1), "{:.0%}".format),
)


def trends(results: Sequence[Result]) -> Markup:
    """Past so many wins, a dot is the median of a few in a row."""
    wins = [result for result in results if result.won]
    if not wins:
        return NOTHING
    size = ceil(len(wins) / _MOST_DOTS)
    runs = [range(start, min(start + size, len(wins))) for start in range(0, len(wins), size)]
    series = {
        measure: [median(measure.of(wins[at]) for at in run) for run in runs]
        for measure in _MEASURES
    }
    rows = (
        (
            f"{run.start + 1} to {run.stop}" if len(run) > 1 else run.stop,
            *(measure.text(values[at]) for measure, values in series.items()),
        )
        for at, run in enumerate(runs)
    )
    dots = "A dot is a win" if size == 1 else f"A dot is the median of {size} wins"
    return card(
        f"Over {counted(len(wins), 'win')}",
        (_chart(*each) for each in series.items()),
        el("p", f"{dots}. The line is the median of the last {_RUNNING} dots.", class_="muted"),
        el("div", table(("Win", *(each.title for each in _MEASURES)), rows), class_="unseen"),
    )


def _chart(measure: _Measure, values: Sequence[float]) -> Markup:
    running = [median(values[max(at - _RUNNING, 0) : at]) for at in range(1, len(values) + 1)]
    # One game with a tea break in it must not flatten the rest.
    low, high = min(values), min(max(values), 2 * max(running))

    def point(at: int, value: float) -> str:
        across = at / (len(values) - 1) if len(values) > 1 else 0.5
        up = (min(value, high) - low) / (high - low) if high > low else 0.5
        return f"{across * _WIDTH:.1f} {(1 - up) * _HEIGHT:.1f}"

    drawing = el(
        "svg",
        el("path", d="".join(f"M{point(*each)}h.01" for each in enumerate(values))),
        el("path", d="M" + "L".join(point(*each) for each in enumerate(running))),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
    )
    scale = el("div", el("span", measure.text(high)), el("span", measure.text(low)))
    heading = el("p", el("span", measure.title), " ", el("strong", measure.text(running[-1])))
    plot = el("div", drawing, scale, aria_hidden=True)
    return el("div", heading, plot, class_="stats-chart")
