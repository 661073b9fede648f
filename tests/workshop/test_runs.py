import json
import pickle

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.native import cli
from lusoria.runner.relay import Progress
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Download
from lusoria.workshop import files
from lusoria.workshop.actions import StopRun
from tests.support.workshop import PERFECT, Tab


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


def test_a_small_change_to_the_first_bot_beats_the_first_opponent():
    tab = Tab()
    tab.act("settings", seed="1")
    before = tab.run("run", "many").tallies[0].wins
    tab.write(tab.shop.draft.text.replace("# for", "for").replace("#     ", "    "))
    assert before < 32 < 40 < tab.run("run", "many").tallies[0].wins
    assert "50 games against random" in tab.text()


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
