from dataclasses import replace

import pytest

from lusoria.core.rng import seeded
from lusoria.games.rota import challenge, solver
from lusoria.games.rota.page import PAGE
from lusoria.shell import saves
from lusoria.ui.effects import Copy
from tests.support.driver import Driver, elements


def play(player, pick=max):
    worths = solver.move_outcomes(player.timeline.state.position)
    for spot in filter(None, pick(worths, key=lambda move: worths[move].merit)):
        player.tap(spot)
    player.wait(2)


def lose(player):
    while player.timeline.status != "lost":
        play(player, pick=min)


def at_the_dialog(storage):
    visitor = Driver("rota", storage=storage, seed=7)
    visitor.act("dialog", "challenge")
    return visitor


def press(player, act):
    player.act(
        act, next(e["data-value"] for e in elements(player.html()) if e.get("data-act") == act)
    )


def statuses(player):
    player.save()
    return [saved.status for saved in saves.every(player.saves)]


@pytest.fixture
def player():
    player = Driver("rota")
    player.act("begin-run", name=" Ada ")
    player.wait(1)
    for _ in range(4):
        play(player)
    return player


def test_progress_is_shown_and_survives_a_reload(player):
    while not player.timeline.state.games_won:
        play(player)
    for _ in range(5):
        play(player)
    assert "Game 2/50 Slides 2/30" in player.reloaded().text()
    visitor = at_the_dialog(player.storage)
    assert "Your best run: 1 game." in visitor.text()
    press(visitor, "resume-run")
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


def test_a_run_is_one_game_and_ends_with_its_loss(player):
    for _ in range(3):
        player = Driver(player.save().fragment, storage=player.storage)
        play(player)
        assert statuses(player) == ["playing"]
    lose(player)
    assert statuses(player) == ["lost"]
    assert "Continue" not in at_the_dialog(player.storage).text()


def test_a_run_played_on_from_an_older_link_does_not_count(player):
    older, moves = player.session.link(), player.timeline.moves
    lose(player)
    again = Driver(older, storage=player.storage)
    assert (again.timeline.cursor, again.session.is_watched) == (len(moves), True)
    again.act("replay:play-on")
    assert "does not count" in again.view.message
    while not again.timeline.state.games_won:
        play(again)
    assert "does not count" in again.reloaded().view.message
    assert again.stored == {}
    assert "Continue" not in at_the_dialog(player.storage).text()


def test_a_friends_run_never_takes_the_place_of_mine(player):
    player.save()
    friend = Driver("rota", seed=3)
    friend.act("begin-run")
    friend.wait(1)
    play(friend)
    guest = Driver(friend.session.link(), storage=player.storage, seed=4)
    while not guest.timeline.state.games_won:
        play(guest)
    guest.save()
    visitor = at_the_dialog(player.storage)
    assert (visitor.text().count("Continue at game"), visitor.stored) == (1, {})
    press(visitor, "resume-run")
    assert visitor.timeline.moves == player.timeline.moves


@pytest.mark.parametrize("seed", range(4))
def test_a_link_to_a_fresh_run_counts_whoever_starts(seed):
    player = Driver(challenge.begin(seeded(seed)))
    assert statuses(player) == []
    play(player)
    assert statuses(player) == ["playing"]
    assert "does not count" not in player.reloaded().text()


def test_a_link_with_its_cursor_moved_back_is_no_undo(player):
    assert Driver(replace(player.timeline.record(), undone=2)).timeline.at_end


def test_a_second_tab_is_no_undo(player):
    stale = player.reloaded()
    lose(player)
    play(stale)
    assert "does not count" in stale.view.message


def test_a_lost_run_can_be_studied_but_not_played_on(player):
    lose(player)
    moves = player.timeline.moves
    player.act("replay:undo")
    player.tap(1)
    player.act("replay:seek", len(moves) - 1)
    assert "not played on" in player.refusals[-1]
    assert player.timeline.moves == moves
    player.act("retry")
    assert player.timeline.setup.mode == "computer"
    assert "Find a better move." in player.text()


def test_the_last_game_ends_with_the_hash(player, monkeypatch):
    monkeypatch.setattr(challenge, "GAMES_TO_WIN", 2)
    while player.timeline.status == "playing":
        play(player)
    press(player, "copy-hash")
    (copied,) = (effect.text for effect in player.effects if isinstance(effect, Copy))
    assert bytes.fromhex(copied[64:]).startswith(b'{"user":"Ada","timestamp":1000')
    assert copied in player.reloaded().text()
    player.act("new")
    assert copied in at_the_dialog(player.storage).text()
    restored = {key: PAGE.merge(key, None, text) for key, text in player.stored.items()}
    assert restored == player.stored


def test_a_backup_keeps_the_better_run_and_no_junk():
    assert [PAGE.merge("best-run", "7", theirs) for theirs in ("3", "9", "51")] == ["7", "9", None]
    assert PAGE.merge("hash/0", None, "<b>") is None
