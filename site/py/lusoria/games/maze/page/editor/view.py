"""The editor's screen: its tools, its checks and the drawing as text."""

from functools import cache

from lusoria.core.caching import kept_for_latest
from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.sketch import Fault
from lusoria.games.maze.model import place_name
from lusoria.games.maze.page.editor.board import board
from lusoria.games.maze.page.editor.draft import Draft, Version
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.ui import icons, widgets
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter

_MOST_FAULTS_LISTED = 8
_KEYS = (*TOOL_KEYS, *SIDE_KEYS, "Delete", "Backspace", "Escape")


def view(draft: Draft) -> View:
    return View(
        board(draft),
        readout=join(
            meter("Tiles", f"{len(draft.sketch.tiles):,}"),
            meter("Points", f"{draft.sheet.survey.points:,}"),
            meter("Faults", f"{draft.fault_count:,}"),
            widgets.zoom_buttons(),
        ),
        message=join(
            el("div", _hint(draft), class_="maze-message maze-hints"),
            _toolbar(draft.tool),
        ),
        controls=_controls(bool(draft.now.text), draft.is_maze),
        panel=_panel(draft.in_panel or draft),
        keys=_KEYS,
        own_history=(bool(draft.past), bool(draft.future)),
    )


@cache
def _toolbar(chosen: str) -> Markup:
    buttons = (
        button(tool.label, "tool", name, icon=glyphs.TOOLS[name], pressed=name == chosen, key=key)
        for key, (name, tool) in zip(TOOL_KEYS, TOOLS.items(), strict=True)
    )
    return el("div", buttons, class_="maze-tools", role="group", aria_label="Tools")


@cache
def _controls(has_text: bool, is_maze: bool) -> Markup:
    return join(
        button("New", "dialog", "new", icon=icons.NEW),
        button("Clear", "clear", icon=glyphs.CLEAR, enabled=has_text),
        button("Close", "close-editor", icon=icons.CLOSE),
        button("Walk it", "walk", icon=icons.PLAY, look="primary" if is_maze else ""),
    )


@kept_for_latest
def _panel(draft: Draft) -> Markup:
    return join(_check_card(draft), _drawing_card(draft.now))


def _hint(draft: Draft) -> Markup:
    faults = draft.faults
    verdict = faults and el("strong", _gist(faults[0]), class_="maze-first-fault")
    hint: Markup | str = TOOLS[draft.tool].hint
    if draft.anchor and not draft.is_dragging:
        hint = "Now tap the tile at its other end."
    elif draft.tool == "reward":
        amount = el(
            "input", value=draft.reward, inputmode="numeric", data_act="reward", aria_label="Reward"
        )
        hint = join(hint, " ", amount)
    return el("p", el("span", hint), verdict or None)


def _gist(fault: Fault) -> str:
    """Short enough for a phone: the board rings the place, and the Check card gives the rest."""
    clause = fault.cause.partition(", a")[0] if fault.place else fault.cause
    return f"{clause[0].upper()}{clause[1:]}."


def _check_card(draft: Draft) -> Markup:
    if not draft.faults:
        tiles, points = len(draft.sketch.tiles), draft.sheet.survey.points
        size = f"{counted(tiles, 'tile')}, {counted(points, 'point')}"
        return card("Check", el("p", icons.CHECK, f"Ready to walk: {size}.", class_="maze-sound"))
    items = (el("li", _fault_item(draft, fault)) for fault in draft.faults[:_MOST_FAULTS_LISTED])
    more = draft.fault_count - _MOST_FAULTS_LISTED
    return card(
        "Check",
        el("ul", items, class_="maze-faults"),
        el("p", f"And {more:,} more.", class_="muted") if more > 0 else None,
    )


def _fault_item(draft: Draft, fault: Fault) -> Markup | str:
    if fault.place is None:
        return fault_text(draft, fault)
    column, row = draft.now.canvas.from_corner(fault.place)
    cell = f"{column},{row}"
    return el("button", fault_text(draft, fault), type="button", data_act="find", data_value=cell)


def fault_text(draft: Draft, fault: Fault) -> str:
    if fault.place is None:
        return _gist(fault)
    return f"{place_name(draft.now.canvas.from_corner(fault.place)).capitalize()}: {fault.cause}."


def _drawing_card(now: Version) -> Markup:
    text = el(
        "textarea",
        "\n" + now.text,  # HTML drops the first line break here
        rows=min(max(now.text.count("\n") + 2, 8), 18),
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        aria_label="The drawing as text",
        data_act="text",
        class_="maze-text",
    )
    return card(
        "Drawing",
        widgets.field("Name", "name", now.sketch.name, data_act="name"),
        text,
        el("p", "S start, o reward, x plain, C collection point, E exit.", class_="muted"),
    )
