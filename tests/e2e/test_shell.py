"""What every game gets from the shell: address, history, Share, Open, saves and storage."""

from contextlib import suppress

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core import envelope
from lusoria.core.errors import BadInput
from lusoria.core.limits import FILE_BYTES
from tests.support.driver import Driver
from tests.support.samples import golden_links, played

AS_OPENED = """(link) => new Promise((resolve) => {
    addEventListener("lusoria:ready", () => resolve([
        document.querySelector("[data-status]").dataset.status,
        Object.fromEntries([...document.querySelectorAll("[data-cell]")]
            .map((cell) => [cell.dataset.cell, cell.dataset.state ?? null])),
    ]), {once: true});
    location.hash = link;
})"""
FLAG_TWO = 'for (const cell of ["0,0", "1,0"]) lusoria.inbox.post(["gesture", "right", cell])'
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def flags(visitor):
    return sorted(cell for cell, state in visitor.cells().items() if state == "F")


def flag(visitor, *cells):
    for cell in cells:
        visitor.cell(cell).click(button="right")


def cells_at(record, cursor):
    return Driver(catalog.replay(record).seek(cursor).record()).cells()


def address_settles(visitor):
    """Wait until the address holds the moves and cursor of the game in hand."""
    wanted = catalog.read(visitor.link())
    for _ in range(300):
        # Until it is written, the address may still be a link that was refused.
        with suppress(BadInput):
            found = catalog.read(visitor.page.evaluate("location.hash"))
            if (found.setup, found.moves, found.undone) == (
                wanted.setup,
                wanted.moves,
                wanted.undone,
            ):
                return
        visitor.page.wait_for_timeout(100)
    pytest.fail("the address never caught up with the game")


def test_released_links_show_what_they_show_natively(visit):
    visitor = visit()
    for game in catalog.GAMES:
        for case in golden_links(game):
            native = Driver(case["link"])
            # Read at the moment of opening, before the computer replies or a replay runs on.
            shown = visitor.page.evaluate(AS_OPENED, case["link"])
            assert shown == [case["status"], native.cells()], case["about"]


def test_undo_redo_replay_and_reload_are_alike_in_every_game(visit):
    visitor = visit()
    for game in catalog.GAMES:
        record = played(game, 2, 6)
        visitor.go(catalog.link(record))
        visitor.show_replay().fill("2")
        assert visitor.cells() == cells_at(record, 2)
        visitor.button("Step back").click()
        undone = int(visitor.page.locator("#scrubber").input_value())
        assert undone < 2
        assert visitor.reload().cells() == cells_at(record, undone)
        visitor.show_replay()
        visitor.page.keyboard.press("Control+y")
        assert int(visitor.page.locator("#scrubber").input_value()) > undone
        visitor.button("Replay").click()
        reached = "last => Number(document.getElementById('scrubber').value) >= last"
        visitor.page.wait_for_function(reached, arg=len(record.moves))


def test_the_address_is_right_after_250_quick_moves_and_back_leaves(visit):
    visitor = visit()
    visitor.page.get_by_role("link", name="Minesweeper").click()
    visitor.cell("0,0").wait_for()
    visitor.ready().page.evaluate(
        """async () => {
            for (let move = 0; move < 250; move++) {
                lusoria.inbox.post(["gesture", "right", `${move % 8},0`]);
                await new Promise((next) => setTimeout(next));
            }
        }"""
    )
    address_settles(visitor)
    assert len(catalog.read(visitor.page.url).moves) == 250
    assert visit(None).go(visitor.page.evaluate("location.hash")).cells() == visitor.cells()

    visitor.page.evaluate('lusoria.inbox.post(["gesture", "tap", "8,8"]); history.back()')
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("Four games")
    visitor.page.go_forward()
    expect(visitor.cell("8,8")).to_have_attribute("data-state", "0")


def reload_by(visitor, script, argument=None):
    visitor.page.evaluate("window.stale = true")
    visitor.page.evaluate(script, argument)
    visitor.page.wait_for_function("() => !window.stale")
    return visitor.ready()


@pytest.mark.parametrize("meanwhile", ["", "lusoria.address.write()"])
def test_a_reload_straight_after_a_move_keeps_it(visit, meanwhile):
    script = f"() => {{ {FLAG_TWO}; location.reload(); {meanwhile} }}"
    assert flags(reload_by(visit("#mines"), script)) == ["0,0", "1,0"]


