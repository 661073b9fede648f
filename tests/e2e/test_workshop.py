import re
import textwrap

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.native import cli
from lusoria.ui.drafts import Draft
from lusoria.workshop import files
from lusoria.workshop.first_bots import FIRST_BOTS
from tooling.preview import Handler, serving


def link_of(game, code, name="theirs"):
    return files.link_of(Draft(game, name, textwrap.dedent(code).lstrip("\n")))


def editor(visitor):
    return visitor.page.locator(".cm-content")


def output(visitor):
    return visitor.page.get_by_role("group", name="Output")


def run(visitor, label="Run one"):
    visitor.button(label).click()
    visitor.button("Run one").wait_for()


def settle(visitor, **fields):
    visitor.button("Options").click()
    for name, value in fields.items():
        visitor.page.locator(f'#dialog [name="{name.replace("_", "-")}"]').fill(str(value))
    visitor.button("Save").click()


def test_one_bot_and_one_seed_give_the_same_record_as_the_command_line(visit, tmp_path):
    visitor = visit("#bots")
    for game, entry in catalog.GAMES.items():
        visitor.page.get_by_role("radio", name=entry.title).check()
        settle(visitor, seed=11, time_limit=0)
        run(visitor)
        expect(visitor.page.locator("#stage .board")).to_be_visible()
        link = visitor.page.get_by_role("link", name="Open in the game").get_attribute("href")
        bot = tmp_path / "mybot.py"
        bot.write_text(FIRST_BOTS[game], encoding="utf-8")
        options = [
            "--games",
            "1",
            "--seed",
            "11",
            "--time-limit",
            "0",
            "--replays",
            str(tmp_path / game),
        ]
        options += ["--opponent", "random"] * entry.is_seated
        assert cli.run(["play", game, str(bot), *options]) == 0
        [replay] = (tmp_path / game).iterdir()
        assert catalog.read(link) == catalog.read(replay.read_text())
        visitor.check_accessible()


def test_a_shared_bot_waits_for_run_and_reaches_neither_network_nor_storage(visit, tmp_path):
    requests = []

    class Listener(Handler):
        def parse_request(self):
            requests.append(self.raw_requestline.decode())
            return super().parse_request()

    with serving(tmp_path, Listener) as elsewhere:
        code = f"""
            import js
            from pyodide.code import run_js

            def attempt(name, script):
                try:
                    run_js(script)
                    print(name, "went ahead")
                except Exception:
                    print(name, "refused")

            def move(seen):
                run_js("fetch('{elsewhere}fetch', {{mode: 'no-cors'}}).catch(() => {{}})")
                run_js("import('{elsewhere}module.js').catch(() => {{}})")
                run_js("try {{ new WebSocket('ws{elsewhere[4:]}socket') }} catch {{}}")
                request = "var r = new XMLHttpRequest(); r.open('GET', '{elsewhere}', false);"
                attempt("request", request + "r.send()")
                attempt("database", "indexedDB.open('any')")
                attempt("cache", "caches.keys()")
                attempt("storage", "localStorage.length")
                attempt("sum", "1 + 1")
                print("origin", js.origin, "<img src=x>")
            """
        visitor = visit("#bots")
        visitor.page.get_by_role("radio", name="ROTA").check()
        editor(visitor).fill("# my own draft")
        visitor.go(link_of("rota", code))
        expect(editor(visitor)).to_contain_text("def attempt")
        expect(visitor.page.get_by_text("runs only when you press Run")).to_be_visible()
        assert visitor.python("from lusoria.browser.app import APP; APP.screen.shop.run is None")
        visitor.check_accessible()

        run(visitor)
        for name in ("request", "database", "cache", "storage"):
            expect(output(visitor)).to_contain_text(f"{name} refused")
        expect(output(visitor)).to_contain_text("sum went ahead")
        expect(output(visitor)).to_contain_text("origin null <img src=x>")
        # The same browser does reach that server when a person asks for it.
        visitor.page.context.new_page().goto(elsewhere + "?control")
        assert [line for line in requests if "favicon" not in line] == [
            "GET /?control HTTP/1.1\r\n"
        ]
        visitor.faults[:] = [fault for fault in visitor.faults if "Security Policy" not in fault]

    visitor.page.locator("#drafts").click()
    visitor.page.locator("#dialog").get_by_role("button", name="mybot.py").click()
    expect(editor(visitor)).to_have_text("# my own draft")


def test_a_bad_bot_forfeits_and_stop_always_works(visit):
    loop = """
        def move(seen):
            print("thinking about", len(seen.mine))
            while seen.mine: pass
            return seen.moves[0]
        """
    visitor = visit(link_of("rota", loop))
    page = visitor.page
    settle(visitor, time_limit=0.5, games=2)
    run(visitor)
    expect(output(visitor)).to_contain_text("longer than the limit of 0.5 s")
    expect(output(visitor)).to_contain_text("thinking about 1")
    expect(page.locator(".cm-lintRange-error")).to_have_text("while seen.mine: pass")
    output(visitor).get_by_role("button", name="line 3").click()
    expect(editor(visitor)).to_be_focused()
    visitor.check_accessible()

    editor(visitor).fill("def move(seen):\n    sum(range(2**31 - 1))")
    run(visitor)
    expect(output(visitor)).to_contain_text("longer than the limit")

    editor(visitor).fill("import os\ndef move(seen): os._exit(1)")
    run(visitor)
    expect(output(visitor)).to_contain_text("ended instead of answering")

    editor(visitor).fill("while True: pass")
    settle(visitor, time_limit=0)
    visitor.button("Run many").click()
    expect(page.get_by_role("heading", name="0 of 2 games")).to_be_visible()
    visitor.button("Stop").click()
    expect(page.get_by_role("heading", name="Stopped after 0 of 2 games")).to_be_visible()

    editor(visitor).fill("import statistics\ndef move(seen): return seen.moves[0]")
    page.keyboard.press("Control+Shift+Enter")
    expect(page.get_by_role("heading", name="2 games against random")).to_be_visible()
    expect(page.locator(".workshop-rate")).to_contain_text(re.compile("won|survived"))
    expect(page.get_by_text("Forfeit")).to_have_count(0)
    visitor.check_accessible()
    visitor.button("Watch game 2").click()
    expect(page.locator("#scrubber")).to_be_focused()


