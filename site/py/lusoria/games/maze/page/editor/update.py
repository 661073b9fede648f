"""What the editor makes of each event."""

from dataclasses import replace
from typing import assert_never

from lusoria.core.errors import IllegalMove
from lusoria.core.links import to_link
from lusoria.core.text import counted
from lusoria.games.maze.art.layers import describe, place_of
from lusoria.games.maze.door import editor_address
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.model import Place, beside, clean_name
from lusoria.games.maze.page.editor import brushes, text_box, tools
from lusoria.games.maze.page.editor.document import BLANK, Drawing
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.games.maze.page.editor.ui import Action, Checked, MazeEdit
from lusoria.games.maze.page.editor.view import fault_text
from lusoria.games.maze.sketch import edge
from lusoria.ui.actions import Common
from lusoria.ui.drafts import drafts
from lusoria.ui.effects import After, Back, Focus, Go, Say
from lusoria.ui.events import Act, Edited, Elapsed, Event, Gesture, Key, Opened

_PANEL_DUE = After("panel", 0.15)
"""Too short for a hand to get from the board to the text and type into an old one."""
_MOST_TILES_AT_ONCE = 100


def update(edit: MazeEdit, event: Event) -> None:
    ui = edit.ui
    match event:
        case Opened():
            edit.do(Focus('.maze-grid [data-state*="S"]'))
        case Edited():
            edit.ui = ui.at_rest(edit.doc)
            if edit.doc.typed_in or len(edit.doc.sketch.tiles) <= _MOST_TILES_AT_ONCE:
                _fill_panel(edit)
            else:
                edit.do(_PANEL_DUE)
        case Elapsed(_PANEL_DUE.name):
            _fill_panel(edit)
        case Act(Common.DIALOG):
            edit.ui = replace(ui, drafts=tuple(drafts(edit.context)))
        case Act(Action() as action, value):
            _act(edit, action, value)
        case Gesture("tap", cell):
            place = _place(edit, cell)
            tools.tap(edit, place)
            _announce(edit, place)
        case Gesture("drag", cell, origin) if TOOLS[ui.tool].drags:
            tools.drag(edit, _place(edit, origin), _place(edit, cell))
        case Gesture("drop") if ui.is_dragging:
            tools.paint(edit, ui.rendering.survey.sketch)
        case Gesture("right", cell) | Key("Delete" | "Backspace", cell) if cell:
            place = _place(edit, cell)
            tools.erase(edit, place)
            _announce(edit, place)
        case Key(key, cell) if key in SIDE_KEYS and cell:
            _dig_by_key(edit, _place(edit, cell), SIDE_KEYS.index(key))
        case Key("Escape"):
            edit.ui = ui.at_rest(edit.doc)
        case Key(key) if key in TOOL_KEYS:
            _act(edit, Action.TOOL, TOOL_KEYS[key])


def _act(edit: MazeEdit, action: Action, value: str) -> None:
    drawing = edit.doc
    match action:
        case Action.TOOL:
            edit.ui = replace(edit.ui.at_rest(drawing), tool=value)
            edit.do(Say(f"{TOOLS[value].label} tool."))
        case Action.REWARD:
            edit.ui = replace(edit.ui, typed_reward=value, tool="reward")
        case Action.REMOVE_END:
            cell, _, side = value.rpartition(",")
            kept = drawing.sketch.connectors - {edge(place_of(cell), int(side))}
            tools.paint(edit, drawing.sketch._replace(connectors=kept))
            edit.do(Say("Removed."))
        case Action.TEXT:
            _type(edit, action, drawing.with_text(value))
        case Action.NAME:
            _rename(edit, clean_name(value))
        case Action.CLEAR:
            edit.doc = BLANK
            edit.do(Say("Cleared. Undo brings it back.", shown=True))
        case Action.FIND:
            edit.do(_focus(place_of(value)))
        case Action.WALK:
            maze, checked = drawing.maze(), _checked(edit)
            if maze is None or not checked.is_maze:
                raise IllegalMove(fault_text(drawing, checked.faults[0]))
            edit.do(Go(to_link(GAME, fresh(maze))))
        case Action.CLOSE:
            edit.do(Back())
            if any(draft.text == drawing.text for draft in drafts(edit.context)):
                edit.do(Say("Your draft is under New, in Your own.", shown=True))
        case Action.OPEN_DRAFT:
            edit.do(Go(editor_address(), key=value, in_place=True))
        case _:
            assert_never(action)


def _type(edit: MazeEdit, field: Action, typed: Drawing) -> None:
    edit.continues = edit.doc.typed_in == field
    edit.doc = typed._replace(typed_in=field)


def _rename(edit: MazeEdit, name: str) -> None:
    """Only the name's line changes, so whatever else was typed stays as it is."""
    drawing, sketch = edit.doc, edit.doc.sketch._replace(name=name)
    if text_box.is_drawing(drawing.text):
        text = text_box.with_name(drawing.text, name)
    else:
        text = edit.ui.rendering.showing(sketch).text()
    _type(edit, Action.NAME, drawing._replace(sketch=sketch, text=text))


def _dig_by_key(edit: MazeEdit, place: Place, side: int) -> None:
    """With Dig, burrow on; with any other tool, open or shut that side of the tile."""
    if edit.ui.tool == "dig":
        tools.paint(edit, brushes.dig(edit.doc.sketch, place, side))
        _announce(edit, beside(place, side))
    else:
        tools.paint(edit, brushes.flip_side(edit.doc.sketch, place, side))
        _announce(edit, place)


def _checked(edit: MazeEdit) -> Checked:
    return Checked(edit.doc, edit.ui.at_rest(edit.doc).rendering.survey)


def _fill_panel(edit: MazeEdit) -> None:
    edit.ui = replace(edit.ui, in_panel=_checked(edit))


def _announce(edit: MazeEdit, place: Place) -> None:
    """Say what `place` now holds, and keep the focus there though the canvas may have grown."""
    checked, tile = _checked(edit), edit.doc.sketch.tiles.get(place)
    held = "empty" if tile is None else describe(tile, checked.survey.sides[place])
    words = f"Now {held}. {counted(checked.fault_count, 'fault')}."
    edit.do(Say("Now choose the tile at its other end." if edit.ui.anchor else words))
    edit.do(_focus(edit.doc.canvas.from_corner(place)))


def _focus(shown: Place) -> Focus:
    return Focus(f'.maze-grid [data-cell="{shown[0]},{shown[1]}"]')


def _place(edit: MazeEdit, cell: str) -> Place:
    column, row = place_of(cell)
    return column + edit.doc.canvas.left, row + edit.doc.canvas.top
