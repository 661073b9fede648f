"""A screenshot in the page, with the browser's decoder and the real worker."""

from PIL import Image
from playwright.sync_api import expect

from tests.support.screenshots import ROWS, drawn, saved

PASTE = """(bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def expect_the_move(visitor):
    expect(visitor.page.locator(".mines-safe")).to_be_visible(timeout=30_000)
    assert "".join(visitor.cells().values()) == "".join(ROWS)


def test_a_pasted_picture_opens_beside_its_board_and_a_huge_one_is_refused(visit):
    visitor = visit("#rota", phone=True)
    visitor.page.evaluate(PASTE, list(saved(Image.new("1", (8000, 5001)))))
    expect(visitor.alert).to_contain_text("40 megapixels")
    visitor.page.evaluate(PASTE, list(saved(drawn(), "JPEG")))
    expect_the_move(visitor)
    visitor.check_frame()
    visitor.check_accessible()
    visitor.press("Set")
    expect(visitor.cell("8,8")).to_have_attribute("data-odds", "12")
    visitor.page.go_back()
    expect(visitor.page.locator('[data-game="rota"]')).to_be_visible()


def test_a_picture_shared_to_the_installed_app_opens_offline(visit):
    visitor = visit("", service_workers="allow")
    page = visitor.page
    page.wait_for_selector("html[data-offline]", state="attached")
    page.context.set_offline(True)
    # This stands in for the system's share sheet.
    landed = page.evaluate(
        """async (bytes) => {
            const body = new FormData();
            body.append("picture", new File([new Uint8Array(bytes)], "shot.png"));
            return (await fetch("share", { method: "POST", body })).url;
        }""",
        list(saved(drawn())),
    )
    page.goto(landed)
    expect_the_move(visitor)
