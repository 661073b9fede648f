"""Looking never changes a game, in the games' own pages."""

from dataclasses import replace

import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.games.rota.state import Setup
from lusoria.shell import my_games, saves
from lusoria.shell.playing import WATCHED
from lusoria.shell.sharing import Offer
from tests.support.driver import Driver, elements
from tests.support.minefields import WALLED, game


def flags(count):
    player = Driver("mines")
    for x in range(count):
        player.tap(f"{x},0", "right")
    player.save()
    return player


def lines(player):
    player.save()
    return [[line.moves for line in row] for row in saves.by_row(saves.every(player.saves))]


@pytest.mark.parametrize("way", ["replay:seek", "replay:back", "replay:play"])
def test_a_watched_board_takes_no_move_and_opens_again_at_its_latest(way):
    player = flags(6)
    stored = dict(player.storage)
    player.act(way, 2)
    player.tap("8,8")
    player.tap("8,8")
    assert (len(player.timeline.moves), player.session.replaying) == (6, False)
    assert "Play on from here" in player.text()
    assert player.reloaded().timeline.cursor == 6
    assert player.storage == stored


def test_a_tap_on_a_watched_board_is_told_how_to_play_on_whoever_was_to_move():
    player = Driver("rota")
    player.tap(1)
    player.wait(1)
    player.act("replay:seek", 1)
    player.tap(1)
    assert player.refusals == [WATCHED]


def test_playing_on_keeps_the_longer_line_in_the_same_row():
    player = flags(6)
    player.act("replay:seek", 2)
    player.act("replay:play-on")
    assert lines(player) == [[6]]
    player.tap("8,8", "right")
    assert lines(player) == [[3, 6]]
    _, rows = my_games.run_of_rows(saves.by_row(saves.every(player.saves)), 0, ())
    assert sum("data-saved-game" in each for each in elements(rows)) == 1
    links = [each["href"] for each in elements(rows) if each["tag"] == "a"]
    assert [Driver(link, storage=player.storage).timeline.cursor for link in links] == [3, 6]


@pytest.mark.parametrize(("undos", "kept"), [(1, [6]), (2, [5]), (3, [4, 6])])
def test_undo_takes_back_two_turns_and_any_more_are_kept(undos, kept):
    player = flags(6)
    for _ in range(undos):
        player.act("replay:undo")
        player.save()
    player.tap("8,8", "right")
    assert lines(player) == [kept]
    assert not player.context().uncounted()


def test_a_game_that_was_stored_rewound_opens_at_its_latest_move():
    player = flags(6)
    saved = player.session.keeper.saved
    rewound = catalog.link(replace(catalog.read(saved.link), undone=4))
    for way in (saved.key, rewound):
        saves.write(player.saves, saved._replace(link=rewound))
        again = Driver(way, storage=player.storage)
        again.tap("8,8", "right")
        assert lines(again) == [[7]]


def test_the_longer_of_the_address_and_the_store_wins():
    player = flags(2)
    early, stored = player.save().fragment, dict(player.storage)
    player.tap("8,8", "right")
    late, key = player.save()
    assert Driver(early, storage=player.storage).timeline.cursor == 3
    behind = Driver(late, key=key, storage=stored)
    assert (lines(behind), behind.context().uncounted()) == ([[3]], "")


def test_a_stray_move_is_not_sent_and_the_reply_is_kept_unanswered():
    me = Driver(Record("rota", Setup(mode="friend")))
    me.tap(1)
    me.tap(2)
    me.act("replay:undo")
    assert catalog.read(Offer(me.session).address).moves == me.timeline.moves[:1]
    friend = Driver(me.save().fragment)
    friend.tap(5)
    Driver(friend.save().fragment, storage=me.storage)
    assert [saved.moves for saved in saves.every(me.saves)] == [2]


def test_an_unfinished_recording_is_reviewed_and_takes_no_move_until_asked():
    notes = Attempt.imported(900, (0, 900), Clicks(2, 0, 0)).pack()
    watcher = Driver(replace(game(WALLED, "0,0 3,1"), notes=notes))
    watcher.work()
    watcher.tap("3,2")
    assert (watcher.ui.reviewed, watcher.ui.zero_time, lines(watcher)) == (True, None, [])
    watcher.act("replay:play-on")
    watcher.tap("3,2")
    assert lines(watcher) == [[3]]


def test_a_second_try_at_a_puzzle_is_in_the_same_row():
    player = Driver("rota")
    player.act("puzzle")
    for move in list(player.timeline.state.position.legal_moves())[:2]:
        player.act("move", move)
        player.wait(1)
        player.save()
        player.act("try-again")
    assert lines(player) == [[1, 1]]
