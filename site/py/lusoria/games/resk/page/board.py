"""The map: its tiles, and over them the links that cards have made."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import chain, islice
from string import ascii_uppercase
from typing import Any

from lusoria.games.resk import rules
from lusoria.games.resk.grid import Links, bridges
from lusoria.games.resk.orders import COMMIT
from lusoria.games.resk.page import forecast, tips
from lusoria.games.resk.page.story import holder_name, just_taken, place_name
from lusoria.games.resk.page.ui import Aim, Sight, Strike, Ui
from lusoria.games.resk.picture import shortened
from lusoria.games.resk.state import COLOURS, EMPTY, NEUTRAL, State
from lusoria.ui.markup import Markup, el
from lusoria.ui.view import Board

OWNER_CLASSES = tuple(f"resk-{name.lower()}" for name in (*COLOURS, "neutral", "empty"))
_MOST_BRIDGES_DRAWN = 600
_OFF_THE_MAP = bytes([EMPTY])
_FLAGS = {
    "cut": "cut off",
    "claimed": "yours once the turn ends",
    "fed": "troops committed",
    "reach": "can be chosen",
    "chosen": "chosen",
    "aimed": "target",
    "tipped": "the tip’s tile",
}
"""What a tile may be marked as, and how its label says so."""

OverlayLook = tuple[Links, frozenset[int], tuple[tuple[int, int], ...], Aim, tuple[int, ...], int]


def board(sight: Sight, ui: Ui) -> Board:
    state = sight.state
    is_up = ui.is_persons_turn(state)
    tip = tips.tip(state, ui)
    taken = just_taken(state, sight.story, is_up)
    turn = state.seat if is_up and ui.shares_device(state) else EMPTY
    return _map(state, ui.aim, is_up, taken, tip.tiles if tip else (), ui.strikes, turn)


def plain_map(state: State) -> Markup:
    """The map of a state, with nothing chosen."""
    return _map(state, Aim(), False, (), (), {}, EMPTY).markup()


def _map(
    state: State,
    aim: Aim,
    is_mine_to_play: bool,
    taken: tuple[int, ...],
    tipped: tuple[int, ...],
    strikes: Mapping[int, Strike],
    rim: int,
) -> Board:
    """While a person plans a turn, tiles show what the queue will leave on them."""
    owners, troops, size = state.owners, state.troops, state.size
    if is_mine_to_play and state.queue:
        owners, troops, _ = rules.resolve(state)
    flags: list[tuple[str, ...]] = [()] * len(owners)
    for flag, which in {**_flagged(state, owners, aim, is_mine_to_play), "tipped": tipped}.items():
        for tile in which:
            flags[tile] += (flag,)
    struck = [""] * len(owners)
    for tile, strike in strikes.items():
        struck[tile] = _strike_classes(size, tile, strike)
    above, below = _OFF_THE_MAP * size + owners[:-size], owners[size:] + _OFF_THE_MAP * size
    rows = [owners[at : at + size] for at in range(0, len(owners), size)]
    left = b"".join(_OFF_THE_MAP + row[:-1] for row in rows)
    right = b"".join(row[1:] + _OFF_THE_MAP for row in rows)
    tiles = zip(owners, troops, above, left, right, below, flags, struck, strict=True)
    looks: list[Any] = list(tiles)
    marches = dict.fromkeys(order[1:3] for order in state.queue if order[0] != COMMIT)
    looks.append((state.links, state.cut, tuple(marches), aim._replace(amount=0), taken, rim))
    return Board(("resk", size), looks, partial(_part, size), partial(_frame, size))


def _strike_classes(size: int, tile: int, strike: Strike) -> str:
    side = {-size: "n", -1: "w", 1: "e", size: "s"}.get(strike.source - tile, "afar")
    fight = " is-fought" if strike.is_fight else ""
    return f" is-struck from-{side} by-{COLOURS[strike.seat].lower()}{fight}"


def _flagged(
    state: State, owners: bytes, aim: Aim, is_mine_to_play: bool
) -> dict[str, Sequence[int]]:
    reach: Sequence[int] = ()
    if is_mine_to_play and not aim.card:
        reach = state.open_corners if aim.tile is None else forecast.reach(state, aim.tile)
    return {
        "cut": [tile for tile in state.cut if not state.links[tile]],
        "claimed": [
            *{
                target
                for _, _, target, _ in state.queue
                if state.owners[target] != owners[target] != EMPTY
            }
        ],
        "fed": [*{tile for verb, tile, _, _ in state.queue if verb == COMMIT}],
        "reach": reach,
        "chosen": [] if aim.tile is None else [aim.tile],
        "aimed": [] if aim.target is None else [aim.target],
    }


def _frame(size: int, parts: Sequence[Markup]) -> Markup:
    rows = (el("div", parts[at : at + size], role="row") for at in range(0, size * size, size))
    grid = el("div", rows, role="grid", aria_label="Resk map", class_="resk-grid")
    shape = f"--cols:{size};--rows:{size}"
    edges = (
        el("div", (el("span", label) for label in labels), class_=name, aria_hidden=True)
        for name, labels in (
            ("resk-columns", ascii_uppercase[:size]),
            ("resk-rows", range(1, size + 1)),
        )
    )
    return el("div", edges, grid, parts[-1], class_="board resk-board", style=shape)


def _part(size: int, index: int, look: Any) -> Markup:
    """Tiles are written without `el`: a seek can redraw them all, and `el` is five times slower."""
    if index == size * size:
        return _overlay(size, look)
    owner, troops, above, left, right, below, flags, struck = look
    label, classes = _land(owner, above, left, right, below)
    figure = shortened(troops)
    if owner != EMPTY:
        # Someone who steers by voice says what they see, so the label must hold that too.
        label += f" {troops:,}, shown as {figure}" if troops >= 1000 else f" {troops}"
    for flag in flags:
        classes += f" is-{flag}"
        label += f", {_FLAGS[flag]}"
    if troops > 1:
        classes += f" digits-{min(len(str(troops)), 4)}"
    return Markup(
        f'<div role="gridcell" data-part="{index}" data-cell="{index % size},{index // size}" '
        f'aria-label="{place_name(size, index)}, {label}" class="{classes}{struck}">{figure}</div>'
    )


@cache
def _land(owner: int, *neighbours: int) -> tuple[str, str]:
    """The holder's name, and the classes for it and for its frontiers."""
    sides = zip("nwes", neighbours, strict=True)
    edges = (f" edge-{side}" for side, other in sides if other != owner and owner < NEUTRAL)
    holder = "empty" if owner == EMPTY else holder_name(owner)
    return holder, f"resk-tile {OWNER_CLASSES[owner]}{''.join(edges)}"


