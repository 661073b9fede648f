"""A document on the table: runs its editor, with undo and a draft that follows every edit."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lusoria.catalog import Screen
from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.shell.actions import ReplayAction
from lusoria.shell.document import Document
from lusoria.shell.session import Outgoing, Place, Session, Steps
from lusoria.ui import drafts
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.editor import AnyEditor, Edit
from lusoria.ui.effects import Keep, Say
from lusoria.ui.events import Act, Edited, Event, Opened
from lusoria.ui.view import Dialog, View


class Editing(Session):
    def __init__(self, screen: Screen, surroundings: Callable[[], Context] = Context) -> None:
        self.screen = screen
        self.editor: AnyEditor = screen.load()
        super().__init__((*self.editor.actions, ReplayAction), surroundings)
        self.document: Document[Any]
        self._view: View | None = None

    @property
    def doc(self) -> Any:
        return self.document.value

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = self.editor.view(self.doc, self.ui)
        return self._view

    def open(self, text: str = "") -> list[Outgoing]:
        """A text that one of the drafts holds opens that draft."""
        return self._begin(
            drafts.holding(self.context(), text) or Draft(self.screen.game, "", text)
        )

    def resume(self, key: str) -> list[Outgoing]:
        if (draft := drafts.find(self.context(), key)) is None:
            raise BadInput("That draft is no longer among your drafts.")
        return self._begin(draft)

    def link(self) -> str:
        return links.to_document_link(self.screen.name, self.editor.link_text(self.doc))

    def save(self) -> Place:
        key = self.document.draft.key
        return Place(self.link(), key and f"{self.screen.game}/{key}")

    def _begin(self, draft: Draft) -> list[Outgoing]:
        self.document = Document(self.editor.from_text(draft.text), draft)
        self.ui = self.editor.open(self.doc, self.context())
        return self._run([Opened()])

    def _dialog(self, name: str) -> Dialog:
        return self.editor.dialog(name, self.doc, self.ui)

    def _react(self, event: Event) -> Steps:
        document = self.document
        match event:
            case Act(ReplayAction.UNDO) if document.past:
                yield Say("Undone.")
                yield from self._change(document.undone())
            case Act(ReplayAction.REDO) if document.future:
                yield Say("Redone.")
                yield from self._change(document.redone())
            case Act(ReplayAction()):
                pass
            case _:
                edit = Edit(
                    doc=self.doc, ui=self.ui, context=self.context(), dialog=self.dialog_name
                )
                self.editor.update(edit, event)
                if edit.ui is not self.ui:
                    self.ui, self._view = edit.ui, None
                if edit.doc is not self.doc and edit.doc != self.doc:
                    yield from self._change(document.edited(edit.doc, edit.continues))
                yield from edit.effects

    def _change(self, document: Document[Any]) -> Steps:
        self.document, self._view = document, None
        yield Keep()
        yield from self._cancel_passing_jobs()
        yield Edited()

    def _perform(self, effect: Outgoing) -> Steps | None:
        if not isinstance(effect, Keep):
            return None
        text, draft = self.editor.to_text(self.doc), self.document.draft
        if draft.key and text == draft.text:
            return ()
        if not text:
            # Let go of the draft, so that what is made after Clear replaces nothing.
            self.document = replace(self.document, draft=Draft(draft.game, "", ""))
            return ()
        context = self.context()
        draft = draft if draft.key else drafts.holding(context, text) or draft
        draft = drafts.stamped(context, draft._replace(name=self.editor.name(self.doc), text=text))
        self.document = replace(self.document, draft=draft)
        return [draft.store()]
