"""The player's games in a real history, with real storage and a second tab."""

import json

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core import envelope
from tests.support.samples import played
from tests.support.visitor import Visitor

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
FILL = """() => {
    localStorage.removeItem("lusoria-drawn");
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""


def flag(visitor, *cells):
    for cell in cells:
        visitor.cell(cell).click(button="right")
    return settled(visitor)


def settled(visitor):
    visitor.page.evaluate("lusoria.address.write()")
    return visitor.page.evaluate("location.hash")


def expect_flags(visitor, count):
    expect(visitor.page.locator('[data-game="mines"] [data-state="F"]')).to_have_count(count)
    visitor.ready()


def rows(visitor):
    return visitor.page.locator("[data-saved-game]")


def moves_listed(visitor):
    expect(visitor.go("#games").page.get_by_role("heading", level=1)).to_have_text("Your games")
    return sorted(int(row.get_attribute("data-moves")) for row in rows(visitor).all())


def expect_front(visitor):
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("Four games")
    visitor.ready()


def test_back_forward_and_reload_are_never_undo(visit):
    visitor = visit()
    page = visitor.page
    link = flag(visitor.go("#mines"), "0,0", "1,0")
    expect(visitor.go(link[:-4]).alert).to_contain_text("cut short")
    page.wait_for_function("link => location.hash === link", arg=link)
    flag(visitor, "2,0")
    page.go_back()
    expect_front(visitor)
    expect(visitor.alert).to_be_empty()

    page.get_by_role("link", name="Resume Minesweeper").click()
    expect_flags(visitor, 3)
    flag(visitor, "3,0")
    page.locator(".logo").click()
    page.get_by_role("link", name="Resume Minesweeper").click()
    expect_flags(visitor, 4)
    flag(visitor, "4,0")
    page.go_back()
    expect_front(visitor)
    page.go_back()
    expect_flags(visitor, 5)
    expect_flags(visitor.reload(), 5)
    assert moves_listed(visitor) == [5]


def test_an_old_link_never_rewinds_and_playing_on_keeps_both_lines(visit):
    visitor = visit("#mines")
    early = flag(visitor, "0,0")
    flag(visitor, "1,0", "2,0")
    expect_flags(visitor.go(early), 3)
    visitor.show_replay()
    visitor.page.get_by_role("slider").fill("1")
    visitor.cell("5,5").click(button="right")
    expect(visitor.alert).to_contain_text("being watched")
    visitor.press("Play on from here")
    flag(visitor, "5,5")
    assert moves_listed(visitor) == [2]
    visitor.page.get_by_text("1 other line").click()
    visitor.check_accessible()
    visitor.page.get_by_role("link", name="3 moves").click()
    expect_flags(visitor, 3)


def test_what_is_deleted_waits_and_gives_way_when_storage_is_full(visit):
    visitor = visit("#mines")
    page = visitor.page
    flag(visitor, "0,0")
    for restores in (True, False):
        assert moves_listed(visitor) == [1]
        page.get_by_role("button", name="Remove this").click()
        visitor.reload().page.get_by_text("Recently deleted (1)").click()
        if restores:
            visitor.button("Restore").click()
            expect(rows(visitor)).to_have_count(1)
    visitor.go("#mines").page.evaluate(FILL)
    flag(visitor, "0,0")
    assert moves_listed(visitor.reload()) == [1]
    expect(page.get_by_text("Recently deleted")).to_have_count(0)


def test_with_storage_full_a_reload_keeps_the_moves_in_the_address(visit):
    visitor = visit("#mines")
    flag(visitor, "0,0", "1,0")
    visitor.page.evaluate(FILL)
    flag(visitor, *(f"{x},5" for x in range(8)))
    expect(visitor.page.locator("#banners")).to_contain_text("Not saved")
    expect_flags(visitor.reload(), 10)


def test_two_tabs_and_corrupt_storage_lose_no_game(visit):
    one = visit("#mines")
    two = Visitor(one.page.context.new_page(), one.site).go(flag(one, "0,0"))
    flag(two, "1,0", "2,0")
    one.page.bring_to_front()
    flag(one, "5,5")
    broken = ["saved/x", "games/mines/0000001", "mines/zoom"]
    one.page.evaluate(
        "keys => keys.forEach((key) => localStorage.setItem(`lusoria/${key}`, '{broken'))",
        [*broken, *(f"{game}/setup" for game in catalog.GAMES)],
    )
    assert moves_listed(one.reload()) == [2]
    expect(one.page.get_by_text("1 other line")).to_be_visible()
    for game in catalog.GAMES:
        expect(one.go(f"#{game}").page.locator("#game")).to_have_attribute("data-game", game)


def test_the_list_deleting_and_a_backup(visit, tmp_path):
    visitor = visit("#mines", phone=True)
    page = visitor.page
    for count in (1, 2):
        flag(visitor.go("#rota").go("#mines"), *(f"{x},8" for x in range(count)))
    assert moves_listed(visitor) == [1, 2]
    visitor.check_accessible()
    with page.expect_download() as download:
        visitor.button("Download a backup").click()
    download.value.save_as(tmp_path / "backup.json")

    page.get_by_role("button", name="Remove this").first.dblclick()
    expect(rows(visitor)).to_have_count(1)
    visitor.button("Undo").click()
    expect(rows(visitor)).to_have_count(2)
    page.get_by_label("Finished", exact=True).check()
    expect(rows(visitor)).to_have_count(0)

    page.evaluate("localStorage.clear()")
    visitor.go("#").go("#games")
    expect(page.get_by_text("No games yet")).to_be_visible()
    expect(page.get_by_text("Unfinished", exact=True)).to_be_hidden()
    visitor.check_accessible()
    for answer in ("2 games", "adds nothing"):
        page.get_by_label("Import a backup").set_input_files(tmp_path / "backup.json")
        expect(page.locator("#remark")).to_contain_text(answer)
        expect(rows(visitor)).to_have_count(2)
        expect(page.get_by_text("Unfinished", exact=True)).to_be_visible()


def test_the_front_page_keeps_its_cards_still_while_python_starts(visit):
    visitor = visit("#mines", phone=True)
    flag(visitor, "0,8")
    visitor.page.goto("about:blank")
    visitor.page.goto(visitor.site, wait_until="domcontentloaded")
    card = visitor.page.locator(".game-card").first
    before = card.bounding_box()
    expect(rows(visitor.ready())).to_have_count(1)
    assert card.bounding_box() == before
    visitor.check_accessible()


def test_a_failed_write_is_told_and_the_game_can_be_downloaded(visit):
    visitor = visit("#mines")
    visitor.page.evaluate(f"() => {{ {FULL} }}")
    flag(visitor, "0,8")
    expect(visitor.page.locator("#banners")).to_contain_text("Not saved")
    visitor.check_accessible()
    visitor.go("#rota")
    with visitor.page.expect_download() as download:
        visitor.button("Download").click()
    [text] = json.loads(download.value.path().read_text())["entries"].values()
    assert len(catalog.read(json.loads(text)["link"]).moves) == 1


def test_a_backup_needs_no_game_that_was_never_opened(visit):
    visitor = visit("#mines")
    flag(visitor, "0,8")
    assert moves_listed(visitor) == [1]
    visitor.page.context.set_offline(True)
    with visitor.page.expect_download() as download:
        visitor.button("Download a backup").click()
    assert "games/mines/" in download.value.path().read_text()


def test_a_good_link_that_cannot_be_shown_stays_in_the_address(visit):
    newer, maze = envelope.seal("rota", 99, b"x"), catalog.link(played("maze", 0))
    visitor = visit(newer)
    expect(visitor.alert).to_contain_text("newer release")
    assert settled(visitor) == newer
    flag(visitor.go("#mines"), "0,8")
    visitor.page.route("**/maze.bin", lambda route: route.abort())
    expect(visitor.go(maze).alert).to_contain_text("could not be fetched")
    assert settled(visitor) == maze
    visitor.page.unroute("**/maze.bin")
    visitor.button("Retry").click()
    expect(visitor.page.locator("#game")).to_have_attribute("data-game", "maze")
    visitor.page.go_back()
    expect_flags(visitor, 1)
