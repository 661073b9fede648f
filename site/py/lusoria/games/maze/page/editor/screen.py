"""The editor's screen, and what its controls do to a draft."""

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import counted
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.art.layers import describe, place_of
from lusoria.games.maze.art.sketch import Fault
from lusoria.games.maze.model import MOST_REWARD, Place, beside, clean_name
from lusoria.games.maze.page.editor import brushes, tools
from lusoria.games.maze.page.editor.canvas import canvas_board
from lusoria.games.maze.page.editor.draft import Draft, Version
from lusoria.games.maze.page.editor.tools import TOOLS
from lusoria.ui import icons, widgets
from lusoria.ui.effects import Effect, Focus, Say
from lusoria.ui.events import Act, Event, Gesture, Key
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter

_TOOL_KEYS = {str(number): name for number, name in enumerate(TOOLS, 1)}
_SIDE_KEYS = "wdsa"
_ERASE_KEYS = ("Delete", "Backspace")
_MOST_FAULTS_LISTED = 8


def view(draft: Draft) -> View:
    now = draft.now
    toolbar = (
        button(
            tool.label, "tool", name, icon=glyphs.TOOLS[name], pressed=name == draft.tool, key=key
        )
        for key, (name, tool) in zip(_TOOL_KEYS, TOOLS.items(), strict=True)
    )
    return View(
        canvas_board(draft),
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
        keys=(*_TOOL_KEYS, *_SIDE_KEYS, *_ERASE_KEYS, "Escape"),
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


def edited(draft: Draft, event: Event) -> tuple[Draft, list[Effect]]:
    """The draft after `event`, which may well be none of the editor's business."""
    match event:
        case Gesture("tap", cell):
            return _told(tools.tap(draft, _place(draft, cell)), _place(draft, cell))
        case Gesture("drag", cell, origin) if TOOLS[draft.tool].drags:
            return tools.drag(draft, _place(draft, origin), _place(draft, cell)), []
        case Gesture("drop") if draft.wet:
            return draft.painted(draft.wet), []
        case Gesture("right", cell) | Key("Delete" | "Backspace", cell) if cell:
            place = _place(draft, cell)
            return _told(draft.painted(brushes.erase(draft.sketch, place)), place)
        case Key(key, cell) if key in _SIDE_KEYS and cell:
            return _dig_by_key(draft, _place(draft, cell), _SIDE_KEYS.index(key))
        case Key("Escape"):
            return draft._replace(anchor=None, wet=None), []
        case Key(key) if key in _TOOL_KEYS:
            return _with_tool(draft, _TOOL_KEYS[key])
        case Act(name, value):
            return _act(draft, name, value)
    return draft, []


def _act(draft: Draft, name: str, value: str) -> tuple[Draft, list[Effect]]:
    match name:
        case "tool" if value in TOOLS:
            return _with_tool(draft, value)
        case "reward":
            return draft._replace(reward=_read_reward(value)), []
        case "text":
            return draft.typed(value), []
        case "name":
            return draft.painted(draft.sketch._replace(name=clean_name(value))), []
        case "clear":
            return draft.cleared(), [Say("Cleared. Undo brings it back.", shown=True)]
        case "undo":
            return draft.undone(), [Say("Undone.")]
        case "redo":
            return draft.redone(), [Say("Redone.")]
        case "find":
            return draft, [_focus(place_of(value))]
    return draft, []


def _with_tool(draft: Draft, tool: str) -> tuple[Draft, list[Effect]]:
    return draft._replace(tool=tool, anchor=None), [Say(f"{TOOLS[tool].label} tool.")]


def _dig_by_key(draft: Draft, place: Place, side: int) -> tuple[Draft, list[Effect]]:
    """With Dig, burrow on; with any other tool, open or shut that side of the tile."""
    if draft.tool != "dig":
        return _told(draft.painted(brushes.flip_side(draft.sketch, place, side)), place)
    return _told(draft.painted(brushes.dig(draft.sketch, place, side)), beside(place, side))


def _told(draft: Draft, place: Place) -> tuple[Draft, list[Effect]]:
    """Say what `place` now holds, and keep the focus on it even if the canvas has grown."""
    tile, faults = draft.sketch.tiles.get(place), draft.now.faults
    held = "empty" if tile is None else describe(tile, draft.sides[place])
    words = f"Now {held}. {counted(len(faults), 'fault')}."
    if draft.anchor:
        words = "Now choose the tile at its other end."
    return draft, [Say(words), _focus(draft.now.canvas.to_shown(place))]


def _focus(shown: Place) -> Focus:
    return Focus(f'.maze-grid [data-cell="{shown[0]},{shown[1]}"]')


def _place(draft: Draft, cell: str) -> Place:
    return draft.now.canvas.to_sketch(place_of(cell))


def _read_reward(text: str) -> int:
    digits = text.strip() or "0"
    if not (digits.isascii() and digits.isdigit() and len(digits) < len(str(MOST_REWARD))):
        raise BadInput(f"A reward is a whole number of at most nine digits, not {quote(digits)}.")
    return int(digits)
