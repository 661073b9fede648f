"""The site starts on any static host, and every failed load ends in a Retry that works."""

from functools import partial

import pytest
from playwright.sync_api import Route, expect

from lusoria import catalog
from tests.support import hosts
from tests.support.samples import played
from tooling import browsers, site

_SENT = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"

_NOTE_GC = """
self.usesOfGc = 0;
{
  const names = /trampoline_call|Jsv_GetError/;
  const note = (b) => (usesOfGc += b.length < 9999 && names.test(new TextDecoder().decode(b)));
  WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (f, _, [b]) => (note(b), f(b)) });
  const construct = (Module, [b]) => (note(b), new Module(b));
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
}"""


@pytest.fixture
def host(built_site):
    with hosts.faulty(built_site) as served:
        yield served


def play_rota(visitor):
    visitor.ready().cell("5").click()
    expect(visitor.page.locator('[data-cell][data-state="c"]')).to_have_count(1)


def test_debians_nginx_needs_no_settings(visit, built_site, tmp_path):
    unpacked = browsers.debian_nginx()
    if unpacked is None:
        pytest.skip("Debian's nginx could not be fetched with apt-get")
    with hosts.nginx(unpacked, built_site, tmp_path) as address:
        visitor = visit("#rota", site=address, service_workers="allow")
        assert 4_000_000 < visitor.page.evaluate(_SENT) <= site.BUDGET_BYTES
        play_rota(visitor)
        visitor.page.wait_for_selector("html[data-offline]", state="attached")
    visitor.reload().expect_status("playing")


def test_every_file_has_an_extension_that_iis_knows(built_site):
    endings = {file.suffix for file in built_site.rglob("*.*") if file.is_file()}
    assert endings <= {".html", ".js", ".css", ".json", ".bin", ".svg", ".png", ".jpg", ".txt"}


@pytest.mark.parametrize(
    ("system", "uses_gc"),
    [
        ("(iPhone; CPU iPhone OS 18_3 like Mac OS X) {} Version/18.3 Mobile/15E148", False),
        ("(Macintosh; Intel Mac OS X 10_15_7) {} Version/18.3", False),
        ("(Macintosh; Intel Mac OS X 10_15_7) {} Chrome/140.0.0.0", True),
    ],
    ids=["iPhone", "iPad", "Chrome on a Mac"],
)
def test_webassembly_gc_is_kept_from_ios_in_workers_too(visit, built_site, system, uses_gc):
    agent = f"Mozilla/5.0 {system} Safari/604.1".format("AppleWebKit/605.1.15 (KHTML, like Gecko)")
    visitor = visit(None, user_agent=agent)
    for script in ("main.js", "worker.js"):
        [file] = built_site.glob(f"app-*/{script}")
        body = _NOTE_GC + file.read_text("utf-8")
        answer = partial(Route.fulfill, body=body, content_type="text/javascript")
        visitor.page.context.route(f"**/{script}", lambda route, *_, answer=answer: answer(route))
    visitor.go(catalog.link(played("mines", 0, 1))).press("Hint")
    expect(visitor.page.locator("#message")).to_contain_text("row")
    [worker] = [each for each in visitor.page.workers if each.url.endswith("/worker.js")]
    assert [each.evaluate("usesOfGc") for each in (visitor.page, worker)] == [2 * uses_gc] * 2


def test_an_iphone_is_restored_from_its_own_snapshot(visit):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"
    visitor = visit("#rota", user_agent=agent, service_workers="allow")
    visitor.page.wait_for_selector("html[data-settled]", state="attached")
    play_rota(visitor.reload())
    assert visitor.python("import sys; 'lusoria.games.resk.page' in sys.modules")


def test_a_host_may_encode_packs_and_recompress_icons(visit, host):
    address, faults = host
    faults |= {"*.bin": "encoded", "*.png": "recompressed", "*.svg": "recompressed"}
    visitor = visit(site=address, service_workers="allow")
    expect(visitor.page.locator("#offline-copy")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        ("main.js", "missing", "main.js could not be fetched"),
        ("main.js", "half uploaded", "script did not run"),
        ("*.js", "plain text", "sends .js files as text/plain"),
        ("[iu]*.js", "plain text", "must send them as text/javascript"),
        ("site.css", "missing", "site.css could not be fetched"),
        ("unpacker.js", "missing", "unpacker.js could not be fetched"),
        ("core-*.js", "missing", "core.js could not be fetched"),
        ("pyodide.wasm.bin", "cut", "the connection was cut"),
        ("pyodide.wasm.bin", "half uploaded", "arrived damaged"),
        ("*.bin", "missing", "answered 404"),
    ],
)
def test_a_failed_start_says_why_and_retry_works(visit, host, name, fault, words):
    address, faults = host
    faults[name] = fault
    visitor = visit(None, site=address)
    visitor.page.goto(address + "#rota")
    expect(visitor.page.locator("#failure")).to_contain_text(words)
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()
    faults.clear()
    with visitor.page.expect_event("load"):
        visitor.button("Retry").click()
    visitor.ready().expect_status("new")
    expect(visitor.page.locator("#failure")).to_be_hidden()
    visitor.faults.clear()


def test_a_failed_instantiation_says_so(visit):
    visitor = visit(None)
    visitor.page.add_init_script(
        "const real = WebAssembly.instantiate; WebAssembly.instantiate = (module, imports) =>"
        "imports ? Promise.reject(new RangeError('Out of memory.')) : real(module)"
    )
    visitor.page.goto(visitor.site)
    expect(visitor.page.locator("#failure")).to_contain_text("could not start. Out of memory.")
    visitor.check_accessible()
    visitor.faults.clear()


def test_what_loads_later_can_be_retried_too(visit, host):
    address, faults = host
    faults |= {"rota.bin": "missing", "worker.js": "missing", "workshop.js": "missing"}
    visitor = visit("#rota", site=address)
    del faults["rota.bin"]
    visitor.button("Retry").click()
    visitor.ready().expect_status("new")

    visitor.go("#mines").cell("4,4").click()
    visitor.button("Hint").click()
    expect(visitor.alert).to_contain_text("Try that again")
    del faults["worker.js"]
    visitor.page.wait_for_timeout(500)
    visitor.button("Hint").click()
    expect(visitor.page.locator(".mines-evidence").first).to_be_visible()

    expect(visitor.go("#bots").alert).to_contain_text("could not be fetched")
    faults.clear()
    visitor.button("Retry").click()
    expect(visitor.page.locator(".cm-content")).to_be_visible()


def test_an_old_browser_is_told_so(visit):
    visitor = visit(None)
    visitor.page.add_init_script("CSS.supports = (_, value) => !value.includes('light-dark')")
    visitor.page.goto(visitor.site)
    expect(visitor.page.locator("#too-old")).to_contain_text("Safari 17.5")
    visitor.button("Try anyway").click()
    expect(visitor.page.locator("#too-old")).to_be_hidden()
