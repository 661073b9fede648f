import json
import pickle
import re
from html import unescape
from importlib.util import find_spec
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.envelope import seal
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.native import cli
from lusoria.runner.guest import Guest
from lusoria.runner.relay import Relay
from lusoria.shell.routes import route
from lusoria.ui.context import Context
from lusoria.ui.effects import Download
from lusoria.ui.events import Act
from lusoria.workshop import dialogs, drafts, layout
from lusoria.workshop.drafts import Draft
from lusoria.workshop.model import GoToLine, StopRun, Workshop

moments = count(1)


class Storage(dict):
    def put(self, key, text):
        self[key] = text
        if text is None:
            del self[key]

    def names(self, prefix):
        return [key for key in self if key.startswith(prefix)]


class Tab:
    """The workshop, with this process standing in for both sandboxes."""

    def __init__(self, game="rota", storage=None):
        def context():
            return Context(now=float(next(moments)), seed=next(moments), upright=True)

        self.storage = Storage() if storage is None else storage
        self.shop = Workshop(
            self.storage, lambda name: find_spec(name).loader.get_source(name), context
        )
        self.act("game", game)

    def act(self, name, value="", /, **fields):
        return self.shop.handle(Act(name, str(value), fields))

    def write(self, code):
        self.shop.edit(code)
        self.shop.save()

    def run(self, name="run", value="one"):
        [start] = self.act(name, value)
        relay, guest = Relay(start.order), Guest(alarm=lambda seconds: None)
        step = relay.step("")
        while step.kind in ("ask", "played"):
            if step.kind == "played":
                self.shop.add_played(*pickle.loads(step.payload))
                step = relay.step("")
            else:
                step = relay.step("answered", guest.serve(step.payload))
        self.act(f"run:{step.kind}", step.payload.decode())
        return self.shop.run

    def html(self):
        dialog = dialogs.dialog(self.shop)
        return "".join([*layout.regions(self.shop).values(), dialog.body if dialog else ""])

    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html())).split())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_starter_runs_unedited_and_is_watched_to_its_end(game):
    tab = Tab(game)
    run = tab.run()
    session = tab.shop.replay.session
    assert (run.played, run.forfeits, session.replaying) == (1, [], True)
    opening = session.view.board.markup()
    tab.act("replay:seek", len(session.timeline.moves))
    assert session.view.board.markup() != opening
    assert "Game 1:" in tab.text()
    assert tab.storage == {}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_reference_describes_all_that_seen_offers(game):
    tab = Tab(game)
    seen = catalog.GAMES[game].arena.seen_type
    public = {name for name in (*dir(seen), *seen.__dataclass_fields__) if name[0] != "_"}
    members = tab.shop.reference()[0].members
    assert {member.name for member in members if member.about} == public
    tab.act("tab", "reference")
    assert "seen. random" in tab.text()


def test_the_command_shown_plays_the_same_games(tmp_path, monkeypatch):
    tab = Tab()
    tab.act("settings", opponent="novice", rules="hub", games="4", first="")
    run = tab.run("run", "many")
    [download] = tab.act("download")
    assert download == Download("mybot.py", tab.shop.draft.code)
    monkeypatch.chdir(tmp_path)
    (tmp_path / download.filename).write_text(download.content)
    assert cli.run([*run.command().split()[1:], "--replays", "out"]) == 0
    saved = [catalog.read(file.read_text()) for file in sorted((tmp_path / "out").iterdir())]
    assert saved == [catalog.read(run.kept(number).link) for number in range(4)]
    assert "95% interval" in tab.text()


def test_prints_and_faults_are_text_tied_to_their_move_and_line():
    tab = Tab()
    tab.write(
        "def move(seen):\n"
        "    print('<img src=x>', len(seen.mine))\n"
        "    assert not seen.mine, '<b>full</b>'\n"
        "    return seen.moves[0]\n"
    )
    tab.act("settings", first="p")
    tab.run()
    assert tab.shop.replay.cursor == 2
    assert "move 3 line 2 <img src=x> 1" in tab.text()
    assert "Forfeit move 3 line 3 AssertionError: <b>full</b>" in tab.text()
    assert "<img" not in tab.html() and "<b>full" not in tab.html()
    assert tab.shop.marked_lines() == ([(3, "AssertionError: <b>full</b>")], [2])
    tab.act("replay:seek", 0)
    assert "<img src=x> 1" not in tab.text()
    assert (tab.act("line", 3), tab.shop.tab) == ([GoToLine(3)], "code")
    tab.write("# The lines have moved.\n" + tab.shop.draft.code)
    assert tab.shop.marked_lines() == ([], [])


