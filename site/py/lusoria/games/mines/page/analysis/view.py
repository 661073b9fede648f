"""How the analysis board looks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page import dialogs, symbols
from lusoria.games.mines.page.analysis import words
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.analysis.ui import BRUSHES, Action, Ui
from lusoria.games.mines.page.analysis.update import KEYS
from lusoria.games.mines.page.board import minefield, place_text
from lusoria.games.mines.rules import Setup
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Dialog, View
from lusoria.ui.widgets import button, card, form, key_list, meter, table, zoom_buttons

_MOST_LISTED = 6
_PICTURED = {
    "#": ("Covered", symbols.COVERED, "C"),
    "F": ("Flag", symbols.FLAG, "F"),
    "*": ("Certain mine", symbols.MINE, "M"),
}
_HELP = (
    "Choose what to paint, then tap or drag. A second tap covers the cell again.",
    "Each covered cell shows its chance of a mine in percent. The tick is a safe cell, and the "
    "ring the guess most likely to win. Why? gives the reason.",
    "A flag proves nothing, so a doubtful one shows its own odds. Paint a mine where you are sure.",
    "With Look on, a tap gives a cell's risk to two places, and a drag moves a large board.",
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
    found = ui.found
    survey = found if isinstance(found, Survey) else None
    percents = [None if p is None else whole_percent(p) for p in survey.chances] if survey else []
    return View(
        minefield(
            canvas.rows, ui.turned, _marks(canvas, ui), percents, "painted" if ui.brush else "still"
        ),
        readout=_readout(canvas.mines, canvas.mines - canvas.count("F*")),
        message=_message(canvas, ui),
        controls=_controls(ui.brush, ui.explains),
        panel=join(
            _odds_card(ui, survey) if survey else NOTHING,
            card("Analysis board", rules(), tab="How to"),
        ),
        keys=KEYS,
        layout="analysis",
    )


def size_dialog(canvas: Canvas) -> Dialog:
    sizes = dialogs.sizes(Setup(*canvas.size, canvas.mines))
    note = el("p", "What is painted stays, as far as it fits.", class_="muted")
    return Dialog("Size and mines", form(Action.RESIZE, sizes, note, submit="Set"))


@lru_cache(maxsize=1)
def rules() -> Markup:
    return join(el("ul", (el("li", line) for line in _HELP), class_="mines-help"), key_list(_KEYS))


def _marks(canvas: Canvas, ui: Ui) -> Iterator[tuple[Cell, str]]:
    if isinstance(ui.found, Inconsistency):
        yield from ((cell, "clash") for cell in ui.found.numbers)
    if ui.inspected:
        yield ui.inspected, "inspected"
    if ui.advice and ui.advice.cell and canvas.at(ui.advice.cell) in "#F":
        yield ui.advice.cell, "safe" if ui.advice.safe else "best"
        if ui.explains:
            yield from ((cell, "evidence") for cell in ui.advice.evidence)


@lru_cache(maxsize=1)
def _readout(mines: int, left: int) -> Markup:
    stepper = el(
        "div",
        button("One mine fewer", Action.FEWER_MINES, icon=symbols.MINUS, look="icon-only"),
        meter("Mines", el("span", mines, class_="mines-figure")),
        button("One mine more", Action.MORE_MINES, icon=icons.NEW, look="icon-only"),
        class_="mines-stepper",
    )
    return join(stepper, meter("Unmarked", left), zoom_buttons())


def _message(canvas: Canvas, ui: Ui) -> Markup:
    headline, rest = words.verdict(canvas, ui)
    text = el("p", el("strong", headline, " ") if headline else None, rest)
    if isinstance(ui.found, Inconsistency) and ui.found.mines is not None:
        return join(text, button(f"Make it {ui.found.mines:,}", Action.MEND))
    return text


@lru_cache(maxsize=4)
def _controls(brush: str, explains: bool) -> Markup:
    palette = el(
        "div",
        (_brush(symbol, symbol == brush) for symbol in BRUSHES),
        class_="mines-palette",
        role="group",
        aria_label="Paint",
    )
    return join(
        palette,
        symbols.BACK_BUTTON,
        button("Size", Common.DIALOG, "size", icon=icons.SETTINGS, key="N"),
        button("Clear", Action.CLEAR, icon=icons.CLOSE),
        button("Why?", Action.WHY, icon=icons.HINT, pressed=explains, key="H"),
        button("Look", Action.LOOK, icon=icons.EYE, pressed=not brush),
    )


def _brush(symbol: str, chosen: bool) -> Markup:
    if symbol not in _PICTURED:
        return button(symbol, Action.BRUSH, symbol, pressed=chosen)
    label, icon, key = _PICTURED[symbol]
    return button(label, Action.BRUSH, symbol, icon=icon, look="icon-only", pressed=chosen, key=key)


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
