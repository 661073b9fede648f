"""The maze behind the interface that every page shares."""

from collections.abc import Sequence

from lusoria.games.maze.game import GAME, MazeRecord, fresh
from lusoria.games.maze.page import scores, update, view
from lusoria.games.maze.page.plain import moves, sizes
from lusoria.games.maze.page.ui import (
    TAKEN_OVER,
    Action,
    Choice,
    MazeReaction,
    MazeTimeline,
    Sight,
    Ui,
)
from lusoria.games.maze.rules import Move, Setup, Walk
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import Dialog, View


class MazePage(Page[Setup, Walk, Move, Ui, Sight]):
    game = GAME
    actions = (Action, Choice)
    pace = 6.0

    def rules(self) -> Markup:
        from lusoria.games.maze.page.dialogs import rules

        return rules()

    def new(self, context: Context) -> MazeRecord:
        return fresh(sizes.opening_maze(context))

    def open(
        self, timeline: MazeTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        return update.opened(timeline, notes, previous, context)

    def update(self, reaction: MazeReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: MazeTimeline, ui: Ui) -> Sight:
        return view.observe(timeline, ui)

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def dialog(self, name: str, sight: Sight, ui: Ui) -> Dialog:
        from lusoria.games.maze.page.dialogs import dialog

        return dialog(name, sight, ui)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return ui.notes.packed()

    def notes_at(self, cursor: int, ui: Ui, context: Context) -> bytes:
        """A walk that the player carries on from is no longer an explorer's to finish."""
        return ui.notes._replace(watching=ui.watching and TAKEN_OVER).packed()

    def memo(self, ui: Ui, context: Context) -> str:
        return ui.score_status

    def merge(self, key: str, mine: str | None, theirs: str) -> str | None:
        return scores.merged(key, mine, theirs)

    def step(self, timeline: MazeTimeline, ui: Ui, way: int) -> int:
        return moves.undo_stop(timeline, way) if ui.is_plain else timeline.cursor + way

    def shares(self, timeline: MazeTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        from lusoria.games.maze.page import sharing

        return sharing.links(super().shares(timeline, ui, context), ui.viewing)

    def exports(self, timeline: MazeTimeline, ui: Ui) -> Sequence[Export]:
        from lusoria.games.maze.page import sharing

        return sharing.files(ui.layout.maze, drops="" if timeline.status == "new" else "the walk")


PAGE = MazePage()
