import re
from dataclasses import replace

import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.rules import Setup
from lusoria.ui.effects import Download, Focus
from lusoria.ui.events import Failed, Hidden, Turned
from tests.support.driver import Driver
from tests.support.minefields import WALLED, a_mine, game, laid
from tests.support.mines_player import begun, last, marked, win

COIN_TOSS = "..* ..."


def test_a_loss_marks_the_fatal_mine_and_the_wrong_flags():
    player = Driver(game(WALLED, "0,0 f3,1 f3,3 3,0"))
    assert [marked(player, mark) for mark in ("exploded", "wrong", "found")] == [
        ["3,0"],
        ["3,1"],
        ["3,3"],
    ]


def test_a_click_that_changes_nothing_is_no_move_but_costs_efficiency():
    player = Driver(game(COIN_TOSS))
    player.tap("0,0")
    player.tap("1,0")
    player.tap("2,1", "middle")
    player.wait(4)
    player.tap("2,1")
    assert (len(player.timeline.moves), player.refusals) == (2, [])
    assert "Time 4.00 s 3BV 2 3BV/s 0.50 Efficiency 50%" in player.text()


def test_a_press_ends_with_the_next_gesture_even_if_that_is_no_move():
    player = Driver(game(WALLED, "0,0"))
    player.tap("2,1", "press-both")
    assert marked(player, "pressed")
    player.tap("2,1", "both")
    assert (marked(player, "pressed"), len(player.timeline.moves)) == ([], 1)


def test_flag_mode_never_opens_not_even_by_a_chord():
    player = Driver(game(WALLED, "0,0"))
    player.act("flag-mode")
    before = player.cells()
    player.tap("3,0")
    player.tap("2,1")
    assert player.cells() == {**before, "3,0": "F"}


def test_the_clock_stops_for_a_pause_and_survives_a_reload():
    player = begun()
    address = player.session.link()
    player.wait(7.5)
    assert player.session.link() == address
    assert player.reloaded().ui.seconds == pytest.approx(7.5)
    player.act("pause")
    player.wait(100)
    assert set(player.cells().values()) == {"#"}
    player.act("replay:undo")
    assert player.refusals == ["The game is paused."]
    again = player.reloaded().reloaded()
    again.wait(100)
    assert set(again.cells().values()) == {"#"}
    again.act("pause")
    again = again.reloaded()
    again.wait(2.5)
    assert (again.ui.seconds, again.cells()["8,8"]) == (pytest.approx(10), "0")


def test_the_clock_never_goes_back_with_the_systems():
    player = begun()
    player.wait(5)
    player.now -= 3600
    player.act("pause")
    assert player.ui.seconds == pytest.approx(5)


def test_each_game_keeps_its_own_clock_and_pause():
    storage = {}
    thinking, paused = begun(storage), begun(storage, seed=1)
    thinking.wait(14)
    paused.wait(3)
    paused.act("pause")
    keys = [thinking.save().key, paused.save().key]
    begun(storage, seed=2).save()
    clocks = [Driver(key, storage=storage).ui for key in keys]
    assert [(ui.seconds, ui.paused) for ui in clocks] == [(14, False), (3, True)]


def test_the_clock_stands_while_the_tab_is_hidden():
    player = begun()
    player.wait(2)
    player.send(Hidden(True))
    player.wait(600)
    player.send(Hidden(False))
    assert "Time 5.00 s" in win(player, 3).text()


@pytest.mark.parametrize(("kept", "clock"), [("14000", (14, False)), ("paused", (2, True))])
def test_the_clock_that_the_first_release_stored_goes_to_its_game(kept, clock):
    storage = {"clock": f"2000 1 {kept}"}
    assert begun(storage).reloaded().ui.seconds == 0
    old = replace(game(WALLED, "0,0"), notes=Attempt(timed=True, milliseconds=2000).pack())
    ui = Driver(old, storage=storage).ui
    assert ((ui.seconds, ui.paused), "clock" in storage) == (clock, False)


def test_an_address_sent_in_mid_game_gives_nobody_a_best_time():
    friend = Driver(begun().save().fragment)
    assert "It will not count" in friend.text()
    assert "Not counted. It was not begun on this device." in win(friend).text()
    assert friend.reloaded().ui.standings == ()


def test_an_address_from_before_a_loss_does_not_count_again():
    player = begun()
    earlier = player.save().fragment
    player.tap(a_mine(player.timeline.state))
    again = win(Driver(earlier, storage=player.storage, seed=1))
    assert "Not counted." in again.text()
    assert "0% of 1" in again.reloaded().text()


@pytest.mark.parametrize(
    ("setup", "reason"),
    [(laid(WALLED), "mines were laid beforehand"), (Setup(12, 12, 20), "the four levels only")],
)
def test_a_result_that_is_no_best_time_says_why(setup, reason):
    player = Driver(Record("mines", setup))
    player.tap("0,0")
    assert reason in win(player).text()
    assert "Not counted" not in win(begun()).text()


