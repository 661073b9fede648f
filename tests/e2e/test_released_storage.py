"""What a browser stored under a release is all there under this one."""

import json

from playwright.sync_api import expect

from tests.support.samples import GOLDEN


def test_the_storage_of_the_first_release(visit):
    stored = json.loads((GOLDEN / "storage-1.json").read_text("utf-8"))
    visitor = visit()
    page, dialog = visitor.page, visitor.page.locator("#dialog")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    visitor.reload()
    saves = [link.get_attribute("href") for link in page.locator("[data-saved-game] a").all()]
    assert [link.split("/")[0] for link in saves] == ["#resk", "#rota", "#maze", "#mines", "#mines"]
    for link in saves:
        visitor.go(link).expect_status("playing")

    assert len(visitor.go("#mines").cells()) == 16 * 16
    expect(page.locator("#panel")).to_contain_text("Beginner0.99 s100% of 1")
    visitor.go("#maze").button("New").click()
    page.get_by_role("radio", name="Treasure").check()
    expect(dialog).to_contain_text("Banked 160 of 160 in 20 steps")
    page.get_by_role("radio", name="Your own").check()
    expect(dialog).to_contain_text("Kept draft")
    visitor.go("#rota").press("Challenge")
    expect(visitor.button("Continue at game 1")).to_be_visible()
    expect(visitor.go("#bots").page.locator(".cm-content")).to_contain_text("# A kept draft")


def test_a_zoom_is_kept_for_boards_of_its_size_and_a_tournament_is_listed(visit):
    stored = json.loads((GOLDEN / "storage-4.json").read_text("utf-8"))
    visitor = visit()
    visitor.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    stage = visitor.page.locator(".stage")
    for screen, zoom in (("#mines", "1.25"), ("#daily", "1")):
        visitor.go(screen)
        expect(stage).to_have_css("--zoom", zoom)
    visitor.go("#tournament").page.get_by_role("button", name="Tournament of 3 bots").click()
    expect(visitor.page.locator("[data-standing]")).to_have_count(3)
