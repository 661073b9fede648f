import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.games.maze.door import editor_address
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing, read_sketch, write_drawing
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.model import Tile
from lusoria.games.maze.notes import Notes, draft_record, noted
from lusoria.games.maze.page.editor.editor import EDITOR
from lusoria.games.maze.page.editor.rendering import blank_rendering
from lusoria.games.maze.page.editor.tools import TOOLS
from lusoria.ui import drafts
from tests.support.driver import Driver, elements
from tests.support.mazes import TREASURE


@pytest.fixture
def editor():
    return Driver("#draw")


def stroke(driver, origin, *cells):
    for cell in cells:
        driver.tap(cell, "drag", origin)
    driver.tap(cells[-1], "drop", origin)


def use(driver, tool, *cells):
    driver.act("tool", tool)
    for cell in cells:
        driver.tap(cell)


def text(driver):
    return driver.doc.text


def survey(driver):
    return driver.ui.rendering.survey


def test_a_painted_maze_can_be_shared_and_walked(editor):
    stroke(editor, "2,2", "3,2", "5,2", "5,3")
    assert text(editor) == "x-x-x-x\n      |\n      x\n"
    use(editor, "start", "3,2", "2,2")
    use(editor, "collect", "4,2")
    use(editor, "exit", "5,3")
    use(editor, "portal", "2,2", "5,2")
    editor.act("reward", "7")
    use(editor, "reward", "3,2")
    editor.act("name", "Mine")
    drawing = "name: Mine\nrewards: o=7 C=0 E=0\n\n-S-o-C-x-\n       |\n       E\n"
    assert (text(editor), editor.refusals) == (drawing, [])
    assert catalog.read(catalog.link(shares(editor)[0].record)).setup.maze == read_drawing(drawing)
    editor.act("walk")
    editor.key("ArrowLeft")
    assert editor.cells()["3,0"] == "@"


def test_a_stroke_is_one_undo_on_the_shared_buttons(editor):
    stroke(editor, "2,2", "3,2", "4,2")
    use(editor, "door", "2,2", "3,2")
    assert text(editor) == "x x-x\n"
    editor.act("replay:undo")
    assert text(editor) == "x-x-x\n"
    editor.act("replay:undo")
    assert text(editor) == ""
    editor.act("replay:redo")
    editor.act("clear")
    editor.act("replay:undo")
    assert text(editor) == "x-x-x\n"


def test_the_keyboard_alone_digs_opens_and_erases(editor):
    editor.key("d", "2,2")
    editor.key("s", "3,2")
    editor.key("2")
    editor.key("a", "2,2")
    assert text(editor) == "-x-x\n   |\n   x\n"
    editor.key("Delete", "3,3")
    assert text(editor) == "-x-x\n"


def test_faults_show_with_their_place(editor):
    editor.act("text", "S-C-E-")
    assert "Column 6, row 4: this portal end is unpaired" in editor.text()
    assert "This portal end is unpaired.<" in editor.view.message
    assert editor.cells()["5,3"] == "E"
    editor.act("walk")
    assert "unpaired" in editor.refusals[0]
    editor.act("text", "S-C E")
    assert "Column 6, row 4: this exit cannot be reached" in editor.text()
    editor.act("text", "S-C-?")
    assert "Line 1, column 5: '?' is an unknown character" in editor.text()


@pytest.mark.parametrize("unfinished", ["S-o-o-\n\n\n\no", "\nS-C-?", "S-C-E\n", "# Why\nS-C-E"])
def test_a_draft_survives_a_reload_and_a_link(editor, unfinished):
    editor.act("text", unfinished)
    assert text(editor.reloaded()) == unfinished
    assert text(Driver(shares(editor)[-1].link)) == unfinished
    editor.act("close-editor")
    later = Driver(TREASURE, storage=editor.storage)
    later.act("tab", "draw")
    (stored,) = later.ui.drafts
    later.act("open-draft", stored.key)
    assert text(later) == unfinished


def test_two_tabs_keep_a_draft_each(editor):
    other = Driver(TREASURE, storage=editor.storage, seed=5)
    other.now += 1
    other.act("edit")
    for cell in ("2,3", "4,3"):
        editor.tap(cell)
        other.tap(cell)
    editor.act("dialog", "new")
    assert [draft.text for draft in editor.ui.drafts] == [text(other), text(editor)]
    assert "Example Maze 19 tiles Untitled 2 tiles" in editor.text()


