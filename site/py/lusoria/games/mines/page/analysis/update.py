"""What painting, keys and buttons do on the analysis board."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import assert_never

from lusoria.core.text import counted, whole_number
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.page.analysis import jobs, words
from lusoria.games.mines.page.analysis.ui import BRUSHES, FIRST_BRUSH, Action, AnalysisEdit
from lusoria.games.mines.page.board import cell_named, cell_selector
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.rules import LEVELS, MOST_SIDE
from lusoria.ui.effects import Ask, Focus, Keep, Say, Show
from lusoria.ui.events import Act, Answer, Edited, Event, Failed, Gesture, Key, Opened, Turned

_KEY_BRUSHES = {
    **{symbol: symbol for symbol in "#*012345678"},
    "f": "F",
    "m": "*",
    "c": "#",
    "Backspace": "#",
    "Delete": "#",
}
_KEY_STEPS = {"+": 1, "=": 1, "-": -1}
KEYS = ("n", "l", "h", *_KEY_BRUSHES, *_KEY_STEPS)


def update(edit: AnalysisEdit, event: Event) -> None:
    match event:
        case Opened() if not edit.doc.is_blank:
            edit.do(Keep())
            survey(edit)
        case Edited():
            edit.ui = replace(edit.ui, inspected=None)
            if edit.doc.size != edit.ui.size:
                edit.ui = replace(edit.ui, size=edit.doc.size, found=None, advice=None)
            survey(edit)
        case Gesture():
            _on_gesture(edit, event)
        case Key():
            _on_key(edit, event)
        case Act(Action() as action, value, fields):
            _on_action(edit, action, value, fields)
        case Answer(_, Advice() as advice):
            edit.ui = replace(edit.ui, advice=advice)
            _say_verdict(edit)
        case Answer(_, found):
            edit.ui = replace(edit.ui, found=found, advice=None)
            if isinstance(found, jobs.Inconsistency):
                _say_verdict(edit)
        case Failed(_, reason):
            edit.ui = replace(edit.ui, found=None, advice=Advice(reason))
        case Turned(upright):
            edit.ui = replace(edit.ui, upright=upright)
            survey(edit)


def survey(edit: AnalysisEdit) -> None:
    ui = edit.ui
    if edit.doc.is_blank:
        edit.ui = replace(edit.ui, found=None, advice=None)
    else:
        edit.do(Ask("survey", partial(jobs.survey, edit.doc, ui.turned)))


def _on_gesture(edit: AnalysisEdit, gesture: Gesture) -> None:
    ui = edit.ui
    cell = cell_named(grid_of(*edit.doc.size), gesture.cell)
    if gesture.kind == "drop":
        edit.ui = replace(edit.ui, stroke=None, stroke_has_painted=False)
    elif cell is None:
        return
    elif gesture.kind in ("right", "long"):
        _paint(edit, cell, "#" if edit.doc.at(cell) == "F" else "F")
    elif gesture.kind == "tap" and ui.brush:
        is_second = edit.doc.at(cell) == ui.brush and cell not in edit.doc.unsure
        _paint(edit, cell, "#" if is_second else ui.brush)
    elif gesture.kind == "tap":
        _inspect(edit, cell)
    elif gesture.kind == "drag" and ui.brush:
        _drag(edit, cell)


def _on_key(edit: AnalysisEdit, key: Key) -> None:
    cell = cell_named(grid_of(*edit.doc.size), key.cell)
    if key.key in _KEY_BRUSHES:
        edit.ui = replace(edit.ui, brush=_KEY_BRUSHES[key.key])
        if cell:
            _paint(edit, cell, edit.ui.brush)
    elif key.key == "n":
        edit.do(Show("size"))
    elif key.key == "l" and cell:
        _inspect(edit, cell)
    elif key.key == "h":
        _on_action(edit, Action.WHY, "", {})
    elif key.key in _KEY_STEPS and edit.doc.mines is not None:
        _set_mines(edit, max(0, edit.doc.mines + _KEY_STEPS[key.key]))


def _on_action(edit: AnalysisEdit, action: Action, value: str, fields: Mapping[str, str]) -> None:
    ui, canvas = edit.ui, edit.doc
    match action:
        case Action.BRUSH:
            if value in tuple(BRUSHES):
                edit.ui = replace(edit.ui, brush=value, inspected=None)
        case Action.LOOK:
            edit.ui = replace(edit.ui, brush="" if ui.brush else FIRST_BRUSH, inspected=None)
        case Action.WHY:
            edit.ui = replace(edit.ui, explains=not ui.explains, inspected=None)
            _say_verdict(edit)
        case Action.NAME:
            if value in tuple(BRUSHES) and (asked := ui.asked(canvas)):
                _paint(edit, asked, value)
        case Action.COUNT:
            _set_mines(edit, _count(fields, *canvas.size))
            edit.do(Focus(cell_selector(None)))
        case Action.WHOLE:
            _change(edit, canvas._replace(cut=()))
        case Action.MEND:
            if isinstance(ui.found, jobs.Inconsistency) and ui.found.mines is not None:
                _set_mines(edit, ui.found.mines)
                edit.do(Focus(cell_selector(None)))
        case Action.RESIZE:
            _change(edit, _from_form(canvas, fields))
            edit.do(Show(""))
        case Action.CLEAR:
            _change(edit, Canvas.covered(*canvas.size, canvas.mines))
            edit.do(Say("Cleared. Undo brings it back."))
        case _:
            assert_never(action)


def _say_verdict(edit: AnalysisEdit) -> None:
    edit.do(Say(" ".join(words.verdict(edit.doc, edit.ui))))


def _inspect(edit: AnalysisEdit, cell: Cell) -> None:
    edit.ui = replace(edit.ui, inspected=cell)
    _say_verdict(edit)


def _paint(edit: AnalysisEdit, cell: Cell, symbol: str) -> None:
    """Naming an unsure cell names every unsure one that looks the same."""
    canvas, shot, cells = edit.doc, edit.ui.shot, {cell}
    if cell in canvas.unsure and shot and (sighting := shot.sighting_of(canvas)):
        cells = sighting.like(cell) & canvas.unsure
    _change(edit, canvas.painted(cells, symbol))


def _drag(edit: AnalysisEdit, cell: Cell) -> None:
    """A quick finger skips cells, so the whole line is painted. A stroke is undone as one."""
    ui, canvas = edit.ui, edit.doc
    (x, y), (to_x, to_y) = ui.stroke or cell, cell
    steps = max(abs(to_x - x), abs(to_y - y), 1)
    for step in range(steps + 1):
        between = round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
        canvas = canvas.painted([between], ui.brush)
    edit.continues = ui.stroke_has_painted
    edit.ui = replace(
        edit.ui, stroke=cell, stroke_has_painted=ui.stroke_has_painted or canvas != edit.doc
    )
    _change(edit, canvas)


def _set_mines(edit: AnalysisEdit, mines: int) -> None:
    _change(edit, edit.doc._replace(mines=mines))
    edit.do(Say(f"{counted(mines, 'mine')} in all."))


def _from_form(canvas: Canvas, fields: Mapping[str, str]) -> Canvas:
    if (level := fields.get("level", "")) in LEVELS:
        width, height, mines = LEVELS[level]
    else:
        width, height = (
            whole_number(fields.get(name, ""), f"The {name}", least=1, most=MOST_SIDE)
            for name in ("width", "height")
        )
        mines = _count(fields, width, height)
    return canvas.resized(width, height)._replace(mines=mines)


def _count(fields: Mapping[str, str], width: int, height: int) -> int:
    return whole_number(fields.get("mines", ""), "The number of mines", most=width * height - 1)


def _change(edit: AnalysisEdit, canvas: Canvas) -> None:
    canvas.check()
    edit.doc = canvas
