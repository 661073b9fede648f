"""A position as one SVG that needs no style sheet and no font."""

from collections import defaultdict
from itertools import groupby, pairwise
from zlib import crc32

from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, MinesTimeline
from lusoria.games.mines.grid import Cell
from lusoria.ui.markup import Markup, el, join

_SIDE, _RIM = 24, 8
_LONGEST_PIXELS, _LARGEST_SCALE = 1200, 2
_SLAB, _CUT, _TILE, _INK = "#a99b7f", "#f7f2e7", "#d6c8ac", "#24201b"
_RED, _GREEN = "#a63a22", "#1e6b5a"

_DIGITS = {
    "1": ("#1f4e8c", "m9 9 3.5-3v12m-3.5 0h7"),
    "2": (_GREEN, "m8.5 9c.5-4 7-4 7 .3c0 2.7-4 5-7 8.7h7.5"),
    "3": (_RED, "m8.5 7.5c3-3 6.8-1.3 6.8 1.3c0 2-1.8 3-3.8 3c5.5 0 5.5 9-3 4.9"),
    "4": ("#5b3a8c", "m14.5 18v-12l-7 8.5h9.5"),
    "5": ("#7a5a00", "m15.5 6h-6l-.5 5.3c9-2.3 8.5 9.7-.5 5.7"),
    "6": ("#0f6577", "m14.5 6c-4 0-6 3.5-6 8.3a3.6 3.6 0 1 0 0-.1"),
    "7": (_INK, "m8 6h8l-5 12"),
    "8": ("#635a4d", "m12 11.5a2.8 2.8 0 1 0-.1 0a3.3 3.3 0 1 0 .2 0"),
}
_POLE = "m8 4h2v13h2.5l1 2h-9l1-2h2.5z"
_CLOTH = "m10 4 9.5 4.5-9.5 4.5z"
_BALL = "m12 7a5 5 0 1 0 .1 0z"
_SPIKES = "m12 4v16m-8-8h16m-13.5-5.5 11 11m0-11-11 11"
_CROSS = "m5 5 14 14m0-14-14 14"
_RING = "m12 6a6 6 0 1 0 .1 0m-.1 5.5v1"


def picture(timeline: MinesTimeline, notes: bytes = b"") -> Markup:
    state = timeline.state
    grid, rows = state.grid, rules.rows(state)
    showing = defaultdict(list)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            showing[symbol].append((x, y))
    won = state.status == "won"
    flags = showing["*"] if won else list(grid.cells(state.flags))
    blasts = list(grid.cells(state.opened & (state.layout or 0))) if state.status == "lost" else []
    mines = sorted({*showing["*"]} - {*flags, *blasts})
    start = [state.start] if state.status == "new" and state.start else []
    width, height = grid.width * _SIDE, grid.height * _SIDE
    outer = width + 2 * _RIM, height + 2 * _RIM
    scale = min(_LARGEST_SCALE, _LONGEST_PIXELS / max(outer))
    return el(
        "svg",
        el("title", f"Minesweeper: {GAME.summary(state)}", ", then a mine" if blasts else ""),
        el("rect", x=-_RIM, y=-_RIM, width=outer[0], height=outer[1], rx=_RIM, fill=_SLAB),
        el("rect", width=width, height=height, fill=_CUT),
        _ground(sorted({*showing["#"], *flags}, key=lambda cell: cell[::-1]), _TILE),
        _ground(blasts, _RED),
        _ground(start, _GREEN),
        _joints(width, height),
        el(
            "g",
            (_stroked(showing[digit], shape, ink, 2.6) for digit, (ink, shape) in _DIGITS.items()),
            _filled(flags, _POLE, _INK),
            _filled(flags, _CLOTH, _GREEN if won else _RED),
            _stroked(showing["F"] if state.is_over else [], _CROSS, _INK),
            (
                (_filled(cells, _BALL, ink), _stroked(cells, _SPIKES, ink))
                for cells, ink in ((mines, _INK), (blasts, _CUT))
            ),
            _stroked(start, _RING, _CUT, 2.4),
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-_RIM} {-_RIM} {outer[0]} {outer[1]}",
        width=round(outer[0] * scale),
        height=round(outer[1] * scale),
        role="img",
    )


def _ground(cells: list[Cell], colour: str) -> Markup | None:
    """`cells`, in reading order, as one rectangle for each run in a row."""
    runs = []
    for _, group in groupby(enumerate(cells), lambda each: (each[1][0] - each[0], each[1][1])):
        run = [cell for _, cell in group]
        (x, y), length = run[0], len(run) * _SIDE
        runs.append(f"M{x * _SIDE} {y * _SIDE}h{length}v{_SIDE}h-{length}z")
    return el("path", d="".join(runs), fill=colour) if runs else None


def _joints(width: int, height: int) -> Markup:
    lines = [f"M{x} 0v{height}" for x in range(_SIDE, width, _SIDE)]
    lines += [f"M0 {y}h{width}" for y in range(_SIDE, height, _SIDE)]
    return el("path", d="".join(lines), stroke="#6b5a38", stroke_opacity=0.25)


def _filled(cells: list[Cell], shape: str, colour: str) -> Markup | None:
    return _stamped(cells, el("path", d=shape, fill=colour))


def _stroked(cells: list[Cell], shape: str, colour: str, width: float = 1.8) -> Markup | None:
    return _stamped(cells, el("path", d=shape, fill="none", stroke=colour, stroke_width=width))


def _stamped(cells: list[Cell], shape: Markup) -> Markup | None:
    """`shape` as the marker of an unseen line through `cells`, at a few bytes for each.

    It is named by its content, so that pictures in one page may share it.
    """
    if not cells:
        return None
    name = f"mines-{crc32(shape.encode()):x}"
    corners = [(x * _SIDE, y * _SIDE) for x, y in (cells[0], *cells, cells[-1])]
    steps = (f"l{x - a} {y - b}" if y - b else f"h{x - a}" for (a, b), (x, y) in pairwise(corners))
    line = "M{} {}".format(*corners[0]) + "".join(steps)
    return join(
        el("marker", shape, id=name, overflow="visible", markerUnits="userSpaceOnUse"),
        el("path", d=line, fill="none", marker_mid=f"url(#{name})"),
    )
