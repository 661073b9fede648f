"""Starts the Chromium that the browser tests and the benchmarks drive."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from tooling.browsers import CHROMIUM_FLAGS, chromium_on_path


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_on_path(),
            args=[*CHROMIUM_FLAGS, *flags],
            # Playwright would otherwise lift the limit on history writes that players meet.
            ignore_default_args=["--disable-ipc-flooding-protection"],
        )
        try:
            yield browser
        finally:
            browser.close()
