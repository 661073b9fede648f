"""What the editor makes of each event. The Record follows the draft whenever that is a maze."""

from lusoria.core.errors import IllegalMove
from lusoria.core.text import counted, whole_number
from lusoria.games.maze.art.layers import describe, place_of
from lusoria.games.maze.art.sketch import edge
from lusoria.games.maze.model import MOST_REWARD, Place, beside, clean_name
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page.editor import brushes, keeping, tools
from lusoria.games.maze.page.editor.draft import Draft
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.games.maze.page.editor.view import fault_text
from lusoria.games.maze.page.ui import MazeReaction
from lusoria.ui.effects import Focus, Say, Start
from lusoria.ui.events import Act, Elapsed, Event, Gesture, Key

# The focus would otherwise stay where the button was, and Clear takes the place of Edit.
_TO_THE_START = Focus('.maze-grid [data-state*="S"]')
_TO_THE_WALKER = Focus('.maze-grid [data-state="@"]')


def update(reaction: MazeReaction, event: Event) -> None:
    draft = reaction.ui.draft
    match event:
        case Act("draft", key):
            keeping.open_stored(reaction, key)
        case _ if draft is None:
            keeping.edit_this_maze(reaction)
            reaction.do(_TO_THE_START)
        case Act(name, value):
            _act(reaction, draft, name, value)
        case Elapsed(keeping.PANEL_DUE):
            reaction.set(draft=draft._replace(in_panel=None))
        case Elapsed(keeping.AT_REST):
            keeping.put_on_table(reaction, draft)
        case Gesture("tap", cell):
            place = _place(draft, cell)
            _change(reaction, tools.tap(draft, place), at=place)
        case Gesture("drag", cell, origin) if TOOLS[draft.tool].drags:
            reaction.set(draft=tools.drag(draft, _place(draft, origin), _place(draft, cell)))
        case Gesture("drop") if draft.is_dragging:
            _change(reaction, draft.painted(draft.sketch))
        case Gesture("right", cell) | Key("Delete" | "Backspace", cell) if cell:
            place = _place(draft, cell)
            _change(reaction, tools.erased(draft, place), at=place)
        case Key(key, cell) if key in SIDE_KEYS and cell:
            _dig_by_key(reaction, draft, _place(draft, cell), SIDE_KEYS.index(key))
        case Key("Escape"):
            reaction.set(draft=draft.at_rest())
        case Key(key) if key in TOOL_KEYS:
            _act(reaction, draft, "tool", TOOL_KEYS[key])


def _act(reaction: MazeReaction, draft: Draft, name: str, value: str) -> None:
    match name:
        case "walk":
            maze = draft.maze()
            if maze is None:
                raise IllegalMove(fault_text(draft, draft.faults[0]))
            reaction.do(Start(noted(maze, reaction.ui.viewing)), _TO_THE_WALKER)
        case "close-editor":
            keeping.close(reaction, draft)
            reaction.do(_TO_THE_WALKER)
        case "tool" if value in TOOLS:
            reaction.set(draft=draft.at_rest()._replace(tool=value))
            reaction.do(Say(f"{TOOLS[value].label} tool."))
        case "reward":
            reward = whole_number(value.strip() or "0", "A reward", most=MOST_REWARD)
            reaction.set(draft=draft._replace(reward=reward))
        case "remove-end":
            cell, _, side = value.rpartition(",")
            kept = draft.sketch.connectors - {edge(_place(draft, cell), int(side))}
            _change(reaction, draft.painted(draft.sketch._replace(connectors=kept)))
            reaction.do(Say("Removed."))
        case "text":
            _change(reaction, draft.typed(value))
        case "name":
            _change(reaction, draft.named(clean_name(value)))
        case "clear":
            _change(reaction, draft.cleared())
            reaction.do(Say("Cleared. Undo brings it back.", shown=True))
        case "undo":
            _change(reaction, draft.undone())
            reaction.do(Say("Undone."))
        case "redo":
            _change(reaction, draft.redone())
            reaction.do(Say("Redone."))
        case "find":
            reaction.do(_focus(place_of(value)))


def _dig_by_key(reaction: MazeReaction, draft: Draft, place: Place, side: int) -> None:
    """With Dig, burrow on; with any other tool, open or shut that side of the tile."""
    if draft.tool == "dig":
        dug = brushes.dig(draft.sketch, place, side)
        _change(reaction, draft.painted(dug), at=beside(place, side))
    else:
        _change(reaction, draft.painted(brushes.flip_side(draft.sketch, place, side)), at=place)


def _change(reaction: MazeReaction, draft: Draft, at: Place | None = None) -> None:
    """Keep `draft`, and say what the place `at` now holds."""
    keeping.keep(reaction, draft)
    if at is not None:
        tile = draft.sketch.tiles.get(at)
        held = "empty" if tile is None else describe(tile, draft.sheet.survey.sides[at])
        words = f"Now {held}. {counted(draft.fault_count, 'fault')}."
        reaction.do(Say("Now choose the tile at its other end." if draft.anchor else words))
        reaction.do(_focus(draft.now.canvas.from_corner(at)))


def _focus(shown: Place) -> Focus:
    return Focus(f'.maze-grid [data-cell="{shown[0]},{shown[1]}"]')


def _place(draft: Draft, cell: str) -> Place:
    column, row = place_of(cell)
    return column + draft.now.canvas.left, row + draft.now.canvas.top
