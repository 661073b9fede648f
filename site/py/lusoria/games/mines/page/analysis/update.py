"""What painting, keys and buttons do on the analysis board."""

from collections.abc import Mapping
from functools import partial

from lusoria.core import links
from lusoria.core.text import counted, whole_number
from lusoria.games.mines.game import GAME
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.page import study
from lusoria.games.mines.page.analysis import jobs, words
from lusoria.games.mines.page.analysis.canvas import KEY, Canvas
from lusoria.games.mines.page.analysis.ui import BRUSHES, FIRST_BRUSH, AnalysisReaction
from lusoria.games.mines.page.board import cell_named, cell_selector
from lusoria.games.mines.page.jobs import Advice
from lusoria.games.mines.rules import LEVELS, MOST_SIDE
from lusoria.ui.effects import Amend, Ask, Focus, Say, Show, Store
from lusoria.ui.events import Act, Answer, Changed, Event, Failed, Gesture, Key, Turned

_MOST_UNDONE = 200
_KEY_BRUSHES = {
    **{symbol: symbol for symbol in "#*012345678"},
    "f": "F",
    "m": "*",
    "c": "#",
    "Backspace": "#",
    "Delete": "#",
}
_KEY_ACTS = {
    "+": Act("mines", "more"),
    "=": Act("mines", "more"),
    "-": Act("mines", "fewer"),
    "h": Act("why"),
}
KEYS = ("n", "l", *_KEY_BRUSHES, *_KEY_ACTS)


def update(reaction: AnalysisReaction, event: Event) -> None:
    match event:
        case Changed():
            _survey(reaction)
        case Gesture():
            _on_gesture(reaction, event)
        case Key():
            _on_key(reaction, event)
        case Act():
            _on_act(reaction, event)
        case Answer(_, Advice() as advice):
            reaction.set(advice=advice)
            reaction.do(Say(" ".join(words.verdict(reaction.ui))))
        case Answer(_, found):
            reaction.set(found=found, advice=None)
            if isinstance(found, jobs.Fault):
                reaction.do(Say(" ".join(words.verdict(reaction.ui))))
        case Failed(_, reason):
            reaction.set(found=None, advice=Advice(reason))
        case Turned(upright):
            reaction.set(upright=upright)
            _survey(reaction)


def _survey(reaction: AnalysisReaction) -> None:
    ui = reaction.ui
    if ui.canvas.is_blank:
        reaction.set(found=None, advice=None)
    else:
        reaction.do(Ask("survey", partial(jobs.survey, ui.canvas, ui.turned)))


def _on_gesture(reaction: AnalysisReaction, gesture: Gesture) -> None:
    ui = reaction.ui
    cell = cell_named(grid_of(*ui.canvas.size), gesture.cell)
    if gesture.kind == "drop":
        reaction.set(stroke=None, stroke_has_painted=False)
    elif cell is None:
        return
    elif gesture.kind in ("right", "long"):
        _paint(reaction, cell, "#" if ui.canvas.at(cell) == "F" else "F")
    elif gesture.kind == "tap" and ui.brush:
        _paint(reaction, cell, "#" if ui.canvas.at(cell) == ui.brush else ui.brush)
    elif gesture.kind == "tap":
        _inspect(reaction, cell)
    elif gesture.kind == "drag" and ui.brush:
        _drag(reaction, cell)


def _on_key(reaction: AnalysisReaction, key: Key) -> None:
    cell = cell_named(grid_of(*reaction.ui.canvas.size), key.cell)
    if key.key in _KEY_BRUSHES:
        reaction.set(brush=_KEY_BRUSHES[key.key])
        if cell:
            _paint(reaction, cell, reaction.ui.brush)
    elif key.key == "n":
        reaction.do(Show("size"))
    elif key.key == "l" and cell:
        _inspect(reaction, cell)
    elif key.key in _KEY_ACTS:
        _on_act(reaction, _KEY_ACTS[key.key])


