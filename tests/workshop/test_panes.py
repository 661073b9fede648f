from ast import literal_eval

import pytest

from lusoria import catalog
from lusoria.workshop.actions import GoToLine
from tests.support.workshop import PERFECT, Tab


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_reference_describes_all_that_seen_offers(game):
    tab = Tab(game)
    seen = catalog.GAMES[game].arena.seen_type
    public = {name for name in (*dir(seen), *seen.__dataclass_fields__) if name[0] != "_"}
    members = tab.shop.reference()[0].members
    assert {member.name for member in members if member.about} == public
    tab.act("tab", "reference")
    assert "seen. random" in tab.text()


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


def test_the_starter_and_the_tutorial_are_at_hand():
    tab = Tab()
    tab.act("starter")
    assert "def can_win" in tab.shop.draft.text and tab.shop.is_saved
    tab.act("dialog", "tutorial")
    assert "def is_safe(seen, mine, depth):" in tab.text() and "](" not in tab.text()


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
