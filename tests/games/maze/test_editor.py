import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing, read_sketch, write_drawing
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.page import PAGE
from lusoria.games.maze.page.editor.sheet import blank_sheet
from lusoria.games.maze.page.editor.tools import TOOLS
from lusoria.ui import drafts
from tests.support.driver import Driver, elements


@pytest.fixture
def editor():
    driver = Driver("maze")
    driver.act("draft")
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


@pytest.mark.parametrize("unfinished", ["S-o-o-\n\n\n\no", "\nS-C-?", "S-C-E\n", "# Why\nS-C-E"])
def test_a_draft_survives_a_reload_and_a_link(editor, unfinished):
    editor.act("text", unfinished)
    assert text(editor.reloaded()) == unfinished
    assert text(Driver(PAGE.shares(editor.timeline, editor.ui, editor.context())[-1].record)) == (
        unfinished
    )
    editor.act("close-editor")
    later = Driver("maze", storage=editor.storage)
    later.act("tab", "draw")
    (stored,) = later.ui.drafts
    later.act("draft", stored.key)
    assert text(later) == unfinished


def test_two_tabs_keep_a_draft_each(editor):
    other = Driver("maze", storage=editor.storage, seed=5)
    other.now += 1
    other.act("edit")
    for cell in ("2,3", "4,3"):
        editor.tap(cell)
        other.tap(cell)
    editor.act("tab", "draw")
    assert [draft.text for draft in editor.ui.drafts] == [text(other), text(editor)]
    assert "Example Maze 19 tiles Untitled 2 tiles" in editor.text()


def test_editing_starts_from_the_maze_on_the_table():
    driver = Driver("maze")
    driver.act("edit")
    assert read_drawing(text(driver)) == EXAMPLE
    use(driver, "erase", "8,4")
    assert driver.timeline.setup.maze.size == 16 and driver.ui.draft.faults == ()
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


def stored(driver):
    return [draft.text for draft in drafts.drafts(driver.context())]


def shares(driver):
    return PAGE.shares(driver.timeline, driver.ui, driver.context())


@pytest.mark.parametrize("keys", ["dd", "dddcddde"])
@pytest.mark.parametrize("changes", [False, True])
def test_close_returns_to_the_very_walk_that_was_left(keys, changes):
    driver = Driver("maze")
    for key in keys:
        driver.key(key)
    driver.act("exit-anyway" if "e" in keys else "close")
    walk = driver.save()
    driver.act("edit")
    if changes:
        use(driver, "erase", "8,4")
    driver.act("close-editor")
    assert driver.save() == walk and driver.ui.draft is None
    assert len(stored(driver)) == changes and len(driver.saves.names("games/")) == 1


def test_close_finds_the_walk_after_a_reload_too():
    driver = Driver("maze")
    driver.key("d")
    driver.act("edit")
    reloaded = driver.reloaded()
    reloaded.act("close-editor")
    assert reloaded.timeline.moves == ("R",)


def test_no_draft_is_dropped_and_one_draft_stays_one(editor):
    for number in range(12):
        editor.act("draft")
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
    assert (editor.ui.draft.maze(), text(editor)) == (maze, grid)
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


def test_share_keeps_the_fog_and_says_what_is_wrong():
    driver = Driver("maze")
    driver.act("fog")
    driver.act("edit")
    assert shares(driver)[0].note == "Ready to walk."
    driver.act("text", "S-C E")
    assert "sealed off" in shares(driver)[1].note
    assert [Driver(share.record).ui.view for share in shares(driver)] == ["fog", "fog"]


def test_a_tap_on_a_large_maze_redraws_a_few_parts_and_reaches_the_link():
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
    driver.act("dialog", "new")
    driver.wait(2)
    assert driver.timeline.setup.maze.size == 399 and driver.dialog
    assert driver.ui.notes.draft is None and driver.ui.draft.past


@pytest.mark.parametrize("seed", range(4))
def test_what_can_be_reached_is_kept_up_through_any_edits(seed):
    rng = seeded("reach", seed)
    driver = Driver(fresh(generate(Settings(width=6, height=6, loops=20, portals=2), rng)))
    driver.act("edit")
    for _ in range(60):
        column, row = 2 + rng.below(4), 2 + rng.below(3)
        tool = rng.choice(["door", "door", "door", "start", "dig"])
        use(driver, tool, f"{column},{row}", f"{column + 1},{row}")
        draft = driver.ui.draft
        assert len(draft.sheet.survey.reached) == len(draft.maze().reachable())


CELLS = st.builds("{},{}".format, st.integers(0, 4), st.integers(0, 4))


@given(st.lists(st.tuples(st.sampled_from(list(TOOLS)), CELLS, CELLS, st.booleans()), max_size=12))
def test_whatever_is_painted_the_text_says_the_same(strokes):
    driver = Driver("maze")
    driver.act("edit")
    for tool, one, other, dragged in strokes:
        use(driver, tool, *() if dragged else (one, other))
        if dragged:
            stroke(driver, one, other)
        draft = driver.ui.draft
        assert write_drawing(draft.sketch) == text(driver)
        assert read_sketch(text(driver)).build()[0] == draft.maze()
        afresh = blank_sheet(draft.sheet.canvas).showing(draft.sketch)
        assert draft.sheet[1:] == afresh[1:]
        assert (draft.faults, draft.is_maze) == (
            afresh.survey.faults,
            bool(draft.sketch.build()[0]),
        )
        if draft.is_maze:
            assert len(draft.sheet.survey.reached) == len(draft.maze().reachable())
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
