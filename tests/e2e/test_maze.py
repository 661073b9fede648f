import re

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.plain import way_through
from tests.support.mazes import TREASURE

KEYS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}


def press(visitor, letters):
    for letter in letters:
        visitor.page.keyboard.press(KEYS.get(letter, letter))


def expect_walker(visitor, cell):
    expect(visitor.page.locator('[data-state="@"]')).to_have_attribute("data-cell", cell)


def middle(visitor, cell):
    box = visitor.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_finger_draws_the_way_out_of_the_first_maze_and_plays_again(visit):
    visitor = visit("#maze", phone=True)
    visitor.check_frame(board_share=0.7)
    visitor.check_accessible()
    maze, touches = (
        catalog.read(visitor.link()).setup.maze,
        visitor.page.context.new_cdp_session(visitor.page),
    )
    points = [middle(visitor, "{},{}".format(*maze.places[tile])) for tile in way_through(maze)]
    for step, (x, y) in enumerate(points):
        kind = "touchMove" if step else "touchStart"
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(visitor.page.locator("#message")).to_contain_text("the shortest way!")
    visitor.check_accessible()
    visitor.page.wait_for_timeout(600)
    visitor.button("Play again").tap()
    visitor.expect_status("new")
    assert catalog.read(visitor.link()).setup.maze != maze


def test_searches_and_worksheets_are_fetched_late_and_work(visit):
    visitor = visit("#maze")
    page = visitor.page
    assert not visitor.python("import sys; any('lessons' in path for path in sys.path)")
    visitor.press("Solve")
    page.get_by_label("Beside it").select_option("A*")
    expect(page.locator(".maze-slab")).to_have_count(2)
    page.get_by_role("slider").fill("9")
    visitor.check_accessible()
    page.wait_for_function("link => location.hash === link", arg=visitor.link())
    expect(visitor.reload().page.locator("#stage")).to_contain_text("A* 9 visited")
    visitor.press("Code")
    expect(page.locator("#dialog")).to_contain_text("def a_star(maze")
    visitor.check_accessible()
    page.keyboard.press("Escape")

    visitor.press("Walk it")
    visitor.ready().button("Print").click()
    page.get_by_role("radio", name="6").check()
    page.get_by_label("Pages of mazes").fill("2")
    expect(page.get_by_text("4 pages, for A4 or Letter")).to_be_visible()
    visitor.check_accessible()
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    visitor.button("Print").click()
    assert page.evaluate("window.printed")
    visitor.choose_settings(theme="dark")
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4


def test_the_example_by_keys_then_an_explorer_on_a_generated_maze(visit):
    visitor = visit(TREASURE)
    page = visitor.page
    expect(page.locator("#panel")).to_contain_text("20 steps, and is proven shortest")
    visitor.check_accessible()
    press(visitor, "LRRDDRRRRRUURLLLLcRRRe")
    visitor.expect_status("won")
    expect(page.locator("#message")).to_contain_text("a perfect route")

    visitor.button("New").click()
    expect(page.locator("#dialog")).to_contain_text("Your total: 160 of")
    visitor.check_accessible()
    page.get_by_text("Generate one").click()
    page.get_by_label("Columns").fill("4")
    page.get_by_label("Rows").fill("3")
    visitor.check_accessible()
    visitor.button("Generate").click()
    expect(page.locator("[data-cell]")).to_have_count(12)
    visitor.button("Best").click()
    expect(page.locator(".maze-slab")).to_have_count(2)
    visitor.expect_status("won")
    visitor.check_accessible()
    assert page.locator(".maze-slab svg :is(path, circle) *").count() == 0


@pytest.mark.parametrize("phone", [True, False])
def test_the_word_of_a_best_walk_leaves_the_counters_in_sight(visit, phone):
    visitor = visit(None, phone=phone)
    page = visitor.page
    page.clock.install()
    press(visitor.go(TREASURE), "LRRDDRRRRRUURLLLLcRRR")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(visitor, "e")
    page.clock.run_for(100)
    expect(page.locator("#remark")).to_contain_text("Your best walk here")
    remark, counters = (page.locator(part).bounding_box() for part in ("#remark", "#readout"))
    upper, lower = sorted((remark, counters), key=lambda box: box["y"])
    assert lower["y"] >= upper["y"] + upper["height"]


def test_the_focus_goes_to_the_board_on_the_way_into_the_editor_and_out(visit):
    visitor = visit(TREASURE)
    for button, state in (("Edit", "S"), ("Walk it", "@"), ("Edit", "S"), ("Close", "@")):
        visitor.page.keyboard.press("Shift")
        if button == "Edit":
            visitor.menu()
        visitor.button(button).press("Enter")
        expect(visitor.page.locator(":focus")).to_have_attribute("data-state", state)


