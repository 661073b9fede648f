"""What is the same around every game: the panel on a phone, double taps and Share's picture."""

import struct

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.rota.rules import HAND, Move
from lusoria.games.rota.state import Setup

FRIENDS = Record("rota", Setup("friend"), tuple(Move(HAND, spot) for spot in (1, 2, 3, 5)))
# Real input stamps its own time, so a busy machine would pull the two halves apart.
STOP_THE_CLOCK = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => window.now})"
SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({files, text}) => { window.sent = [files[0].type, text]; }"""


def at(visitor, fragment):
    visitor.go(fragment)
    expect(visitor.page.locator("#game")).to_have_attribute("data-game", fragment[1:5])
    return visitor.page


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_board_fits_and_every_card_is_one_tap_away(visit):
    visitor = visit("#rota", phone=True, reduced_motion="reduce")
    page = visitor.page
    for width, height in ((390, 720), (750, 342)):
        page.set_viewport_size({"width": width, "height": height})
        for name in catalog.GAMES:
            visitor.go(f"#{name}")
            expect(page.locator(f"#game[data-game={name}] .board")).to_be_in_viewport(ratio=0.99)
            expect(page.locator("#replay")).to_be_empty()
            tabs, cards = page.locator("#tabs button"), page.locator("#panel .card")
            expect(tabs).to_have_count(cards.count())
            expect(page.locator("#tabs")).to_be_in_viewport(ratio=0.9)
            tabs.last.tap()
            expect(cards.last.locator("h2")).to_be_in_viewport()
            page.evaluate("scrollTo(0, 0)")
        visitor.check_accessible()


def test_the_panel_hands_back_the_board_and_the_keys(visit):
    visitor = visit("#maze", phone=True, reduced_motion="reduce")
    page = visitor.page
    fog = page.get_by_role("radio", name="Fog")
    fog.tap()
    page.keyboard.press("ArrowLeft")
    expect(fog).to_be_checked()
    visitor.wait_until("session.timeline.moves")
    fog.focus()
    page.keyboard.press("ArrowLeft")
    expect(fog).not_to_be_focused()
    expect(fog).to_be_checked()

    page.locator("#panel [data-act=explore]").first.tap()
    expect(page.locator("#readout")).to_be_in_viewport(ratio=0.99)
    page.locator("#tabs button").first.tap()
    page.locator("#to-board").tap()
    expect(page.locator("#readout")).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_acts_once_unless_the_control_repeats(visit):
    visitor = visit(None, phone=True)
    visitor.page.add_init_script(f"window.now = 0; {STOP_THE_CLOCK}")
    page = at(visitor, catalog.link(FRIENDS))

    def later():
        page.evaluate("window.now += 5000")

    def twice(x, y):
        later()
        page.touchscreen.tap(x, y)
        page.touchscreen.tap(x, y)

    twice(*middle(visitor.button("Undo")))
    visitor.wait_until("session.timeline.cursor == 2")
    later()
    page.touchscreen.tap(*middle(visitor.cell(4)))
    page.touchscreen.tap(*middle(visitor.cell(5)))
    visitor.wait_until("session.timeline.cursor == 4")

    twice(*middle(visitor.button("Puzzles")))
    goal = page.locator("#dialog [data-act=puzzle]").first
    x, y = middle(goal)
    twice(x, y)
    visitor.wait_until("end.setup.mode == 'puzzle' and not session.timeline.moves")
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).dataset.cell", [x, y])
    expect(visitor.alert).to_be_empty()
    expect(page.locator("[aria-selected=true]")).to_have_count(0)

    visitor.button("Rules").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    later()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()

    at(visitor, "#resk")
    later()
    visitor.cell("0,0").tap()
    end_turn = visitor.button("End turn")
    expect(end_turn).to_be_enabled()
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => window.clicks++)")
    twice(*middle(end_turn))
    assert page.evaluate("window.clicks") == 1


def test_share_saves_copies_and_sends_the_picture(visit):
    visitor = visit(None, permissions=["clipboard-read", "clipboard-write"])
    visitor.page.add_init_script(SHARE_SHEET)
    page = at(visitor, catalog.link(FRIENDS))
    visitor.button("Share").click()
    with page.expect_download() as saving:
        visitor.button("Save picture").click()
    png = saving.value.path().read_bytes()
    assert (saving.value.suggested_filename, png[1:4]) == ("rota.png", b"PNG")
    assert struct.unpack(">II", png[16:24]) == (1080, 1080)
    visitor.button("Copy picture").click()
    expect(page.locator("#remark")).to_have_text("Picture copied.")
    assert page.evaluate("navigator.clipboard.read().then(([item]) => item.types)") == ["image/png"]
    visitor.button("Send with picture").click()
    sent = page.wait_for_function("window.sent").json_value()
    assert sent == ["image/png", page.locator("#share-link").input_value()]
