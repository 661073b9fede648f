"""Time to ready and bytes before play, beside a one-line page on PyScript as it is published."""

import gzip
import shutil
import tempfile
import time
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from bench.browser import built_site
from bench.figures import Figure
from lusoria.catalog import GAMES
from tooling.chromium import chromium
from tooling.environment import NODE_MODULES, gzipped
from tooling.preview import Handler, serving
from tooling.runtime import lock_file
from tooling.site import BUDGET_BYTES

TITLE = "Start-up"
METHOD = """Milliseconds from navigation to `data-ready`, each load in a new browser profile, with
gzip on loopback. The stock page is one line of Python on the same PyScript and Pyodide as they
are published. "Pyodide alone" is the floor: our compiled library, with no PyScript, page or game.
Loads are interleaved, and each figure is a median: of 11 rounds, or of 3 when throttled to a
quarter of the CPU and 10 Mbit/s with 40 ms of latency. Chromium's heap profiler is off for every
page, since it can crash the stock one."""

_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document; document.documentElement.setAttribute("data-ready", "")
</script>"""
_BARE_PAGE = """<!doctype html><script type="module">
import "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide({ indexURL: "./", packageBaseUrl: "./", lockFileContents: %r });
document.documentElement.dataset.ready = "";
</script>"""
_NOTE_READY = """window.ready = new Promise((resolve) => new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) resolve(performance.now());
}).observe(document, {attributeFilter: ["data-ready"], subtree: true}))"""
_BYTES = """(readyAt) => performance.getEntries().filter((entry) => entry.startTime <= readyAt)
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
_SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}
# The profiler can crash the stock page; see `withholdStackSwitching` in site/js/python.js.
_NO_HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/0/nonstable-probability/0"
)
_REQUIRED, _AIM = 0.5, 0.35
_BARE = "Pyodide alone"


@cache
def _gzipped(file: Path) -> bytes:
    return gzipped(file.read_bytes())


class _GzipHandler(Handler):
    def send_head(self) -> Any:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_gzipped(file))))
        self.end_headers()
        return BytesIO(_gzipped(file))


def _load(browser: Browser, address: str, throttled: bool) -> tuple[float, int]:
    page = browser.new_page(service_workers="block")
    page.add_init_script(_NOTE_READY)
    if throttled:
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", _SLOW_LINK)
    page.goto(address)
    ready_at = page.evaluate("ready")
    measured = ready_at, page.evaluate(_BYTES, ready_at)
    page.context.close()
    time.sleep(0.7)  # Lets the closed page's processes end before the next load is timed.
    return measured


def _race(browser: Browser, pages: dict[str, str], rounds: int, throttled: bool) -> list[Figure]:
    loads: dict[str, list[tuple[float, int]]] = {name: [] for name in pages}
    for _ in range(rounds):
        for name, address in pages.items():
            loads[name].append(_load(browser, address, throttled))
    times = {name: median(ms for ms, _ in runs) for name, runs in loads.items()}
    sizes = {name: runs[0][1] for name, runs in loads.items()}
    stock, stock_size = times.pop("stock"), sizes.pop("stock")
    sizes.pop(_BARE, None)

    def is_judged(name: str) -> bool:
        return not throttled and name != _BARE

    figures = [
        Figure(
            f"Ready, {name}{', throttled' if throttled else ''}",
            f"{ms:,.0f} ms, {ms / stock:.2f} of stock",
            f"at most {_REQUIRED}, aiming at {_AIM}" if is_judged(name) else "",
            ms / stock <= _REQUIRED if is_judged(name) else None,
            f"stock {stock:,.0f} ms",
        )
        for name, ms in times.items()
    ]
    largest = max(sizes.values())
    size = Figure(
        "Gzipped before play, largest game",
        f"{largest / 1e6:.2f} MB",
        f"at most {BUDGET_BYTES / 1e6} MB",
        largest <= BUDGET_BYTES,
        f"stock {stock_size / 1e6:.2f} MB",
    )
    return figures if throttled else [size, *figures]


def _write_bare_page(folder: Path) -> None:
    shutil.copytree(next(built_site().glob("runtime-*")), folder)
    library = next(built_site().glob("*/startup.pack")).read_bytes()
    (folder / "python_stdlib.zip").write_bytes(gzip.decompress(library))
    (folder / "index.html").write_text(_BARE_PAGE % lock_file())


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        host = Path(name)
        shutil.copytree(built_site(), host / "lusoria")
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", host / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", host / "pyodide")
        (host / "stock.html").write_text(_STOCK_PAGE)
        _write_bare_page(host / "bare")
        with serving(host, _GzipHandler) as address, chromium(_NO_HEAP_PROFILER) as browser:
            ours = f"{address}lusoria/index.html"
            pages = {"stock": f"{address}stock.html", "front page": ours}
            pages |= {entry.title: f"{ours}#{entry.name}" for entry in GAMES.values()}
            pages[_BARE] = f"{address}bare/index.html"
            _race(browser, dict(list(pages.items())[:2]), 1, throttled=False)
            slow = {name: pages[name] for name in ("stock", GAMES["mines"].title)}
            return _race(browser, pages, 11, throttled=False) + _race(
                browser, slow, 3, throttled=True
            )
