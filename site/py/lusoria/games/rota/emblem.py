"""ROTA's picture on the front page."""

from lusoria.ui.markup import Markup, el, join

_SPOTS = ((0, 0), (0, -34), (24, -24), (34, 0), (24, 24), (0, 34), (-24, 24), (-34, 0), (-24, -24))
_GROOVES = "M0-34V34M-34 0H34M-24-24 24 24M24-24-24 24M0-34a34 34 0 1 0 .01 0z"
_RAYS = "M0-6v1.7M0 6V4.3M-6 0h1.7M6 0H4.3M-4.2-4.2-3-3M4.2 4.2 3 3M-4.2 4.2-3 3M4.2-4.2 3-3"
_CRESCENT = "M1.2-4.6a4.75 4.75 0 1 0 3.4 5.8a3.9 3.9 0 0 1-3.4-5.8z"
_SUN = join(
    el("circle", r=8.6, fill="var(--terracotta)"),
    el("circle", r=2.5, fill="var(--on-accent)"),
    el("path", d=_RAYS, stroke="var(--on-accent)", stroke_width=1.1, stroke_linecap="round"),
)
_MOON = join(
    el("rect", x=-7.7, y=-7.7, width=15.4, height=15.4, rx=3, fill="var(--lapis)"),
    el("path", d=_CRESCENT, fill="var(--on-accent)"),
)
_PIECES = ((_SUN, 0), (_SUN, 2), (_SUN, 7), (_MOON, 3), (_MOON, 6), (_MOON, 8))

EMBLEM: Markup = el(
    "svg",
    el(
        "g",
        el("circle", r=48, cy=1.5, fill="var(--stone-dark)"),
        el("circle", r=48, fill="var(--stone-light)"),
        el("path", d=_GROOVES, fill="none", stroke="var(--stone-dark)", stroke_width=3.4),
        el("path", d=_GROOVES, fill="none", stroke="#ecc353", stroke_width=1.2),
        (el("circle", cx=x, cy=y, r=7, fill="var(--stone-dark)") for x, y in _SPOTS),
        (el("g", piece, transform=f"translate{_SPOTS[spot]}") for piece, spot in _PIECES),
        transform="translate(80 49.5) scale(.94)",
    ),
    viewBox="0 0 160 100",
    aria_hidden=True,
)
