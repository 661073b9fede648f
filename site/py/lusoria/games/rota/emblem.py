"""ROTA's picture on the front page."""

from lusoria.games.rota.picture import Palette, wheel
from lusoria.games.rota.rules import Position
from lusoria.ui.markup import Markup, el

_THEME = ("stone-light", "stone-dark", "terracotta", "lapis", "on-accent")

EMBLEM: Markup = el(
    "svg",
    el(
        "g",
        wheel(Position("c-pppcc--"), Palette(*(f"var(--{name})" for name in _THEME))),
        transform="translate(80 49.5) scale(.94)",
    ),
    viewBox="0 0 160 100",
    aria_hidden=True,
)
