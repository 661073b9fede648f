"""The editor's screen: its tools, its checks and the drawing as text."""

from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.sketch import Fault
from lusoria.games.maze.page.editor.board import board
from lusoria.games.maze.page.editor.draft import Draft, Version
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.ui import icons, widgets
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter

_MOST_FAULTS_LISTED = 8


def view(draft: Draft) -> View:
    now = draft.now
    toolbar = (
        button(
            tool.label, "tool", name, icon=glyphs.TOOLS[name], pressed=name == draft.tool, key=key
        )
        for key, (name, tool) in zip(TOOL_KEYS, TOOLS.items(), strict=True)
    )
    return View(
        board(draft),
        readout=join(
            meter("Tiles", f"{len(now.sketch.tiles):,}"),
            meter("Points", f"{_points(now):,}"),
            meter("Faults", f"{len(now.faults):,}"),
            widgets.zoom_buttons(),
        ),
        message=join(
            el("div", _hint(draft), class_="maze-message maze-hints"),
            el("div", toolbar, class_="maze-tools", role="group", aria_label="Tools"),
        ),
        controls=join(
            button("New", "dialog", "new", icon=icons.NEW),
            button("Clear", "clear", icon=glyphs.CLEAR, enabled=bool(now.text)),
            button("Close", "put-aside", icon=icons.CLOSE),
            button("Walk it", "walk", icon=icons.PLAY, look="primary" if now.maze else ""),
        ),
        panel=join(_check_card(now), _drawing_card(now)),
        keys=(*TOOL_KEYS, *SIDE_KEYS, "Delete", "Backspace", "Escape"),
        own_history=(bool(draft.past), bool(draft.future)),
    )


def _hint(draft: Draft) -> Markup:
    faults = draft.now.faults
    verdict = faults and el("strong", _gist(faults[0]), class_="maze-first-fault")
    hint: Markup | str = TOOLS[draft.tool].hint
    if draft.anchor and not draft.wet:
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


def _points(now: Version) -> int:
    return sum(tile.reward for tile in now.sketch.tiles.values())


def _check_card(now: Version) -> Markup:
    if not now.faults:
        size = f"{counted(len(now.sketch.tiles), 'tile')}, {counted(_points(now), 'point')}"
        return card("Check", el("p", icons.CHECK, f"Ready to walk: {size}.", class_="maze-sound"))
    items = (el("li", _fault_item(now, fault)) for fault in now.faults[:_MOST_FAULTS_LISTED])
    more = len(now.faults) - _MOST_FAULTS_LISTED
    return card(
        "Check",
        el("ul", items, class_="maze-faults"),
        el("p", f"And {more:,} more.", class_="muted") if more > 0 else None,
    )


def _fault_item(now: Version, fault: Fault) -> Markup | str:
    if fault.place is None:
        return fault_text(now, fault)
    column, row = now.canvas.to_shown(fault.place)
    cell = f"{column},{row}"
    return el("button", fault_text(now, fault), type="button", data_act="find", data_value=cell)


def fault_text(now: Version, fault: Fault) -> str:
    if fault.place is None:
        return _gist(fault)
    column, row = now.canvas.to_shown(fault.place)
    return f"Column {column + 1}, row {row + 1}: {fault.cause}."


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
