"""Leaving for another site and coming Back, with the cache on that Playwright turns off."""

import json
from contextlib import closing, suppress

import pytest
from playwright.sync_api import Error

from lusoria import catalog
from lusoria.ui.drafts import Draft
from lusoria.workshop.files import link_of
from lusoria.workshop.first_bots import FIRST_BOTS
from tests.support.visitor import DESKTOP, PATIENCE_MS, Visitor
from tooling.chromium import options
from tooling.preview import serving

HAS_HINT = "from lusoria.browser.app import APP; APP.screen.session.ui.advice is not None"
IS_READY = "'ready' in document.documentElement.dataset"
WHY_NOT_CACHED = "JSON.stringify(performance.getEntriesByType('navigation')[0].notRestoredReasons)"


class Tab:
    """Playwright loses track of a restored page, so this one is driven by script."""

    def __init__(self, page, elsewhere):
        self._page, self._elsewhere = page, elsewhere
        self._tools = page.context.new_cdp_session(page)

    def evaluate(self, script):
        asked = {"expression": script, "returnByValue": True, "awaitPromise": True}
        return self._tools.send("Runtime.evaluate", asked)["result"].get("value")

    def until(self, script):
        def holds():
            # A question that is asked while the page changes is lost.
            with suppress(Error):
                return self.evaluate(script)

        self._wait(holds, script)

    def until_shown(self, pattern):
        self.until(f"/{pattern}/.test(document.body.innerText)")

    def act(self, name, value="", **fields):
        self.evaluate(f"void lusoria.inbox.post({json.dumps(['act', name, value, fields])})")

    def go(self, name):
        self.evaluate(
            f"""location.hash === "#{name}" || new Promise((done) => {{
                addEventListener("hashchange", () => done(), {{ once: true }});
                location.hash = "#{name}";
            }})"""
        )
        self.until(IS_READY)

    def leave_and_return(self, name, prepare=lambda: None):
        """Chromium may evict any page. What was prepared is then gone, so it is done again."""
        for _ in range(4):
            self.go(name)
            prepare()
            self.evaluate("window.wasCached = true")
            self._tools.send("Page.navigate", {"url": self._elsewhere})
            # A script that reaches a page in the cache evicts it, so only the title is watched.
            self._wait(self._is_elsewhere, "leaving")
            history = self._tools.send("Page.getNavigationHistory")
            back = history["entries"][history["currentIndex"] - 1]
            self._tools.send("Page.navigateToHistoryEntry", {"entryId": back["id"]})
            self._wait(lambda: not self._is_elsewhere(), "returning")
            self.until(IS_READY)
            if self.evaluate("window.wasCached"):
                return
        pytest.fail(f"#{name} is never cached: {self.evaluate(WHY_NOT_CACHED)}")

    def _is_elsewhere(self):
        return self._tools.send("Target.getTargetInfo")["targetInfo"]["title"] == "Elsewhere"

    def _wait(self, is_done, what):
        for _ in range(PATIENCE_MS // 100):
            if is_done():
                return
            self._page.wait_for_timeout(100)
        pytest.fail(f"{what}: {self.evaluate('document.body.innerText')}")


@pytest.fixture
def tab(browser, site_address, tmp_path):
    (tmp_path / "index.html").write_text("<title>Elsewhere</title>")
    chosen = options(())
    chosen["ignore_default_args"].append("--disable-back-forward-cache")
    with closing(browser.browser_type.launch(**chosen)) as caching, serving(tmp_path) as elsewhere:
        visitor = Visitor(caching.new_page(service_workers="block", **DESKTOP), site_address)
        yield Tab(visitor.go().page, elsewhere)
        assert visitor.faults == []


def test_a_tournament_stops_and_offers_to_go_on(tab):
    def start():
        links = (link_of(Draft("rota", name, FIRST_BOTS["rota"])) for name in ("ada", "bo"))
        tab.act("links", links="\n".join(links))
        tab.act("settings", games="100000")
        tab.act("run")
        tab.until_shown("of 100,000 games")

    tab.leave_and_return("tournament", start)
    tab.until_shown("Go on")


def test_the_workshop_runs_again(tab):
    def run_one():
        tab.act("run", "one")
        tab.until_shown("Game 1: your bot")

    tab.leave_and_return("bots", run_one)
    tab.act("settings", games="2")
    tab.act("run", "many")
    tab.until_shown("95% interval")


def test_the_worker_gives_a_hint_and_every_screen_answers(tab):
    def begin():
        tab.evaluate("void lusoria.inbox.post(['gesture', 'tap', '4,4'])")
        tab.until("!!document.querySelector('[data-state=\"0\"]')")

    tab.leave_and_return("mines", begin)
    tab.act("hint")
    tab.until(f"lusoria.python().runPython({HAS_HINT!r})")
    has_menu = "!!document.querySelector('dialog[open] .menu')"
    for name in catalog.SCREENS:
        tab.leave_and_return(name)
        tab.evaluate("document.querySelector('[data-act=\"shell:menu\"]').click()")
        tab.until(has_menu)
        tab.act("shell:close")
        tab.until(f"!{has_menu}")
