"""Leaving for another site and coming Back, with the cache on that Playwright turns off."""

from contextlib import closing

import pytest

from lusoria import catalog
from lusoria.workshop.first_bots import FIRST_BOTS
from tests.e2e.test_tournament import choose
from tests.support.visitor import DESKTOP, Visitor
from tooling.chromium import options
from tooling.preview import serving

HAS_HINT = "from lusoria.browser.app import APP; APP.screen.session.ui.advice is not None"
WHY_NOT_CACHED = "JSON.stringify(performance.getEntriesByType('navigation')[0].notRestoredReasons)"


@pytest.fixture
def visitor(browser, site_address, tmp_path):
    (tmp_path / "index.html").write_text("<title>Elsewhere</title>")
    chosen = options(())
    chosen["ignore_default_args"].append("--disable-back-forward-cache")
    with closing(browser.browser_type.launch(**chosen)) as caching, serving(tmp_path) as elsewhere:
        visitor = Visitor(caching.new_page(service_workers="block", **DESKTOP), site_address)
        visitor.elsewhere = elsewhere
        yield visitor
        assert visitor.faults == []


def leave_and_return(visitor):
    """Playwright loses track of a restored page, so from here on it is driven by script."""
    page = visitor.page
    tools = page.context.new_cdp_session(page)

    def evaluate(script):
        reply = tools.send("Runtime.evaluate", {"expression": script, "returnByValue": True})
        return reply["result"].get("value")

    def until(script):
        for _ in range(600):
            if evaluate(script):
                return
            page.wait_for_timeout(100)
        pytest.fail(f"{script}: {evaluate('document.body.innerText')}")

    def away_and_back(tries=3):
        """A browser may drop a page from the cache, as it does one in which a script is run."""
        evaluate(f"window.wasCached = true; location.href = {visitor.elsewhere!r}")
        for _ in range(600):
            if tools.send("Target.getTargetInfo")["targetInfo"]["title"] == "Elsewhere":
                break
            page.wait_for_timeout(100)
        evaluate("history.back()")
        until("'ready' in document.documentElement.dataset")
        if not evaluate("window.wasCached"):
            assert tries > 1, evaluate(WHY_NOT_CACHED)
            away_and_back(tries - 1)

    return away_and_back, evaluate, until


def press(act):
    return f"document.querySelector('[data-act=\"{act}\"]').click()"


def test_every_screen_and_every_worker_goes_on_after_back(visitor):
    visitor.go("#tournament")
    choose(visitor, dict.fromkeys(("a.py", "b.py"), FIRST_BOTS["rota"]))
    visitor.button("Options").click()
    visitor.page.get_by_role("textbox", name="Games").fill("100000")
    visitor.button("Save").click()
    visitor.button("Run").click()
    visitor.page.get_by_role("heading", name="of 100,000 games").wait_for()
    away_and_back, evaluate, until = leave_and_return(visitor)

    def go(name):
        evaluate(f"location.hash = '#{name}'")
        until(
            f"document.documentElement.dataset.screen === '{name}'"
            if name in catalog.GAMES
            else "true"
        )
        until("'ready' in document.documentElement.dataset")

    away_and_back(tries=1)
    until("!!document.querySelector('[data-act=go-on]')")
    go("bots")
    for _ in range(2):
        until("!!document.querySelector('[data-act=run]')")
        evaluate(press("run"))
        until("!document.querySelector('[data-act=stop]') && !!document.querySelector('.board')")
        away_and_back()
    go("mines")
    evaluate("lusoria.inbox.post(['gesture', 'tap', '4,4'])")
    until("!!document.querySelector('[data-state=\"0\"]')")
    away_and_back()
    evaluate("lusoria.inbox.post(['act', 'hint', '', {}])")
    until(f"lusoria.python().runPython({HAS_HINT!r})")
    for name in catalog.SCREENS:
        go(name)
        away_and_back()
        evaluate(press("shell:menu"))
        until("!!document.querySelector('dialog[open] .menu')")
        evaluate("lusoria.inbox.post(['act', 'shell:close', '', {}])")