def test_moves_made_before_a_links_first_address_write_are_kept(visit):
    def on_opening(then):
        return f"""(link) => {{
            addEventListener("lusoria:ready", () => {{ {FLAG_TWO}; {then}; }}, {{once: true}});
            location.hash = link;
        }}"""

    visitor = reload_by(visit(), on_opening("location.reload()"), "#mines")
    assert flags(visitor) == ["0,0", "1,0"]

    visitor.go("#rota").page.evaluate(on_opening("location.hash = ''"), "#mines")
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("Four games")
    visitor.page.go_back()
    expect(visitor.cell("1,0")).to_have_attribute("data-state", "F")


def test_a_link_that_is_still_opening_does_not_take_the_game_it_left(visit):
    visitor = visit("#mines")
    script = """() => {
        window.fetch = () => new Promise(() => location.reload());
        location.replace("#rota");
    }"""
    assert reload_by(visitor, script).cells() == Driver("#rota").cells()


def test_a_bad_link_names_its_cause_and_the_game_stays(visit):
    good = catalog.link(played("rota", 1))
    altered = good[:-6] + ("A" if good[-6] != "A" else "B") + good[-5:]
    visitor = visit(good[:-3])
    expect(visitor.alert).to_contain_text("cut short")
    expect(visitor.page.get_by_role("link", name="ROTA")).to_be_visible()
    flag(visitor.go("#mines"), "2,2")
    causes = {
        good[:-3]: "cut short",
        altered: "altered",
        envelope.seal("rota", 9, b"x"): "newer release",
        "#<img/src=x>": "<img/src=x>",
    }
    for link, cause in causes.items():
        if cause in ("cut short", "altered"):
            expect(visitor.go(link).alert).to_contain_text(cause)
            address_settles(visitor)
        expect(visitor.open_text(link).alert).to_contain_text(cause)
        visitor.page.keyboard.press("Escape")
        assert flags(visitor) == ["2,2"]
    visitor.open_text(f"<{visitor.site}?utm_source=x{good[:12]}\n{good[12:]}>.")
    assert visitor.cells() == Driver(good).cells()
    visitor.page.go_back()
    expect(visitor.cell("2,2")).to_have_attribute("data-state", "F")


def test_share_by_copy_sheet_qr_code_and_file(visit, tmp_path):
    record = played("mines", 0, 3)
    visitor = visit(None, permissions=CLIPBOARD)
    visitor.page.add_init_script("navigator.share = async (data) => { window.shared = data.url; }")
    visitor.go(catalog.link(record)).button("Share").click()
    visitor.page.get_by_text("More", exact=True).click()
    expect(visitor.page.get_by_role("img", name="QR code")).to_be_visible()
    shared = {}
    for label in ("This position", "This game", "From the start"):
        visitor.page.get_by_label(label).check()
        visitor.button("Copy link").click()
        visitor.button("Send…").click()
        address = visitor.page.locator("#share-link").input_value()
        assert address.startswith(visitor.site + "#mines/")
        assert visitor.page.evaluate("navigator.clipboard.readText()") == address
        assert visitor.page.evaluate("shared") == address
        shared[label] = Driver(address)
    assert shared["This position"].cells() == visitor.cells()
    assert shared["This game"].timeline.moves == record.moves
    assert shared["From the start"].timeline.moves == ()

    with visitor.page.expect_download() as download:
        visitor.button("Download Replay file").click()
    download.value.save_as(tmp_path / "game.lusoria")
    visitor.go("#rota").press("Open")
    (tmp_path / "large").write_bytes(bytes(FILE_BYTES + 1))
    visitor.page.locator("#dialog [type=file]").set_input_files(tmp_path / "large")
    expect(visitor.alert).to_contain_text("16 MB")
    visitor.page.locator("#dialog [type=file]").set_input_files(tmp_path / "game.lusoria")
    visitor.cell("0,0").wait_for()
    assert visitor.cells() == Driver(record).cells()

    visitor.page.evaluate(
        """(text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "maze.txt"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        "S-o-C-E\r\n",
    )
    expect(visitor.page.locator("[data-game]")).to_have_attribute("data-game", "maze")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
            Object.defineProperty(window, name, {configurable: true, get() { throw Error(); }})""",
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage(visit, sabotage):
    visitor = visit(None)
    visitor.page.add_init_script(sabotage)
    visitor.go("#mines").cell("4,4").click()
    address_settles(visitor)
    cells = visitor.cells()
    assert visitor.reload().cells() == cells != Driver("mines").cells()


def test_a_worker_that_dies_is_reported_and_replaced(visit):
    visitor = visit(None)
    visitor.page.route("**/worker.js", lambda route: route.abort(), times=1)
    visitor.go(catalog.link(played("mines", 0, 1)))
    cells = visitor.cells()
    visitor.press("Hint")
    expect(visitor.alert).to_contain_text("worker stopped")
    assert visitor.cells() == cells
    visitor.press("Hint")
    expect(visitor.page.locator("#message")).to_contain_text("row")
