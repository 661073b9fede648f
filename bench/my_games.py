"""What 2,000 saved games cost the start, a move and their own list."""

from dataclasses import replace
from statistics import median

from playwright.sync_api import Browser, Page

from bench import browser
from bench.figures import Figure
from lusoria import catalog
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.shell import saves
from lusoria.shell.storage import MemoryStorage
from tooling.chromium import chromium
from tooling.preview import serving

TITLE = "The player's games"
METHOD = (
    "Two Chromium profiles take turns: one empty, and one with 2,000 expert Minesweeper games of "
    "100 to 250 moves, half of them unfinished. Starts are medians of seven reloads without the "
    "service worker. A move is a flag with the write to storage that follows it, median of 140."
)
_GAMES, _ROUNDS, _SLACK = 2000, 7, 1.1
_READY = """() => new Promise((resolve) => {
    if ("ready" in document.documentElement.dataset) resolve(window.readyAt);
    else addEventListener("lusoria:ready", () => resolve(performance.now()));
})"""
_NOTE_READY = 'addEventListener("lusoria:ready", () => (window.readyAt ??= performance.now()))'
_MOVES = """async () => {
    const times = [];
    for (let move = 0; move < 20; move++) {
        await new Promise((next) => setTimeout(next, 60));
        const began = performance.now();
        lusoria.inbox.post(["gesture", "right", `${move % 8},0`]);
        lusoria.inbox.call(["save"]);
        document.body.offsetHeight;
        times.push(performance.now() - began);
    }
    return times;
}"""


def measure() -> list[Figure]:
    kinds = "Start, at the front page", "Start, at Minesweeper", "A move, saved"
    times: dict[str, tuple[list[float], list[float]]] = {kind: ([], []) for kind in kinds}
    with serving(browser.built_site()) as address, chromium() as chrome:
        pages = _profile(chrome, address, {}), _profile(chrome, address, _stored_games())
        for _ in range(_ROUNDS):
            for side, page in enumerate(pages):
                for kind, fragment in zip(kinds, ("", "#mines"), strict=False):
                    page.goto("about:blank")
                    page.goto(address + fragment)
                    times[kind][side].append(page.evaluate(_READY))
                times[kinds[2]][side].extend(page.evaluate(_MOVES))
        listing = browser.follow(pages[1], "#games")
    figures = [_compared(kind, *map(median, sides)) for kind, sides in times.items()]
    return [*figures, Figure(f"Opening the list of {_GAMES:,}", f"{listing:,.0f} ms")]


def _compared(what: str, empty: float, full: float) -> Figure:
    measured, beside = f"{full:,.1f} ms, {full / empty:.2f}x", f"{empty:,.1f} ms with none"
    return Figure(what, measured, f"at most {_SLACK}x", full <= empty * _SLACK, beside)


def _profile(chrome: Browser, address: str, stored: dict[str, str]) -> Page:
    page = chrome.new_context(service_workers="block").new_page()
    page.add_init_script(_NOTE_READY)
    page.goto(address)
    page.evaluate(_READY)
    prefixed = {f"lusoria/{key}": text for key, text in stored.items()}
    page.evaluate("stored => void Object.assign(localStorage, stored)", prefixed)
    return page


def _stored_games() -> dict[str, str]:
    arena, storage = catalog.GAMES["mines"].arena, MemoryStorage()
    for seed in range(100):
        match = Match(arena, arena.setup({"level": "expert"}, 0, ["best"], seeded(seed)), seed)
        match.play_out([arena.bots["best"]()])
        if len(match.moves) >= 150:
            break
    whole = replace(match.record(), moves=tuple(match.moves[:250]))
    records = whole, replace(whole, moves=whole.moves[:100])
    timelines = [catalog.replay(record) for record in records]
    for number in range(1, _GAMES + 1):
        link = catalog.link(replace(records[number % 2], identity=number))
        key = saves.free_key(storage, arena.game, number)
        saved = saves.described(key, link, timelines[number % 2], 1.7e9 + number)
        saves.write(storage, saved._replace(status=("won", "playing")[number % 2]))
    return storage.texts
