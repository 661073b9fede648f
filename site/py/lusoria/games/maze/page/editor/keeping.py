"""Opening and closing the editor, and keeping its draft in storage and in the Record."""

from dataclasses import replace

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import Maze
from lusoria.games.maze.notes import noted
from lusoria.games.maze.page import jobs
from lusoria.games.maze.page.editor.draft import Draft, draft_of_maze, draft_of_text
from lusoria.games.maze.page.ui import MazeReaction
from lusoria.ui import drafts
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Amend, Reopen, Resume, Say, Show, Start
from lusoria.ui.saved import SavedGame

AT_REST = "editor-at-rest"
PANEL_DUE = "editor-panel-due"
_REST_SECONDS = 1.0
_PANEL_SECONDS = 0.15
"""Too short for a hand to get from the board to the text and type into an old one."""
_WALKS_SEARCHED = 5


def reopened(maze: Maze, text: str | None) -> Draft | None:
    """The draft that a link speaks of, unless it cannot be edited."""
    try:
        return draft_of_maze(maze) if text is None else draft_of_text(text)
    except BadInput:
        return None


def edit_this_maze(reaction: MazeReaction) -> None:
    """A draft that was only put down to be walked carries on, with its comments and its undo."""
    maze, walked = reaction.timeline.setup.maze, reaction.ui.walked_draft
    _begin(reaction, walked if walked and walked.maze() == maze else draft_of_maze(maze), maze)


def open_stored(reaction: MazeReaction, key: str) -> None:
    """With no key, a blank one."""
    stored = drafts.find(reaction.context, key)
    if key and stored is None:
        raise BadInput("That draft is no longer among your drafts.")
    _begin(reaction, draft_of_text(stored.text if stored else "")._replace(stored=stored))


def _begin(reaction: MazeReaction, draft: Draft, maze: Maze | None = None) -> None:
    ui, timeline = reaction.ui, reaction.timeline
    if ui.draft is None:
        walk = replace(timeline.record(ui.notes.packed()), identity=reaction.context.identity)
        reaction.set(left=walk)
    maze = maze or draft.maze()
    draft = draft._replace(on_table=draft.sketch if maze else None, in_panel=None)
    notes = ui._replace(draft=draft).notes
    reaction.set(opening=draft)
    reaction.do(Start(noted(maze or timeline.setup.maze, notes)))


def close(reaction: MazeReaction, draft: Draft) -> None:
    """Back to the walk that was left. After a reload, that is the latest through this maze."""
    ui, maze = reaction.ui, reaction.timeline.setup.maze
    if ui.left is not None:
        reaction.do(Reopen(ui.left))
    else:
        latest = reaction.context.unfinished()[:_WALKS_SEARCHED]
        walk = next((saved for saved in latest if _maze_of(saved) == maze), None)
        reaction.do(Resume(walk.key) if walk else Start(noted(maze, ui.viewing)))
    if draft.now.text.strip() and (draft.stored or draft.says_more_than_the_record):
        if _stored_as(reaction.context, draft, draft.now.text) is None:
            reaction.do(_to_store(reaction.context, draft, None).store())
        reaction.do(Say("Your draft is under New, in Your own.", shown=True))


def keep(reaction: MazeReaction, draft: Draft) -> None:
    """Store an edited draft at once. A large maze is built only when the hand has come to rest."""
    before, context, text = reaction.ui.draft, reaction.context, draft.now.text
    assert before is not None
    if text != before.now.text and text.strip():
        earlier = _stored_as(context, draft, before.now.text)
        stored = _to_store(context, draft, earlier or _stored_as(context, draft, text))
        draft = draft._replace(stored=stored)
        reaction.do(stored.store())
    is_small = len(draft.sketch.tiles) <= jobs.SMALL
    lags = not (is_small or draft.now.typed_in)
    draft = draft._replace(in_panel=(before.in_panel or before) if lags else None)
    reaction.set(draft=draft)
    if is_small:
        put_on_table(reaction, draft)
    else:
        reaction.do(After(PANEL_DUE, _PANEL_SECONDS), After(AT_REST, _REST_SECONDS))


def put_on_table(reaction: MazeReaction, draft: Draft) -> None:
    if draft.sketch is draft.on_table or draft.is_dragging:
        return
    if maze := draft.maze():
        draft = draft._replace(on_table=draft.sketch)
        reaction.set(draft=draft, opening=draft)
        reaction.do(Amend(noted(maze, reaction.ui.notes)), Show(reaction.dialog))


def _stored_as(context: Context, draft: Draft, text: str) -> drafts.Draft | None:
    """The stored draft with this text. What is drawn after Clear has none, so it replaces none."""
    if draft.stored and draft.stored.text == text:
        return draft.stored
    return next((kept for kept in drafts.drafts(context) if kept.text == text), None)


def _to_store(context: Context, draft: Draft, over: drafts.Draft | None) -> drafts.Draft:
    over = over or drafts.Draft(GAME.name, "", "")
    return drafts.stamped(context, over._replace(name=draft.sketch.name, text=draft.now.text))


def _maze_of(saved: SavedGame) -> Maze | None:
    try:
        found = envelope.find(saved.link)
        return found and links.from_link(GAME, found).setup.maze
    except LusoriaError:
        return None
