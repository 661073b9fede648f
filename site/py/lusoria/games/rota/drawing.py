"""The wheel and its pieces as SVG, in a square of 100 units with the hub at the origin."""

from itertools import pairwise

from lusoria.games.rota.rules import HUB, RIM, Side
from lusoria.ui.markup import Markup, el, join

_RADIUS = 34.0
_LEAN = 24.04
"""The radius over the square root of 2: how far across and down a diagonal spot lies."""
_ARC_OVER_CHORD = 1.0824
"""How much further from the hub the middle of a rim groove is than the middle of its chord."""
BOW = 1 - 1 / _ARC_OVER_CHORD
_SOCKET = 8.2
_NUMERALS = 1.35

CENTRE = {
    spot: (across * reach, down * reach)
    for down in (-1, 0, 1)
    for across in (-1, 0, 1)
    for spot, reach in [(HUB + 3 * down + across, _LEAN if across and down else _RADIUS)]
}
SPOKES = "".join(
    f"M{CENTRE[spot][0]} {CENTRE[spot][1]}L{-CENTRE[spot][0]} {-CENTRE[spot][1]}"
    for spot in RIM[:4]
)
HOOP = f"M0 {-_RADIUS}a{_RADIUS} {_RADIUS} 0 1 0 .01 0z"
_PETAL = "M0-12.5Q3.4-20 0-26.5Q-3.4-20 0-12.5V-23"
RAYS = "M0-6v1.7M0 6V4.3M-6 0h1.7M6 0H4.3M-4.2-4.2-3-3M4.2 4.2 3 3M-4.2 4.2-3 3M4.2-4.2 3-3"
CRESCENT = "M1.2-4.6a4.75 4.75 0 1 0 3.4 5.8a3.9 3.9 0 0 1-3.4-5.8z"


def wheel(rim_counts: bool) -> Markup:
    """The stone. Grooves along which a line counts are inlaid, and the others left bare."""
    grooves = SPOKES + HOOP
    return join(
        el("circle", r=49.3, cy=0.6, class_="rota-edge"),
        el("circle", r=49.3, cy=-0.3, class_="rota-stone"),
        el("circle", r=48, cy=-0.3, class_="rota-bevel"),
        el("circle", r=_RADIUS, class_="rota-dish"),
        (
            el("path", d=_PETAL, transform=f"rotate({22.5 + 45 * sector})", class_="rota-petal")
            for sector in range(len(RIM))
        ),
        el("path", d=grooves, transform="translate(0 .45)", class_="rota-groove-lip"),
        el("path", d=grooves, class_="rota-groove"),
        el("path", d=grooves if rim_counts else SPOKES, class_="rota-inlay"),
        (_socket(x, y) for x, y in CENTRE.values()),
    )


def numerals() -> Markup:
    return join(
        el(
            "text",
            spot,
            x=round(x * _NUMERALS, 1),
            y=round(y * _NUMERALS, 1),
            class_="rota-numeral",
        )
        for spot, (x, y) in CENTRE.items()
    )


def piece(side: Side) -> Markup:
    """A round sun for `p` and a square moon for `c`, 20 units across."""
    if side == "p":
        face = el("circle", r=8.6, class_="rota-face")
        sign = join(el("circle", r=2.5, class_="rota-sign"), el("path", d=RAYS, class_="rota-rays"))
    else:
        face = el("rect", x=-7.4, y=-7.4, width=14.8, height=14.8, rx=3.4, class_="rota-face")
        sign = el("path", d=CRESCENT, class_="rota-sign")
    side_wall = el("g", face, transform="translate(0 1.1)", class_="rota-wall")
    outline = el("g", face, transform="translate(0 .5) scale(1.17)", class_="rota-outline")
    return el("g", outline, side_wall, face, sign, class_=f"rota-side-{side}")


def track(*spots: int) -> str:
    """An SVG path along the grooves through neighbouring `spots`."""
    path = "M{} {}".format(*CENTRE[spots[0]])
    for origin, to in pairwise(spots):
        x, y = CENTRE[to]
        if HUB in (origin, to):
            path += f"L{x} {y}"
        else:
            clockwise = RIM[RIM.index(to) - 1] == origin
            path += f"A{_RADIUS} {_RADIUS} 0 0 {int(clockwise)} {x} {y}"
    return path


def halfway(origin: int, to: int) -> tuple[float, float]:
    """The middle of the groove between two neighbours."""
    (x1, y1), (x2, y2) = CENTRE[origin], CENTRE[to]
    bulge = 1 if HUB in (origin, to) else _ARC_OVER_CHORD
    return round((x1 + x2) / 2 * bulge, 2), round((y1 + y2) / 2 * bulge, 2)


def _socket(x: float, y: float) -> Markup:
    return join(
        el("circle", cx=x, cy=round(y + 0.5, 2), r=_SOCKET, class_="rota-socket-lip"),
        el("circle", cx=x, cy=y, r=_SOCKET, class_="rota-socket-wall"),
        el("circle", cx=x, cy=round(y + 0.5, 2), r=_SOCKET - 0.9, class_="rota-socket"),
    )
