"""Starts the Chromium that the browser tests and the benchmarks drive."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tooling.browsers import CHROMIUM_FLAGS, chromium_on_path


def options(flags: tuple[str, ...]) -> dict[str, Any]:
    return {
        "executable_path": chromium_on_path(),
        # Playwright's default is a shell with no back-forward cache, which a wasm trap crashes.
        "channel": "chromium",
        "args": [*CHROMIUM_FLAGS, *flags],
        # Playwright would otherwise lift the limit on history writes that players meet.
        "ignore_default_args": ["--disable-ipc-flooding-protection"],
    }


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as driver, closing(driver.chromium.launch(**options(flags))) as browser:
        yield browser


@contextmanager
def profile(folder: Path, *flags: str) -> Iterator[BrowserContext]:
    """A Chromium with its caches on disk, as a returning player's are."""
    with sync_playwright() as driver:
        context = driver.chromium.launch_persistent_context(folder, **options(flags))
        with closing(context):
            yield context