def test_drafts_files_and_links_on_a_phone_and_offline(visit, tmp_path):
    visitor = visit("#bots", phone=True, color_scheme="dark", service_workers="allow")
    page = visitor.page
    visitor.check_accessible()
    code = "def move(seen): return seen.covered[0]"
    editor(visitor).fill(code)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    visitor.reload()
    expect(editor(visitor)).to_have_text(code)

    with page.expect_download() as download:
        visitor.button("Download").click()
    assert download.value.suggested_filename == "mybot.py"
    assert download.value.path().read_text() == code

    for label in ("Share", "Rules", "Options", "mybot.py"):
        visitor.press(label)
        if label == "Share":
            expected = visitor.site + link_of("mines", code, "mybot")
            expect(page.locator("#share-link")).to_have_value(expected)
        visitor.check_accessible()
        visitor.button("Close").click()
    for label in ("Reference", "Goals", "Results"):
        visitor.button(label).click()
        visitor.check_accessible()
    run(visitor)
    expect(page.locator("#stage .board")).to_be_visible()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for label in ("Watch", "Code", "Reference", "Goals", "Results"):
        visitor.button(label).click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, label
    page.evaluate("document.documentElement.style.fontSize = ''")

    (tmp_path / "other.py").write_text("import lusoria.games.rota.rules")
    visitor.press("Open")
    page.locator("#dialog [type=file]").set_input_files(tmp_path / "other.py")
    expect(page.get_by_role("radio", name="ROTA")).to_be_checked()
    expect(page.locator("#drafts")).to_have_text("other.py")
    visitor.open_text(link_of("rota", "cut")[:-6])
    expect(visitor.alert).to_contain_text("cut short")


def test_a_draft_is_found_as_it_stands_and_its_deletion_can_be_undone(visit, tmp_path):
    visitor = visit("#bots")
    page = visitor.page
    page.get_by_role("radio", name="ROTA").check()
    (tmp_path / "first.py").write_text("def move(seen): return seen.moves[0]")
    editor(visitor).fill("# one")
    visitor.press("Open")
    page.locator("#dialog [type=file]").set_input_files(tmp_path / "first.py")
    expect(page.locator("#drafts")).to_have_text("first.py")
    expect(page.get_by_role("radio", name="ROTA")).to_be_checked()
    page.get_by_label("Plays").select_option("maze")
    expect(page.get_by_role("radio", name="Maze")).to_be_checked()

    page.get_by_role("radio", name="ROTA").check()
    editor(visitor).fill("# two")
    page.go_back()
    visitor.ready()
    expect(editor(visitor)).to_have_text("# two")
    expect(page.locator("#workshop-file")).to_contain_text("Saved")

    page.locator("#drafts").click()
    visitor.button("Delete").click()
    expect(page.locator("#workshop-file")).to_contain_text("A first bot")
    visitor.button("Undo").click()
    expect(editor(visitor)).to_have_text("# two")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    editor(visitor).fill("# three")
    expect(page.locator("#workshop-file")).to_contain_text("Not saved")


def test_undo_puts_the_caret_at_the_change_and_outlasts_a_visit_elsewhere(visit):
    visitor = visit(link_of("rota", "one\ntwo\nthree"))
    keys, lines = visitor.page.keyboard, visitor.page.locator(".cm-line")
    lines.nth(1).click()
    keys.press("Control+Shift+K")
    keys.press("Control+End")
    keys.press("Control+z")
    expect(lines).to_have_text(["one", "two", "three"])
    keys.press("Control+Home")
    keys.type("#")
    keys.press("Control+End")
    keys.press("Control+z")
    keys.type("!")
    expect(lines).to_have_text(["!one", "two", "three"])

    visitor.go("#rota").go("#bots")
    editor(visitor).press("Control+z")
    expect(lines).to_have_text(["one", "two", "three"])
    keys.press("Control+Shift+Z")
    expect(lines).to_have_text(["!one", "two", "three"])


def test_a_bot_with_a_large_table_keeps_the_memory_of_one_game(visit):
    code = """
        import pyodide_js
        table = bytearray(40 << 20)
        def move(seen):
            assert pyodide_js._module.HEAP8.length < 130 << 20
            return seen.moves[0]
        """
    visitor = visit(link_of("rota", code))
    settle(visitor, games=40)
    run(visitor, "Run many")
    expect(visitor.page.get_by_role("heading", name="40 games against random")).to_be_visible()
    expect(visitor.page.get_by_text("Forfeit")).to_have_count(0)


def test_a_game_by_hand_against_the_bot_and_the_way_back(visit):
    code = "spots = iter((1, 2, 3))\ndef move(seen): return next(spots)"
    visitor = visit(link_of("rota", code))
    visitor.button("Play it").click()
    for moves, spot in enumerate("479", 1):
        visitor.cell(spot).click()
        visitor.wait_until(f"len(session.timeline.moves) == {2 * moves}")
    expect(visitor.page.locator("#message")).to_contain_text("theirs")
    visitor.check_accessible()
    visitor.press("Edit the bot")
    expect(editor(visitor)).to_contain_text("next(spots)")