def test_by_touch_in_fog_with_a_portal_a_tag_and_a_warning(visit):
    visitor = visit(TREASURE, phone=True, color_scheme="dark")
    page = visitor.page
    visitor.check_frame(board_share=0.7)
    visitor.open_card("Fog and view")
    page.get_by_role("radio", name="Fog").check()
    page.keyboard.press("Escape")
    expect(page.locator("[data-cell]")).to_have_count(3)
    visitor.cell("2,0").tap()
    page.locator('.maze-portal[data-value="2,0,0"]').tap()
    expect_walker(visitor, "2,2")
    visitor.press("Tag")
    page.keyboard.type("42")
    visitor.check_accessible()
    page.keyboard.press("Enter")
    expect(visitor.cell("2,2")).to_have_attribute("aria-label", re.compile("tag 42"))
    seen = visitor.cells()
    page.wait_for_function("link => location.hash === link", arg=visitor.link())
    assert visitor.reload().cells() == seen
    visitor.cell("7,2").tap()
    visitor.cell("6,2").tap()
    visitor.button("Exit").tap()
    visitor.check_accessible()
    visitor.button("Exit and lose them").tap()
    visitor.expect_status("finished")
    visitor.press("Rules")
    visitor.check_accessible()


def test_the_editor_by_mouse_and_keys_keeps_a_draft_over_a_reload(visit):
    visitor = visit(TREASURE)
    page = visitor.page
    text = page.get_by_label("The drawing as text")
    visitor.button("New").click()
    page.get_by_role("radio", name="Your own").check()
    visitor.button("Blank maze").click()
    page.mouse.move(*middle(visitor, "2,2"))
    page.mouse.down()
    page.mouse.move(*middle(visitor, "4,2"), steps=4)
    page.mouse.up()
    expect(text).to_have_value("x-x-x\n")
    press(visitor, ["5", "Enter", "R", "6", "Enter", "Control+z", "Control+y"])
    expect(text).to_have_value("rewards: C=0\n\nS-C-x\n")
    expect(page.locator("#message")).to_contain_text("There is no exit")
    visitor.check_accessible()

    page.wait_for_function("link => location.hash === link", arg=visitor.link())
    visitor.reload()
    expect(text).to_have_value("rewards: C=0\n\nS-C-x\n")
    text.fill("S-C-o")
    text.press_sequentially("-E")
    expect(page.locator("#panel")).to_contain_text("Ready to walk: 4 tiles, 40 points")
    visitor.button("Walk it").click()
    expect_walker(visitor, "0,0")
    press(visitor, "RRRLLcRRe")
    visitor.expect_status("won")


def test_a_large_maze_follows_the_walker_and_fits_on_request(visit):
    visitor = visit(TREASURE, phone=True).open_text("S" + "-x" * 60 + "-C-E")
    expect(visitor.page.locator("[data-cell]")).to_have_count(63)
    expect(visitor.cell("50,0")).not_to_be_in_viewport()
    press(visitor, "R" * 50)
    expect_walker(visitor, "50,0")
    expect(visitor.cell("50,0")).to_be_in_viewport()
    visitor.press("Fit the board")
    expect(visitor.cell("0,0")).to_be_in_viewport()
    expect(visitor.cell("62,0")).to_be_in_viewport()


def test_a_zoom_is_kept_only_for_mazes_of_about_its_size(visit):
    large = catalog.link(fresh(generate(Settings(width=60, height=60), seeded("zoom"))))
    visitor = visit(large)
    zoom = "document.getElementById('stage').style.getPropertyValue('--zoom')"
    visitor.press("Fit the board")
    fitted = visitor.page.evaluate(zoom)
    assert float(fitted) < 1
    assert visitor.go(TREASURE).page.evaluate(zoom) == "1"
    assert visitor.go(large).page.evaluate(zoom) == fitted


def test_by_touch_the_editor_pans_loses_a_loose_end_and_gives_the_walk_back(visit):
    visitor = visit(TREASURE, phone=True).open_text("S" + "-x" * 60 + "-C-E")
    page, text = visitor.page, visitor.page.get_by_label("The drawing as text")
    press(visitor, "RR")
    visitor.press("Edit")
    page.wait_for_selector(".maze-editing")
    visitor.check_frame()
    drawing = text.input_value()
    _, y = middle(visitor, "2,3")
    touches = page.context.new_cdp_session(page)
    for step in range(10):
        fingers = [{"x": 200 + 80 * n - 10 * step, "y": y, "id": n} for n in range(2)]
        kind = "touchMove" if step else "touchStart"
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => document.getElementById('stage').scrollLeft > 40")
    expect(text).to_have_value(drawing)

    visitor.open_card("Drawing")
    text.fill("S-C-E-")
    page.keyboard.press("Escape")
    page.locator(".maze-fault").tap()
    expect(text).to_have_value("S-C-E\n")
    visitor.button("Close").tap()
    expect_walker(visitor, "2,0")
