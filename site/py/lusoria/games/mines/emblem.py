"""Minesweeper's picture on the front page: a corner of a game, cut into a slab."""

from lusoria.ui.markup import Markup, el

_ROWS = ("001F####", "0012####", "11012F##", "F1001221")
_INKS = {"1": "lapis", "2": "verdigris"}
_SIDE, _LEFT, _TOP = 17, 12, 16


def _cell(x: int, y: int, symbol: str) -> Markup:
    def tile(top: float, height: float, colour: str) -> Markup:
        return el("rect", x=0.5, y=top, width=16, height=height, rx=2, fill=f"var(--{colour})")

    if symbol in "#F":
        shapes = [tile(0.5, 16, "stone-light"), tile(2, 14.5, "stone")]
    else:
        shapes = [tile(0.5, 16, "cut")]
    if symbol == "F":
        shapes.append(el("path", d="M6.2 2.6 13 5.6 6.2 8.6z", fill="var(--terracotta)"))
        shapes.append(el("path", d="M5.2 2.4h1.3v9h2.3v1.3H3.4v-1.3h1.8z", fill="var(--ink)"))
    elif symbol in _INKS:
        style = f"font:700 12px system-ui,sans-serif;fill:var(--{_INKS[symbol]})"
        shapes.append(el("text", symbol, x=8.5, y=12.8, text_anchor="middle", style=style))
    return el("g", shapes, transform=f"translate({_LEFT + x * _SIDE} {_TOP + y * _SIDE})")


EMBLEM = el(
    "svg",
    el("rect", x=7, y=11, width=146, height=78, rx=6, fill="var(--stone-dark)"),
    (_cell(x, y, symbol) for y, row in enumerate(_ROWS) for x, symbol in enumerate(row)),
    viewBox="0 0 160 100",
    aria_hidden=True,
)
