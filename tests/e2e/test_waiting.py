"""No screen is empty while Python starts."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.visitor import Visitor


@contextmanager
def before_python(visitor):
    stalled = []
    visitor.page.route("**/*.wasm.bin", lambda route: stalled.append(route), times=1)
    yield visitor.page
    assert visitor.page.locator("html[data-ready]").count() == 0
    stalled[0].continue_()
    visitor.ready()


def test_a_reload_and_resume_show_the_board_as_last_drawn(visit):
    visitor = visit("#mines")
    visitor.cell("4,4").click()
    visitor.expect_status("playing")
    cells, link = visitor.cells(), visitor.link()
    with before_python(visitor) as page:
        page.reload()
        assert visitor.cells() == cells
    assert visitor.page.locator("[inert]").count() == 0

    visitor.go("#rota").page.goto("about:blank")
    later = Visitor(visitor.page.context.new_page(), visitor.site)
    with before_python(later) as page:
        page.goto(later.site)
        page.get_by_role("link", name="Resume Minesweeper").click()
        expect(later.cell("4,4")).to_be_visible()
        assert later.cells() == cells
    assert later.cells() == cells

    later.button("Pause").click()
    expect(later.cell("4,4")).to_have_attribute("data-state", "#")
    later.python("from lusoria.browser.app import APP; APP.screen.save(); None")
    with before_python(visitor) as page:
        page.goto(visitor.site + link)
        assert set(visitor.cells().values()) <= {"#"}
    with before_python(later) as page:
        page.reload()
        expect(page.locator("#message")).to_contain_text("Paused")
        assert set(later.cells().values()) == {"#"}


def test_a_strangers_link_shows_the_game_and_how_to_play(visit):
    visitor = visit(None, phone=True)
    with before_python(visitor) as page:
        page.goto(visitor.site + "#daily")
        expect(page.get_by_role("heading", name="How to play Minesweeper")).to_be_visible()
        for fragment, title in (
            ("#rota/1/x", "ROTA"),
            ("#resk/1/x", "Resk"),
            ("#maze/1/x", "Maze"),
        ):
            page.evaluate("fragment => (location.hash = fragment)", fragment)
            expect(page.get_by_role("heading", level=1)).to_have_text(title)
            expect(page.get_by_role("heading", name=f"How to play {title}")).to_be_visible()
        visitor.check_accessible()


def test_drawings_give_way_to_a_game_when_storage_is_full(visit):
    fill = """() => {
        localStorage.setItem("lusoria-drawn", "x".repeat(100_000));
        for (let size = 1 << 22, count = 0; size; ) {
            try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
        }
        return lusoria.storage.put("games/precious", "x".repeat(50_000));
    }"""
    assert visit().page.evaluate(fill) is True
