import pytest

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Delete, Say
from lusoria.workshop import files
from lusoria.workshop.actions import ChangeCode, ShowCode
from tests.support.workshop import Tab


def test_an_opened_bot_neither_runs_nor_replaces_a_draft():
    tab = Tab()
    tab.write("mine")
    tab.shop.open(files.read(Source(files.link_of(Draft("rota", "mybot", "theirs"))), "mines"))
    assert (tab.shop.is_opened, tab.shop.run, len(tab.storage.texts)) == (True, None, 1)
    tab.write("theirs, changed")
    kept = [draft[1:3] for draft in tab.shop.drafts()]
    assert kept == [("mybot2", "theirs, changed"), ("mybot", "mine")]


def test_the_link_of_a_draft_opens_that_draft():
    tab = Tab()
    tab.write("mine")
    reloaded = Tab("mines", tab.storage)
    reloaded.shop.open(files.read(Source(files.link_of(tab.shop.draft)), "mines"))
    assert reloaded.shop.draft == tab.shop.draft


def test_two_tabs_and_corrupt_storage_lose_no_draft():
    one = Tab()
    one.write("first")
    one.storage.texts.update({"bots/draft/bad": "[[", "bots/settings/rota": '{"games": []}'})
    two = Tab(storage=one.storage)
    one.write("from one")
    two.write("from two")
    assert [draft.text for draft in one.shop.drafts()] == ["from two", "from one"]
    assert one.storage.texts["bots/draft/bad"] == "[["


def test_drafts_are_renamed_chosen_and_deleted():
    tab = Tab()
    tab.write("first")
    tab.act("rename", name="my first.py")
    first = tab.shop.draft
    tab.act("draft", "")
    tab.write("second")
    tab.act("dialog", "drafts")
    assert "mybot.py 1 line my_first.py 1 line" in tab.text()
    with pytest.raises(BadInput, match="Another draft"):
        tab.act("rename", name="my first")
    second = tab.shop.draft
    assert Delete(second.key, "mybot.py") in tab.act("delete")
    assert tab.shop.draft == first
    tab.act("game", "maze")
    tab.act("draft", second.key)
    assert (tab.shop.game, tab.shop.draft) == ("rota", second)


def test_saved_is_shown_only_when_the_write_succeeded():
    tab = Tab()
    tab.storage.is_full = True
    tab.write("first")
    said = tab.act("rename", name="mine")
    tab.act("game", "maze")
    tab.act("game", "rota")
    assert "mine.py Not saved" in tab.text() and not any(isinstance(e, Say) for e in said)
    tab.storage.is_full = False
    tab.write("second")
    assert "mine.py Saved" in tab.text()


def test_the_editor_follows_another_tab():
    one = Tab()
    one.write("first")
    Tab(storage=one.storage).write("second")
    assert one.shop.refresh() == [ShowCode()] and one.shop.draft.text == "second"
    assert one.shop.refresh() == ()


def test_a_burst_of_typing_is_one_step_and_each_step_is_saved():
    tab = Tab()
    starter = tab.shop.draft.text
    assert tab.act("undo") == () and tab.storage.texts == {}
    for act, code, wait in [
        ("type", "a", 0),
        ("type", "ab", 2),
        ("type", "abc", 0),
        ("edit", "abc pasted", 0),
        ("type", "abc pasted!", 0),
    ]:
        tab.act(act, code)
        tab.waited += wait
    for earlier in ("abc pasted", "abc", "ab", starter):
        assert tab.act("undo") == [ChangeCode()]
        assert [draft.text for draft in tab.shop.drafts()] == [earlier]
    tab.act("redo")
    tab.act("type", "abd")
    assert tab.act("redo") == ()
    tab.act("undo")
    assert tab.shop.draft.text == "ab"


def test_each_bot_keeps_its_own_undo_and_another_tabs_change_is_a_step():
    tab = Tab()
    tab.write("first")
    tab.write("")
    first = tab.shop.draft.key
    tab.act("draft", "")
    tab.write("second")
    tab.act("draft", first)
    tab.act("undo")
    Tab(storage=tab.storage).write("from another tab")
    tab.shop.refresh()
    tab.act("undo")
    assert [draft.text for draft in tab.shop.drafts()] == ["first", "second"]


def test_a_bot_is_moved_to_another_game():
    tab = Tab("maze")
    tab.write("for the maze")
    tab.shop.open(files.read(Source("def move(seen): ...", "mybot.py"), tab.shop.game))
    tab.act("move", "rota")
    assert (tab.shop.game, tab.shop.is_opened) == ("rota", True)
    tab.act("keep")
    tab.act("move", "maze")
    assert [draft[:2] for draft in tab.shop.drafts()] == [("maze", "mybot2"), ("maze", "mybot")]
    tab.act("game", "rota")
    assert tab.shop.is_first_bot
