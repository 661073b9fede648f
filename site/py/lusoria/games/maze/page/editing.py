"""The editor within the page. Whenever the draft is a valid maze, the Record holds that maze."""

from lusoria.core.errors import BadInput, IllegalMove
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.drafts import store_draft
from lusoria.games.maze.page.editor import screen
from lusoria.games.maze.page.editor.draft import Draft, draft_of_maze, draft_of_text
from lusoria.games.maze.page.starting import start
from lusoria.games.maze.page.state import MazeTimeline, Ui, Update
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect, Say
from lusoria.ui.events import Act, Event

_KEPT = Say("Your draft is kept: find it under New.", shown=True)


def begin(ui: Ui, timeline: MazeTimeline, text: str | None) -> Update:
    """Edit `text`, or else the maze on the table. Back returns to a walk that was under way."""
    maze = timeline.setup.maze
    draft = draft_of_maze(maze) if text is None else draft_of_text(text)
    notes = ui.viewing._replace(editing=True, draft=text)
    return ui, [start(draft.now.maze or maze, notes)]


def reopened(maze: Maze, text: str | None) -> Draft | None:
    """The draft that a link speaks of, unless it cannot be edited."""
    try:
        return draft_of_maze(maze) if text is None else draft_of_text(text)
    except BadInput:
        return None


def update(ui: Ui, event: Event, timeline: MazeTimeline, context: Context) -> Update:
    if ui.draft is None:
        return begin(ui, timeline, None)
    before = ui.draft.now
    match event:
        case Act("walk") if before.maze is None:
            raise IllegalMove(screen.fault_text(before, before.faults[0]))
        case Act("walk" | "put-aside"):
            is_unfinished = before.maze is None and before.text.strip()
            kept: list[Effect] = (
                [store_draft(context, before.text, ""), _KEPT] if is_unfinished else []
            )
            return ui, [start(timeline.setup.maze, ui.viewing), *kept]
    draft, effects = screen.edited(ui.draft, event)
    if draft is ui.draft:
        return ui, effects
    ui, now = ui._replace(draft=draft), draft.now
    keeping: list[Effect] = []
    if now.text != before.text and now.text.strip():
        keeping.append(store_draft(context, now.text, before.text))
    if now is not before and now.maze is not None:
        keeping.append(start(now.maze, ui.notes)._replace(in_place=True))
    return ui, [*keeping, *effects]
