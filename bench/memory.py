"""Whether a long visit leaks."""

import re
from pathlib import Path

from playwright.sync_api import Page

from bench.browser import follow, opened, python, time_inputs
from bench.figures import Figure
from lusoria.catalog import GAMES

TITLE = "Memory over a long visit"
METHOD = """One tab makes 5,000 Minesweeper moves, in games of 100, and then changes game 200 times.
Each is first done for a warm-up of a fifth as long. After a garbage collection, the figures are
the JavaScript heap plus Python's WebAssembly memory, the live Python objects and the DOM nodes.
The workshop's figure is the proportional set size of all of Chromium's renderer processes, after
a hint in Minesweeper has started the worker."""

RUNS = 3
_WORKSHOP_MB = 250
_FLAT = 1.05
_FLAG_MOVES = """async (count) => {
    for (let move = 0; move < count; move++) {
        lusoria.inbox.post(["gesture", "right", `${move % 9},${move % 7}`]);
        if (move % 10 === 0) await new Promise((next) => setTimeout(next));
    }
}"""


def _usage(page: Page) -> tuple[float, int, int]:
    follow(page, "#mines")
    objects = python(page, "import gc\ngc.collect()\nresult = len(gc.get_objects())")
    tools = page.context.new_cdp_session(page)
    for _ in range(3):
        page.wait_for_timeout(200)
        tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    wasm = page.evaluate("lusoria.python()._module.HEAP8.length")
    return (heap + wasm) / 1e6, objects, tools.send("Memory.getDOMCounters")["nodes"]


def _make_moves(page: Page, count: int) -> None:
    for _ in range(count // 100):
        follow(page, "#mines")
        page.evaluate(_FLAG_MOVES, 100)


def _change_games(page: Page, count: int) -> None:
    names = list(GAMES)
    for change in range(count):
        follow(page, f"#{names[change % len(names)]}")
        page.wait_for_timeout(150)  # Chromium ignores history changes that come much faster.


def _described(usage: tuple[float, int, int]) -> str:
    return "{:.1f} MB, {:,} objects, {:,} nodes".format(*usage)


def renderers_megabytes(page: Page) -> float:
    page.wait_for_timeout(8000)
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    assert page.context.browser
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = (each["id"] for each in found["processInfo"] if each["type"] == "renderer")
    reports = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in ids)
    return sum(map(int, re.findall(r"^Pss: +(\d+)", reports, re.MULTILINE))) * 1024 / 1e6


def _workshop() -> Figure:
    with opened("#mines") as page:
        time_inputs(page, [["gesture", "tap", "4,4"], ["act", "hint", "", {}]])
        page.wait_for_selector(".mines-evidence")
        follow(page, "#bots")
        size = renderers_megabytes(page)
    target = f"under {_WORKSHOP_MB} MB"
    return Figure(
        "The workshop, before any Run", f"{size:.0f} MB", target, size < _WORKSHOP_MB, value=size
    )


def measure() -> list[Figure]:
    figures = [_workshop()]
    with opened("#mines") as page:
        for what, use, count in (
            ("moves", _make_moves, 5000),
            ("changes of game", _change_games, 200),
        ):
            use(page, count // 5)
            before = _usage(page)
            use(page, count)
            after = _usage(page)
            growth = max(late / early for early, late in zip(before, after, strict=True))
            beside = f"before: {_described(before)}"
            figures.append(
                Figure(
                    f"After {count:,} {what}",
                    _described(after),
                    "flat, within 5%",
                    growth <= _FLAT,
                    beside,
                    growth,
                )
            )
    return figures