def test_editing_starts_from_the_maze_on_the_table():
    driver = Driver(TREASURE)
    driver.act("edit")
    assert read_drawing(text(driver)) == EXAMPLE
    use(driver, "erase", "8,4")
    assert driver.doc.maze().size == 16 and survey(driver).faults == ()
    driver.act("replay:undo")
    assert driver.doc.maze() == EXAMPLE


def test_the_canvas_grows_to_leave_room_on_every_side(editor):
    editor.tap("0,0")
    assert len(editor.cells()) == 10 * 8 and editor.cells()["1,1"] == "x"


@pytest.mark.parametrize(
    ("tool", "cells", "reason"),
    [
        ("door", ("2,2", "4,2"), "side by side"),
        ("door", ("6,5",), "dig one here first"),
        ("portal", ("2,2", "4,3"), "same row or the same column"),
        ("portal", ("2,2", "3,2"), "an empty place"),
    ],
)
def test_what_cannot_be_joined_says_why(editor, tool, cells, reason):
    stroke(editor, "2,2", "4,2", "4,3")
    use(editor, tool, *cells)
    assert reason in editor.refusals[0]


def test_a_maze_too_spread_out_to_edit_is_refused():
    driver = Driver("S-C-E" + " " * 599 + "x" + "\n" * 600 + "x")
    driver.act("edit")
    assert "40,000 places" in driver.refusals[0] and driver.timeline.setup.maze.size == 5


def stored(driver):
    return [draft.text for draft in drafts.drafts(driver.context())]


def shares(driver):
    return EDITOR.shares(driver.doc, editor_address(text(driver)))


@pytest.mark.parametrize("keys", ["dd", "dddcddde"])
@pytest.mark.parametrize("changes", [False, True])
def test_close_returns_to_the_very_walk_that_was_left(keys, changes):
    driver = Driver(TREASURE)
    for key in keys:
        driver.key(key)
    driver.act("exit-anyway" if "e" in keys else "close")
    walk = driver.save()
    driver.act("edit")
    if changes:
        use(driver, "erase", "8,4")
        driver.act("open-draft")
    driver.act("close-editor")
    assert driver.save() == walk
    assert len(stored(driver)) == changes and len(driver.saves.names("games/")) == 1


def test_close_finds_the_walk_after_a_reload_too():
    driver = Driver(TREASURE)
    driver.key("d")
    driver.act("edit")
    reloaded = driver.reloaded()
    reloaded.act("close-editor")
    assert reloaded.timeline.moves == ("R",)


def test_no_draft_is_dropped_and_one_draft_stays_one(editor):
    for number in range(12):
        editor.act("open-draft")
        editor.tap("2,2")
        editor.act("name", f"Number {number}")
    editor = editor.reloaded()
    editor.tap("1,1")
    editor.act("clear")
    editor.act("replay:undo")
    assert len(stored(editor)) == 12 and text(editor) in stored(editor)
    editor.act("clear")
    editor.tap("1,1")
    assert len(stored(editor)) == 13


def test_comments_outlast_painting_naming_and_walking(editor):
    editor.act("text", "# Mind the gap\nS-C-E\n")
    use(editor, "dig", "3,4")
    editor.act("name", "Gap")
    written = text(editor)
    assert written == "name: Gap\n# Mind the gap\nS-C-E\n\nx\n" == text(editor.reloaded())
    editor.act("walk")
    editor.act("edit")
    assert [text(editor)] == [written] == stored(editor)


def test_text_with_a_typo_is_not_lost_to_the_name_or_the_brush(editor):
    editor.act("text", "S-C-?-o-o")
    for name in "M", "Mi", "Mine":
        editor.act("name", name)
    editor.tap("1,1")
    assert text(editor) == "name: Mine\n\nS-C-?-o-o" and "Mend it" in editor.refusals[0]
    editor.act("replay:undo")
    assert text(editor) == "S-C-?-o-o"


