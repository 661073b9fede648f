"""Two browsers that exchange only links."""

from playwright.sync_api import expect

SHEET = """window.sent = [];
navigator.share = async ({ url }) => {
    if (window.cancels) throw new DOMException("", "AbortError");
    sent.push(url);
};"""


def message(visitor):
    return expect(visitor.page.locator("#message"))


def follow(visitor, link):
    visitor.go(link[link.index("#") :])


def test_a_match_from_the_front_page_to_the_rematch(visit):
    ada = visit(None, phone=True)
    ada.page.add_init_script(SHEET)
    ada.go().page.get_by_role("link", name="Play a friend").tap()
    ada.page.get_by_label("Your name").fill("Ada <b>")
    ada.check_accessible()
    ada.button("By link").tap()

    def adas_move(spot):
        message(ada).to_contain_text("Your turn")
        ada.cell(spot).tap()
        ada.button("Send your move").tap()
        return ada.page.wait_for_function("sent.pop()").json_value()

    ada.cell(8).tap()
    ada.page.evaluate("window.cancels = true")
    ada.button("Send your move").tap()
    ada.button("Take back").tap()
    ada.page.evaluate("window.cancels = false")
    ada.page.wait_for_timeout(600)  # Or the second Send would be half of a double tap.
    first = adas_move(1)
    ada.check_frame()

    ben = visit(first[first.index("#") :], permissions=["clipboard-read", "clipboard-write"])
    expect(ben.page.locator("#readout")).to_contain_text("Ada <b>")
    ben.page.locator(".logo").click()
    row = ben.page.locator("[data-saved-game][data-your-move]")
    expect(row).to_contain_text("With Ada <b>")
    row.locator("a").click()

    def bens_move(spot, name=""):
        message(ben).to_contain_text("Your turn")
        ben.cell(spot).click()
        if name:
            ben.page.get_by_label("Your name").press_sequentially(name)
            ben.check_accessible()
        ben.page.evaluate("navigator.clipboard.writeText('')")
        ben.button("Send your move").click()
        expect(ben.button("Send again")).to_be_visible()
        return ben.page.evaluate("navigator.clipboard.readText()")

    follow(ada, bens_move(7, "Ben 1"))
    follow(ben, adas_move(2))
    message(ben).to_contain_text("Your turn")
    ben.cell(9).click()
    ben.press("Share")
    ben.press("Copy link")
    reply = ben.page.locator("#share-link").input_value()
    ben.page.keyboard.press("Escape")
    message(ben).to_contain_text("Waiting for Ada <b>")
    follow(ben, first)
    expect(ben.page.locator("#notices")).to_contain_text("old one")
    ben.reload()
    message(ben).to_contain_text("Waiting for Ada <b>")

    ada.page.locator(".logo").tap()
    ada.check_accessible()
    ada.button("Send again").tap()
    follow(ben, ada.page.wait_for_function("sent.pop()").json_value())
    expect(ben.cell(9)).to_have_attribute("data-state", "c")
    follow(ada, reply)
    follow(ben, adas_move(3))
    message(ben).to_contain_text("Ada <b> wins")
    ben.check_accessible()
    ben.button("Rematch").click()
    follow(ada, bens_move(5))
    expect(ada.cell(5)).to_have_attribute("data-state", "p")
    expect(ada.open_card("Match")).to_contain_text("You 1, Ben 1 0")


def test_a_move_shown_as_a_qr_code_is_sent_once_it_has_been_scanned(visit):
    ada = visit("#friend")
    ada.button("By link").click()
    message(ada).to_contain_text("Your turn")
    ada.cell(1).click()
    ada.press("Share")
    ada.page.get_by_text("More", exact=True).click()
    expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
    message(ada).to_contain_text("Send your move")
    ada.button("My friend has scanned it").click()
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    message(ada).to_contain_text("Waiting for your friend")
