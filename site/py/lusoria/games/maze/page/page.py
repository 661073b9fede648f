"""The maze behind the interface that every page shares."""

from collections.abc import Sequence

from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import GAME, MazeRecord, fresh
from lusoria.games.maze.page import scores, update, view
from lusoria.games.maze.page.ui import Action, Choice, MazeReaction, MazeTimeline, Sight, Ui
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
        return fresh(EXAMPLE)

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

    def memo(self, ui: Ui, context: Context) -> str:
        return ui.score_status

    def merge(self, key: str, mine: str | None, theirs: str) -> str | None:
        return scores.merged(key, mine, theirs)

    def shares(self, timeline: MazeTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        from lusoria.games.maze.page import sharing

        return sharing.links(super().shares(timeline, ui, context), ui.viewing)

    def exports(self, timeline: MazeTimeline, ui: Ui) -> Sequence[Export]:
        from lusoria.games.maze.page import sharing

        return sharing.files(ui.layout.maze, drops="" if timeline.status == "new" else "the walk")


PAGE = MazePage()
