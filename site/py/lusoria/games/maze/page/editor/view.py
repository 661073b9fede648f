"""The editor's screen: its tools, its checks and the drawing as text."""

from functools import cache, lru_cache

from lusoria.core.caching import kept_for_latest
from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.model import place_name
from lusoria.games.maze.page.editor.board import board
from lusoria.games.maze.page.editor.document import Drawing
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.games.maze.page.editor.ui import Action, Checked, Ui
from lusoria.games.maze.sketch import SketchFault
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter

_MOST_FAULTS_LISTED = 8
_KEYS = (*TOOL_KEYS, *SIDE_KEYS, "Delete", "Backspace", "Escape")
_UNDER_THE_THUMB = "dig", "erase"
_MENU = join(
    button("New", Common.DIALOG, "new", icon=icons.NEW),
    button("Clear", Action.CLEAR, icon=glyphs.CLEAR),
)


def rules() -> Markup:
    keys = {
        "1 to 9": "Choose a tool",
        "Arrows, Enter": "Move about, use the tool",
        "WASD": "Dig that way; with another tool, open or shut that side",
        "Delete": "Erase the tile",
    }
    return join(
        el("p", "Dig passages, then give the maze a start, a collection point and an exit."),
        el("p", "You can also type or paste it. Whatever you change is kept as a draft."),
        widgets.key_list(keys),
    )


def view(drawing: Drawing, ui: Ui) -> View:
    checked = Checked(drawing, ui.rendering.survey)
    return View(
        board(checked, ui),
        readout=join(
            meter("Tiles", f"{len(checked.survey.sketch.tiles):,}"),
            meter("Points", f"{checked.survey.points:,}"),
            meter("Faults", f"{checked.fault_count if drawing.text else 0:,}"),
        ),
        message=_hint(checked, ui),
        controls=_controls(ui.tool, checked.is_maze),
        panel=join(_tools_card(ui.tool, ui.typed_reward), _panel(ui.in_panel)),
        keys=_KEYS,
        menu=_MENU,
    )


def _tool(name: str, chosen: str) -> Markup:
    label, key = TOOLS[name].label, str([*TOOLS].index(name) + 1)
    return button(
        label, Action.TOOL, name, icon=glyphs.TOOLS[name], pressed=name == chosen, key=key
    )


@lru_cache(maxsize=1)
def _tools_card(chosen: str, reward: str) -> Markup:
    tools = (_tool(name, chosen) for name in TOOLS if name not in _UNDER_THE_THUMB)
    amount = widgets.field("Points", "reward", reward, inputmode="numeric", data_act=Action.REWARD)
    return card("Tools", el("div", tools, amount, class_="maze-tools"))


@cache
def _controls(chosen: str, is_maze: bool) -> Markup:
    others = widgets.card_button("Tools", "Tools", glyphs.TOOLS["portal"])
    if chosen not in _UNDER_THE_THUMB:
        others = widgets.card_button(f"{TOOLS[chosen].label}…", "Tools", glyphs.TOOLS[chosen])
    return join(
        button("Close", Action.CLOSE, icon=icons.CLOSE),
        (_tool(name, chosen) for name in _UNDER_THE_THUMB),
        others,
        button("Walk it", Action.WALK, icon=icons.PLAY, look="primary" if is_maze else ""),
    )


@kept_for_latest
def _panel(checked: Checked) -> Markup:
    return join(_check_card(checked), _drawing_card(checked.drawing))


def _hint(checked: Checked, ui: Ui) -> Markup:
    faults = checked.faults if checked.drawing.text else ()
    verdict = faults and el("strong", _gist(faults[0]), class_="maze-first-fault")
    is_joining = ui.anchor and not ui.is_dragging
    hint = "Now tap the tile at its other end." if is_joining else TOOLS[ui.tool].hint
    return el("p", el("span", hint), verdict or None, class_="maze-message maze-hints")


def _gist(fault: SketchFault) -> str:
    """Short enough for a phone: the board rings the place, and the Check card gives the rest."""
    clause = fault.cause.partition(", a")[0] if fault.place else fault.cause
    return f"{clause[0].upper()}{clause[1:]}."


def _check_card(checked: Checked) -> Markup:
    if not checked.drawing.text:
        return card("Check", el("p", "A maze needs a start, a collection point and an exit."))
    if not checked.faults:
        tiles, points = len(checked.survey.sketch.tiles), checked.survey.points
        size = f"{counted(tiles, 'tile')}, {counted(points, 'point')}"
        return card("Check", el("p", icons.CHECK, f"Ready to walk: {size}.", class_="maze-sound"))
    items = (
        el("li", _fault_item(checked.drawing, fault))
        for fault in checked.faults[:_MOST_FAULTS_LISTED]
    )
    more = checked.fault_count - _MOST_FAULTS_LISTED
    return card(
        "Check",
        el("ul", items, class_="maze-faults"),
        el("p", f"And {more:,} more.", class_="muted") if more > 0 else None,
    )


def _fault_item(drawing: Drawing, fault: SketchFault) -> Markup | str:
    if fault.place is None:
        return fault_text(drawing, fault)
    column, row = drawing.canvas.from_corner(fault.place)
    cell = f"{column},{row}"
    return el(
        "button", fault_text(drawing, fault), type="button", data_act=Action.FIND, data_value=cell
    )


def fault_text(drawing: Drawing, fault: SketchFault) -> str:
    if fault.place is None:
        return _gist(fault)
    return f"{place_name(drawing.canvas.from_corner(fault.place)).capitalize()}: {fault.cause}."


def _drawing_card(drawing: Drawing) -> Markup:
    text = el(
        "textarea",
        "\n" + drawing.text,  # HTML drops the first line break here
        rows=min(max(drawing.text.count("\n") + 2, 8), 18),
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        aria_label="The drawing as text",
        data_act=Action.TEXT,
        class_="maze-text",
    )
    return card(
        "Drawing",
        widgets.field("Name", "name", drawing.sketch.name, data_act=Action.NAME),
        text,
        el("p", "S start, o reward, x plain, C collection point, E exit.", class_="muted"),
    )
