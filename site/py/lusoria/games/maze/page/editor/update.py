"""What the editor makes of each event. Whenever the draft is a valid maze, the Record holds it."""

from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.text import counted, whole_number
from lusoria.games.maze.art.layers import describe, place_of
from lusoria.games.maze.model import MOST_REWARD, Maze, Place, beside, clean_name
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page.editor import brushes, tools
from lusoria.games.maze.page.editor.draft import Draft, draft_of_maze, draft_of_text
from lusoria.games.maze.page.editor.drafts import store_draft
from lusoria.games.maze.page.editor.tools import SIDE_KEYS, TOOL_KEYS, TOOLS
from lusoria.games.maze.page.editor.view import fault_text
from lusoria.games.maze.page.ui import MazeReaction
from lusoria.ui.effects import Focus, Say, Start
from lusoria.ui.events import Act, Event, Gesture, Key


def reopened(maze: Maze, text: str | None) -> Draft | None:
    """The draft that a link speaks of, unless it cannot be edited."""
    try:
        return draft_of_maze(maze) if text is None else draft_of_text(text)
    except BadInput:
        return None


def update(reaction: MazeReaction, event: Event) -> None:
    draft = reaction.ui.draft
    match event:
        case Act("draw", which):
            _begin(reaction, reaction.ui.drafts[int(which)] if which else "")
        case _ if draft is None:
            _begin(reaction, None)
        case Act(name, value):
            _act(reaction, draft, name, value)
        case Gesture("tap", cell):
            place = _place(draft, cell)
            _change(reaction, tools.tap(draft, place), at=place)
        case Gesture("drag", cell, origin) if TOOLS[draft.tool].drags:
            reaction.set(draft=tools.drag(draft, _place(draft, origin), _place(draft, cell)))
        case Gesture("drop") if draft.wet:
            _change(reaction, draft.painted(draft.wet))
        case Gesture("right", cell) | Key("Delete" | "Backspace", cell) if cell:
            place = _place(draft, cell)
            _change(reaction, draft.painted(brushes.erase(draft.sketch, place)), at=place)
        case Key(key, cell) if key in SIDE_KEYS and cell:
            _dig_by_key(reaction, draft, _place(draft, cell), SIDE_KEYS.index(key))
        case Key("Escape"):
            reaction.set(draft=draft._replace(anchor=None, wet=None))
        case Key(key) if key in TOOL_KEYS:
            _act(reaction, draft, "tool", TOOL_KEYS[key])


def _begin(reaction: MazeReaction, text: str | None) -> None:
    """Edit `text`, or else the maze on the table. Back returns to a walk that was under way."""
    maze = reaction.timeline.setup.maze
    draft = draft_of_maze(maze) if text is None else draft_of_text(text)
    notes = reaction.ui.viewing._replace(editing=True, draft=text)
    reaction.do(Start(noted(draft.now.maze or maze, notes)))


def _act(reaction: MazeReaction, draft: Draft, name: str, value: str) -> None:
    now = draft.now
    match name:
        case "walk" if now.maze is None:
            raise IllegalMove(fault_text(now, now.faults[0]))
        case "walk" | "put-aside":
            reaction.do(Start(noted(reaction.timeline.setup.maze, reaction.ui.viewing)))
            if now.maze is None and now.text.strip():
                kept = Say("Your draft is kept: find it under New.", shown=True)
                reaction.do(store_draft(reaction.context, now.text, ""), kept)
        case "tool" if value in TOOLS:
            reaction.set(draft=draft._replace(tool=value, anchor=None))
            reaction.do(Say(f"{TOOLS[value].label} tool."))
        case "reward":
            reward = whole_number(value.strip() or "0", "A reward", most=MOST_REWARD)
            reaction.set(draft=draft._replace(reward=reward))
        case "text":
            _change(reaction, draft.typed(value))
        case "name":
            _change(reaction, draft.painted(draft.sketch._replace(name=clean_name(value))))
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
    assert reaction.ui.draft is not None
    before, now = reaction.ui.draft.now, draft.now
    reaction.set(draft=draft)
    if now.text != before.text and now.text.strip():
        reaction.do(store_draft(reaction.context, now.text, before.text))
    if now is not before and now.maze is not None:
        reaction.do(Start(noted(now.maze, reaction.ui.notes), in_place=True))
    if at is not None:
        tile = draft.sketch.tiles.get(at)
        held = "empty" if tile is None else describe(tile, draft.sides[at])
        words = f"Now {held}. {counted(len(now.faults), 'fault')}."
        reaction.do(Say("Now choose the tile at its other end." if draft.anchor else words))
        reaction.do(_focus(now.canvas.to_shown(at)))


def _focus(shown: Place) -> Focus:
    return Focus(f'.maze-grid [data-cell="{shown[0]},{shown[1]}"]')


def _place(draft: Draft, cell: str) -> Place:
    return draft.now.canvas.to_sketch(place_of(cell))
