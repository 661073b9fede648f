"""A document's screen: one value that a person edits. The shell keeps its undo and its draft."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lusoria.core.game import Status
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Interface, Share
from lusoria.ui.markup import Markup
from lusoria.ui.reaction import Response, Ui
from lusoria.ui.view import Dialog, View

Doc = TypeVar("Doc")


@dataclass(kw_only=True)
class Edit(Response[Ui], Generic[Doc, Ui]):
    """Setting `doc` to another value is one step for undo. It is stored, and `Edited` follows."""

    doc: Doc
    continues: bool = False
    """Whether this change joins the last step, as the rest of a stroke does."""


class Editor(Interface, ABC, Generic[Doc, Ui]):
    """`Doc` is immutable. `Ui` is what undo should leave alone, such as the tool in hand."""

    @abstractmethod
    def rules(self) -> Markup:
        """How to use it, in a few lines, with the keys."""

    @abstractmethod
    def from_text(self, text: str) -> Doc:
        """A draft, or what a link holds, which may be anything. "" is a new document."""

    @abstractmethod
    def to_text(self, doc: Doc) -> str:
        """Text that the game's own readers open, or "" where there is nothing to keep.

        Emptying a document leaves its draft as it was, and the next edit begins another.
        """

    def link_text(self, doc: Doc) -> str:
        """What its address holds, which may be more than is worth a draft."""
        return self.to_text(doc)

    @abstractmethod
    def name(self, doc: Doc) -> str:
        """What the list of drafts calls it."""

    @abstractmethod
    def open(self, doc: Doc, context: Context) -> Ui:
        """`Opened` follows."""

    @abstractmethod
    def update(self, edit: Edit[Doc, Ui], event: Event) -> None:
        """React to one event. Raising `LusoriaError` shows a refusal and changes nothing."""

    @abstractmethod
    def view(self, doc: Doc, ui: Ui) -> View: ...

    def status(self, doc: Doc) -> Status:
        """For `data-status`: what `lusoria show` says of its link."""
        return "new"

    def dialog(self, name: str, doc: Doc, ui: Ui) -> Dialog:
        raise LookupError(name)

    @abstractmethod
    def shares(self, doc: Doc, link: str) -> Sequence[Share]:
        """`link` opens this document in this editor."""

    def exports(self, doc: Doc, context: Context) -> Sequence[Export]:
        return ()


AnyEditor = Editor[Any, Any]