def _on_act(reaction: AnalysisReaction, act: Act) -> None:
    ui, canvas = reaction.ui, reaction.ui.canvas
    match act:
        case Act("brush", symbol) if symbol in tuple(BRUSHES):
            reaction.set(brush=symbol, inspected=None)
        case Act("look"):
            reaction.set(brush="" if ui.brush else FIRST_BRUSH, inspected=None)
        case Act("why"):
            reaction.set(explains=not ui.explains, inspected=None)
            reaction.do(Say(" ".join(words.verdict(reaction.ui))))
        case Act("mines", "more" | "fewer" as way):
            _set_mines(reaction, max(0, canvas.mines + (1 if way == "more" else -1)))
        case Act("mend") if isinstance(ui.found, jobs.Fault) and ui.found.mines is not None:
            _set_mines(reaction, ui.found.mines)
            reaction.do(Focus(cell_selector(None)))
        case Act("resize"):
            _change(reaction, _from_form(canvas, act.fields))
            reaction.do(Show(""))
        case Act("clear"):
            _change(reaction, canvas._replace(rows=()).resized(*canvas.size))
            reaction.do(Say("Cleared. Undo brings it back."))
        case Act("undo") if ui.past:
            reaction.set(past=ui.past[:-1], future=(*ui.future, canvas))
            _show(reaction, ui.past[-1])
        case Act("redo") if ui.future:
            reaction.set(past=(*ui.past, canvas), future=ui.future[:-1])
            _show(reaction, ui.future[-1])
        case Act("leave"):
            study.leave(reaction)


def _inspect(reaction: AnalysisReaction, cell: Cell) -> None:
    reaction.set(inspected=cell)
    reaction.do(Say(" ".join(words.verdict(reaction.ui))))


def _paint(reaction: AnalysisReaction, cell: Cell, symbol: str) -> None:
    _change(reaction, reaction.ui.canvas.painted(cell, symbol))


def _drag(reaction: AnalysisReaction, cell: Cell) -> None:
    """A quick finger skips cells, so the whole line is painted. A stroke is undone as one."""
    ui, canvas = reaction.ui, reaction.ui.canvas
    (x, y), (to_x, to_y) = ui.stroke or cell, cell
    steps = max(abs(to_x - x), abs(to_y - y), 1)
    for step in range(steps + 1):
        between = round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
        canvas = canvas.painted(between, ui.brush)
    _change(reaction, canvas)
    if ui.stroke_has_painted:
        reaction.set(past=ui.past)
    reaction.set(stroke=cell, stroke_has_painted=ui.stroke_has_painted or canvas != ui.canvas)


def _set_mines(reaction: AnalysisReaction, mines: int) -> None:
    _change(reaction, reaction.ui.canvas._replace(mines=mines))
    reaction.do(Say(f"{counted(mines, 'mine')} in all."))


def _from_form(canvas: Canvas, fields: Mapping[str, str]) -> Canvas:
    if (level := fields.get("level", "")) in LEVELS:
        width, height, mines = LEVELS[level]
    else:
        width, height = (
            whole_number(fields.get(name, ""), f"The {name}", least=1, most=MOST_SIDE)
            for name in ("width", "height")
        )
        most = width * height - 1
        mines = whole_number(fields.get("mines", ""), "The number of mines", most=most)
    return Canvas(canvas.resized(width, height).rows, mines)


def _change(reaction: AnalysisReaction, canvas: Canvas) -> None:
    ui = reaction.ui
    if canvas != ui.canvas:
        reaction.set(past=(*ui.past, ui.canvas)[-_MOST_UNDONE:], future=())
        _show(reaction, canvas)


def _show(reaction: AnalysisReaction, canvas: Canvas) -> None:
    record = canvas.record()
    if canvas.size != reaction.ui.canvas.size:
        reaction.set(found=None, advice=None)
    reaction.set(canvas=canvas, inspected=None)
    reaction.do(Store(KEY, links.to_link(GAME, record)), Amend(record))
