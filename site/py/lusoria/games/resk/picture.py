"""A position as one SVG that needs no style sheet."""

from collections.abc import Iterator
from itertools import groupby, islice

from lusoria.core.timeline import Timeline
from lusoria.games.resk.game import GAME
from lusoria.games.resk.grid import bridges
from lusoria.games.resk.orders import Move
from lusoria.games.resk.state import EMPTY, NEUTRAL, Setup, State
from lusoria.ui.markup import Markup, el

_PIXELS = 640
_TILE, _RIM = 10, 3
_MOST_FIGURES = 169
_MOST_BRIDGES = 60
_STONE, _LAND, _INK = "#d8ccb4", "#f7f2e7", "#24201b"
_ARMIES = (
    ("#eba48f", "#a63a22"),
    ("#9bb8e3", "#1f4e8c"),
    ("#93cbb9", "#1e6b5a"),
    ("#f3d67e", "#7a5a00"),
    ("#c4bdb1", "#635a4d"),
)
"""The land and the border of each seat, then of the neutrals."""


def picture(timeline: Timeline[Setup, State, Move], notes: bytes = b"") -> Markup:
    state = timeline.state
    side = state.size * _TILE
    whole = side + 2 * _RIM
    lines = "".join(f"M0 {at}h{side}M{at} 0v{side}" for at in range(_TILE, side, _TILE))
    owners = sorted(set(state.owners) - {EMPTY})
    return el(
        "svg",
        el("title", f"Resk. {GAME.summary(state)}."),
        el("rect", x=-_RIM, y=-_RIM, width=whole, height=whole, rx=_RIM, fill=_STONE),
        el("rect", width=side, height=side, fill=_LAND),
        (el("path", d="".join(_land(state, owner)), fill=_ARMIES[owner][0]) for owner in owners),
        el("path", d=lines, stroke=_INK, stroke_opacity=0.12, stroke_width=0.3),
        (
            el("path", d="".join(_border(state, owner)), stroke=_ARMIES[owner][1], stroke_width=0.7)
            for owner in owners
            if owner != NEUTRAL
        ),
        el("path", d="".join(_cards(state)), stroke=_INK, stroke_width=0.5, stroke_opacity=0.4),
        el("g", _figures(state), fill=_INK, font_size=5, font_weight=600, text_anchor="middle"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-_RIM} {-_RIM} {whole} {whole}",
        width=_PIXELS,
        height=_PIXELS,
        fill="none",
        font_family="system-ui, sans-serif",
    )


def shortened(troops: int) -> str:
    """At most four characters, never rounded up.

    >>> [shortened(troops) for troops in (0, 999, 1_290, 12_900, 129_900, 1_290_000)]
    ['', '999', '1.2k', '12k', '129k', '1.2M']
    """
    for size, letter in ((10**9, "G"), (10**6, "M"), (1000, "k")):
        if troops >= size:
            whole, tenths = divmod(troops * 10 // size, 10)
            return f"{whole}.{tenths}{letter}" if whole < 10 else f"{whole}{letter}"
    return str(troops or "")


def _corner(state: State, tile: int) -> tuple[int, int]:
    row, column = divmod(tile, state.size)
    return column * _TILE, row * _TILE


def _land(state: State, owner: int) -> Iterator[str]:
    """One box for each run of tiles in a row."""
    size, owners = state.size, state.owners
    for (_, holder), run in groupby(range(len(owners)), lambda tile: (tile // size, owners[tile])):
        if holder == owner:
            tiles = list(run)
            x, y = _corner(state, tiles[0])
            yield f"M{x} {y}h{_TILE * len(tiles)}v{_TILE}H{x}z"


def _border(state: State, owner: int) -> Iterator[str]:
    """The outline of an army's land, drawn just inside it so that two fronts both show."""
    held = {_corner(state, tile) for tile in state.territory(owner)}
    near, far = 0.35, _TILE - 0.35
    for x, y in sorted(held):
        for step, inset in ((-_TILE, near), (_TILE, far)):
            if (x, y + step) not in held:
                yield f"M{x} {y + inset:g}h{_TILE}"
            if (x + step, y) not in held:
                yield f"M{x + inset:g} {y}v{_TILE}"


def _cards(state: State) -> Iterator[str]:
    """A frame in each tile that is cut off, and a line for each link that a card made."""
    for x, y in (_corner(state, tile) for tile in sorted(state.cut) if not state.links[tile]):
        yield f"M{x + 1} {y + 1}h{_TILE - 2}v{_TILE - 2}h{2 - _TILE}z"
    for ends in islice(bridges(state.links, state.cut), _MOST_BRIDGES):
        yield "M" + " ".join(str(at + 2) for tile in ends for at in _corner(state, tile))


def _figures(state: State) -> Iterator[Markup]:
    """The troops on every tile or, where that would be a blur, the largest stacks."""
    troops = state.troops
    least = sorted(troops)[-_MOST_FIGURES - 1] if len(troops) > _MOST_FIGURES else 0
    for tile, count in enumerate(troops):
        if count > least:
            x, y = _corner(state, tile)
            figure, middle = shortened(count), _TILE // 2
            size = 3.6 if len(figure) > 2 else None
            yield el("text", figure, x=x + middle, y=y + middle + 1.7, font_size=size)
