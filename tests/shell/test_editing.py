"""What the shell does for every document, under an editor of one line of text."""

from enum import StrEnum
from itertools import count

import pytest

from lusoria.catalog import Screen
from lusoria.core import envelope, links
from lusoria.core.errors import IllegalMove
from lusoria.shell.editing import Editing
from lusoria.shell.session import Refuse
from lusoria.shell.storage import MemoryStorage
from lusoria.ui import drafts
from lusoria.ui.context import Context
from lusoria.ui.editor import Editor
from lusoria.ui.effects import Store
from lusoria.ui.events import Act, Edited


class Line(Editor):
    actions = (StrEnum("Action", ["set", "more"]),)
    rules = view = shares = open = lambda *given: None
    from_text = to_text = name = staticmethod(str)

    def update(self, edit, event):
        if isinstance(event, Act):
            edit.doc, edit.continues = event.value, event.name == "more"
        elif isinstance(event, Edited) and edit.doc == "rude":
            raise IllegalMove("Not that.")


class Tab:
    moments = count(1)

    def __init__(self, storage, text=""):
        self.storage = storage
        self.session = Editing(Screen("line", "document", "", "text", ""), self.context)
        self.session.open(text)

    def context(self):
        now = next(self.moments)
        return Context(now, seed=now, stored=self.storage.get, names=self.storage.names)

    def do(self, name, value=""):
        effects = self.session.handle(Act(name, value))
        for effect in effects:
            if isinstance(effect, Store):
                self.storage.put(*effect)
        return effects

    kept = property(lambda self: [draft.text for draft in drafts.drafts(self.context())])


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(Screen, "load", lambda screen: Line())
    return Tab(MemoryStorage())


def test_one_draft_follows_edits_undo_and_redo(tab):
    tab.do("set", "a")
    tab.do("set", "b")
    tab.do("more", "bc")
    tab.do("replay:undo")
    assert (tab.session.doc, tab.kept) == ("a", ["a"])
    tab.do("replay:redo")
    assert tab.kept == ["bc"]
    assert links.from_document_link(envelope.find(tab.session.save().fragment)) == "bc"


def test_what_is_made_after_clearing_replaces_nothing(tab):
    for text in ("first", "", "second"):
        tab.do("set", text)
    assert tab.kept == ["second", "first"]


def test_undoing_a_clear_carries_on_the_same_draft(tab):
    tab.do("set", "first")
    tab.do("set", "")
    tab.do("replay:undo")
    tab.do("set", "first and more")
    assert tab.kept == ["first and more"]


def test_two_tabs_on_one_draft_keep_both_versions(tab):
    tab.do("set", "a")
    other = Tab(tab.storage, "a")
    tab.do("set", "mine")
    other.do("set", "theirs")
    assert tab.kept == ["theirs", "mine"]


def test_a_refused_edit_is_neither_made_nor_stored(tab):
    tab.do("set", "a")
    assert tab.do("set", "rude") == [Refuse("Not that.")]
    assert (tab.session.doc, tab.session.document.past) == ("a", ("",))
