"""How soon `#stats` is drawn for a player with 2,000 games."""

from dataclasses import replace
from statistics import median

from bench import browser
from bench.figures import Figure
from bench.mines_habits import Habits, played, stored
from tooling.chromium import chromium
from tooling.preview import serving

TITLE = "Minesweeper's progress screen"
METHOD = (
    "Chromium holds 2,000 timed intermediate games, and follows a link from the game to `#stats`. "
    "The first visit includes the screen's download from loopback, and is drawn before the worker "
    "has gone through the games. Later visits are the median of five, each after a reload."
)
_GAMES, _MOST_MS = 2000, 500


def measure() -> list[Figure]:
    records = [played(Habits("1-2-1"), seed) for seed in range(50)]
    games = stored(replace(records[n % 50], identity=n + 1) for n in range(_GAMES))
    with serving(browser.built_site()) as address, chromium() as chrome:
        page = chrome.new_context(service_workers="block").new_page()
        page.set_default_timeout(300_000)
        page.goto(address)
        prefixed = {f"lusoria/{key}": text for key, text in games.items()}
        page.evaluate("games => void Object.assign(localStorage, games)", prefixed)
        times = []
        for _ in range(6):
            page.goto("about:blank")
            page.goto(f"{address}#mines")
            page.wait_for_selector("html[data-ready]", state="attached")
            times.append(browser.follow(page, "#stats"))
            page.get_by_text("You pause").wait_for()
    visits = {"The first visit": times[0], "A later visit": median(times[1:])}
    return [
        Figure(what, f"{time:,.0f} ms", f"under {_MOST_MS} ms", time < _MOST_MS)
        for what, time in visits.items()
    ]
