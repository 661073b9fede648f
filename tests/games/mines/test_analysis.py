import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.games.mines import rules
from lusoria.games.mines.canvas import Canvas
from lusoria.shell import migration
from lusoria.ui import drafts
from lusoria.ui.actions import Common
from lusoria.ui.events import Failed, Turned
from tests.support.driver import Driver, elements
from tests.support.minefields import WALLED, game
from tests.support.mines_player import begun, marked
from tests.support.samples import golden_storage


def showing(rows, mines, **options):
    player = Driver(Canvas(tuple(rows.split()), mines).link, **options)
    player.work()
    return player


def rows_of(player):
    return " ".join(player.doc.rows)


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
    assert (player.doc.mines, "Contradiction" in player.text()) == (2, False)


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
    assert rows_of(player) == "1#"


def kept(storage):
    found = (drafts.parse(key, text) for key, text in storage.items() if drafts.PREFIX in key)
    return sorted(draft.text for draft in found)


def test_each_position_that_is_analysed_is_kept_once_and_a_blank_board_is_not():
    storage = {}
    for seed, rows in enumerate(("1F# *##", "### ###", "2## ###", "1F# *##")):
        showing(rows, 2, storage=storage, seed=seed).save()
    assert kept(storage) == ["3x2/2\n1F#\n*##\n", "3x2/2\n2##\n###\n"]
    assert Driver("#analysis", storage=storage).doc.is_blank


def test_the_one_position_that_a_release_kept_becomes_a_draft():
    storage = golden_storage("storage-3.json")
    released = catalog.replay(catalog.read(storage.get("mines/analysis"))).state
    assert migration.is_due(storage)
    assert "mines" in migration.games_needed(storage)
    migration.migrate(storage, 0)
    [key] = storage.names("mines/draft/")
    assert Canvas.from_text(drafts.parse(key, storage.get(key)).text) == Canvas.of(released)
    assert not migration.is_due(storage)


def test_a_reload_keeps_even_a_position_that_contradicts_itself():
    player = showing("8F# *#*", 1)
    player.act("resize", level="custom", width="4", height="2", mines="1")
    assert rows_of(player.reloaded()) == "8F## *#*#"


def test_undoing_a_change_of_size_drops_the_odds_of_the_other_size():
    player = showing("1# ##", 1)
    player.act("resize", level="beginner")
    player.work()
    player.act("replay:undo")
    assert odds_of(player) == {}
    player.work()
    assert odds_of(player) == {"1,0": 33, "0,1": 33, "1,1": 33}


def test_the_games_readers_open_a_link_to_the_analysis_board():
    canvas = Canvas(("12F#", "#*##", "####"), 4)
    state = catalog.replay(catalog.read(canvas.link)).state
    assert (rules.rows(state), state.setup.mines) == canvas[:2]


@pytest.mark.parametrize("text", ["<b>", "2x2/1\n1#\n", "0x0/0\n\n", "2x1/9\n1#", "2x1/1\n9#"])
def test_text_that_is_no_position_is_refused(text):
    with pytest.raises(BadInput):
        Canvas.from_text(text)


def test_any_position_of_a_game_opens_with_only_what_was_seen_and_back_returns():
    player = Driver(game(WALLED, "0,0 f3,1 3,0"))
    player.act("replay:undo")
    seen = player.cells()
    player.act("replay:redo")
    player.key("a")
    assert player.cells() == seen
    assert "*" not in player.doc.text
    player.act(Common.BACK)
    assert (player.timeline.status, player.ui.attempt.assisted) == ("lost", False)


def test_analysing_a_game_under_way_is_help_and_a_paused_one_stays_hidden():
    player = begun()
    moves = player.timeline.moves
    player.act("pause")
    player.key("a")
    assert "Paused." in player.text()
    player.act("pause")
    player.key("a")
    player.act(Common.BACK)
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
