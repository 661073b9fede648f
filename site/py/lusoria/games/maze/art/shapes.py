"""A maze as SVG: passages cut into a slab. The page, the editor and the SVG file share it.

The tile at (column, row) is centred on (100 * column, 100 * row). Markup is written as plain
strings here, for speed: nothing but numbers goes into it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lusoria.games.maze.art.plan import DOOR, WALL, portal_name
from lusoria.games.maze.model import OFFSETS, Place, Tile
from lusoria.ui.markup import Content, Markup, el, join

LOOSE_END = -2
"""A portal end with no partner, which only a draft can have."""
HEAT_LEVELS = (0, 0.16, 0.34, 0.52, 0.68, 0.68, 0.84, 0.84, 1)
"""How strongly a tile glows, by its visits."""
_PORTAL_COLOURS = ("ink", "verdigris", "lapis", "terracotta")
_NO_PORTAL = frozenset({WALL, DOOR})
_LANE = 16
_ON_ACCENT = 'fill="var(--on-accent)"'
_ON_COIN = 'fill="var(--maze-coin-ink)"'
_EXIT = (
    '<path d="M-27 29V-3a27 27 0 0 1 54 0V29z" fill="var(--lapis)"></path>'
    '<path d="M0 19V-13M-12-2 0-14 12-2" fill="none" stroke="var(--on-accent)" '
    'stroke-width="7"></path>'
)
_COLLECTION_POINT = (
    '<path d="M-10-21C-31-27-31-5-18-3M10-21C31-27 31-5 18-3" fill="none" '
    'stroke="var(--verdigris)" stroke-width="5"></path>'
    '<path d="M-14-31h28l-5 7v8C29-8 25 14 6 25l6 6h-24l6-6C-25 14-29-8-9-16v-8z" '
    'fill="var(--verdigris)"></path>'
    '<path d="M-14 1l7 6 7-6 7 6 7-6" fill="none" stroke="var(--on-accent)" '
    'stroke-width="3"></path>'
)
_START = (
    '<circle r="23" fill="none" stroke="var(--muted)" stroke-width="5"></circle>'
    '<circle r="8" fill="var(--muted)"></circle>'
)
WALKER = Markup(
    '<circle r="33" cy="5" fill="#000" opacity=".25"></circle>'
    '<circle r="31" fill="var(--terracotta)" stroke="var(--on-accent)" stroke-width="4"></circle>'
    '<path d="M0-19 5-5 19 0 5 5 0 19-5 5-19 0-5-5z" fill="var(--on-accent)"></path>'
)


class Cut(NamedTuple):
    """How a tile is cut. A tile that was only glimpsed through a door has no `sides` yet."""

    place: Place
    sides: tuple[int, ...] = ()
    crowded: int = 0
    """Bit `side` is set where another tile lies against that side's portal end."""


class Contents(NamedTuple):
    """What is drawn on a tile. `tile.reward` is the reward that is still there."""

    place: Place
    tile: Tile
    visits: int = 0
    tag: int | None = None


def slab(
    columns: int,
    rows: int,
    *layers: Content,
    corner: Place = (0, 0),
    **attributes: str | int | bool,
) -> Markup:
    """The layers from the bottom up, with half a tile of margin all round."""
    x, y = (100 * at - 100 for at in corner)
    return el(
        "svg",
        layers,
        viewBox=f"{x} {y} {100 * columns + 100} {100 * rows + 100}",
        stroke_linecap="round",
        stroke_linejoin="round",
        text_anchor="middle",
        font_weight=700,
        **attributes,
    )


def passages(rims: Content, floors: Content) -> Markup:
    return join(
        el("g", rims, fill="none", stroke_width=76),
        el("g", floors, class_="maze-floors", fill="none", stroke_width=66),
    )


def rim(cuts: Sequence[Cut | None]) -> Markup:
    """The shadowed edge of the passages, and the faint outline of what was only glimpsed."""
    glimpsed = "".join(_dot(cut.place) for cut in cuts if cut and not cut.sides)
    return Markup(
        _stroke(glimpsed, 'stroke="var(--maze-glimpse)" stroke-width="72"')
        + _stroke(_cut_path(cuts), 'stroke="var(--maze-rim)"')
    )


def floor(cuts: Sequence[Cut | None]) -> Markup:
    return Markup(_stroke(_cut_path(cuts), 'stroke="var(--maze-floor)" transform="translate(1 3)"'))


