"""The front page's picture: four armies meeting on the map."""

from lusoria.ui.markup import Markup, el

_MAP = (
    "RRRRRRR..BBBBBB",
    "RRRRRR1.2BBBBBB",
    "RRRRRRR..BBBBBB",
    "RRRRR..n..BBBBB",
    "RR.......YY.BBB",
    "GGG3G.n.YYYYY..",
    "GGGGGG..4YYYYYY",
    "GGGGGGG.YYYYYYY",
    "GGGGGGG..YYYYYY",
)
_ARMIES = {"R1": "terracotta", "B2": "lapis", "G3": "verdigris", "Y4": "gold"}
_STACKS = {"1": "42", "2": "17", "3": "9", "4": "25"}


def _corners(letters: str) -> list[tuple[int, int]]:
    return [
        (5 + 10 * column, 5 + 10 * row)
        for row, line in enumerate(_MAP)
        for column, letter in enumerate(line)
        if letter in letters
    ]


def _tiles(letters: str, colour: str, opacity: float = 1) -> Markup:
    squares = "".join(f"M{x}.4 {y}.4h9.2v9.2h-9.2z" for x, y in _corners(letters))
    return el("path", d=squares, style=f"fill:var(--{colour})", opacity=opacity)


def _army(letters: str, colour: str) -> list[Markup]:
    land, stack = letters[0], letters[1]
    [(x, y)] = _corners(stack)
    lettering = "fill:var(--on-accent);font-size:5.5px;font-weight:700;text-anchor:middle"
    return [
        _tiles(land, colour, 0.5),
        _tiles(stack, "ochre" if colour == "gold" else colour),
        el("text", _STACKS[stack], x=x + 5, y=y + 7, style=lettering),
    ]


EMBLEM = el(
    "svg",
    _tiles(".n", "stone-light"),
    _tiles("".join(_ARMIES), "cut"),
    (el("circle", cx=x + 5, cy=y + 5, r=3.4, style="fill:var(--muted)") for x, y in _corners("n")),
    (_army(letters, colour) for letters, colour in _ARMIES.items()),
    viewBox="0 0 160 100",
    aria_hidden=True,
)