@pytest.mark.parametrize("grid", ["#####\n#S E#\n#####", "#####\nS   E\n#####"])
def test_a_pasted_grid_is_a_grid(editor, grid):
    editor.act("text", grid)
    maze = catalog.read(grid).setup.maze
    assert (editor.doc.maze(), text(editor)) == (maze, grid)
    editor.act("name", "Grid")
    assert read_drawing(text(editor)) == maze._replace(name="Grid")


def test_an_unpaired_portal_end_can_be_tapped_away(editor):
    editor.act("text", "-S-C-E-o\n |")
    rings = [e for e in elements(editor.view.board.markup()) if e.get("data-act") == "remove-end"]
    for ring in rings:
        editor.act("remove-end", ring["data-value"])
    assert (len(rings), text(editor)) == (2, "S-C-E-o\n")
    editor.act("text", "S-C-E-")
    use(editor, "erase", "6,3")
    assert text(editor) == "S-C-E\n"


def test_share_says_what_is_wrong():
    driver = Driver(TREASURE)
    driver.act("edit")
    assert shares(driver)[0].note == "Ready to walk."
    driver.act("text", "S-C E")
    assert "sealed off" in shares(driver)[1].note


@pytest.mark.parametrize(
    ("record", "drawing"),
    [
        (draft_record("S-o-\n"), "S-o-\n"),
        (draft_record(""), ""),
        (noted(read_drawing("S-C-E"), Notes("fog", editing=True)), "S-C-E\n"),
    ],
)
def test_a_link_made_in_a_released_editor_opens_as_a_document(record, drawing):
    assert text(Driver(catalog.link(record))) == drawing


def test_a_tap_on_a_large_maze_redraws_a_few_parts_and_is_kept():
    maze = generate(Settings(width=20, height=20), seeded("editor"))
    driver = Driver(fresh(maze))
    driver.act("edit")
    before = driver.view.board
    use(driver, "pan")
    use(driver, "erase", "7,7")
    after = driver.view.board
    changed = sum(old != new for old, new in zip(before.looks, after.looks, strict=True))
    assert before.shape == after.shape and 0 < changed < 20
    assert text(driver.reloaded()) == text(driver) == stored(driver)[0]


CELLS = st.builds("{},{}".format, st.integers(0, 4), st.integers(0, 4))


@given(st.lists(st.tuples(st.sampled_from(list(TOOLS)), CELLS, CELLS, st.booleans()), max_size=12))
def test_whatever_is_painted_the_text_says_the_same(strokes):
    driver = Driver(TREASURE)
    driver.act("edit")
    for tool, one, other, dragged in strokes:
        use(driver, tool, *() if dragged else (one, other))
        if dragged:
            stroke(driver, one, other)
        drawing, kept_up = driver.doc, survey(driver)
        maze = drawing.maze()
        assert write_drawing(drawing.sketch) == text(driver)
        assert read_sketch(text(driver)).build()[0] == maze
        afresh = blank_rendering(drawing.canvas).showing(drawing.sketch)
        assert driver.ui.rendering[1:] == afresh[1:]
        assert (kept_up.faults, kept_up.is_maze) == (afresh.survey.faults, bool(maze))
        if maze:
            cut_off = set(range(maze.size)) - set(maze.reachable())
            assert kept_up.fault_count == sum(maze.tile(tile) != Tile() for tile in cut_off)
    assert text(driver.reloaded()) == text(driver)


def test_a_long_text_follows_the_brush_a_moment_later_and_typing_at_once():
    driver = Driver(fresh(generate(Settings(width=20, height=20), seeded("editor"))))
    driver.act("edit")
    use(driver, "erase", "7,7", "9,9")
    assert "398" in driver.view.readout and text(driver) not in driver.view.panel
    driver.wait(0.2)
    assert text(driver) in driver.view.panel
    driver.tap("11,11")
    driver.act("name", "Holes")
    assert "name: Holes" in text(driver) and text(driver) in driver.view.panel


def test_the_reward_box_puts_down_nothing_but_what_it_shows():
    driver = Driver("#draw")
    driver.act("reward", "2.5")
    driver.tap("3,3")
    assert 'value="2.5"' in driver.html() and "whole number" in driver.refusals[0]
    assert not driver.doc.sketch.tiles
    driver.act("reward", "25")
    driver.tap("3,3")
    assert [tile.reward for tile in driver.doc.sketch.tiles.values()] == [25]
