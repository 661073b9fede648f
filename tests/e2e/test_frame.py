"""What is the same around every game: the menu, the cards, notices, double taps and Share."""

import struct

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.rota.rules import HAND, Move
from lusoria.games.rota.state import Setup
from tests.support.samples import played

FRIENDS = Record("rota", Setup("friend"), tuple(Move(HAND, spot) for spot in (1, 2, 3, 5)))
# Real input stamps its own time, so a busy machine would pull the two halves apart.
STOP_THE_CLOCK = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => window.now})"
SHARE_SHEET = """navigator.canShare = () => true;
    window.sent = [];
    navigator.share = async ({files, ...rest}) => {
        sent.push(files ? {...rest, files: files.map(({name, type}) => [name, type])} : rest);
        if (window.refusal) throw new DOMException("", refusal);
    }"""
PHONES = ((360, 640), (390, 844), (750, 342))


def at(visitor, fragment):
    visitor.go(fragment)
    expect(visitor.page.locator("#game")).to_have_attribute("data-game", fragment[1:].split("/")[0])
    return visitor.page


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_screen_is_the_board_and_every_card_is_in_the_menu(visit):
    visitor = visit("#rota", phone=True, reduced_motion="reduce")
    page = visitor.page
    for name in catalog.GAMES:
        at(visitor, f"#{name}")
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("#stage .board")).to_be_in_viewport(ratio=0.99)
            expect(page.locator("#replay")).to_be_empty()
            visitor.check_frame(board_share=0.7)
        page.set_viewport_size({"width": 360, "height": 640})
        for tab in page.locator("[data-tab]").evaluate_all("all => all.map(c => c.dataset.tab)"):
            expect(visitor.open_card(tab).locator("h2").first).to_be_in_viewport()
            expect(page.locator("[data-tab]:visible")).to_have_count(1)
            visitor.check_accessible()
            page.keyboard.press("Escape")
            expect(visitor.button("Menu")).to_be_focused()


