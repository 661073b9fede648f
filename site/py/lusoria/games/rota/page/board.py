"""The board: a drawn wheel, nine cells laid over it, six pieces and the coach's badges."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from lusoria.games.rota import drawing, wording
from lusoria.games.rota.page.ui import (
    Sight,
    Ui,
    destinations,
    may_move,
    movable,
    moved_pieces,
    names,
)
from lusoria.games.rota.rules import EMPTY, HAND, HUB, PIECES, SPOTS, Line, Move, Rules, Side
from lusoria.games.rota.solver import Evaluation
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.ui.view import Board

_FIRST_PIECE = len(SPOTS)
_TRACES = _FIRST_PIECE + 2 * PIECES
_HAND_Y = 52.5
_HAND_X = (25.5, 35.0, 44.5)
_BADGES = {
    1: ("win", "M0-5.9 5.8 3.9H-5.8z", 1.0),
    0: ("draw", "M0-4.2a4.2 4.2 0 1 0 .01 0z", 0.0),
    -1: ("loss", "M0 5.9 5.8-3.9H-5.8z", -0.9),
}


class _Cell(NamedTuple):
    held: str
    label: str
    selected: bool
    target: bool
    movable: bool
    open: bool


class _Piece(NamedTuple):
    spot: int
    lifted: bool
    carried: bool
    arrived_by: Move | None
    winning: bool


class _Traces(NamedTuple):
    left: int
    line: Line | None


class _Advice(NamedTuple):
    worths: tuple[tuple[Move, Evaluation], ...]
    selected: int
    mistake: Move | None


def board(sight: Sight, ui: Ui) -> Board:
    state = sight.state
    position = state.position
    line = position.line(position.winner) if position.winner else None
    targets = destinations(state, ui.selected) if ui.selected else ()
    left, to = state.last or (HAND, None)
    pieces = [
        _Piece(spot, lifted, lifted and ui.carried, arrival, spot in (line or ()))
        for spot in moved_pieces(ui.pieces, position)
        for lifted, arrival in [(HAND != spot == ui.selected, state.last if spot == to else None)]
    ]
    mistake = next((each.move for each in ui.mistakes if each.cursor == sight.cursor), None)
    looks = [
        *_cells(sight, ui, targets, line or ()),
        *pieces,
        _Traces(left, line),
        _Advice(tuple(sight.worths.items()), ui.selected, mistake),
    ]
    return Board(position.rules, looks, _part, partial(_frame, position.rules))


def badge(worth: Evaluation) -> Markup:
    """A win points up, a loss points down and a draw is round. The figure counts moves."""
    kind, outline, drop = _BADGES[worth.value]
    figure = el("text", worth.moves or "=", y=drop)
    return el("g", el("path", d=outline), figure, class_=f"rota-badge rota-{kind}")


def _cells(sight: Sight, ui: Ui, targets: Sequence[int], line: Sequence[int]) -> list[_Cell]:
    state = sight.state
    position = state.position
    can_slide = movable(state, ui)
    placing = may_move(state, ui) and position.in_hand(position.turn) > 0
    owners = {side: wording.pieces_of(name) for side, name in names(state, ui).items()}
    cells = []
    for spot, held in enumerate(position.board, 1):
        worth = sight.worths.get(Move(ui.selected, spot))
        words = (
            "Hub, spot 5" if spot == HUB else f"Spot {spot}",
            "empty" if held == EMPTY else owners["p" if held == "p" else "c"],
            "can slide here" if spot in targets else "",
            wording.worth(worth.value, worth.moves) if worth else "",
            "last move" if state.last and state.last.to == spot else "",
            "in the winning line" if spot in line else "",
        )
        label, is_open = ", ".join(filter(None, words)), placing and held == EMPTY
        cells.append(
            _Cell(held, label, spot == ui.selected, spot in targets, spot in can_slide, is_open)
        )
    return cells


def _frame(rules: Rules, parts: Sequence[Markup]) -> Markup:
    rows = (el("div", parts[at : at + 3], role="row") for at in range(0, _FIRST_PIECE, 3))
    return el(
        "div",
        _layer(drawing.wheel(rules == "rim"), drawing.numerals()),
        parts[_TRACES],
        el("div", rows, role="grid", aria_label="The wheel", class_="rota-grid"),
        parts[_FIRST_PIECE:_TRACES],
        parts[_TRACES + 1],
        el("p", wording.RULES[rules], class_="rota-caption") if rules == "hub" else NOTHING,
        class_="board rota-board",
        style="--cols:3;--rows:3.27",
    )


def _part(index: int, look: Any) -> Markup:
    if isinstance(look, _Cell):
        return _cell(index, look)
    if isinstance(look, _Piece):
        return _piece(index, look)
    drawn = _traces(look) if isinstance(look, _Traces) else _advice(look)
    return el("div", _layer(drawn), data_part=index, class_="rota-overlay")


def _cell(index: int, cell: _Cell) -> Markup:
    spot = index + 1
    return el(
        "div",
        role="gridcell",
        tabindex=0 if spot == HUB else -1,
        class_=classes("rota-spot", rota_target=cell.target, rota_open=cell.open),
        style=_at(*drawing.CENTRE[spot]),
        aria_label=cell.label,
        aria_selected=cell.selected,
        data_part=index,
        data_cell=spot,
        data_state=cell.held,
        data_drag=cell.movable,
    )


def _piece(index: int, piece: _Piece) -> Markup:
    is_moon, number = divmod(index - _FIRST_PIECE, PIECES)
    side: Side = "c" if is_moon else "p"
    in_hand = piece.spot == HAND
    rest = (_HAND_X[number] * (1 if is_moon else -1), _HAND_Y)
    return el(
        "div",
        el("svg", drawing.piece(side), viewBox="-10 -10 20 20", aria_hidden=True),
        class_=classes(
            "rota-piece",
            rota_in_hand=in_hand,
            rota_lifted=piece.lifted,
            rota_last=piece.arrived_by is not None,
            rota_winning=piece.winning,
        ),
        style=_at(*(rest if in_hand else drawing.CENTRE[piece.spot])) + _bow(piece.arrived_by),
        data_part=index,
        data_carried=piece.carried,
    )


def _bow(move: Move | None) -> str:
    """How far a slide on the rim swings out from a straight line, so as to keep to its groove."""
    if move is None or move.origin == HAND or HUB in move:
        return ""
    x, y = drawing.halfway(*move)
    return f";--bow-x:{x * drawing.BOW:.2f};--bow-y:{y * drawing.BOW:.2f}"


def _traces(traces: _Traces) -> Markup:
    if traces.line:
        return el("path", d=drawing.track(*traces.line), class_="rota-line")
    if traces.left == HAND:
        return NOTHING
    x, y = drawing.CENTRE[traces.left]
    return el("circle", cx=x, cy=y, r=5, class_="rota-left")


def _advice(advice: _Advice) -> Markup:
    badges = (
        el(
            "g",
            badge(worth),
            transform=_over(move),
            class_=classes(rota_aside=advice.selected not in (HAND, move.origin)) or None,
        )
        for move, worth in advice.worths
    )
    if advice.mistake is None or advice.worths:
        return join(badges)
    cross = join(el("circle", r=4.2), el("path", d="M-1.7-1.7 1.7 1.7M1.7-1.7-1.7 1.7"))
    return el("g", cross, transform=_over(advice.mistake), class_="rota-mistake")


def _over(move: Move) -> str:
    """A placement is marked on its spot, and a slide on its groove."""
    if move.origin == HAND:
        return f"translate{drawing.CENTRE[move.to]} scale(1.15)"
    return f"translate{drawing.halfway(*move)} scale(.9)"


def _layer(*content: Markup) -> Markup:
    return el("svg", content, viewBox="-50 -50 100 100", class_="rota-layer", aria_hidden=True)


def _at(x: float, y: float) -> str:
    return f"--x:{x};--y:{y}"
