import json
import pickle
import re
from ast import literal_eval
from html import unescape
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.envelope import seal
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.core.source import Source
from lusoria.native import cli
from lusoria.runner.relay import Progress
from lusoria.shell.routes import route
from lusoria.shell.storage import MemoryStorage, scoped
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Delete, Download, Say
from lusoria.ui.events import Act
from lusoria.workshop import dialogs, files, layout
from lusoria.workshop.actions import ChangeCode, GoToLine, ShowCode, StopRun
from lusoria.workshop.model import Workshop
from tests.support.relaying import relayed
from tooling.workshop import shown_sources

SOURCES = shown_sources()
moments = count(1)
PERFECT = """from lusoria.games.rota.solver import best_moves
def move(seen): return seen.random.choice(best_moves(seen.position))"""


class Storage(MemoryStorage):
    is_full = False

    def put(self, key, text):
        return super().put(key, text) and not self.is_full


class Tab:
    """The workshop, with this process standing in for both sandboxes."""

    def __init__(self, game="rota", storage=None):
        def context():
            moment = Context(
                now=next(moments) / 1000 + self.waited, seed=next(moments), upright=True
            )
            return scoped(moment, self.storage, "bots")

        self.storage, self.waited = storage or Storage(), 0
        self.shop = Workshop(
            context,
            lambda key, text: self.storage.put(f"bots/{key}", text),
            SOURCES.get,
        )
        self.act("game", game)

    def act(self, name, value="", /, **fields):
        return self.shop.handle(Act(name, str(value), fields))

    def write(self, code):
        self.act("edit", code)

    def run(self, name="run", value="one"):
        [start] = self.act(name, value)
        self.shop.advance(relayed(start.order))
        return self.shop.run

    def html(self):
        dialog = dialogs.dialog(self.shop)
        return "".join([*layout.regions(self.shop).values(), dialog.body if dialog else ""])

    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html())).split())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_first_bot_runs_unedited_and_is_watched_to_its_end(game):
    tab = Tab(game)
    assert len(tab.shop.draft.text.splitlines()) < 10
    run = tab.run()
    session = tab.shop.replay.session
    assert (run.played, run.forfeits, session.replaying) == (1, [], True)
    opening = session.view.board.markup()
    tab.act("replay:seek", len(session.timeline.moves))
    assert session.view.board.markup() != opening
    assert "Game 1:" in tab.text()
    assert tab.storage.texts == {}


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
    assert download == Download("mybot.py", tab.shop.draft.text)
    monkeypatch.chdir(tmp_path)
    (tmp_path / download.filename).write_text(download.content)
    assert cli.run([*run.command().split()[1:], "--replays", "out"]) == 0
    saved = [catalog.read(file.read_text()) for file in sorted((tmp_path / "out").iterdir())]
    assert saved == [catalog.read(run.kept(number).link) for number in range(4)]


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
    tab.write("# The lines have moved.\n" + tab.shop.draft.text)
    assert tab.shop.marked_lines() == ([], [])


@pytest.mark.parametrize("how", [("run", "one"), ("run", "many"), ("goal", 0)])
@pytest.mark.parametrize(
    ("code", "line", "reason"),
    [
        ("x = 1\ndef move(seen)\n", 2, "SyntaxError"),
        ("import nothing_known\ndef move(seen): ...", 1, "ModuleNotFoundError"),
        ("move = 5", 0, "def move(seen)"),
    ],
)
def test_a_file_that_cannot_load_is_not_run_and_says_why(how, code, line, reason):
    tab = Tab("resk")
    tab.act("settings", opponent="passive")
    tab.write(code)
    assert tab.run(*how).played == 0
    assert "cannot load" in tab.text() and reason in tab.text() and "%" not in tab.text()
    [(marked, _)], _ = tab.shop.marked_lines()
    assert marked == line


def test_a_shared_first_place_is_shown_as_shared():
    tab = Tab("resk")
    tab.act("settings", opponent="passive", games="2")
    tab.write("def move(seen): return []")
    tab.run("run", "many")
    assert "Won 0 Shared first 2 Lost 0" in tab.text() and "100.0%" not in tab.text()
    tab.run()
    assert "your bot shared first place" in tab.text()


