import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing, read_sketch, write_drawing
from lusoria.games.maze.page import PAGE
from lusoria.games.maze.page.editor.tools import TOOLS
from tests.support.driver import Driver


@pytest.fixture
def editor():
    driver = Driver("maze")
    driver.act("draw")
    return driver


def stroke(driver, origin, *cells):
    for cell in cells:
        driver.tap(cell, "drag", origin)
    driver.tap(cells[-1], "drop", origin)


def use(driver, tool, *cells):
    driver.act("tool", tool)
    for cell in cells:
        driver.tap(cell)


def text(driver):
    return driver.ui.draft.now.text


def test_a_painted_maze_is_in_the_link_and_can_be_walked(editor):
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
    assert catalog.read(editor.session.link()).setup.maze == read_drawing(drawing)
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
    assert (text(editor), editor.view.own_history) == ("", (False, True))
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


@pytest.mark.parametrize("unfinished", ["S-o-o-\n\n\n\no", "\nS-C-?", "S-C-E\n"])
def test_a_draft_survives_a_reload_and_a_link(editor, unfinished):
    editor.act("text", unfinished)
    assert text(editor.reloaded()) == unfinished
    assert text(Driver(PAGE.shares(editor.timeline, editor.ui, editor.context())[-1].record)) == (
        unfinished
    )
    editor.act("put-aside")
    later = Driver("maze", storage=editor.storage)
    later.act("tab", "draw")
    later.act("draw", 0)
    assert text(later) == unfinished


def test_two_tabs_keep_a_draft_each(editor):
    other = Driver("maze", storage=editor.storage)
    other.act("edit")
    for cell in ("2,3", "4,3"):
        editor.tap(cell)
        other.tap(cell)
    editor.act("tab", "draw")
    assert editor.ui.drafts == (text(other), text(editor))
    assert "Example Maze 19 tiles Untitled 2 tiles" in editor.text()


def test_editing_starts_from_the_maze_on_the_table():
    driver = Driver("maze")
    driver.act("edit")
    assert read_drawing(text(driver)) == EXAMPLE
    use(driver, "erase", "8,4")
    assert driver.timeline.setup.maze.size == 16 and driver.ui.draft.now.faults == ()
    driver.act("replay:undo")
    assert driver.timeline.setup.maze == EXAMPLE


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
    assert "40,000 places" in driver.refusals[0] and driver.ui.draft is None


CELLS = st.builds("{},{}".format, st.integers(0, 4), st.integers(0, 4))


@given(st.lists(st.tuples(st.sampled_from(list(TOOLS)), CELLS, CELLS, st.booleans()), max_size=12))
def test_whatever_is_painted_the_text_says_the_same(strokes):
    driver = Driver("maze")
    driver.act("edit")
    for tool, one, other, dragged in strokes:
        use(driver, tool, *() if dragged else (one, other))
        if dragged:
            stroke(driver, one, other)
        now = driver.ui.draft.now
        assert write_drawing(read_sketch(now.text)) == now.text
        assert read_sketch(now.text).build()[0] == now.maze
    assert text(driver.reloaded()) == text(driver)
