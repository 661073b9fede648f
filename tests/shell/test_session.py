"""The session, under a page that does whatever effects its events carry."""

import pytest

from lusoria.core.record import Record
from lusoria.shell.playing import Playing
from lusoria.shell.session import Began, Refuse
from lusoria.shell.watching import Watching
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Append, Ask, Autoplay, Cancel, Play, Show, Start, Store
from lusoria.ui.events import Act, Answer, Elapsed, Failed
from lusoria.ui.page import Page
from lusoria.ui.view import Board, Dialog, View
from tests.support.adder import Adder

TICK = Elapsed("replay:tick")


class Obedient(Page):
    game = Adder()
    locked = ""

    def rules(self):
        return ""

    def new(self, context):
        return Record("adder", 0)

    def open(self, timeline, notes, previous, context):
        return ()

    def update(self, reaction, event):
        reaction.ui += (event,)
        if isinstance(event, Answer):
            reaction.do(*event.value)

    def dialog(self, name, sight, ui):
        return Dialog(name, f"Total {sight}")

    def observe(self, timeline, ui):
        return timeline.state

    def view(self, sight, ui):
        return View(Board(None, [sight], str, str), locked=self.locked)


@pytest.fixture
def session():
    opened = Playing(Obedient(), Context)
    opened.open(Record("adder", 0, (1, 2, 3)))
    return opened


def do(session, *effects):
    return session.handle(Answer("do", effects))


def cancelled(outgoing):
    return [effect.name for effect in outgoing if isinstance(effect, Cancel)]


def test_a_refused_update_changes_nothing_and_stores_nothing(session):
    before = session.timeline, session.ui
    assert do(session, Store("k", "v"), Play((1,)), Play((10,))) == [Refuse("10 is no digit.")]
    assert (session.timeline, session.ui) == before


def test_undo_redo_and_a_new_move(session):
    for control, total in [("undo", 3), ("undo", 1), ("redo", 3)]:
        session.handle(Act(f"replay:{control}"))
        assert session.view.board.looks == [total]
    do(session, Play((9,)))
    assert session.timeline.moves == (1, 2, 9)


def test_a_change_drops_the_jobs_that_are_not_lasting(session):
    do(session, Ask("hint", int), Ask("stream", int, lasting=True))
    assert cancelled(session.handle(Act("replay:undo"))) == ["hint"]


def test_another_game_drops_everything_and_leaves_the_unfinished_one_for_back(session):
    do(session, Ask("stream", int, lasting=True), After("clock", 1))
    left = session.save()
    outgoing = do(session, Start(Record("adder", 0)))
    assert outgoing[0] == Began(left)
    assert cancelled(outgoing) == ["clock", "stream"]
    assert do(session, Start(Record("adder", 0))) == [Began(None)]


def test_a_replay_starts_over_and_stops_at_the_end(session):
    session.handle(Act("replay:play"))
    cursors = []
    while session.replaying:
        session.handle(TICK)
        cursors.append(session.timeline.cursor)
    assert cursors == [1, 2, 3]


def test_a_replay_waits_for_a_running_job(session):
    do(session, Ask("stream", int, lasting=True), Autoplay(True))
    session.handle(TICK)
    session.receive("stream", "yielded", [Append((4,))])
    session.handle(TICK)
    assert (session.timeline.state, session.replaying) == (10, True)
    session.receive("stream", "exhausted", None)
    session.handle(TICK)
    assert not session.replaying


def test_a_failed_job_is_told_to_the_player_and_the_page(session):
    assert session.receive("hint", "failed", "No luck.") == [Refuse("No luck.")]
    assert session.ui[-1] == Failed("hint", "No luck.")


@pytest.mark.parametrize("control", ["undo", "seek", "play"])
def test_a_locked_game_cannot_be_wound_back(session, control):
    session.page.locked = "Not now."
    assert session.handle(Act(f"replay:{control}", "0")) == [Refuse("Not now.")]
    assert session.timeline.cursor == 3


def test_the_session_opens_and_closes_dialogs(session):
    session.handle(Act("dialog", "new"))
    assert session.dialog == Dialog("new", "Total 6")
    do(session, Show(""), Play((10,)))
    assert session.dialog is not None, "a refused form stays open"
    session.handle(Act("close"))
    assert session.dialog is None
    do(session, Show("new"), Start(Record("adder", 0)))
    assert session.dialog is None


def test_a_read_only_session_follows_the_cursor_and_nothing_else():
    session = Watching(Obedient())
    session.page.locked = "Not now."
    session.open(Record("adder", 0, (1, 2, 3)))
    assert do(session, Play((1,)), Store("k", "v")) == []
    session.handle(Act("replay:undo"))
    assert (session.timeline.moves, session.view.board.looks) == ((1, 2, 3), [3])


def test_an_action_that_the_screen_does_not_have_is_a_fault(session):
    with pytest.raises(LookupError, match="selcted"):
        session.handle(Act("selcted"))