def _overlay(size: int, look: OverlayLook) -> Markup:
    links, cut, marches, aim, taken, rim = look
    made = list(islice(bridges(links, cut), _MOST_BRIDGES_DRAWN))
    aimed = [] if aim.tile is None or aim.target is None else [(aim.tile, aim.target)]
    lit = [ends for ends in made if aim.tile in ends] + aimed * bool(aim.card)
    layers = {
        "taken": (f"M{tile % size} {tile // size + 1}h.34l-.34-.34z" for tile in taken),
        "bridges": (_arc(size, ends) for ends in made),
        "piers": (f"M{_point(_anchor(size, tile))}h.01" for tile in sorted({*chain(*made)})),
        "lit": (_arc(size, ends) for ends in lit),
        "marches": (_arrow(size, ends) for ends in marches),
        "aim": (_arrow(size, ends) for ends in aimed * (not aim.card)),
    }
    paths = (el("path", class_=f"resk-{name}", d="".join(d)) for name, d in layers.items())
    return el(
        "svg",
        paths,
        el("path", class_=f"resk-rim {OWNER_CLASSES[rim]}", d=f"M0 0H{size}V{size}H0z"),
        class_="resk-overlay",
        viewBox=f"0 0 {size} {size}",
        aria_hidden=True,
        data_part=size * size,
    )


def _anchor(size: int, tile: int) -> complex:
    """Where a link meets a tile: near a corner, clear of the number."""
    return complex(tile % size + 0.2, tile // size + 0.2)


def _point(at: complex) -> str:
    return f"{at.real:.2f} {at.imag:.2f}"


def _arc(size: int, ends: tuple[int, int]) -> str:
    start, stop = (_anchor(size, tile) for tile in ends)
    bend = (start + stop) / 2 + (stop - start) * 0.12j
    return f"M{_point(start)}Q{_point(bend)} {_point(stop)}"


def _arrow(size: int, ends: tuple[int, int]) -> str:
    """An arrowhead where the march enters its target."""
    start, stop = (complex(tile % size + 0.5, tile // size + 0.5) for tile in ends)
    way = (stop - start) / abs(stop - start)
    tip, base = stop - way * 0.32, stop - way * 0.64
    return f"M{_point(tip)}L{_point(base + way * 0.22j)} {_point(base - way * 0.22j)}Z"
