import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.rules import Setup
from lusoria.ui.events import Failed
from tests.support.driver import Driver
from tests.support.minefields import WALLED, a_mine, laid
from tests.support.mines_player import begun, marked, win


def test_an_address_sent_in_mid_game_gives_nobody_a_best_time():
    friend = Driver(begun().save().fragment)
    assert "it will not count" in friend.text()
    assert "Not counted. It was not begun on this device." in win(friend).text()
    assert friend.reloaded().ui.results == ()


def test_an_address_from_before_a_loss_does_not_count_again():
    player = begun()
    earlier = player.save().fragment
    player.tap(a_mine(player.timeline.state))
    again = Driver(earlier, storage=player.storage, seed=1)
    again.act("replay:play-on")
    assert "Not counted." in win(again).text()
    assert "0% of 1" in again.reloaded().text()


@pytest.mark.parametrize(
    ("setup", "reason"),
    [(laid(WALLED), "mines were laid beforehand"), (Setup(12, 12, 20), "the standard levels only")],
)
def test_a_result_that_is_no_best_time_says_why(setup, reason):
    player = Driver(Record("mines", setup))
    player.tap("0,0")
    assert reason in win(player).text()
    assert "Not counted" not in win(begun()).text()


def test_a_backup_merges_times_days_and_tries_once():
    def device(today, seconds):
        player = Driver("#daily", storage=win(begun(seed=seconds), seconds).storage, today=today)
        player.tap(*marked(player, "start"))
        return win(player).storage

    here, there = device("2027-03-01", 30), device("2027-03-02", 15)
    merged = []
    for _ in range(2):
        found = {key: PAGE.merge(key, here.get(key), text) for key, text in there.items()}
        here.update({key: text for key, text in found.items() if text is not None})
        merged.append(dict(here))
    assert merged[0] == merged[1]
    assert here["device"] != there["device"]
    text = Driver("#daily", storage=here, today="2027-03-02").text()
    for words in ("15.00 s 100% of 2", "Streak: 2 days", "cleared today's", "This is try 2"):
        assert words in text


@pytest.mark.parametrize("key", ["times/expert", "times/x", "daily/20270301", "streak", "setup"])
def test_junk_in_a_backup_is_left_out(key):
    assert PAGE.merge(key, None, '{"times": [1]}') is None


def test_wins_and_losses_are_counted_once():
    storage = {}
    win(begun(storage), 20)
    fast = win(begun(storage, seed=1), 12)
    assert "Your best time!" in fast.text()
    loser = begun(storage, seed=2)
    loser.tap(a_mine(loser.timeline.state))
    loser.act("replay:undo")
    win(loser, 1)
    assert "Intermediate 12.00 s 67% of 3" in fast.reloaded().text()


def test_two_tabs_keep_each_others_times():
    storage = {}
    one, other = begun(storage), begun(storage, seed=1)
    win(one, 12)
    win(other, 20)
    [level] = one.reloaded().ui.results
    assert (len(level.times), level.played) == (2, 2)


@pytest.mark.parametrize("act", ["hint", "odds", "replay:undo"])
def test_help_keeps_a_game_out_of_the_records_even_after_a_reload(act):
    player = begun()
    player.tap(a_mine(player.timeline.state), "right")
    player.act(act)
    player.work()
    assert win(player.reloaded()).ui.results == ()


def test_what_shows_the_player_nothing_new_is_no_help():
    player = begun()
    player.act("replay:play")
    player.wait(3)
    player.act("replay:undo")
    player.act("replay:redo")
    player.act("pause")
    player.key("o")
    player.act("pause")
    player.act("hint")
    player.send(Failed("hint", "The worker died."))
    assert "Your best time!" in win(player).text()


def test_a_known_or_shared_board_is_not_ranked():
    player = begun()
    for share in PAGE.shares(player.timeline, player.ui, player.context()):
        assert win(Driver(catalog.link(share.record))).ui.results == ()


@pytest.mark.parametrize("junk", ["", "{", "[]", '{"size": 5}', '{"times": [1], "games": []}'])
def test_corrupt_storage_does_not_stop_play(junk):
    storage = dict.fromkeys(("setup", "clock", "daily", "times/intermediate"), junk)
    assert Driver("mines", storage=storage).timeline.setup.level == "beginner"
    assert "100% of 1" in win(begun(storage)).text()