@pytest.mark.parametrize(
    "act", [("no-guess", "yes"), ("level", "expert"), ("daily",), ("restart",)]
)
def test_a_game_of_one_move_is_kept_when_another_replaces_it(act):
    player = begun()
    moves = player.timeline.moves
    player.act(*act)
    [saved] = player.context().unfinished()
    assert Driver(saved.key, storage=player.storage).timeline.moves == moves


def test_an_enter_too_many_leaves_the_result():
    player = win(begun())
    player.tap("8,8")
    assert player.timeline.status == "won"
    assert not [effect for effect in player.effects if isinstance(effect, Focus)]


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


def test_a_timed_game_replays_in_real_time_with_its_clock():
    player = Driver(game(WALLED, start=(0, 0)))
    for wait, cell in ((5, "0,0"), (0.3, "3,1"), (4, "3,0")):
        player.wait(wait)
        player.tap(cell)
    watcher = Driver(player.session.link())
    watcher.work()
    watcher.act("replay:play")
    seen = []
    for wait in (0.2, 0.2, 3, 0.8, 0.2):
        watcher.wait(wait)
        seen.append((watcher.timeline.cursor, re.search(r"Time (\d+)", watcher.text())[1]))
    assert seen == [(1, "0"), (2, "0"), (2, "3"), (2, "4"), (3, "4")]
    watcher.act("replay:speed")
    watcher.act("replay:play")
    watcher.wait(2.2)
    assert watcher.timeline.at_end


def test_a_late_timer_does_not_slow_the_replay():
    notes = Attempt.imported(900, (0, 300, 600, 900), Clicks(4, 0, 0)).pack()
    watcher = Driver(replace(game(WALLED, "0,0 3,1 3,2 3,0"), notes=notes))
    assert "Watch Play this board" in watcher.text()
    assert "Not counted" not in watcher.text()
    watcher.act("replay:play")
    watcher.timers["replay:tick"] += 0.6
    watcher.wait(0.7)
    assert watcher.timeline.cursor == 3


def test_a_game_without_times_replays_at_an_even_pace():
    watcher = Driver(game(WALLED, "0,0 3,1 3,0"))
    watcher.act("replay:play")
    watcher.wait(0.6)
    assert watcher.timeline.cursor == 2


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
    [standing] = one.reloaded().ui.standings
    assert (len(standing.times), standing.played) == (2, 2)


@pytest.mark.parametrize("act", ["hint", "odds", "replay:undo"])
def test_help_keeps_a_game_out_of_the_records_even_after_a_reload(act):
    player = begun()
    player.tap(a_mine(player.timeline.state), "right")
    player.act(act)
    player.work()
    assert win(player.reloaded()).ui.standings == ()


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


def test_a_mine_that_was_taken_back_is_not_pure_logic():
    player = Driver(game(COIN_TOSS, "0,0", start=(0, 0)))
    player.tap("2,0")
    player.act("replay:undo")
    player.tap("2,1")
    player = player.reloaded()
    player.work()
    assert "Cleared! You hit a mine and took it back." in player.text()


def test_a_board_without_a_start_cell_says_that_any_cell_may_be_a_mine():
    player = Driver(game(WALLED))
    assert "any cell may hide one" in player.text()
    player.act("odds")
    player.work()
    assert player.html().count('data-odds="12"') == 24
    assert not player.ui.attempt.assisted


@pytest.mark.parametrize("given", ["...*..\n......\n.....*\n...*..", "3x2/1\n01*\n01#"])
def test_retry_keeps_a_board_that_came_with_its_mines(given):
    player = Driver(given)
    before = player.timeline.state
    player.tap(a_mine(before))
    player.act("restart")
    assert player.timeline.state == before


def test_a_wrong_flag_that_stands_in_the_way_of_a_win_is_explained():
    player = Driver(game(COIN_TOSS, "0,0 f2,0"))
    assert "A flag is wrong" not in player.text()
    player.tap("2,1", "right")
    assert "A flag is wrong. You have 2 flags for 1 mine." in player.text()


def test_the_restsweeper_export_is_a_whole_address():
    player = Driver("?phase=3&mines=6&uncovered=8")
    address = PAGE.exports(player.timeline, player.ui)[-1].content()
    assert address.startswith("http://site.test/?phase=3")
    assert Driver(address).cells() == player.cells()


def test_a_known_or_shared_board_is_not_ranked():
    player = begun()
    for share in PAGE.shares(player.timeline, player.ui, player.context()):
        assert win(Driver(catalog.link(share.record))).ui.standings == ()


