"""Mazes laid out on pages that fit both A4 and Letter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import segno

from lusoria.core.links import to_link
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.model import Maze
from lusoria.games.maze.picture import write_svg
from lusoria.ui.markup import Markup, el

_MODULE_MM = 0.4
"""A phone reads squares of this size from an office printer's page."""


class Printed(NamedTuple):
    puzzle: Markup
    answer: Markup


def printed(maze: Maze, number: int, site: str) -> Printed:
    # Trying all eight masks would take most of the time, and a masked link is random already.
    code = segno.make_qr(site + to_link(GAME, fresh(maze)), error="l", mask=0)
    side = f"{code.symbol_size()[0] * _MODULE_MM:.1f}"
    drawn = Markup(code.svg_inline(omitsize=True, svgclass=None, lineclass=None))
    label = f"QR code of maze {number}"
    qr = el("div", drawn, role="img", aria_label=label, style=f"width:calc({side} * var(--mm))")
    return Printed(
        el("figure", Markup(write_svg(maze)), el("figcaption", el("b", f"Maze {number}"), qr)),
        el(
            "figure",
            Markup(write_svg(maze, solved=True)),
            el("figcaption", el("b", f"Answer {number}")),
        ),
    )


def pages(figures: Sequence[Markup], per_page: int, heading: str) -> Iterator[Markup]:
    for at in range(0, len(figures), per_page):
        held = figures[at : at + per_page]
        yield el("div", el("p", heading), held, class_="maze-sheet", data_mazes=per_page)
