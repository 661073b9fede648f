"""How the analysis board looks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from lusoria.games.mines.canvas import USUAL_MINES, Canvas
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page import dialogs, symbols
from lusoria.games.mines.page.analysis import words
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.analysis.ui import BRUSHES, Action, Ui
from lusoria.games.mines.page.analysis.update import KEYS
from lusoria.games.mines.page.board import Kind, minefield, place_text
from lusoria.games.mines.rules import Setup
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Dialog, View
from lusoria.ui.widgets import button, card, field, form, key_list, meter, table

_MOST_LISTED = 6
_PICTURED = {
    "#": ("Covered", symbols.COVERED, "C"),
    "F": ("Flag", symbols.FLAG, "F"),
    "*": ("Certain mine", symbols.MINE, "M"),
}
_PICTURE = icons.drawn("M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 5M15.5 9h.01")
_MENU = join(
    button("Size and mines", Common.DIALOG, "size", icon=icons.SETTINGS, key="N"),
    button("Clear", Action.CLEAR, icon=icons.CLOSE),
    symbols.BACK_BUTTON,
)
_HELP = (
    "Paste, drop or pick a screenshot of any Minesweeper. It never leaves your device.",
    "Or choose what to paint, then tap or drag. A second tap covers the cell again.",
    "Each covered cell shows its chance of a mine in percent. The tick is a safe cell, and the "
    "ring the guess most likely to win. Why? gives the reason.",
    "A flag proves nothing, so a doubtful one shows its own odds. Paint a mine where you are sure.",
    "When you are done, a tap gives a cell's risk to two places, and a drag moves a large board.",
    "Each position is kept among your games, and Open reads one from text.",
)
_KEYS = {
    "Arrows": "Move about the board",
    "0 to 8": "Paint that number",
    "F, M": "Paint a flag, or a certain mine",
    "C, Delete": "Cover the cell",
    "+, −": "One mine more, or fewer",
    "H": "Why?",
    "L": "The cell's risk",
    "N": "Size and mines",
}


def view(canvas: Canvas, ui: Ui) -> View:
    survey = ui.found if isinstance(ui.found, Survey) else None
    percents = [None if p is None else whole_percent(p) for p in survey.chances] if survey else []
    kind: Kind = "painted" if ui.brush else "still"
    return View(
        minefield(canvas.rows, ui.turned, _marks(canvas, ui), percents, kind),
        readout=_readout(canvas),
        message=_message(canvas, ui),
        controls=_controls(canvas, ui),
        panel=_odds_card(ui, survey) if survey and canvas.is_counted else NOTHING,
        menu=_MENU,
        keys=KEYS,
        layout="analysis-palette" if ui.brush or ui.asked(canvas) else "analysis",
    )


def size_dialog(canvas: Canvas) -> Dialog:
    mines = USUAL_MINES.get(canvas.size, 0) if canvas.mines is None else canvas.mines
    sizes = dialogs.sizes(Setup(*canvas.size, mines))
    note = el("p", "What is painted stays, as far as it fits.", class_="muted")
    return Dialog("Size and mines", form(Action.RESIZE, sizes, note, submit="Set"))


def picker(label: str = "Screenshot") -> Markup:
    """A button that opens a picture, as dropping it on the page would."""
    file = el("input", type="file", accept="image/png,image/jpeg,image/webp")
    return el("label", _PICTURE, el("span", label), file, class_="button mines-picker")


@lru_cache(maxsize=1)
def rules() -> Markup:
    return join(el("ul", (el("li", line) for line in _HELP), class_="mines-help"), key_list(_KEYS))


def _marks(canvas: Canvas, ui: Ui) -> Iterator[tuple[Cell, str]]:
    if isinstance(ui.found, Inconsistency):
        yield from ((cell, "clash") for cell in ui.found.numbers)
    yield from ((cell, "unsure") for cell in canvas.unsure)
    if cell := ui.inspected or ui.asked(canvas):
        yield cell, "inspected"
    advised = ui.advice and ui.advice.cell
    yield from ((cell, "wrong") for cell in words.refuted_flags(canvas, ui) if cell != advised)
    if ui.advice and ui.advice.cell and canvas.at(ui.advice.cell) in "#F":
        yield ui.advice.cell, "safe" if ui.advice.safe else "best"
        if ui.explains:
            yield from ((cell, "evidence") for cell in ui.advice.evidence)


def _readout(canvas: Canvas) -> Markup:
    if canvas.mines is None:
        return join(meter("Board", "{}×{}".format(*canvas.size)), meter("Mines", "?"))
    return join(meter("Mines", canvas.mines), meter("Unmarked", canvas.mines - canvas.count("F*")))


def _message(canvas: Canvas, ui: Ui) -> Markup:
    headline, rest = words.verdict(canvas, ui)
    text = el("p", el("strong", headline, " ") if headline else None, rest)
    if isinstance(ui.found, Inconsistency) and ui.found.mines is not None:
        return join(text, button(f"Make it {ui.found.mines:,}", Action.MEND))
    if ui.asked(canvas) and not (ui.advice and ui.advice.safe and not ui.inspected):
        return _question(canvas, ui)
    return join(text, _question(canvas, ui))


def _question(canvas: Canvas, ui: Ui) -> Markup:
    """What a screenshot has left open, one thing at a time."""
    if asked := ui.asked(canvas):
        place = place_text(*asked, ui.turned).lower()
        return el("p", f"What is the dashed cell at {place}?", class_="mines-question")
    if ui.brush or canvas.is_blank:
        return NOTHING
    if canvas.cut:
        whole = button("It is whole", Action.WHOLE)
        return el("p", "The board seems cut off.", whole, class_="mines-question")
    if canvas.mines is None:
        usual = USUAL_MINES.get(canvas.size, "")
        count = field("Mines in all?", "mines", usual, inputmode="numeric")
        return el("div", form(Action.COUNT, count, submit="Set"), class_="mines-question")
    return NOTHING


def _controls(canvas: Canvas, ui: Ui) -> Markup:
    why = button("Why?", Action.WHY, icon=icons.HINT, pressed=ui.explains, key="H")
    if ui.brush:
        done = button("Done", Action.LOOK, icon=icons.CHECK)
        return join(_palette(Action.BRUSH, ui.brush), picker() if canvas.is_blank else done)
    paint = button("Paint", Action.LOOK, icon=icons.PENCIL)
    if ui.asked(canvas):
        return join(_palette(Action.NAME, None), paint)
    return join(picker(), paint, why)


@lru_cache(maxsize=4)
def _palette(action: Action, chosen: str | None) -> Markup:
    def brush(symbol: str) -> Markup:
        pressed = None if chosen is None else symbol == chosen
        if symbol not in _PICTURED:
            return button(symbol, action, symbol, pressed=pressed)
        label, icon, key = _PICTURED[symbol]
        return button(label, action, symbol, icon=icon, look="icon-only", pressed=pressed, key=key)

    label = "Name the cell" if chosen is None else "Paint"
    return el("div", map(brush, BRUSHES), class_="mines-palette", role="group", aria_label=label)


def _odds_card(ui: Ui, survey: Survey) -> Markup:
    alike = defaultdict(list)
    for index, chance in enumerate(survey.chances):
        if chance is not None and chance < 1:
            alike[chance].append(index)
    rows = []
    for chance in sorted(alike)[:_MOST_LISTED]:
        (y, x), more = divmod(alike[chance][0], ui.size[0]), len(alike[chance]) - 1
        cells = place_text(x, y, ui.turned) + (f", and {more:,} more" if more else "")
        rows.append((cells, words.percent(chance)))
    safest = table(("Safest cells", "Risk"), rows) if rows else NOTHING
    return card("Odds", safest, el("p", words.basis(survey), class_="muted"))
