from lusoria import catalog
from lusoria.games.mines.page.analysis.canvas import Canvas
from lusoria.ui.events import Failed, Turned
from tests.support.driver import Driver, elements
from tests.support.minefields import WALLED, game
from tests.support.mines_player import begun, marked


def showing(rows, mines, **options):
    player = Driver(catalog.link(Canvas(tuple(rows.split()), mines).record()), **options)
    player.work()
    return player


def rows_of(player):
    return " ".join(player.ui.canvas.rows)


def odds_of(player):
    shown = elements(player.view.board.markup())
    return {each["data-cell"]: int(each["data-odds"]) for each in shown if "data-odds" in each}


def test_painting_gives_exact_odds_and_the_best_cell_as_it_goes():
    player = Driver("#analysis")
    player.act("resize", level="custom", width="3", height="2", mines="2")
    player.tap("0,0")
    player.work()
    assert odds_of(player) == {"1,0": 33, "0,1": 33, "1,1": 33, "2,0": 50, "2,1": 50}
    assert "No cell is safe. The best guess is" in player.text()
    assert "Exact: 6 layouts fit" in player.text()
    assert len(marked(player, "best")) == 1
    player.key("l", "1,1")
    assert "Row 2, column 2. Its risk is 33.33%." in player.text()
    player.key("-")
    player.work()
    assert "2 cells are safe." in player.text()
    player.key("h")
    assert "The mine count is 1" in player.text()
    assert (marked(player, "safe"), marked(player, "evidence")) == (["2,0"], ["0,0"])


def test_keys_taps_and_drags_paint_and_a_stroke_is_undone_as_one():
    player = showing("##### ##### #####", 2)
    for key, cell in (("2", "0,0"), ("f", "1,0"), ("m", "2,0"), ("3", "3,0"), ("Delete", "3,0")):
        player.key(key, cell)
    player.tap("4,0", "right")
    player.act("brush", "0")
    for kind, cell in (("drag", "0,2"), ("drag", "1,2"), ("drag", "4,2"), ("drop", "")):
        player.tap(cell, kind, "0,2")
    player.tap("2,2")
    assert rows_of(player) == "2F*#F ##### 00#00"
    player.act("replay:undo")
    player.act("replay:undo")
    assert rows_of(player) == "2F*#F ##### #####"
    player.act("replay:redo")
    player.act("look")
    player.tap("0,1")
    assert rows_of(player) == "2F*#F ##### 00000"


def test_a_flag_proves_nothing_and_a_painted_mine_does():
    assert odds_of(showing("F1#", 1)) == {"0,0": 50, "2,0": 50}
    assert odds_of(showing("*1#", 1)) == {"2,0": 0}
    assert "already has its mine, so" in showing("*1#", 1).ui.advice.reason


def test_a_contradiction_lights_its_numbers_and_a_wrong_count_is_mended_in_one_tap():
    player = showing("#### 13## #### ###1", 4)
    player.key("0", "0,1")
    player.key("5", "1,1")
    player.work()
    assert "Contradiction. No layout fits both" in player.text()
    assert (marked(player, "clash"), odds_of(player)) == (["0,1", "1,1"], {})
    player = showing("1#1#1#", 1)
    player.act("mend")
    player.work()
    assert (player.ui.canvas.mines, "Contradiction" in player.text()) == (2, False)


def test_a_failed_job_leaves_no_stale_odds_and_the_next_change_tries_again():
    player = showing("1# ##", 1)
    player.send(Failed("survey", "The worker stopped."))
    assert (odds_of(player), "The worker stopped." in player.text()) == ({}, True)
    player.key("f", "1,1")
    player.work()
    assert set(odds_of(player).values()) == {33}


def test_a_board_that_no_link_can_hold_is_refused_and_nothing_changes():
    player = showing("1#", 1)
    player.act("brush", "1")
    player.tap("1,0")
    player.act("resize", level="custom", width="101", height="2", mines="2")
    assert player.refusals == [
        "That leaves 0 covered cells for 1 mine. Lower the mine count first.",
        "The width is a whole number from 1 to 100, not '101'.",
    ]
    assert (rows_of(player), player.ui.past) == ("1#", ())


def test_the_board_is_a_link_and_the_last_one_painted_is_kept():
    player = showing("1F# *##", 2)
    player.act("resize", level="custom", width="4", height="1", mines="1")
    assert rows_of(Driver(player.session.link())) == "1F##"
    assert rows_of(Driver("#analysis", storage=player.storage)) == "1F##"
    assert player.storage == player.stored


def test_any_position_of_a_game_opens_with_only_what_was_seen_and_back_returns():
    player = Driver(game(WALLED, "0,0 f3,1 3,0"))
    player.act("replay:undo")
    seen = player.cells()
    player.act("replay:redo")
    player.key("a")
    assert player.cells() == seen
    assert catalog.read(player.session.link()).setup.layout is None
    player.act("leave")
    assert (player.timeline.status, player.ui.attempt.assisted) == ("lost", False)


def test_analysing_a_game_under_way_is_help_and_a_paused_one_stays_hidden():
    player = begun()
    moves = player.timeline.moves
    player.act("pause")
    player.key("a")
    assert "Paused." in player.text()
    player.act("pause")
    player.key("a")
    player.act("leave")
    assert (player.timeline.moves, player.ui.attempt.assisted) == (moves, True)
    assert player.ui.uncounted == ""


def test_on_an_upright_screen_the_words_follow_the_turned_board():
    player = showing("4########## ###########", 4)
    player.send(Turned(True))
    player.key("0", "0,0")
    player.key("1", "10,0")
    player.key("6", "5,0")
    player.work()
    assert "The 6 at row 6, column 1 touches only 5" in player.text()
    assert marked(player, "clash") == ["5,0"]
