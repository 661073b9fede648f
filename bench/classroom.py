"""A class's round robin in the page."""

import time
from importlib.resources import files

from playwright.sync_api import FilePayload

from bench.browser import opened
from bench.figures import Figure
from bench.memory import renderers_megabytes

TITLE = "A tournament in the page"
METHOD = """30 copies of ROTA's starter play 870 games on `#tournament`. The time runs from Run to
the standings. The memory is the greatest proportional set size of Chromium's renderer processes."""

_BOTS = 30
_MOST_SECONDS = 120
_MOST_MB = 1000


def measure() -> list[Figure]:
    code = (files("lusoria.games.rota") / "starter.py").read_bytes()
    with opened("#tournament") as page:
        page.locator("input[type=file]").set_input_files(
            [FilePayload(name=f"{n}.py", mimeType="text/plain", buffer=code) for n in range(_BOTS)]
        )
        page.get_by_text(f"In: {_BOTS} bots").wait_for()
        page.get_by_role("button", name="Run", exact=True).click()
        started, peak = time.monotonic(), 0.0
        while page.get_by_role("button", name="Stop").count():
            peak = max(peak, renderers_megabytes(page))
            page.wait_for_timeout(1000)
        seconds = time.monotonic() - started
        if page.locator("[data-standing]").count() != _BOTS:
            raise RuntimeError("The tournament did not finish.")
    return [
        Figure("30 bots", f"{seconds:.0f} s", f"under {_MOST_SECONDS} s", seconds < _MOST_SECONDS),
        Figure("Its memory", f"{peak:.0f} MB", f"under {_MOST_MB} MB", peak < _MOST_MB),
    ]