def test_importing_adds_another_devices_games_but_only_once():
    here, there = win(begun(), 30), win(begun(seed=1), 15)
    there.act("export-times")
    for _ in range(2):
        here.act("import-times", last(there, Download).content)
        assert "Intermediate 15.00 s 100% of 2" in here.reloaded().text()


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ("lusoria", "other"), ("intermediate", "hard"), ('"won": 1', '"won": 9')],
)
def test_a_damaged_file_of_times_changes_nothing(old, new):
    player = win(begun())
    player.act("export-times")
    before = dict(player.storage)
    player.act("import-times", last(player, Download).content.replace(old, new))
    assert (len(player.refusals), player.storage) == (1, before)


@pytest.mark.parametrize("junk", ["", "{", "[]", '{"size": 5}', '{"times": [1], "games": []}'])
def test_corrupt_storage_does_not_stop_play(junk):
    storage = dict.fromkeys(("setup", "clock", "daily", "times/intermediate"), junk)
    assert Driver("mines", storage=storage).timeline.setup.level == "beginner"
    assert "100% of 1" in win(begun(storage)).text()


def test_settings_are_remembered_and_bad_ones_keep_the_form_open():
    player = Driver("mines")
    player.act("dialog", "new")
    player.act("start", level="custom", width="12", height="x", mines="20")
    assert "height" in player.refusals[0]
    assert player.dialog
    player.act("start", level="custom", width="12", height="7", mines="20", **{"no-guess": "yes"})
    assert Driver("mines", storage=player.storage).timeline.setup == Setup(12, 7, 20, no_guess=True)


def test_a_no_guess_game_is_cleared_by_hints_alone():
    player = Driver(Record("mines", Setup(9, 9, 20, no_guess=True)))
    player.tap("2,2")
    player.tap("7,7")
    player.work()
    assert player.timeline.state.start == (2, 2)
    while player.timeline.status == "playing":
        player.act("hint")
        player.work()
        player.tap(*marked(player, "safe"))
    player.work()
    assert "Cleared! Pure logic" in player.text()


def test_where_no_board_is_found_it_says_so_and_offers_an_ordinary_one():
    player = Driver(Record("mines", Setup(3, 3, 4, no_guess=True)))
    player.tap("1,1")
    player.work()
    assert "No no-guess board turned up" in player.text()
    player.act("no-guess", "")
    player.tap("1,1")
    assert (player.timeline.status, player.timeline.setup.no_guess) == ("playing", False)


def test_a_turned_board_keeps_its_cells_and_hints_speak_of_what_is_shown():
    player = Driver(game("...*........ ............ ............ ...*.......*", "0,0"))
    player.send(Turned(upright=True))
    assert list(player.cells())[:5] == ["0,0", "0,1", "0,2", "0,3", "1,0"]
    player.act("hint")
    player.work()
    x, y = map(int, marked(player, "safe")[0].split(","))
    assert f"row {x + 1}, column {y + 1}" in player.ui.advice.reason.lower()
    assert marked(player, "evidence")


def test_a_position_without_mines_opens_with_its_odds_and_refuses_moves():
    player = Driver("3x2x1\n01H\n01H")
    player.work()
    assert player.html().count('data-odds="50"') == 2
    player.tap("2,0")
    assert "analysis only" in player.refusals[0]


def test_a_contradiction_is_called_so():
    player = Driver("3x2x1\n02H\n01H")
    player.work()
    assert "contradict" in player.refusals[0]
    assert not player.ui.shows_odds


@pytest.mark.parametrize(
    ("drawing", "moves", "verdict"),
    [
        (COIN_TOSS, "0,0 2,0", "Unlucky: you had to guess, and the risk was 50%."),
        (COIN_TOSS, "0,0 2,1", "You survived 1 guess (none avoidable). Your chance was 50%."),
        (WALLED, "0,0 3,0", "Wrong, not unlucky: that cell was provably a mine."),
        (WALLED, "0,0 f3,1 2,0", "Wrong, not unlucky: a flag was misplaced."),
        (WALLED, "0,0 5,2", "you risked 12% while a cell was provably safe."),
        (WALLED, "5,2", "while a cell was provably safe."),
    ],
)
def test_the_review_tells_bad_luck_from_a_mistake(drawing, moves, verdict):
    player = Driver(game(drawing, moves, start=(0, 0)))
    player.work()
    assert verdict in player.text()
    (mark,) = player.view.marks
    player.act("guess", mark.cursor)
    assert marked(player, "guessed") == [moves.split()[-1]]
    assert bool(marked(player, "safe")) == (drawing == WALLED)


def test_the_last_move_is_marked_also_in_the_replay():
    player = begun()
    mine = a_mine(player.timeline.state)
    player.tap(mine, "right")
    assert marked(player, "last") == [mine]
    player.act("replay:undo")
    assert marked(player, "last") == ["8,8"]