@pytest.mark.parametrize(
    ("game", "answer", "reasons"),
    [
        ("maze", "'Up'", ["your bot was called off", "at the limit of", "walked into a wall"]),
        ("mines", "('flag', 0, 0)", ["called off at the limit of 324 moves", "flags"]),
        ("mines", "seen.covered[0]", ["your bot lost", "It hit a mine by opening ("]),
    ],
)
def test_a_lost_game_says_why(game, answer, reasons):
    tab = Tab(game)
    tab.act("settings", seed="1", games="2")
    tab.write(f"def move(seen): return {answer}")
    tab.run()
    assert [reason for reason in reasons if reason not in tab.text()] == []
    tab.run("run", "many")
    assert reasons[-1] in tab.text()


def test_results_lead_with_the_figure_that_can_improve_beside_the_last_one():
    tab = Tab()
    tab.act("settings", games="4", seed="1", opponent="best")
    starter = tab.run("run", "many").figure
    assert f"{starter}" in tab.text() and "slides survived" in f"{starter}"
    assert "Last run" not in tab.text()
    tab.write(PERFECT)
    tab.run()
    tab.run("run", "many")
    assert f"100.0% survived Last run: {starter}, in 4 games." in tab.text()
    tab.act("settings", games="4", seed="1", opponent="random")
    tab.run("run", "many")
    assert "100.0% won" in tab.text() and "Last run" not in tab.text()
    tab.write("def move(seen): return seen.moves[0]")
    tab.run("run", "many")
    assert "Last run: 100.0% won" in tab.text()


def test_results_and_an_opened_bot_survive_a_change_of_game():
    tab = Tab()
    tab.shop.open(Draft("rota", "theirs", PERFECT))
    tab.act("settings", games="3")
    run = tab.run("run", "many")
    tab.act("game", "maze")
    assert tab.shop.run is None
    tab.act("game", "rota")
    tab.act("tab", "results")
    assert (tab.shop.run, tab.shop.draft.name) == (run, "theirs") and "3 games" in tab.text()


def test_a_goal_is_reached_by_matching_best_and_is_remembered():
    tab, [goal] = Tab(), catalog.GAMES["rota"].arena.goals
    assert not tab.run("goal", 0).is_goal_reached
    assert "Not yet" in tab.text() and tab.shop.reached(goal) is None
    tab.write(PERFECT)
    assert tab.run("goal", 0).is_goal_reached
    assert Tab(storage=tab.storage).shop.reached(goal) == "50 of 50 survived"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_goal_can_be_set_up(game):
    tab = Tab(game)
    for number in range(len(tab.shop.arena.goals)):
        batches, games, *_ = pickle.loads(tab.act("goal", number)[0].order)
        assert games > 0 and all(batch.match(0).seat is not None for batch in batches)


def test_stop_keeps_the_results_so_far_and_ignores_late_news():
    tab = Tab()
    tab.act("run", "many")
    assert StopRun() in tab.act("stop")
    assert tab.shop.advance(Progress(is_over=True)) == ()
    assert "Stopped after 0 of 50 games" in tab.text()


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


@pytest.mark.parametrize(
    "fields", [{"games": "0"}, {"seed": "x"}, {"time-limit": "-1"}, {"opponent": "nobody"}]
)
def test_a_bad_setting_is_refused_and_changes_nothing(fields):
    tab = Tab()
    tab.act("settings", games="7")
    with pytest.raises(BadInput):
        tab.act("settings", **fields)
    assert tab.shop.games() == 7
    assert json.loads(tab.storage.texts["bots/settings/rota"]) == {"games": "7"}


def test_a_python_file_opens_in_the_workshop_for_the_game_that_it_imports():
    code = "# See #mines/1/AAAA\nimport lusoria.games.resk.rules\ndef move(seen): ..."
    for source, name in ((Source(code, "Big Stack.py"), "Big_Stack"), (Source(code), "mybot")):
        assert route(source).screen.name == "bots"
        assert files.read(source, "rota") == Draft("resk", name, code)


def test_a_released_link_still_opens():
    link = "#bots/1/TgUAjTdrYzMIRtQDiQCJPTwilWKiDoxnTF4LxnTKSEJ7-fdNA0AkH6AGack"
    assert files.read(Source(link), "mines") == Draft(
        "rota", "hub", "def move(seen):\n    return 5\n"
    )


