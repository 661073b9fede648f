"""How quickly the workshop's Run many plays, beside the first release."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browser import built_site
from bench.figures import Figure
from lusoria.catalog import GAMES
from tooling.chromium import chromium
from tooling.environment import ROOT
from tooling.preview import serving

_RELEASE = "3bf4479"
_GAMES = {"mines": 100, "rota": 50, "maze": 14, "resk": 4}
_ROUNDS = 3
_LEAST_GAIN = 2
_PATIENCE_MS = 300_000

TITLE = "Run many"
METHOD = (
    "Each game's unedited starter in the workshop, with the default opponent, from the "
    f"press of Run many to its last result in the page. A build of commit {_RELEASE} plays the "
    f"same number of games in the same Chromium, in turns; a new seed for each of {_ROUNDS} runs, "
    "after one that starts the sandboxes; the median of their ratios. "
    "`LUSORIA_RELEASED_SITE` may name such a build."
)
_RUN = """() => new Promise((resolve) => {
    const began = performance.now();
    lusoria.inbox.post(["act", "run", "many"]);
    const isOver = () => !document.querySelector('#controls [data-act="stop"]');
    const watcher = new MutationObserver(() => {
        if (!isOver()) return;
        watcher.disconnect();
        resolve((performance.now() - began) / 1000);
    });
    watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
})"""


def measure() -> list[Figure]:
    with ExitStack() as stack:
        sites = built_site(), stack.enter_context(_released_site())
        browser = stack.enter_context(chromium())
        pages = [_workshop(browser, stack.enter_context(serving(site))) for site in sites]
        return [_compared(pages, game, games) for game, games in _GAMES.items()]


@contextmanager
def _released_site() -> Iterator[Path]:
    if "LUSORIA_RELEASED_SITE" in os.environ:
        yield Path(os.environ["LUSORIA_RELEASED_SITE"])
        return
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True, capture_output=True)
        yield Path(folder, "dist")


def _workshop(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.set_default_timeout(_PATIENCE_MS)
    page.goto(f"{address}#bots")
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def _compared(pages: list[Page], game: str, games: int) -> Figure:
    for page in pages:
        page.get_by_role("radio", name=GAMES[game].title).check()
    rounds = [[_seconds(page, games, seed) for page in pages] for seed in range(1 + _ROUNDS)]
    now, then = map(median, zip(*rounds[1:], strict=True))
    gain = median(then / now for now, then in rounds[1:])
    return Figure(
        f"{GAMES[game].title}, {games} games",
        f"{now:.2f} s, {gain:.1f} times as quick",
        f"at least {_LEAST_GAIN} times",
        gain >= _LEAST_GAIN,
        f"{_RELEASE}: {then:.2f} s",
    )


def _seconds(page: Page, games: int, seed: int) -> float:
    settings = ["act", "settings", "", {"seed": str(seed), "games": str(games)}]
    page.evaluate("message => lusoria.inbox.post(message)", settings)
    seconds: float = page.evaluate(_RUN)
    page.get_by_role("heading", name=f"{games} games").first.wait_for()
    assert not page.get_by_text("Forfeit").count()
    return seconds
