"""Time to ready and bytes before play, beside a one-line page on PyScript as it is published."""

import gzip
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext

from bench.browser import built_site
from bench.figures import Figure
from lusoria import catalog
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from tooling.chromium import profile
from tooling.environment import NODE_MODULES
from tooling.preview import Handler, serving
from tooling.site import BUDGET_BYTES

TITLE = "Start-up"
METHOD = """Milliseconds from navigation to `data-ready`, with gzip on loopback. A first visit has a
new browser profile. Once the site has finished its background work, a return visit is the median of
three loads, each in a new tab. The browser is then closed and started again for one more. The stock
page is one line of Python on the same PyScript and Pyodide as they are published, cached as
immutable. The link is an expert game after 100 moves. Pages are interleaved, and each figure is a
median of 5 rounds. The throttled ones are single loads, at 10 Mbit/s with 40 ms of latency and a
quarter of the main thread's speed. The rows from `python3 -m http.server` have no gzip and no cache
headers, for stock too. Chromium's heap profiler is off for every page, since it can crash the stock
one."""

_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
for name in ("data-ready", "data-settled"): document.documentElement.setAttribute(name, "")
</script>"""
_NOTE_READY = """window.ready = new Promise((resolve) => new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) resolve(performance.now());
}).observe(document, {attributeFilter: ["data-ready"], subtree: true}))"""
_BYTES = """(readyAt) => ["encodedBodySize", "decodedBodySize"].map((size) => performance
    .getEntries().filter((entry) => entry.startTime <= readyAt)
    .reduce((sum, entry) => sum + (entry[size] ?? 0), 0))"""
_SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}
# The profiler can crash the stock page; see `withoutStackSwitching` in site/js/start/pyodide.js.
_NO_HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/0/nonstable-probability/0"
)
_VISITS = (("First visit", 0.45), ("Return visit", 0.18), ("Return after a restart", 0))
_RETURNS = 3
_ROUNDS = 5
_QUIET_SECONDS = 1


class Load(NamedTuple):
    milliseconds: float
    gzipped_bytes: int
    plain_bytes: int


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class GzipHandler(Handler):
    def send_head(self) -> Any:
        file = Path(self.translate_path(self.path))
        if not file.is_file() or file.suffix == ".bin":
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_gzipped(file))))
        if self.path.startswith(("/pyscript/", "/pyodide/")):
            self.send_header("Cache-Control", "public, max-age=31536000, immutable")
        self.end_headers()
        return BytesIO(_gzipped(file))


@contextmanager
def _plainly_served(folder: Path) -> Iterator[str]:
    """By the command that most people would try, in a process of its own."""
    command = (sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0")
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://[\d.:]+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def _load(browser: BrowserContext, address: str, throttled: bool) -> Load:
    with browser.new_page() as page:
        page.set_default_timeout(300_000)
        page.add_init_script(_NOTE_READY)
        if throttled:
            tools = browser.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _SLOW_LINK)
        time.sleep(_QUIET_SECONDS)
        page.goto(address)
        ready_at = page.evaluate("ready")
        load = Load(ready_at, *page.evaluate(_BYTES, ready_at))
        page.wait_for_selector("html[data-settled]", state="attached")
        return load


def _visits(address: str, throttled: bool) -> list[Load]:
    """One for each of `_VISITS`, less the restart when throttled."""
    with tempfile.TemporaryDirectory() as folder:
        with profile(Path(folder), _NO_HEAP_PROFILER) as browser:
            first = _load(browser, address, throttled)
            if throttled:
                return [first, _load(browser, address, throttled)]
            returns = sorted(_load(browser, address, throttled) for _ in range(_RETURNS))
        with profile(Path(folder), _NO_HEAP_PROFILER) as browser:
            return [first, returns[_RETURNS // 2], _load(browser, address, throttled)]


def _race(pages: Mapping[str, str], host: str = "", throttled: bool = False) -> list[Figure]:
    rounds = [
        {name: _visits(address, throttled) for name, address in pages.items()}
        for _ in range(1 if throttled else _ROUNDS)
    ]
    figures = [] if host else _sizes({name: loads[0] for name, loads in rounds[0].items()})
    for at, (visit, most) in enumerate(_VISITS[: len(rounds[0]["stock"])]):
        is_judged = most and not throttled
        times = {name: median(each[name][at].milliseconds for each in rounds) for name in pages}
        stock = times.pop("stock")
        figures += [
            Figure(
                ", ".join(filter(None, (visit, name, host))),
                f"{ms:,.0f} ms, {ms / stock:.2f} of stock",
                f"at most {most}" if is_judged else "",
                ms / stock <= most if is_judged else None,
                f"stock {stock:,.0f} ms",
            )
            for name, ms in times.items()
        ]
    return figures


def _sizes(loads: dict[str, Load]) -> list[Figure]:
    stock = loads.pop("stock")
    largest = max(loads.values(), key=lambda load: load.plain_bytes)
    return [
        Figure(
            f"Before play, {host}",
            f"{ours / 1e6:.2f} MB",
            f"at most {BUDGET_BYTES / 1e6} MB",
            ours <= BUDGET_BYTES,
            f"stock {theirs / 1e6:.2f} MB",
        )
        for host, ours, theirs in zip(("with gzip", "without"), largest[1:], stock[1:], strict=True)
    ]


def expert_link() -> str:
    arena = catalog.GAMES["mines"].arena
    match = Match(arena, arena.setup({"level": "expert", "no-guess": "yes"}, 0, [], seeded(1)), 1)
    bot = arena.bots["best"]()
    while len(match.moves) < 100:
        match.submit(bot(match.seen()))
    return catalog.link(match.record())


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        host = Path(name)
        shutil.copytree(built_site(), host, dirs_exist_ok=True)
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", host / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", host / "pyodide")
        (host / "stock.html").write_text(_STOCK_PAGE)
        for file in host.rglob("*"):  # No load should wait for the server to compress.
            if file.is_file() and file.suffix not in (".bin", ".map"):
                _gzipped(file)
        pages = {
            "stock": "stock.html",
            "fresh Minesweeper": "index.html#mines",
            "a shared link": f"index.html{expert_link()}",
        }
        with serving(host, GzipHandler) as gzipping, _plainly_served(host) as plain:
            return [
                *_race({name: gzipping + page for name, page in pages.items()}),
                *_race({name: plain + page for name, page in pages.items()}, "from http.server"),
                *_race(
                    {name: gzipping + pages[name] for name in ("stock", "a shared link")},
                    "throttled",
                    throttled=True,
                ),
            ]