@given(st.binary(max_size=30) | st.binary(max_size=30).map(b"\4rota\1a".__add__))
def test_any_bytes_in_a_link_give_a_bot_or_a_refusal(data):
    try:
        opened = files.read(Source(seal("bots", 1, data)), "mines")
    except BadInput as error:
        assert "link" in str(error)
    else:
        assert opened.game in catalog.GAMES


def test_a_small_change_to_the_first_bot_beats_the_first_opponent():
    tab = Tab()
    tab.act("settings", seed="1")
    before = tab.run("run", "many").tallies[0].wins
    tab.write(tab.shop.draft.text.replace("# for", "for").replace("#     ", "    "))
    assert before < 32 < 40 < tab.run("run", "many").tallies[0].wins
    assert "50 games against random" in tab.text()


def test_the_starter_and_the_tutorial_are_at_hand():
    tab = Tab()
    tab.act("starter")
    assert "def can_win" in tab.shop.draft.text and tab.shop.is_saved
    tab.act("dialog", "tutorial")
    assert "def is_safe(seen, mine, depth):" in tab.text() and "](" not in tab.text()


@pytest.mark.parametrize("game", ["rota", "resk"])
@pytest.mark.parametrize("how", ["draft", "link"])
def test_another_draft_or_a_link_plays_as_at_the_command_line(game, how, tmp_path, monkeypatch):
    tab = Tab(game)
    theirs = tab.shop.draft.text + "print('their secret')\n"
    if how == "draft":
        tab.write(theirs)
        chosen = {"opponent": tab.shop.draft.key}
        tab.act("draft", "")
        tab.write(tab.shop.draft.text + "# Mine\n")
    else:
        chosen = {"link": f" https://a.example/{files.link_of(Draft(game, 'mybot', theirs))} "}
    tab.act("settings", games="2", rounds="3", **chosen)
    run = tab.run("run", "many")
    monkeypatch.chdir(tmp_path)
    for each in run.batch.entrants:
        (tmp_path / each.file.filename).write_text(each.file.code)
    assert cli.run([*run.command().split()[1:], "--replays", "out"]) == 0
    saved = [catalog.read(file.read_text()) for file in sorted((tmp_path / "out").iterdir())]
    assert saved == [catalog.read(run.kept(number).link) for number in range(2)]
    tab.act("watch", 0)
    tab.act("replay:seek", 5)
    assert run.batch.players[-1].file.code == theirs and "their secret" not in tab.text()


def test_an_opponents_faults_are_not_put_down_to_the_bot_in_the_editor():
    def against(code, game="rota"):
        tab.act("settings", link=files.link_of(Draft(game, "ada", code)))
        return tab.run()

    tab = Tab()
    against("def move(seen): return 1 / 0")
    assert "your bot won" in tab.text() and "ada" in tab.text()
    assert tab.shop.marked_lines() == ([], [])
    with pytest.raises(LusoriaError, match=r"opponent, ada\.py, cannot load"):
        against("import nothing_known")
    with pytest.raises(BadInput, match="a bot for Resk"):
        against("", "resk")
    with pytest.raises(BadInput, match="not a bot’s link"):
        tab.act("settings", link="#rota")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_move_of_a_replay_shows_the_seen_that_the_bot_got_and_its_answer(game):
    tab = Tab(game)
    tab.act("settings", seed="3", rounds="3")
    tab.write(
        tab.shop.draft.text.replace("def move", "def choose")
        + "def move(seen):\n"
        + "    answer = choose(seen)\n"
        + "    print({k: repr(v)[:99] for k, v in vars(seen).items() if k != 'random'})\n"
        + "    return answer\n"
    )
    tab.run()
    tab.act("inspect")
    replay = tab.shop.replay
    assert len(replay.prints) == len(replay.played.answers) > 0
    for note in replay.prints[:8]:
        tab.act("replay:seek", note.move)
        shown = {name: repr(value)[:99] for name, value in replay.seen_at(note.move).items()}
        assert literal_eval(note.text).items() <= shown.items()
        answer = replay.played.answers[note.move]
        assert f"move {note.move + 1} your bot answered {answer!r}" in tab.text()
