from dataclasses import replace

import pytest

from lusoria import catalog
from lusoria.games.mines.attempt import Attempt, Rival
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.rules import Move
from lusoria.shell.sharing import Offer
from tests.support.driver import Driver, elements
from tests.support.minefields import WALLED, a_mine, game, next_safe_cell
from tests.support.mines_player import begun, marked, win


def shared(player):
    shares = PAGE.shares(player.timeline, player.ui, player.context())
    return {share.label: share.link or catalog.link(share.record) for share in shares}


def clear(player, seconds_a_move):
    while player.timeline.status != "won":
        player.wait(seconds_a_move)
        player.tap(next_safe_cell(player.timeline.state))
    return player


def bars(player):
    found = (each for each in elements(player.view.message) if each.get("role") == "progressbar")
    return {each["aria-label"]: int(each["aria-valuenow"]) for each in found}


def followed(player):
    [link] = (each["href"] for each in elements(player.view.controls) if each["tag"] == "a")
    return Driver(link)


@pytest.fixture(scope="module")
def sender():
    return clear(begun(), 1)


def racer(sender, storage=None):
    friend = Driver(shared(sender)["Beat my time"], storage=storage)
    friend.tap("8,8")
    return friend


def test_only_a_timed_win_is_offered_as_a_race():
    loser = begun()
    assert "Beat my time" not in shared(loser)
    loser.tap(a_mine(loser.timeline.state))
    assert "Beat my time" not in shared(loser)
    assert "Beat my time" not in shared(Driver(game("..* ...", "0,0 2,1")))


def test_the_friend_gets_the_board_covered_with_the_first_cell_marked(sender):
    friend = Driver(shared(sender)["Beat my time"])
    assert set(friend.cells().values()) == {"#"}
    assert marked(friend, "start") == ["8,8"]
    assert friend.timeline.setup.layout == sender.timeline.end.layout
    assert f"Beat {len(sender.timeline.moves) - 1}.00 s" in friend.text()


def test_the_senders_bar_follows_the_friends_clock_and_the_board_shows_nothing_of_it(sender):
    friend = racer(sender)
    board = friend.view.board.markup()
    assert bars(friend)["Friend"] == bars(friend)["You"]
    friend.wait(20.5)
    opened = sender.timeline.state_at(21).opened.bit_count()
    assert bars(friend)["Friend"] == 100 * opened // 216 > bars(friend)["You"]
    assert friend.view.board.markup() == board


def test_the_end_compares_the_games_and_the_reply_shows_the_sender_the_same(sender):
    seconds = len(sender.timeline.moves) - 1
    friend = clear(racer(sender), 0.5).reloaded()
    assert f"You win by {seconds / 2:.2f} s! You: {seconds / 2:.2f} s." in friend.text()
    assert friend.ui.results == ()
    lines = [
        each["d"]
        for each in elements(friend.view.panel)
        if "mines-" in each.get("class", "") and "d" in each
    ]
    assert [line.rpartition("H")[2] for line in lines] == ["300V0", "150V0"]
    reply = Driver(shared(friend)["Reply"])
    assert f"Your friend wins by {seconds / 2:.2f} s. You: {seconds}.00 s." in reply.text()
    assert reply.timeline.moves[1:] == sender.timeline.moves[1:]


def test_a_reply_spoils_nothing_for_a_third_person_who_can_then_race(sender):
    third = Driver(shared(clear(racer(sender), 0.5))["Reply"])
    third.work()
    third.wait(60)
    assert set(third.cells().values()) == {"#"}
    third.act("restart")
    assert f"Beat {(len(sender.timeline.moves) - 1) / 2:.2f} s" in third.text()


def test_the_others_game_can_be_watched_but_not_played(sender):
    friend = clear(racer(sender), 0.5)
    watcher = followed(friend)
    assert watcher.session.replaying
    watcher.tap("8,8", "press")
    watcher.tap("8,8")
    assert not watcher.session.replaying
    watcher.tap("8,8")
    assert "watched" in watcher.refusals[0] and not watcher.ui.pressed
    watcher.act("replay:play")
    watcher.wait(1000)
    assert (watcher.timeline.status, "You win by" in watcher.text()) == ("won", True)
    assert followed(watcher).ui.attempt.milliseconds == friend.ui.attempt.milliseconds


@pytest.mark.parametrize("way", ["retry", "the link again"])
def test_a_second_try_is_labelled_on_both_sides(sender, way):
    friend = racer(sender)
    friend.tap(a_mine(friend.timeline.state))
    assert "Your friend wins. You: a mine at 0.00 s." in friend.text()
    if way == "retry":
        friend.act("restart")
    else:
        friend = Driver(shared(sender)["Beat my time"], storage=friend.storage)
    assert "This is try 2" in friend.text()
    friend.tap("8,8")
    assert "You: 3.00 s (try 2)" in win(friend, 3).text()
    assert "Friend: 3.00 s (try 2)" in Driver(shared(friend)["Reply"]).text()


def test_help_is_labelled_too():
    sender = begun()
    sender.act("hint")
    sender.work()
    assert "Beat 9.00 s (with help)" in Driver(shared(win(sender, 9))["Beat my time"]).text()


@pytest.mark.parametrize("moves", [(), (Move("open", 50, 0),), (Move("open", 0, 0),)])
def test_a_rival_whose_moves_are_no_whole_game_is_left_out(moves):
    notes = Attempt(rival=Rival(moves, Attempt(times=(0,) * len(moves))), watched=True).pack()
    player = Driver(replace(game(WALLED), notes=notes))
    player.tap("0,0")
    assert (player.ui.race, player.timeline.status) == (None, "playing")


def test_the_challenge_link_leads_back_to_a_race_under_way(sender):
    friend = racer(sender)
    friend.save()
    again = Driver(shared(sender)["Beat my time"], storage=friend.storage)
    assert (again.timeline.moves, again.ui.attempt.tries) == (friend.timeline.moves, 1)


def test_no_picture_that_is_shared_by_default_shows_the_board(sender):
    friend = racer(sender)
    covered = catalog.GAMES["mines"].picture(friend.timeline.seek(0))
    assert Offer(friend.session).picture == covered
    friend.tap(a_mine(friend.timeline.state))
    assert Offer(friend.session).picture == covered
