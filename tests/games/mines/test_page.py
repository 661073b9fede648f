import re

import pytest

from lusoria.core.record import Record
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.rules import Setup
from lusoria.ui.effects import Cue, Focus
from lusoria.ui.events import Failed, Turned
from tests.support.driver import Driver, elements
from tests.support.minefields import WALLED, a_mine, game
from tests.support.mines_player import begun, marked, win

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


def test_a_tap_on_a_game_that_is_looked_back_on_leaves_no_cell_pressed():
    player = Driver(game(WALLED, "0,0 3,0"))
    player.act("replay:seek", "1")
    player.tap("3,1", "press")
    player.tap("3,1")
    assert (len(player.refusals), marked(player, "pressed")) == (1, [])


def test_in_flag_mode_a_tap_flags_a_cell_and_chords_a_number():
    player = Driver(game(WALLED, "0,0"))
    player.act("flag-mode")
    before = player.cells()
    player.tap("3,0")
    assert player.cells() == {**before, "3,0": "F"}
    player.tap("2,1", "press")
    assert marked(player, "pressed") == ["3,1", "3,2"]
    player.tap("2,1")
    assert player.cells() == {**before, "3,0": "F", "3,1": "1", "3,2": "1"}


def test_a_chord_begun_with_the_right_button_wastes_no_click():
    player = Driver(game(WALLED))
    for cell, kind in (("0,0", "tap"), ("3,0", "right"), ("2,1", "right"), ("2,1", "both")):
        player.tap(cell, kind)
    assert (len(player.timeline.moves), player.ui.attempt.idle_clicks) == (3, 0)


def test_moves_are_heard_when_played_and_not_when_looked_back_on():
    player = Driver(game(WALLED))
    for cell, kind in (("0,0", "tap"), ("3,0", "long"), ("3,1", "tap"), ("3,3", "tap")):
        player.tap(cell, kind)
    player.act("replay:undo")
    player.act("replay:redo")
    cues = [effect for effect in player.effects if isinstance(effect, Cue)]
    assert cues == [Cue("spread"), Cue("flag"), Cue("tap"), Cue("lose")]


def test_the_row_keeps_four_buttons_and_ends_with_one_way_to_play_again():
    def row():
        return re.findall("<span>(.*?)</span>", player.view.controls)

    player = Driver("mines")
    assert row() == ["New", "Train", "Hint", "Flag"]
    player.tap("4,4")
    assert row() == ["New", "Pause", "Hint", "Flag"]
    player.tap(a_mine(player.timeline.state))
    assert row() == ["New", "Review", "Play again", "Watch"]


def test_classic_is_offered_only_to_someone_who_plays_it():
    for setup, is_offered in ((Setup(9, 9, 10), False), (Setup(8, 8, 9), True)):
        player = Driver(Record("mines", setup))
        player.act("dialog", "new")
        assert ("Classic" in player.dialog.body) == is_offered


@pytest.mark.parametrize(
    ("given", "cell"),
    [
        (game(WALLED, "0,0 f3,3"), "3,3"),
        (game(WALLED, start=(1, 1)), "1,1"),
        ("3x3x1\n01H\n01H\n01H", "1,1"),
    ],
)
def test_the_view_is_sent_to_where_the_play_is(given, cell):
    cells = elements(Driver(given).view.board.markup())
    assert [each["data-cell"] for each in cells if "data-follow" in each] == [cell]


@pytest.mark.parametrize("moves", ["0,0 5,2", "0,0 3,0", "0,0 3,1 5,0 5,2"])
def test_the_review_of_someone_elses_game_never_says_you(moves):
    player = Driver(game(WALLED, moves, start=(0, 0)))
    player.work()
    said = player.view.message + player.view.panel
    player.act("guess", player.ui.guesses[0].cursor)
    assert not re.search(
        r"\byour?\b", said + player.view.message + player.view.board.markup(), re.I
    )


@pytest.mark.parametrize("act", [("no-guess", "yes"), ("daily",), ("restart",)])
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


def test_a_mine_that_was_taken_back_is_not_pure_logic():
    player = Driver(game(COIN_TOSS, "0,0", start=(0, 0)))
    player.tap("2,0")
    player.act("replay:undo")
    player.tap("2,1")
    player = player.reloaded()
    player.work()
    assert "Cleared! A mine was hit and taken back." in player.text()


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
        (COIN_TOSS, "0,0 2,0", "Unlucky: a guess was forced, and its risk was 50%."),
        (COIN_TOSS, "0,0 2,1", "Survived 1 guess (none avoidable), with a chance of 50%."),
        (WALLED, "0,0 3,0", "Wrong, not unlucky: that cell was provably a mine."),
        (WALLED, "0,0 f3,1 2,0", "Wrong, not unlucky: a flag was misplaced."),
        (WALLED, "0,0 5,2", "a risk of 12% while a cell was provably safe."),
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


def test_a_review_that_failed_can_be_asked_for_again():
    player = Driver(game(COIN_TOSS, "0,0 2,0", start=(0, 0)))
    player.jobs.clear()
    player.send(Failed("review", "The network is down."))
    assert "The review stopped" in player.text()
    [review] = (each for each in elements(player.view.controls) if each.get("data-act") == "guess")
    assert "aria-disabled" not in review
    player.act("guess")
    player.work()
    assert "Unlucky" in player.text() and "stopped" not in player.text()


def test_the_last_move_is_marked_also_in_the_replay():
    player = begun()
    mine = a_mine(player.timeline.state)
    player.tap(mine, "right")
    assert marked(player, "last") == [mine]
    player.act("replay:undo")
    assert marked(player, "last") == ["8,8"]
