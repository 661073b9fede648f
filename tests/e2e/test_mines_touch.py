"""How Minesweeper feels under a finger."""

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME
from lusoria.games.mines.rules import LEVELS, Move, Setup
from tests.e2e.test_mines import centre, expect_cell, timeline
from tests.support.minefields import WALLED, a_mine, link

EXPERT = Setup(*LEVELS["expert"])
FAR_CORNER = Record("mines", EXPERT, (rules.opening(rules.start(EXPERT), 28, 8, seeded(1)),))
SMALL = {"width": 360, "height": 640}


class Fingers:
    def __init__(self, page):
        self._browser = page.context.new_cdp_session(page)

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def up(self):
        self._send("touchEnd", [])


def stop_time(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def test_a_pan_or_a_pinch_opens_nothing_on_a_turned_expert_board(visit):
    visitor = visit(catalog.link(FAR_CORNER), phone=True, viewport=SMALL)
    page, fingers = visitor.page, Fingers(visitor.page)
    stage, before = page.locator("#stage"), visitor.cells()
    assert centre(visitor, "5,0")[1] > centre(visitor, "0,5")[1]
    assert stage.evaluate("s => s.scrollWidth <= s.clientWidth && s.scrollHeight > s.clientHeight")
    expect(visitor.cell("28,8")).to_be_in_viewport()
    visitor.check_frame(board_share=0.7)

    (x, y), scrolled = centre(visitor, "15,8"), stage.evaluate("s => s.scrollTop")
    stop_time(page)
    fingers.down((x, y))
    for step in range(1, 7):
        fingers.move((x, y + 25 * step))
    fingers.up()
    assert stage.evaluate("s => s.scrollTop") < scrolled
    side = visitor.cell("0,0").bounding_box()["width"]
    fingers.down((150, 300), (210, 300))
    for step in range(1, 5):
        fingers.move((150 - 10 * step, 300), (210 + 10 * step, 300))
    fingers.up()
    fingers.down((150, 300))
    fingers.down((150, 300), (180, 2))
    fingers.up()
    page.clock.resume()
    assert visitor.cell("0,0").bounding_box()["width"] > side
    for counter in ("[data-mines-left]", "[role=timer]"):
        expect(page.locator(counter)).to_be_in_viewport(ratio=1)
    page.keyboard.press("0")
    expect(page.locator(".mines-board")).to_be_in_viewport(ratio=1)
    assert (visitor.cells(), len(timeline(visitor).moves)) == (before, 1)
    visitor.check_accessible()


def test_the_long_press_takes_the_chosen_time_and_a_slow_tap_still_chords(visit):
    visitor = visit(link(WALLED, "0,0"), phone=True)
    page, fingers = visitor.page, Fingers(visitor.page)
    ring = page.locator(".press-ring")
    stop_time(page)
    for press, cell in ((100, "3,0"), (600, "3,3")):
        visitor.choose_settings(press=press)
        fingers.down(centre(visitor, cell))
        expect(ring).to_have_class("press-ring")
        page.clock.run_for(press - 1)
        assert visitor.cells()[cell] == "#"
        page.clock.run_for(1)
        expect_cell(visitor, cell, "F")
        expect(ring).to_have_class("press-ring taken")
        # Android follows a long press with this event, which would open the menu or flag again.
        menu = (
            "c => c.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
        )
        assert page.locator(".mines-board").evaluate(menu) is False
        fingers.up()
        page.clock.run_for(1000)
    page.locator("[data-flag-mode]").dispatch_event("click")
    fingers.down(centre(visitor, "2,1"))
    expect(page.locator(".mines-pressed")).to_have_count(2)
    page.clock.run_for(1000)
    assert (ring.count(), visitor.cells()["3,1"]) == (0, "#")
    fingers.up()
    expect_cell(visitor, "3,1", "1")


def test_the_view_goes_where_the_play_is_but_never_from_under_a_finger(visit):
    begun = catalog.replay(FAR_CORNER)
    visitor = visit(catalog.link(GAME.position(begun.state)), phone=True, viewport=SMALL)
    page, stage = visitor.page, visitor.page.locator("#stage")
    expect(visitor.cell("28,8")).to_be_in_viewport()
    expect(visitor.reload().cell("28,8")).to_be_in_viewport()

    visitor.go(catalog.link(Record("mines", EXPERT, (*FAR_CORNER.moves, Move("flag", 0, 0)))))
    expect(visitor.cell("0,0")).to_be_in_viewport()
    visitor.show_replay().fill("1")
    expect(visitor.cell("28,8")).to_be_in_viewport()
    visitor.show_replay().fill("2")
    expect(visitor.cell("0,0")).to_be_in_viewport()

    page.locator("[data-flag-mode]").tap()
    page.touchscreen.tap(*centre(visitor, "19,3"))
    expect_cell(visitor, "19,3", "F")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert stage.evaluate("s => s.scrollTop") == 0


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (844, 390)])
def test_nothing_shifts_when_a_game_ends_and_one_tap_plays_again(visit, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    visitor = visit(catalog.link(FAR_CORNER), phone=True, viewport=viewport)
    visitor.check_frame(board_share=0.7)
    mine = visitor.cell(a_mine(timeline(visitor).state))
    mine.scroll_into_view_if_needed()
    before = mine.bounding_box(), visitor.button("New").bounding_box()
    mine.tap()
    expect(visitor.page.locator("#message")).to_contain_text("nlucky")
    assert (mine.bounding_box(), visitor.button("New").bounding_box()) == before
    for look in ("classic", "contrast"):
        visitor.choose_settings(look=look, theme="dark" if size[0] == 390 else "light")
        visitor.check_accessible()
    visitor.button("Play again").tap()
    visitor.expect_status("new")
    assert timeline(visitor).setup == EXPERT
