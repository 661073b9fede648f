"""The maze editor behind the interface that every document's screen shares."""

from collections.abc import Sequence

from lusoria.games.maze.formats.drawing import DRAFT_HEADING, DRAFT_NAME
from lusoria.games.maze.game import fresh
from lusoria.games.maze.model import warnings
from lusoria.games.maze.notes import draft_record
from lusoria.games.maze.page import dialogs, sharing
from lusoria.games.maze.page.editor import update, view
from lusoria.games.maze.page.editor.document import BLANK, Drawing
from lusoria.games.maze.page.editor.rendering import blank_rendering
from lusoria.games.maze.page.editor.ui import Action, Checked, MazeEdit, Ui
from lusoria.ui.context import Context
from lusoria.ui.editor import Editor
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.view import Dialog, View


class MazeEditor(Editor[Drawing, Ui]):
    actions = (Action,)

    def rules(self) -> Markup:
        return view.rules()

    def from_text(self, text: str) -> Drawing:
        return BLANK.with_text(text)

    def to_text(self, doc: Drawing) -> str:
        return doc.text if doc.text.strip() else ""

    def name(self, doc: Drawing) -> str:
        return doc.sketch.name

    def open(self, doc: Drawing, context: Context) -> Ui:
        rendering = blank_rendering(doc.canvas).showing(doc.sketch)
        return Ui(rendering, Checked(doc, rendering.survey))

    def update(self, edit: MazeEdit, event: Event) -> None:
        update.update(edit, event)

    def view(self, doc: Drawing, ui: Ui) -> View:
        return view.view(doc, ui)

    def dialog(self, name: str, doc: Drawing, ui: Ui) -> Dialog:
        return Dialog("Another maze", dialogs.own_mazes(ui.drafts, Action.OPEN_DRAFT))

    def shares(self, doc: Drawing, link: str) -> Sequence[Share]:
        draft = Share("This draft", "It opens in the editor.", draft_record(doc.text), link)
        maze = doc.maze()
        if maze is None:
            return [draft]
        whole = Share("This maze", " ".join(warnings(maze)[:2]) or "Ready to walk.", fresh(maze))
        return [draft, whole] if maze.obstacle() else [whole, draft]

    def exports(self, doc: Drawing, context: Context) -> Sequence[Export]:
        if maze := doc.maze():
            return sharing.files(maze, comments=doc.comments)
        return [Export("Drawing", DRAFT_NAME, lambda: f"{DRAFT_HEADING}\n{doc.text}")]


EDITOR = MazeEditor()