def portals(cuts: Sequence[Cut | None], are_buttons: bool = False) -> Markup:
    """A lettered stud at each portal end. The two ends of a portal share letter and colour."""
    studs = (
        _stud(cut, side, pair, are_buttons)
        for cut in cuts
        if cut and cut.sides and not _NO_PORTAL.issuperset(cut.sides)
        for side, pair in enumerate(cut.sides)
        if pair not in _NO_PORTAL
    )
    return Markup("".join(studs))


def marks(contents: Sequence[Contents | None], heat: bool) -> Markup:
    """Rewards, landmarks and tags, over either footprints or the heat map."""
    under, prints, coins, values, over = [], [], [], [], []
    for place, tile, visits, tag in filter(None, contents):
        x, y = 100 * place[0], 100 * place[1]
        is_landmark = tile.is_start or tile.collects or tile.is_exit
        if visits and heat:
            under.append(_glow(x, y, visits, counted=not is_landmark))
        elif visits and not is_landmark:
            prints.append(_dot(place))
        if is_landmark:
            over.append(f'<g transform="translate({x} {y})">{_landmark(tile)}</g>')
        elif tile.reward:
            coins.append(_dot(place))
            values.append(_label(x, y, _short(tile.reward), 22, ink=""))
        if tag is not None:
            over.append(_tag(x, y, tag))
    under += (
        _stroke("".join(prints), 'stroke="var(--maze-trail)" stroke-width="14"'),
        _stroke("".join(coins), 'stroke="var(--maze-coin-rim)" stroke-width="44"'),
        _stroke("".join(coins), 'stroke="var(--maze-coin)" stroke-width="38"'),
        f"<g {_ON_COIN}>{''.join(values)}</g>" if values else "",
    )
    return Markup("".join(under + over))


def dots(places: Iterable[Place], look: str) -> Markup:
    """A style sheet gives the class `look` their size, shape and colour."""
    path = "".join([f"M{100 * column} {100 * row}h.1" for column, row in places])
    return Markup(_stroke(path, f'class="{look}"'))


def threads(legs: Iterable[tuple[Place, Place]]) -> Markup:
    """Dotted lines from tile to tile."""
    path = "".join(f"M{100 * a} {100 * b}L{100 * c} {100 * d}" for (a, b), (c, d) in legs)
    return Markup(_stroke(path, 'stroke="var(--ink)" stroke-width="5" stroke-dasharray="0 14"'))


def trail(steps: Iterable[tuple[Place, int, Place]]) -> Markup:
    """A line along (from, direction, to). It keeps right, so a way out and back shows twice."""
    path, before = [], None
    for (column, row), direction, end in steps:
        x, y = 100 * column, 100 * row
        across, down = OFFSETS[direction]
        lane_x, lane_y = -_LANE * down, _LANE * across
        if before is None:
            path.append(f"M{x + lane_x} {y + lane_y}")
        else:
            turn_x, turn_y = before[0] * 40, before[1] * 40
            if before != (-across, -down):
                turn_x, turn_y = lane_x or -_LANE * before[1], lane_y or _LANE * before[0]
            leave = f"{x + 25 * across + lane_x} {y + 25 * down + lane_y}"
            path.append(f"Q{x + turn_x} {y + turn_y} {leave}")
        if end != (column + across, row + down):
            entry = f"{100 * end[0] - 50 * across + lane_x} {100 * end[1] - 50 * down + lane_y}"
            path.append(f"l{25 * across} {25 * down}M{entry}")
        path.append(f"L{100 * end[0] - 25 * across + lane_x} {100 * end[1] - 25 * down + lane_y}")
        before = across, down
    return Markup(_stroke("".join(path), 'fill="none" stroke="var(--lapis)" stroke-width="7"'))


def _stroke(path: str, attributes: str) -> str:
    return f'<path d="{path}" {attributes}></path>' if path else ""


def _dot(place: Place) -> str:
    return f"M{100 * place[0]} {100 * place[1]}h.1"


def _cut_path(cuts: Sequence[Cut | None]) -> str:
    """Each tile is cut to its own edge, so a door is whole once either side of it is known."""
    path = []
    for cut in cuts:
        if cut and cut.sides:
            (column, row), sides, crowded = cut
            left, across, up, down = _arms(sides, crowded)
            x, y = 100 * column, 100 * row
            path.append(f"M{x - left} {y}{across}")
            if down:
                path.append(f"M{x} {y - up}{down}")
    return "".join(path)


