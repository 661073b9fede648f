"""What each optional patch of Pyodide and PyScript buys, by building the site without it."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from bench.figures import Figure
from tooling.chromium import chromium
from tooling.environment import CACHE, NODE_MODULES, ROOT, VENV, run
from tooling.preview import serving

TITLE = "Start-up patches"
METHOD = """The site is built once for each patch, with that patch alone taken out. The figure is
the extra CPU time that the main thread then takes before Minesweeper is ready: the median over
interleaved rounds of its ratio to the whole site. A return visit is a new tab in a running browser.
The last row compares the site with itself, and so shows the noise."""

_BOOT = "site/py/lusoria/browser/boot.py"
_WITHOUT = {
    "Loading each module once": (_BOOT, "def get_filename", "def unused"),
    "Skipping PyScript's preamble": ("site/js/interpreter.js", "code.startsWith(PREAMBLE)", "0"),
}
_WHOLE, _SAME = "whole", "No change"
_ROUNDS = 15


def _build(out: Path, file: str = _BOOT, old: str = "", new: str = "") -> None:
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name) / "copy"
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "dist"))
        for installed in (NODE_MODULES, CACHE, VENV):
            (copy / installed.name).symlink_to(installed)
        source = (copy / file).read_text(encoding="utf-8")
        assert old in source, f"{file} no longer holds {old}"
        (copy / file).write_text(source.replace(old, new, 1), encoding="utf-8")
        run(sys.executable, copy / "build.py", "--out", out)


def _cpu_seconds(page: Page, address: str) -> float:
    with page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached")
        metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


def _returning(browser: Browser, address: str) -> BrowserContext:
    context = browser.new_context()
    with context.new_page() as page:
        page.goto(address)
        page.wait_for_selector("html[data-settled]", state="attached", timeout=300_000)
    return context


def _costs(pages: Mapping[str, str], new_page: Callable[[str], Page]) -> dict[str, float]:
    rounds = [
        {name: _cpu_seconds(new_page(name), address) for name, address in pages.items()}
        for _ in range(_ROUNDS)
    ]
    return {name: median(each[name] / each[_WHOLE] for each in rounds) - 1 for name in pages}


def measure() -> list[Figure]:
    folders = {name: str(at) for at, name in enumerate(_WITHOUT)} | {_WHOLE: _WHOLE, _SAME: _WHOLE}
    with tempfile.TemporaryDirectory() as host:
        _build(Path(host, _WHOLE))
        for name, change in _WITHOUT.items():
            _build(Path(host, folders[name]), *change)
        with serving(Path(host)) as address, chromium() as browser:
            pages = {name: f"{address}{folder}/#mines" for name, folder in folders.items()}
            first = _costs(pages, lambda _: browser.new_page(service_workers="block"))
            contexts = {name: _returning(browser, page) for name, page in pages.items()}
            later = _costs(pages, lambda name: contexts[name].new_page())
    return [
        Figure(name, f"{first[name]:+.1%} on a first visit, {later[name]:+.1%} on a return")
        for name in (*_WITHOUT, _SAME)
    ]
