from dataclasses import replace

import pytest

from lusoria.games.rota import challenge, solver
from lusoria.ui.effects import Copy
from tests.support.driver import Driver


def play(player, pick=max):
    worths = solver.move_outcomes(player.timeline.state.position)
    for spot in filter(None, pick(worths, key=lambda move: worths[move].merit)):
        player.tap(spot)
    player.wait(2)


def lose(player):
    while player.timeline.status != "lost":
        play(player, pick=min)


@pytest.fixture
def player():
    player = Driver("rota")
    player.act("begin-run", name=" Ada ")
    for _ in range(4):
        play(player)
    return player


def test_progress_is_shown_and_survives_a_reload(player):
    while not player.timeline.state.games_won:
        play(player)
    for _ in range(5):
        play(player)
    assert "Game 2/50 Slides 2/30" in player.reloaded().text()
    visitor = Driver("rota", storage=player.storage)
    visitor.act("dialog", "challenge")
    assert "Your best run: 1 game." in visitor.text()
    visitor.act("resume-run")
    assert visitor.timeline.moves == player.timeline.moves


@pytest.mark.parametrize("act", ["replay:undo", "replay:seek", "coach", "try-again", "answer"])
def test_undo_and_coach_are_off(player, act):
    player.act(act, 0)
    assert player.refusals == ["Undo and the coach are off during a challenge."]
    assert player.timeline.at_end
    assert "rota-badge" not in player.html()


def test_a_coach_left_on_does_not_follow_into_a_run():
    player = Driver("rota")
    player.act("coach")
    player.act("begin-run")
    assert "rota-badge" not in player.html()


def test_an_older_link_is_no_undo(player):
    older = player.session.link()
    play(player)
    assert Driver(older, storage=player.storage).timeline.moves == player.timeline.moves
    lose(player)
    player.act("begin-run")
    assert Driver(older, storage=player.storage).timeline.status == "lost"


def test_a_link_with_its_cursor_moved_back_is_no_undo(player):
    assert Driver(replace(player.timeline.record(), undone=2)).timeline.at_end


def test_a_second_tab_is_no_undo(player):
    stale = player.reloaded()
    play(player, pick=min)
    stale.tap(1)
    assert stale.timeline.moves == player.timeline.moves


def test_a_run_goes_on_when_storage_is_corrupt_or_behind(player):
    behind = dict(player.storage)
    play(player)
    for storage in (behind, dict.fromkeys(behind, "#rota/1/junk"), {}):
        again = Driver(player.session.link(), storage=storage)
        play(again)
        assert len(again.timeline.moves) == len(player.timeline.moves) + 2


def test_a_lost_run_can_be_studied_but_not_played_on(player):
    lose(player)
    moves = player.timeline.moves
    player.act("replay:undo")
    player.tap(1)
    player.act("replay:seek", len(moves) - 1)
    player.act("play-on")
    assert "not played on" in player.refusals[-1]
    assert player.timeline.moves == moves
    player.act("retry")
    assert player.timeline.setup.mode == "computer"
    assert "Find a better move." in player.text()


def test_the_last_game_ends_with_the_hash(player, monkeypatch):
    monkeypatch.setattr(challenge, "GAMES_TO_WIN", 2)
    while player.timeline.status == "playing":
        play(player)
    player.act("copy-hash")
    (copied,) = (effect.text for effect in player.effects if isinstance(effect, Copy))
    assert bytes.fromhex(copied[64:]).startswith(b'{"user":"Ada","timestamp":1000')
    assert copied in player.reloaded().text()