def test_the_replay_bar_and_notices_neither_move_nor_cover_the_board(visit):
    visitor = visit(None, phone=True, reduced_motion="reduce")
    page = at(visitor, catalog.link(FRIENDS))
    board, slider = page.locator("[data-board]"), page.get_by_role("slider")
    for width, height in (*PHONES, (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        box = board.bounding_box()
        expect(slider).to_have_count(0)
        visitor.show_replay()
        expect(slider).to_be_focused()
        page.evaluate("lusoria.notices.refuse('That link was cut short. Ask for it again.')")
        notice = visitor.alert.bounding_box()
        assert board.bounding_box() == box
        for part in (board, slider, page.locator("#readout")):
            kept = part.bounding_box()
            assert (
                notice["y"] >= kept["y"] + kept["height"]
                or notice["y"] + notice["height"] <= kept["y"]
                or notice["x"] >= kept["x"] + kept["width"]
            ), (width, height, part)
        visitor.menu().get_by_role("button", name="Replay").click()
    visitor.show_replay()
    visitor.cell(4).tap()
    expect(slider).to_have_count(0)


def test_a_finished_game_has_few_controls_and_a_refusal_hides_neither_figures_nor_buttons(visit):
    visitor = visit("#rota", phone=True, reduced_motion="reduce")
    for name in ("mines", "maze", "rota"):
        page = at(visitor, catalog.link(played(name, 1, 100)))
        expect(page.get_by_role("slider")).to_be_visible()
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            visitor.check_frame()
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("lusoria.notices.refuse('That link was cut short. Ask for it again.')")
        figures, notice = page.locator("#readout").bounding_box(), visitor.alert.bounding_box()
        assert figures["y"] + figures["height"] <= notice["y"]
        button = page.locator("#message .button").bounding_box()
        assert notice["y"] + notice["height"] <= button["y"]


def test_zoom_by_key_and_from_the_menu(visit):
    visitor = visit("#mines")

    def width():
        return visitor.cell("0,0").bounding_box()["width"]

    fitted = width()
    visitor.page.keyboard.press("+")
    assert width() > fitted
    visitor.press("Fit the board")
    assert width() == fitted
    visitor.press("Zoom out")
    assert width() < fitted


def test_a_dialog_opens_at_its_top(visit):
    visitor = visit("#mines", viewport={"width": 320, "height": 400})
    dialog = visitor.page.locator("#dialog")
    for name in ("Rules", "Share", "Settings"):
        visitor.press(name)
        expect(dialog).to_be_visible()
        assert dialog.evaluate("box => [box.scrollTop, box.scrollWidth - box.clientWidth]") == [
            0,
            0,
        ]
        assert dialog.evaluate("box => (box.scrollTop = 999, box.scrollTop)") > 0
        visitor.page.keyboard.press("Escape")


def test_the_sheet_hands_back_the_board_and_the_keys(visit):
    visitor = visit("#mines", phone=True)
    page = visitor.page
    page.locator("#panel").evaluate(
        """panel => panel.innerHTML += `<section class="card" data-tab='A "card"'>
            <button data-act="zoom" data-value="in">Leaves</button>
            <p data-stays><button data-act="zoom" data-value="out">Stays</button></p></section>`"""
    )
    page.evaluate("lusoria.dom.focus('[data-stays] button')")
    visitor.button("Stays").tap()
    visitor.button("Leaves").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator('[data-cell][tabindex="0"]')).to_be_focused()


def test_only_a_part_that_play_has_changed_is_marked_for_motion(visit):
    visitor = visit(catalog.link(played("mines", 0, 1)))
    changed = visitor.page.locator("[data-changed]")
    expect(changed).to_have_count(0)
    covered = next(cell for cell, state in visitor.cells().items() if state == "#")
    visitor.cell(covered).click(button="right")
    expect(visitor.cell(covered)).to_have_attribute("data-changed", "")
    visitor.reload()
    expect(changed).to_have_count(0)


def test_a_reload_with_a_card_open_leaves_nothing_of_it_behind(visit):
    visitor = visit(catalog.link(played("resk", 0)), phone=True)
    visitor.open_card(visitor.page.locator("[data-tab]").first.get_attribute("data-tab"))
    expect(visitor.reload().page.locator("#notices")).to_have_count(1)
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def test_a_double_tap_acts_once_unless_the_control_repeats(visit):
    visitor = visit(None, phone=True, reduced_motion="reduce")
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

    at(visitor, "#mines")
    later()
    visitor.menu()
    later()
    visitor.press("Settings")
    x, y = middle(visitor.button("Close"))
    twice(x, y)
    assert page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-cell]')", [x, y]
    )
    visitor.expect_status("new")

    later()
    visitor.button("Menu").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    later()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()

    visitor.menu()
    later()
    visitor.press("Share")
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => window.clicks++)")
    twice(*middle(page.locator("#dialog-content .primary")))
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


def test_what_the_share_sheet_is_handed_and_its_cancelling_and_refusal(visit):
    visitor = visit(None, phone=True)
    visitor.page.add_init_script(SHARE_SHEET)
    page = at(visitor, catalog.link(FRIENDS))
    visitor.press("Share")
    link = page.locator("#share-link").input_value()
    for shown in (page.locator("#share-picture"), page.locator("#dialog-content .primary")):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(visitor.button("Download Replay file")).to_be_hidden()
    ways = {
        "Send…": ({"title": "ROTA · Lusoria", "url": link}, "Copy the link"),
        "Send with picture": ({"text": link, "files": [["rota.png", "image/png"]]}, "Save it"),
    }
    for label, (handed, advice) in ways.items():
        for refusal in ("", "AbortError", "InvalidStateError", "NotAllowedError"):
            page.evaluate("name => { sent = []; window.refusal = name }", refusal)
            visitor.button(label).tap()
            assert page.wait_for_function("sent[0]").json_value() == handed
            if refusal == "NotAllowedError":
                expect(visitor.alert).to_contain_text(advice)
            else:
                expect(visitor.alert).to_be_empty()
