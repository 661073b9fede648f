"""A position as one SVG that needs no style sheet."""

from typing import NamedTuple

from lusoria.games.rota import drawing, wording
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.drawing import CENTRE
from lusoria.games.rota.rules import SIDES, Position, Side
from lusoria.ui.markup import Markup, el, join

_GILT = "#ecc353"
_INK = "#24201b"
_HAND = ((39.5, 47.5), (47.5, 47.5), (47.5, 39.5))


class Palette(NamedTuple):
    stone: str = "#ece3d0"
    cut: str = "#a99b7f"
    sun: str = "#a63a22"
    moon: str = "#1f4e8c"
    sign: str = "#fffaf0"


def picture(timeline: RotaTimeline, notes: bytes = b"") -> Markup:
    state, palette = timeline.state, Palette()
    position = state.position
    turn = f"{wording.PIECE[position.turn]} to move."
    in_hand = (
        el("g", _piece(side, palette), transform=f"translate({x * way} {y}) scale(.42)")
        for side, way in zip(SIDES, (-1, 1), strict=True)
        for x, y in _HAND[: position.in_hand(side)]
    )
    return el(
        "svg",
        el("title", f"ROTA: {wording.result(state) or turn}"),
        el("rect", x=-54, y=-54, width=108, height=108, fill="#d8ccb4"),
        wheel(position, palette, last=state.last.to if state.last else None),
        in_hand,
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-54 -54 108 108",
        width=432,
        height=432,
        role="img",
    )


def wheel(position: Position, palette: Palette, last: int | None = None) -> Markup:
    """The stone and the pieces on it, with the winning line or the `last` move ringed."""
    grooves = drawing.SPOKES + drawing.HOOP
    inlay = grooves if position.rules == "rim" else drawing.SPOKES
    line = position.line(position.winner) if position.winner else None
    ringed = line or ((last,) if last else ())
    return join(
        el("circle", r=48, cy=1.5, fill=palette.cut),
        el("circle", r=48, fill=palette.stone),
        el("path", d=grooves, fill="none", stroke=palette.cut, stroke_width=3.4),
        el("path", d=inlay, fill="none", stroke=_GILT, stroke_width=1.4),
        (el("circle", cx=x, cy=y, r=7, fill=palette.cut) for x, y in CENTRE.values()),
        line and el("path", d=drawing.track(*line), fill="none", stroke=_INK, stroke_width=3.6),
        (
            el(
                "g",
                spot in ringed and _ring(_GILT if line else palette.sign),
                _piece(side, palette),
                transform="translate({} {})".format(*CENTRE[spot]),
            )
            for side in SIDES
            for spot in position.spots(side)
        ),
    )


def _ring(colour: str) -> Markup:
    return el("circle", r=11, fill=colour, stroke=_INK, stroke_width=0.6)


def _piece(side: Side, palette: Palette) -> Markup:
    if side == "c":
        return join(
            el("rect", x=-7.7, y=-7.7, width=15.4, height=15.4, rx=3, fill=palette.moon),
            el("path", d=drawing.CRESCENT, fill=palette.sign),
        )
    return join(
        el("circle", r=8.6, fill=palette.sun),
        el("circle", r=2.5, fill=palette.sign),
        el("path", d=drawing.RAYS, stroke=palette.sign, stroke_width=1.1, stroke_linecap="round"),
    )
