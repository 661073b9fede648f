"""Opens the built site in Chromium, and times Python and input there."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tooling import site
from tooling.chromium import chromium
from tooling.environment import ROOT
from tooling.preview import serving

_PATIENCE_MS = 300_000


@cache
def built_site() -> Path:
    if "LUSORIA_SITE" in os.environ:
        return Path(os.environ["LUSORIA_SITE"])
    site.build(ROOT / "dist")
    return ROOT / "dist"


@contextmanager
def opened(fragment: str = "") -> Iterator[Page]:
    """A desktop page at `fragment`, ready for input."""
    with serving(built_site()) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(address + fragment)
        page.wait_for_selector("html[data-ready]", state="attached")
        yield page


def follow(page: Page, fragment: str) -> float:
    """Follow a link within the page. Gives the milliseconds until it is ready and laid out."""
    elapsed: float = page.evaluate(
        """([fragment, patience]) => new Promise((resolve, reject) => {
            const timer = setTimeout(reject, patience, new Error("The page never became ready."));
            const began = performance.now();
            addEventListener("lusoria:ready", () => {
                clearTimeout(timer);
                document.body.offsetHeight;
                resolve(performance.now() - began);
            }, {once: true});
            // The browser ignores a link to the address that it already has.
            if (location.hash === fragment) lusoria.inbox.post(lusoria.address.arrival());
            else location.hash = fragment;
        })""",
        [fragment, _PATIENCE_MS],
    )
    return elapsed


def python(page: Page, code: str, packages: Sequence[str] = ()) -> Any:
    """Run `code` in the page's Python. It leaves its answer, fit for JSON, in `result`."""
    loading = f"from lusoria.browser.glue import load\nawait load(*{tuple(packages)!r})\n"
    whole = f"{loading}{code}\nimport json\njson.dumps(result)"
    return json.loads(page.evaluate("code => lusoria.python().runPythonAsync(code)", whole))


def time_inputs(page: Page, messages: Sequence[Sequence[object]]) -> list[float]:
    """Milliseconds from each input to the updated, laid-out DOM, with a frame between them.

    A message is what the glue sends, such as ["gesture", "tap", "3,4"] or ["key", "ArrowUp"].
    """
    times: list[float] = page.evaluate(
        """async (messages) => {
            const times = [];
            for (const message of messages) {
                await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
                const began = performance.now();
                lusoria.inbox.post(message);
                document.body.offsetHeight;
                times.push(performance.now() - began);
            }
            return times;
        }""",
        messages,
    )
    return times
