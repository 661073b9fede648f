from html import unescape

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.shell.embedding import iframe
from tests.support.samples import played
from tooling.preview import serving

KEPT = """async () => [
    Object.keys(localStorage), Object.keys(sessionStorage), await caches.keys(),
    await indexedDB.databases(), await navigator.serviceWorker.getRegistrations(),
].flat().length"""


@pytest.fixture
def blog(tmp_path):
    """Gives the address of another site's page that holds some markup."""
    with serving(tmp_path) as address:

        def publish(markup):
            (tmp_path / "post.html").write_text(f"<!doctype html><title>A post</title>{markup}")
            return f"{address}post.html"

        yield publish


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_replays_in_a_frame_and_nothing_is_stored(visit, blog, name):
    visitor, record = visit(None, service_workers="allow"), played(name, 1)
    link, page = catalog.link(record), visitor.page
    page.goto(blog(iframe(visitor.site, link)))
    frame = page.frame_locator("iframe")
    expect(frame.locator("html[data-ready] [data-cell]").first).to_be_visible()
    expect(frame.get_by_role("link")).to_have_attribute("href", visitor.site + link)
    slider = frame.get_by_role("slider")
    expect(slider).to_have_value(str(len(record.moves)))
    slider.fill("0")
    frame.get_by_role("button", name="Replay", exact=True).click()
    expect(slider).not_to_have_value("0")
    page.goto(f"{visitor.site}licences.txt")
    assert page.evaluate(KEPT) == 0


def test_share_gives_the_frame_and_the_site_itself_cannot_be_framed(visit, blog):
    visitor = visit("#maze")
    page = visitor.page
    visitor.press("Share")
    page.get_by_text("More", exact=True).click()
    code = page.get_by_label("On your own page").input_value()
    address = unescape(code.split('"')[1])
    assert address == page.locator("#share-link").input_value().replace("#", "embed.html#")
    page.goto(address)
    assert len(visitor.ready().cells()) == 100
    visitor.check_accessible()
    page.goto("about:blank")
    page.goto(f"{visitor.site}embed.html#maze")
    assert len(visitor.ready().cells()) == 100
    page.goto(f"{visitor.site}embed.html#bots")
    expect(visitor.alert).to_contain_text("holds no game")

    for path in "", "index.html":
        page.goto(blog(f'<iframe src="{visitor.site}{path}"></iframe>'))
        expect(page.frame_locator("iframe").locator("#screen")).to_have_count(0)
    assert all("frame-ancestors" in fault for fault in visitor.faults)
    visitor.faults.clear()
