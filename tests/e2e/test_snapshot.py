"""A return visit restores Python's memory, and goes back to a plain start if that ever fails."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import Visitor

IS_RESTORED = "import gc; gc.get_freeze_count() > 0"
ASK_THE_WORKER = """
import asyncio, gc
from lusoria.browser.app import APP
from lusoria.browser.port import BrowserPort
answer = asyncio.Future()
port = BrowserPort("rota", print, lambda name, kind, value: answer.set_result(value))
APP.screen.deliver = port.deliver
port.start_job("frozen", gc.get_freeze_count)
await answer"""
SPOIL = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const key = (await cache.keys()).find(({ url }) => url.endsWith("/snapshot"));
    const kept = await cache.match(key);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    await cache.put(key, new Response(bytes.fill(255, 0, bytes.length / 2), kept));
}"""


@pytest.fixture
def returning(visit):
    visitor = visit("#mines", service_workers="allow")
    assert not visitor.python(IS_RESTORED)
    visitor.page.wait_for_selector("html[data-settled]", state="attached")
    return visitor


def test_the_page_and_its_worker_are_restored_with_new_seeds(returning):
    draws = []
    for _ in range(2):
        returning.page.goto("about:blank")
        assert returning.go("#mines").python(IS_RESTORED)
        draws.append(returning.python("import random; random.random()"))
    assert draws[0] != draws[1]
    assert returning.python("len(bytes(64 << 20))") == 64 << 20
    returning.go("#rota").cell("5").click()
    expect(returning.page.locator('[data-cell][data-state="c"]')).to_have_count(1)
    assert returning.go("#games").python(ASK_THE_WORKER) > 0
    assert returning.reload().python(IS_RESTORED)


def test_a_spoilt_snapshot_is_given_up(returning):
    returning.page.evaluate(SPOIL)
    warnings = []
    returning.page.on("console", lambda message: warnings.append(message.text))
    for _ in range(2):
        assert not returning.reload().python(IS_RESTORED)
        returning.expect_status("new")
    assert sum("could not be restored" in warning for warning in warnings) == 1
    returning.faults.clear()


def test_a_tab_that_dies_while_restoring_turns_it_off(returning):
    context = returning.page.context
    doomed = context.new_page()
    doomed.add_init_script("WebAssembly.instantiate = () => new Promise(() => {})")
    doomed.goto(returning.site)
    doomed.wait_for_function("() => localStorage.getItem('lusoria-restoring')")
    returning.page.wait_for_function("() => localStorage.getItem('lusoria-restoring')")
    # A tab that is killed never hears that it is being left.
    doomed.evaluate("() => (Storage.prototype.removeItem = () => {})")
    doomed.close()
    assert not Visitor(context.new_page(), returning.site).go("#mines").python(IS_RESTORED)
