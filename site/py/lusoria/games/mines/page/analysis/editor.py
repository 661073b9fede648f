"""The analysis board behind the interface that every editor shares."""

from collections.abc import Sequence

from lusoria.core.game import Status
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.formats.exports import exports
from lusoria.games.mines.game import GAME, title
from lusoria.games.mines.page.analysis import update, view
from lusoria.games.mines.page.analysis.ui import FIRST_BRUSH, Action, AnalysisEdit, ShotAction, Ui
from lusoria.games.mines.rules import LEVELS, Setup
from lusoria.ui.context import Context
from lusoria.ui.editor import Editor
from lusoria.ui.events import Event, Pictured
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.view import Dialog, View


class AnalysisEditor(Editor[Canvas, Ui]):
    actions = (Action, ShotAction)

    def rules(self) -> Markup:
        return view.rules()

    def from_text(self, text: str) -> Canvas:
        return Canvas.from_text(text) if text else Canvas.covered(*LEVELS["beginner"])

    def to_text(self, doc: Canvas) -> str:
        return "" if doc.is_blank and not doc.count("F") else doc.text

    def link_text(self, doc: Canvas) -> str:
        return "" if doc == self.from_text("") else doc.text

    def name(self, doc: Canvas) -> str:
        board = (
            "{}×{}".format(*doc.size) if doc.mines is None else title(Setup(*doc.size, doc.mines))
        )
        return f"{board}, {doc.count('012345678'):,} open"

    def open(self, doc: Canvas, context: Context) -> Ui:
        # A position that is given is there to be looked at first, and a stray tap would spoil it.
        return Ui(doc.size, context.upright, FIRST_BRUSH if doc.is_blank else "")

    def update(self, edit: AnalysisEdit, event: Event) -> None:
        if edit.ui.shot or isinstance(event, Pictured):
            from lusoria.games.mines.page.analysis.screenshot import update as screenshot

            screenshot.update(edit, event)
        else:
            update.update(edit, event)

    def view(self, doc: Canvas, ui: Ui) -> View:
        if ui.shot:
            from lusoria.games.mines.page.analysis.screenshot import view as screenshot

            return screenshot.view(doc, ui, ui.shot)
        return view.view(doc, ui)

    def status(self, doc: Canvas) -> Status:
        return "new" if doc.is_blank else "playing"

    def dialog(self, name: str, doc: Canvas, ui: Ui) -> Dialog:
        return view.size_dialog(doc)

    def shares(self, doc: Canvas, link: str) -> Sequence[Share]:
        record = doc.record() if doc.is_counted else None
        return (Share("This position", "It opens on the analysis board.", record, link),)

    def exports(self, doc: Canvas, context: Context) -> Sequence[Export]:
        if not doc.is_counted:
            return [Export("Plain text", "position.txt", lambda: doc.text)]
        return [Export(*each) for each in exports(GAME.start(doc.record().setup), context.address)]


EDITOR = AnalysisEditor()
