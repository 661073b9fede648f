"""How Minesweeper feels under a mouse and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.games.mines import daily, rules
from lusoria.games.mines.rules import Setup
from tests.support.minefields import WALLED, link, next_safe_cell

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def timeline(visitor):
    return catalog.replay(catalog.read(visitor.link()))


def centre(visitor, cell):
    box = visitor.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_cell(visitor, cell, state):
    expect(visitor.cell(cell)).to_have_attribute("data-state", state)


def win(visitor):
    played, cells = timeline(visitor), []
    while played.status != "won":
        cells.append(next_safe_cell(played.state))
        played = played.play(rules.Move("open", *map(int, cells[-1].split(","))))
    visitor.page.evaluate(
        """cells => cells.forEach((c) => document.querySelector(`[data-cell="${c}"]`).click())""",
        cells,
    )
    visitor.expect_status("won")


def test_a_chord_works_three_ways_and_shows_the_neighbours_pressed(visit):
    visitor = visit(link(WALLED, "0,0 f3,0"))
    mouse, pressed = visitor.page.mouse, visitor.page.locator(".mines-pressed")
    for buttons in (["left"], ["middle"], ["left", "right"], ["right", "left"]):
        mouse.move(*centre(visitor, "2,1"))
        for button in buttons:
            mouse.down(button=button)
        expect(pressed).to_have_count(2)
        assert pressed.evaluate_all("cells => cells.map((c) => c.dataset.cell)") == ["3,1", "3,2"]
        expect_cell(visitor, "3,1", "#")
        for button in buttons:
            mouse.up(button=button)
        expect_cell(visitor, "3,2", "1")
        expect(pressed).to_have_count(0)
        assert len(timeline(visitor).moves) == 3
        visitor.page.keyboard.press("Control+z")
        expect_cell(visitor, "3,2", "#")
    visitor.cell("3,1").click(button="right")
    visitor.cell("2,1").click()
    assert [visitor.cells()[cell] for cell in ("3,1", "3,2")] == ["F", "#"]


def test_a_cell_opens_on_release_unless_the_press_is_dragged_away(visit):
    visitor = visit(link(WALLED, "0,0"))
    mouse, before = visitor.page.mouse, visitor.cells()
    mouse.move(*centre(visitor, "3,0"))
    mouse.down()
    expect(visitor.cell("3,0")).to_have_class(re.compile("mines-pressed"))
    mouse.move(5, 5)
    mouse.up()
    expect(visitor.page.locator(".mines-pressed")).to_have_count(0)
    assert visitor.cells() == before
    mouse.move(*centre(visitor, "3,0"))
    mouse.down()
    mouse.move(*centre(visitor, "3,1"))
    mouse.up()
    assert visitor.cells() == {**before, "3,1": "1"}

    side = visitor.cell("0,0").bounding_box()["width"]
    mouse.wheel(0, 100)
    visitor.page.wait_for_function(
        "side => document.querySelector('[data-cell]').offsetWidth < side", arg=side
    )


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_an_opening_spreads_from_the_click_unless_motion_is_reduced(visit, motion, moves):
    visitor = visit(link(WALLED), reduced_motion=motion)
    visitor.cell("0,0").click()
    wait = "cell => parseFloat(getComputedStyle(cell).animationDuration)"
    near, middle, far = (visitor.cell(cell).evaluate(wait) for cell in ("0,0", "1,1", "2,3"))
    assert (near, near < middle < far) == (0, moves)


def test_a_whole_game_by_keyboard_with_its_review(visit):
    visitor = visit(link(WALLED, start=(0, 0)), color_scheme="dark")
    page = visitor.page

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    visitor.button("Menu").focus()
    press("Tab")
    expect(visitor.cell("0,0")).to_be_focused()
    press("Enter ArrowRight ArrowRight ArrowRight f ArrowLeft Space")
    expect_cell(visitor, "3,0", "F")
    expect_cell(visitor, "3,1", "1")
    press("End ArrowDown ArrowDown Enter")
    visitor.expect_status("lost")
    press("Enter")
    expect(page.locator(".mines-exploded")).to_have_attribute("data-cell", "5,2")
    expect(page.locator("#message")).to_contain_text("Wrong, not unlucky")
    expect(visitor.cell("5,2")).to_be_focused()
    visitor.check_accessible()

    visitor.button("Review").focus()
    press("Enter")
    expect(visitor.cell("5,2")).to_be_focused()
    expect(page.locator("#message")).to_contain_text("Guess 1 of 1")
    expect(page.locator(".mines-safe")).to_have_count(1)
    press("o")
    expect(visitor.cell("3,3")).to_have_attribute("data-odds", "100")
    visitor.check_accessible()
    visitor.button("Play on from here").press("Enter")
    while (before := timeline(visitor)).status == "playing":
        press("h")
        expect(page.locator(".mines-safe:focus, .mines-best:focus")).to_have_count(1)
        press("Enter")
        assert timeline(visitor).cursor > before.cursor
    visitor.expect_status("won")
    press("r")
    visitor.expect_status("new")
    expect(page.locator("[data-cell]:focus")).to_have_count(1)


def test_pause_reload_the_result_and_best_times(visit):
    visitor = visit(None)
    page = visitor.page
    page.clock.install()
    visitor.go("#mines").button("New").click()
    page.get_by_label("Intermediate").check()
    visitor.button("Start").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.clock.fast_forward(1000)
    visitor.cell("8,8").click()
    timer, position = page.get_by_role("timer"), visitor.cells()
    page.clock.fast_forward(1_000_000)
    expect(timer).to_have_text(re.compile(r"^1\d{3}$"))
    visitor.button("Pause").click()
    stopped = timer.inner_text()
    page.clock.fast_forward(5_000_000)
    assert set(visitor.cells().values()) == {"#"}
    visitor.check_accessible()
    assert timer.inner_text() == stopped
    visitor.reload().button("Resume").click()
    assert visitor.cells() == position
    assert int(stopped) <= int(timer.inner_text()) < 2000
    page.clock.fast_forward(1_000_000)
    expect(timer).to_have_text(re.compile(r"^2\d{3}$"))

    win(visitor)
    figures = r"Time2\d{3}\.\d\d s3BV\d+3BV/s0\.\d\dEfficiency\d+%"
    expect(page.locator(".mines-figures")).to_have_text(re.compile(figures))
    visitor.button("Play again").click()
    visitor.cell("8,8").click()
    visitor.press("Odds")
    expect(page.locator("[data-odds]").first).to_be_visible()
    win(visitor)
    expect(page.locator("#panel")).to_contain_text("100% of 1")
    visitor.press("Your progress")
    expect(page.locator('[data-stat="games"]')).to_have_attribute("data-value", "1")


def test_the_daily_board_no_guess_boards_and_restsweeper(visit):
    visitor = visit(None, permissions=CLIPBOARD, timezone_id="UTC")
    page = visitor.page
    page.clock.install(time="2027-03-01T12:00:00Z")
    visitor.go("?phase=3&mines=6&uncovered=8&click=F&action=101")
    assert [visitor.cells()[cell] for cell in ("0,0", "1,0", "2,0")] == ["1", "F", "#"]
    visitor.press("Share")
    page.locator("#dialog summary", has_text="More").click()
    visitor.button("Copy Restsweeper link").click()
    assert "mines=6000000000000000&flagged=40" in page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")

    visitor.button("Play today's board").click()
    page.locator(".mines-start").click()
    assert timeline(visitor).setup == daily.board(20270301).setup
    win(visitor)
    visitor.button("Copy result").click()
    result = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r".*2027-03-01\n■+ Cleared in .*\n.*first try\n\S+/#daily/2027-03-01", result
    )

    visitor.button("New").click()
    page.get_by_label("Custom").check()
    for name, value in {"Width": "101", "Height": "10", "Mines": "45"}.items():
        page.get_by_label(name, exact=True).fill(value)
    visitor.check_accessible()
    page.get_by_label("No guessing").check()
    visitor.button("Start").click()
    expect(visitor.alert).to_contain_text("from 1 to 100")
    page.get_by_label("Width").fill("20")
    page.get_by_label("Width").press("Enter")
    visitor.cell("19,9").click()
    visitor.expect_status("playing")
    assert timeline(visitor).setup == Setup(20, 10, 45, no_guess=True)


def test_from_the_front_page_to_the_daily_board_and_a_race_on_it(visit):
    visitor = visit(None)
    page = visitor.page
    visitor.go("").page.get_by_role("link", name="The daily board").click()
    expect(page.locator(".mines-start")).to_be_visible()
    visitor.ready()
    with page.expect_event("load"):
        # The reload comes before the address has the move.
        page.evaluate(
            """() => {
                lusoria.address.write();
                document.querySelector(".mines-start").click();
                location.reload();
            }"""
        )
    visitor.ready().expect_status("playing")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-cell]:focus")).to_have_count(1)
    visitor.go("#daily/2027-02-30")
    expect(visitor.alert).to_contain_text("is no date")
    win(visitor)
    visitor.press("Share")
    expect(page.get_by_label("Beat my time")).to_be_checked()
    challenge = page.locator("#share-link").input_value()
    page.keyboard.press("Escape")
    page.locator(".logo").click()
    expect(page.locator("#about-daily")).to_contain_text("Streak: 1 day")

    visitor.go(challenge[challenge.index("#") :])
    page.locator(".mines-start").click()
    expect(page.get_by_role("progressbar", name="You (try 2)")).to_be_visible()
    win(visitor)
    expect(page.locator(".mines-chart:visible path")).to_have_count(2)
    visitor.check_accessible()
    own = visitor.link()
    page.get_by_role("link", name="Watch friend").click()
    page.get_by_role("link", name="Your game").click()
    expect(visitor.button("Reply")).to_be_visible()
    assert timeline(visitor).moves == catalog.read(own).moves
