"""The reader, and the analysis board while it holds a screenshot."""

import json
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from bench import skins
from bench.screenshots import verdict
from lusoria import catalog
from lusoria.core.reading import Doubt
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.screenshot.reading import read
from lusoria.games.mines.study import Study
from lusoria.native.pictures import decoded
from lusoria.ui.events import Pictured
from tests.support.driver import Driver
from tests.support.mines_player import marked
from tests.support.screenshots import MARGIN, PITCH, ROWS, SKIN, drawn, saved

GOLDEN = Path(__file__).parents[2] / "golden" / "mines-analysis-2.json"


def given(picture, **options):
    player = Driver("#analysis", **options)
    player.send(Pictured(decoded(saved(picture)), "blob:picture"))
    assert "Reading the board" in player.text()
    player.work()
    return player


def blotted(*cells):
    """With a ring on those cells, which is no symbol of the game."""
    picture = drawn()
    for x, y in cells:
        left, top = MARGIN + x * PITCH, MARGIN + y * PITCH
        pen = ImageDraw.Draw(picture)
        pen.rectangle((left + 4, top + 4, left + 26, top + 26), (190, 190, 190))
        pen.ellipse((left + 5, top + 11, left + 25, top + 20), outline="purple", width=2)
    return picture


@pytest.mark.parametrize("seed", range(1, 9))
def test_boards_in_made_up_skins_are_read(seed):
    assert verdict(*skins.screenshot(seed)) == "right"


@pytest.mark.parametrize("level", [170, 155])
def test_a_faint_flag_is_a_flag(level):
    skin = SKIN._replace(flag=2, flag_colour=(level,) * 3)
    assert verdict(saved(skins.board(skin, ROWS, PITCH)), ROWS) == "right"


def test_lines_as_bright_as_their_tiles_do_not_shrink_the_board():
    colours = {"covered": (70, 180, 40), "page": (140, 140, 70), "opened": (240, 240, 240)}
    skin, rows = SKIN._replace(tiles="gapped", **colours), skins.position(Random(1), 9, 9, 10)
    picture = ImageOps.expand(skins.board(skin, rows, PITCH), MARGIN, skin.page)
    assert verdict(saved(picture), rows) == "right"


def test_a_picture_that_is_all_board_keeps_its_unlined_outer_cells():
    rows = ("0" * 9, "0" * 9, "110000011", "F3210001F", "###210011", "###F10000", "####21000")
    rows += ("#####1000",) * 2
    assert verdict(saved(skins.board(SKIN._replace(tiles="bare"), rows, PITCH)), rows) == "right"


def test_open_cells_that_pass_for_covered_ones_are_in_doubt():
    skin = SKIN._replace(tiles="lined", covered=(188,) * 3, line=(150,) * 3)
    rows = skins.position(Random(9), 12, 12, 22)
    assert verdict(saved(skins.board(skin, rows, 24)), rows) == "in doubt"


def test_a_board_that_is_cut_off_goes_on_there():
    canvas = read(decoded(saved(drawn().crop((0, 0, 400, MARGIN + PITCH * 11 // 2))))).canvas
    assert (canvas.rows, canvas.cut) == (ROWS[:5], ("bottom",))


def test_nothing_is_proven_from_a_cut_side_an_unsure_cell_or_a_count_that_was_not_given():
    whole = Canvas(("1#1#",), 1)
    assert (
        Study(whole).next_move().cell
        == Study(whole._replace(mines=None)).next_move().cell
        == (3, 0)
    )
    assert Study(whole._replace(cut=("left",))).next_move() is None
    assert not Study(whole._replace(unsure=frozenset({(2, 0)}), mines=2)).next_move().safe
    assert Study(Canvas(("#1##",), 1)).next_move().safe
    assert Study(Canvas(("#1##",), None)).next_move() is None


def test_the_words_count_from_the_first_cell_in_the_picture():
    move = Study(Canvas(("###", "#0#", "###"), None, cut=("left", "top"))).next_move()
    assert (move.cell, move.evidence) == ((0, 0), ((1, 1),))
    assert move.reason == "The 0 at row 2, column 2 touches no mine, so row 1, column 1 is safe."


def test_a_screenshot_gives_a_move_with_its_reason_and_then_odds_for_the_count():
    player = given(drawn())
    assert player.doc == Canvas(ROWS, None)
    assert len(marked(player, "safe")) == 1 and "is safe." in player.text()
    assert 'name="mines" value="10"' in player.html() and "layouts fit" not in player.text()
    player.act("count", mines="10")
    player.work()
    assert "layouts fit" in player.text()


def test_a_wide_board_is_not_turned_from_its_picture():
    player = given(drawn([row + "#######" for row in ROWS]), upright=True)
    assert (player.doc.size, player.ui.turned) == ((16, 9), False)


def test_one_tap_names_every_cell_that_looks_the_same_and_doubt_outlives_a_reload():
    player = given(blotted((2, 0), (2, 1)))
    assert marked(player, "unsure") == marked(player.reloaded(), "unsure") == ["2,0", "2,1"]
    assert player.ui.found.chances[3] is None
    player.act("name", "1")
    assert player.doc == Canvas(ROWS, None)
    player.act("replay:undo")
    assert len(player.doc.unsure) == 2


def test_a_flag_that_the_numbers_refute_is_pointed_out():
    player = given(drawn(("001F#####", *ROWS[1:])))
    player.key("m", "3,1")
    player.work()
    assert "wrong" in player.text() and "game is over" not in player.text()


def test_a_finished_game_is_said_to_be_one():
    player = given(drawn([row.replace("F", "*") for row in ROWS]))
    assert "This game is over" in player.text() and not marked(player, "safe")


def test_with_no_board_the_corners_can_be_marked_or_the_position_painted():
    player = given(Image.new("RGB", (300, 200), "teal"))
    assert "No Minesweeper board" in player.text()
    player.act("drop-picture")
    assert (player.ui.shot, player.dialog.title) == (None, "Size and mines")
    player = given(drawn())
    player.act("corners")
    for corner in ("0.5 0.5", "0.886 0.886", "0.114 0.114"):
        player.act("corner", corner)
    player.act("reread", columns="9", rows="9")
    player.work()
    assert player.doc.rows == ROWS and marked(player, "safe")


def test_stored_positions_keep_what_a_screenshot_left_open():
    for case in json.loads(GOLDEN.read_text(encoding="utf-8")):
        unsure = frozenset(map(tuple, case["unsure"]))
        canvas = Canvas(tuple(case["rows"]), case["mines"], unsure, tuple(case["cut"]))
        assert Driver(case["link"]).doc == Canvas.from_text(case["draft"]) == canvas


def test_a_link_to_the_board_is_read_as_the_board_has_it():
    assert catalog.read(Canvas(("F1#",), 1).link).setup.layout is None
    with pytest.raises(Doubt):
        catalog.read(Canvas(ROWS, None).link)
    assert catalog.read(Canvas(ROWS, None).link, {"mines": "12"}).setup.mines == 12


def test_a_blank_board_keeps_its_size_through_a_reload():
    player = Driver("#analysis")
    player.act("resize", level="expert")
    assert player.reloaded().doc == Canvas.covered(30, 16, 99)