@pytest.mark.parametrize(
    ("code", "line", "reason"),
    [("x = 1\ndef move(seen)\n", 2, "SyntaxError"), ("move = 5", 0, "def move(seen)")],
)
def test_a_file_that_does_not_load_says_why(code, line, reason):
    tab = Tab()
    tab.write(code)
    [(_, note)] = tab.run().forfeits
    assert note.line == line and reason in note.text


def test_a_goal_is_reached_by_matching_best_and_is_remembered():
    tab, [goal] = Tab(), catalog.GAMES["rota"].arena.goals
    assert not tab.run("goal", 0).is_goal_reached
    assert "Not yet" in tab.text() and tab.shop.reached(goal) is None
    tab.write(
        "from lusoria.games.rota.bots import OPPONENTS\n"
        "def move(seen): return OPPONENTS['best'](seen.position, seen.random)"
    )
    assert tab.run("goal", 0).is_goal_reached
    assert Tab(storage=tab.storage).shop.reached(goal) == "50 of 50 survived"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_goal_can_be_set_up(game):
    tab = Tab(game)
    for number in range(len(tab.shop.arena.goals)):
        batches, games = pickle.loads(tab.act("goal", number)[0].order)
        assert games > 0 and all(batch.match(0).seat is not None for batch in batches)


def test_stop_keeps_the_results_so_far_and_ignores_late_news():
    tab = Tab()
    tab.act("run", "many")
    assert StopRun() in tab.act("stop")
    assert tab.act("run:done") == ()
    assert "Stopped after 0 of 50 games" in tab.text()


def test_an_opened_bot_neither_runs_nor_replaces_a_draft():
    tab = Tab()
    tab.write("mine")
    tab.shop.open(drafts.read(Source(Draft("rota", "mybot", "theirs").link()), "mines"))
    assert (tab.shop.is_opened, tab.shop.run, len(tab.storage)) == (True, None, 1)
    tab.write("theirs, changed")
    kept = [draft[1:3] for draft in tab.shop.shelf.drafts()]
    assert kept == [("mybot2", "theirs, changed"), ("mybot", "mine")]


def test_the_link_of_a_draft_opens_that_draft():
    tab = Tab()
    tab.write("mine")
    reloaded = Tab("mines", tab.storage)
    reloaded.shop.open(drafts.read(Source(tab.shop.draft.link()), "mines"))
    assert reloaded.shop.draft == tab.shop.draft


def test_two_tabs_and_corrupt_storage_lose_no_draft():
    one = Tab()
    one.write("first")
    one.storage.update({"bots/draft/bad": "[[", "bots/settings/rota": '{"games": []}'})
    two = Tab(storage=one.storage)
    one.write("from one")
    two.write("from two")
    assert [draft.code for draft in one.shop.shelf.drafts()] == ["from two", "from one"]
    assert one.storage["bots/draft/bad"] == "[["


def test_drafts_are_renamed_chosen_and_deleted():
    tab = Tab()
    tab.write("first")
    tab.act("rename", name="my first.py")
    first = tab.shop.draft
    tab.act("draft", "")
    tab.write("second")
    tab.act("dialog", "drafts")
    assert "mybot.py 1 line my_first.py 1 line" in tab.text()
    tab.act("delete")
    assert tab.shop.shelf.drafts() == [first] == [tab.shop.draft]


@pytest.mark.parametrize(
    "fields", [{"games": "0"}, {"seed": "x"}, {"time-limit": "-1"}, {"opponent": "nobody"}]
)
def test_a_bad_setting_is_refused_and_changes_nothing(fields):
    tab = Tab()
    tab.act("settings", games="7")
    with pytest.raises(BadInput):
        tab.act("settings", **fields)
    assert tab.shop.games() == 7
    assert json.loads(tab.storage["bots/settings/rota"]) == {"games": "7"}


def test_a_python_file_opens_in_the_workshop_for_the_game_that_it_imports():
    code = "# See #mines/1/AAAA\nimport lusoria.games.resk.rules\ndef move(seen): ..."
    for source, name in ((Source(code, "Big Stack.py"), "Big_Stack"), (Source(code), "mybot")):
        assert route(source).kind == "workshop"
        assert drafts.read(source, "rota") == Draft("resk", name, code)


def test_a_released_link_still_opens():
    link = "#bots/1/TgUAjTdrYzMIRtQDiQCJPTwilWKiDoxnTF4LxnTKSEJ7-fdNA0AkH6AGack"
    assert drafts.read(Source(link), "mines") == Draft(
        "rota", "hub", "def move(seen):\n    return 5\n"
    )


@given(st.binary(max_size=30) | st.binary(max_size=30).map(b"\4rota\1a".__add__))
def test_any_bytes_in_a_link_give_a_bot_or_a_refusal(data):
    try:
        opened = drafts.read(Source(seal("bots", 1, data)), "mines")
    except BadInput as error:
        assert "link" in str(error)
    else:
        assert opened.game in catalog.GAMES