@lru_cache(maxsize=256)
def _arms(sides: tuple[int, ...], crowded: int) -> tuple[int, str, int, str]:
    """How far left of a tile's middle its cut starts, the stroke across, and likewise downward."""
    up, right, down, left = (
        0 if shown == WALL or crowded >> side & 1 else 50 for side, shown in enumerate(sides)
    )
    return left, f"h{left + right or 0.1}", up, f"v{up + down}" if up or down else ""


def _stud(cut: Cut, side: int, pair: int, is_button: bool) -> str:
    reach, radius = (34, 16) if cut.crowded >> side & 1 else (58, 22)
    x, y = (100 * at + reach * way for at, way in zip(cut.place, OFFSETS[side], strict=True))
    colour = "muted" if pair == LOOSE_END else _PORTAL_COLOURS[(pair - 1) % len(_PORTAL_COLOURS)]
    name = "?" if pair == LOOSE_END else portal_name(pair)
    diamond = f"M{x - radius} {y}l{radius} {-radius} {radius} {radius} {-radius} {radius}z"
    column, row = cut.place
    act = f' class="maze-portal" data-act="portal" data-value="{column},{row},{side}"'
    return (
        f"<g{act * is_button}>"
        f'<path d="{diamond}" fill="var(--{colour})" stroke="var(--{colour})" '
        'stroke-width="8"></path>'
        f"{_label(x, y, name, radius + 3, _ON_ACCENT)}</g>"
    )


def _landmark(tile: Tile) -> str:
    roles = (_START, tile.is_start), (_COLLECTION_POINT, tile.collects), (_EXIT, tile.is_exit)
    signs = [sign for sign, present in roles if present][-2:]
    if len(signs) == 2:
        signs = [
            f'<g transform="translate({across} 2)scale(.6)">{sign}</g>'
            for across, sign in zip((-17, 17), signs, strict=True)
        ]
    if tile.reward:
        signs.append(
            '<circle cx="26" cy="24" r="16" fill="var(--maze-coin)" stroke="var(--maze-coin-rim)" '
            f'stroke-width="3"></circle>{_label(26, 24, _short(tile.reward), 18)}'
        )
    return "".join(signs)


def _glow(x: int, y: int, visits: int, counted: bool) -> str:
    strength = HEAT_LEVELS[min(visits, len(HEAT_LEVELS) - 1)]
    ink = _ON_ACCENT if strength > 0.6 else 'fill="var(--ink)"'
    return (
        f'<circle cx="{x + 1}" cy="{y + 3}" r="28" '
        f'fill="var(--terracotta)" opacity="{strength}"></circle>'
    ) + (_label(x + 1, y + 3, _short(visits), 28, ink) if counted else "")


def _tag(x: int, y: int, tag: int) -> str:
    text = str(tag) if tag < 10_000 else f"…{tag % 1000:03}"
    return f'<path d="M{x - 46} {y - 48}h42l11 13-11 13h-42z" fill="var(--ink)"></path>' + _label(
        x - 23, y - 35, text, 22, 'fill="var(--ground)"'
    )


def _label(x: int, y: int, text: str, size: int, ink: str = _ON_COIN) -> str:
    size = size * 5 // max(5, 2 * len(text))
    return f'<text x="{x}" y="{y + size * 36 // 100}" font-size="{size}" {ink}>{text}</text>'


def _short(number: int) -> str:
    """
    >>> _short(999), _short(25_400), _short(2**31 - 1)
    ('999', '25k', '2G')
    """
    thousands = (len(str(number)) - 1) // 3
    return f"{number // 1000**thousands}{' kMGT'[thousands]}".rstrip()


def cuts_of(places: Sequence[Place], sides: Iterable[tuple[int, ...]]) -> list[Cut]:
    """Every tile, fully known."""
    taken = set(places)
    cuts = []
    for place, shown in zip(places, sides, strict=True):
        crowded = 0
        if max(shown) > DOOR:
            for side, (across, down) in enumerate(OFFSETS):
                if shown[side] > DOOR and (place[0] + across, place[1] + down) in taken:
                    crowded |= 1 << side
        cuts.append(Cut(place, shown, crowded))
    return cuts
