"""A screenshot beside the board that was read from it, or alone until there is one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.analysis import view as analysis
from lusoria.games.mines.page.analysis.screenshot.shot import Shot
from lusoria.games.mines.page.analysis.ui import ShotAction, Ui
from lusoria.games.mines.screenshot.sighting import ENDINGS, NO_BOARD, Box, Sighting, status
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.view import Board, View
from lusoria.ui.widgets import button, field, form

Rings = tuple[tuple[Cell, str], ...]
_CORNERS = button("Mark the corners", ShotAction.CORNERS, icon=icons.FIT)
_BY_HAND = button("Enter by hand", ShotAction.DROP, icon=icons.PENCIL)
_STAGE_SHAPES = {True: 0.85, False: 1.35}
"""About how much wider than high the room for the board is, upright and not."""


def view(canvas: Canvas, ui: Ui, shot: Shot) -> View:
    if shot.progress is not None:
        bar = el("progress", value=f"{shot.progress:.2f}", aria_label="Reading")
        return _alone(shot, join(el("p", "Reading the board…"), bar), _BY_HAND)
    if shot.corners is not None:
        return _alone(shot, _marking(shot), button("Cancel", ShotAction.CORNERS, icon=icons.CLOSE))
    if not shot.sighting:
        controls = join(_CORNERS, _BY_HAND, analysis.picker("Another"))
        return _alone(shot, el("p", el("strong", NO_BOARD)), controls)
    if not (sighting := shot.sighting_of(canvas)):
        return analysis.view(canvas, ui)
    # A mine that the player paints ends no game.
    is_painted = canvas.count("*") and not sighting.canvas.count("*")
    if ending := None if is_painted else ENDINGS.get(status(canvas)):
        ui = replace(ui, found=None, advice=None)
    plain = analysis.view(canvas, ui)
    return plain._replace(
        board=_beside(plain.board, shot, sighting, _rings(canvas, ui), ui.upright),
        message=el("p", el("strong", ending)) if ending and not canvas.unsure else plain.message,
        menu=join(plain.menu, _CORNERS),
    )


def _rings(canvas: Canvas, ui: Ui) -> Rings:
    rings = []
    if ui.advice and ui.advice.cell:
        rings.append((ui.advice.cell, "safe" if ui.advice.safe else "best"))
    if cell := ui.inspected or ui.asked(canvas):
        rings.append((cell, "asked"))
    return tuple(rings)


def _beside(board: Board, shot: Shot, sighting: Sighting, rings: Rings, upright: bool) -> Board:
    """The picture is one more part, cropped to its board and drawn at the same size."""
    (width, height), last = sighting.canvas.size, len(board.looks)
    is_stacked = width / height > _STAGE_SHAPES[upright]

    def part(index: int, look: Any) -> Markup:
        if index < last:
            return board.part(index, look)
        left, top, right, bottom = sighting.box
        across, down = (right - left) / width, (bottom - top) / height
        drawn = (
            _rectangle(
                (left + x * across, top + y * down, left + (x + 1) * across, top + (y + 1) * down),
                kind,
            )
            for (x, y), kind in look
        )
        return _picture(shot, sighting.box, drawn, data_part=last, preserveAspectRatio="none")

    def frame(parts: Sequence[Markup]) -> Markup:
        columns, rows = (width, 2 * height) if is_stacked else (2 * width, height)
        return el(
            "div",
            parts[-1],
            board.frame(parts[:-1]),
            class_="board mines-pair" + " mines-stacked" * is_stacked,
            style=f"--cols:{columns};--rows:{rows};--across:{width};--down:{height}",
        )

    return Board(
        (board.shape, shot.address, sighting.box, is_stacked), [*board.looks, rings], part, frame
    )


def _alone(shot: Shot, message: Markup, controls: Markup) -> View:
    _, width, height = shot.pixels
    is_marking = shot.corners is not None

    def part(index: int, look: object) -> Markup:
        act = ShotAction.CORNER if is_marking else None
        lines = _marks(shot) if is_marking else NOTHING
        return _picture(shot, (0, 0, width, height), lines, data_part=0, data_point=act)

    def frame(parts: Sequence[Markup]) -> Markup:
        style = f"--cols:{width};--rows:{height}"
        return el("div", parts, class_="board mines-shot", style=style)

    board = Board((shot.address, is_marking), [(shot.corners, shot.size)], part, frame)
    return View(board, message=message, controls=controls, layout="analysis")


def _marking(shot: Shot) -> Markup:
    if not shot.marked_box:
        which = "the opposite corner" if shot.corners else "a corner"
        return el("p", f"Tap {which} of the board, at the outer edge of its cells.")
    sizes = (
        field(
            {"columns": "Across", "rows": "Down"}[name],
            name,
            count,
            inputmode="numeric",
            data_act=ShotAction.LINES,
        )
        for name, count in zip(("columns", "rows"), shot.size, strict=True)
    )
    asked = el("div", form(ShotAction.REREAD, sizes, submit="Read"), class_="mines-question")
    return join(el("p", "Make the lines fit the cells. A tap moves the nearer corner."), asked)


def _marks(shot: Shot) -> Markup:
    dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in shot.corners or ())
    lines = ""
    if box := shot.marked_box:
        (left, top, right, bottom), (columns, rows) = box, shot.size
        for x in range(columns + 1):
            lines += f"M{left + (right - left) * x / (columns or 1):.1f} {top:.1f}V{bottom:.1f}"
        for y in range(rows + 1):
            lines += f"M{left:.1f} {top + (bottom - top) * y / (rows or 1):.1f}H{right:.1f}"
    return join(el("path", d=lines, class_="mines-lines"), el("path", d=dots, class_="mines-dots"))


def _rectangle(box: Box, kind: str) -> Markup:
    return el("path", d="M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}z".format(*box), data_ring=kind)


def _picture(shot: Shot, box: Box, over: Content, **attributes: str | int | None) -> Markup:
    left, top, right, bottom = box
    _, width, height = shot.pixels
    return el(
        "svg",
        el("image", href=shot.address, width=width, height=height),
        over,
        viewBox=f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}",
        role="img",
        aria_label="Your screenshot",
        **attributes,
    )
