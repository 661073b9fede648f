"""The service worker: offline play under a sub-path, installing, and updates."""

import shutil

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from tests.support import hosts
from tooling import site
from tooling.preview import serving

SUB_PATH = "some/where/"
VERSION = "document.querySelector('[name=lusoria-version]').content"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((next) => setTimeout(next, 50));
    return worker?.state ?? "redundant";
}"""
ASK_THE_WORKER = f"""() => new Promise((resolve) => {{
    const {{ port1, port2 }} = new MessageChannel();
    port1.onmessage = ({{ data }}) => resolve(data);
    navigator.serviceWorker.controller.postMessage({VERSION}, [port2]);
}})"""
CACHES_LEFT = """async () => {
    for (let tries = 0; tries < 200 && (await caches.keys()).length > 1; tries++)
        await new Promise((next) => setTimeout(next, 50));
    return (await caches.keys()).length;
}"""


@pytest.fixture
def deployed(built_site, tmp_path):
    shutil.copytree(built_site, tmp_path / "host" / SUB_PATH)
    return tmp_path / "host"


def first_visit(visit, address, fragment=""):
    visitor = visit(fragment, site=address + SUB_PATH, service_workers="allow")
    visitor.page.wait_for_selector("html[data-offline]", state="attached")
    return visitor


def test_after_one_visit_to_the_front_page_everything_works_with_the_server_gone(visit, deployed):
    page = deployed / SUB_PATH / "index.html"
    page.write_text(page.read_text("utf-8") + "<!-- added by the host -->", "utf-8")
    with serving(deployed) as address:
        visitor = first_visit(visit, address)
        tools = visitor.page.context.new_cdp_session(visitor.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        tools.send("Network.clearBrowserCache")
    visitor.page.context.set_offline(True)
    visitor.page.goto(visitor.site + "?utm_source=chat#rota")
    visitor.ready().cell("5").click()
    expect(visitor.page.locator('[data-state="c"]')).to_have_count(1)
    visitor.button("Share").click()
    visitor.page.get_by_text("More", exact=True).click()
    expect(visitor.page.get_by_role("img", name="QR code")).to_be_visible()
    for game in catalog.GAMES:
        expect(visitor.go(f"#{game}").page.locator("[data-game]")).to_have_attribute(
            "data-game", game
        )


@pytest.mark.parametrize("successor", ["<h1>Another project</h1>", None], ids=["page", "404"])
def test_the_worker_lets_go_of_a_port_that_another_project_has_taken(visit, deployed, successor):
    with serving(deployed) as address:
        visitor = first_visit(visit, address)
        page = visitor.page
        page.wait_for_selector("html[data-settled]", state="attached")
        shutil.rmtree(deployed / SUB_PATH)
        if successor:
            (deployed / SUB_PATH).mkdir()
            (deployed / SUB_PATH / "index.html").write_text(successor)
        page.reload()
        expect(page.locator("h1")).to_have_text(
            "Another project" if successor else "Error response"
        )
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert page.evaluate("caches.keys()") == []
    visitor.faults.clear()


def test_a_failing_host_is_not_gone(visit, built_site):
    with hosts.faulty(built_site) as (address, faults):
        visitor = visit("#rota", site=address, service_workers="allow")
        visitor.page.wait_for_selector("html[data-offline]", state="attached")
        faults["*"] = "failing"
        visitor.reload().expect_status("new")
    visitor.reload().expect_status("new")


def test_an_update_is_whole_waits_for_the_player_and_keeps_the_game(visit, deployed, tmp_path):
    newer, live = tmp_path / "newer", deployed / SUB_PATH
    site.build(newer, label="the next release")
    with serving(deployed) as address:
        visitor = first_visit(visit, address, "#mines")
        visitor.cell("4,4").click()
        cells, old_version = visitor.cells(), visitor.page.evaluate(VERSION)

        shutil.rmtree(live)
        shutil.copytree(newer, live)
        [script] = live.glob("app-*/worker.js")
        script.write_text("half uploaded")
        assert visitor.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
        assert visitor.reload().page.evaluate(VERSION) == old_version
        expect(visitor.button("Update")).to_be_hidden()

        shutil.copytree(newer, live, dirs_exist_ok=True)
        visitor.page.evaluate(CHECK_FOR_UPDATE)
        expect(visitor.button("Update")).to_be_visible()
        assert (visitor.page.evaluate(VERSION), visitor.cells()) == (old_version, cells)

        other_tab = type(visitor)(visitor.page.context.new_page(), visitor.site).go()
        # A tab that is still starting keeps the old worker busy, and the new one waits for that.
        other_tab.page.wait_for_selector("html[data-offline]", state="attached")
        other_tab.page.wait_for_timeout(500)
        visitor.page.bring_to_front()
        with visitor.page.expect_event("load"):
            visitor.button("Update").click()
        assert visitor.ready().page.evaluate(VERSION) != old_version
        assert visitor.cells() == cells

        # The old tab's worker script is gone from the host, and must come from the old cache.
        visitor.page.wait_for_selector("html[data-offline]", state="attached")
        other_tab.page.bring_to_front()
        other_tab.go("#rota").cell("5").click()
        expect(other_tab.page.locator('[data-state="c"]')).to_have_count(1)
        assert other_tab.page.evaluate(VERSION) == old_version

        other_tab.page.close()
        visitor.reload()
        visitor.page.wait_for_selector("html[data-offline]", state="attached")
        assert visitor.page.evaluate(CACHES_LEFT) == 1


def test_an_emptied_cache_is_filled_again_before_the_page_says_so(visit, built_site):
    with hosts.faulty(built_site) as (address, faults):
        visitor = visit(site=address, service_workers="allow")
        visitor.page.wait_for_selector("html[data-settled]", state="attached")
        visitor.page.evaluate("async () => caches.delete((await caches.keys())[0])")
        visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
        faults["resk.bin"] = "missing"
        assert visitor.reload().page.evaluate(ASK_THE_WORKER) == "partial"
        expect(visitor.page.locator("#offline-copy")).to_be_hidden()
        faults.clear()
        expect(visitor.reload().page.locator("#offline-copy")).to_be_visible()
    visitor.page.context.set_offline(True)
    visitor.reload().go("#resk")
    expect(visitor.page.locator("#game")).to_have_attribute("data-game", "resk")
