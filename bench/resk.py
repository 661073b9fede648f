"""Resk's speed, natively and in the browser."""

import re
import time
from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from bench import browser
from bench.figures import Figure, percentile
from lusoria import catalog
from lusoria.core.match import Match
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.resk import rules
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.bots import turtle
from lusoria.games.resk.options import new_setup
from lusoria.games.resk.orders import Move
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.state import Setup

TITLE = "Resk: speed"
METHOD = (
    "Four `best` bots play seeds 0 to 4 natively. The browser plays the slowest of them, timed "
    "from following its link to the last move, with the worker's start and the replay running. "
    "The long replay is a game whose bots stir troops all over their land, so that a seek "
    "redraws nearly every tile. Memory is the private memory of the tab's process, worker "
    "included, after both."
)
RUNS = 5
_BEST = ("best",) * 4
_LONG_GAME_ACTIONS = 60_000
_STIRRED_TILES = 34
_SEEKS = 40
_IS_OVER = "from lusoria.browser.app import APP; APP.screen.session.timeline.end.over"


def measure() -> list[Figure]:
    native, seed = max((_seconds_to_play(seed), seed) for seed in range(5))
    long_game = _long_game()
    actions = sum(len(move.orders) for move in long_game.moves)
    if actions < _LONG_GAME_ACTIONS:
        raise RuntimeError(f"the long game has only {actions} actions")
    early, late = _microseconds_an_action(long_game)
    chance = seeded("seeks")
    seeks = [["act", "replay:seek", str(chance.below(1028)), {}] for _ in range(_SEEKS)]
    with browser.opened("#resk") as page:
        in_browser = _seconds_to_watch(
            page, catalog.link(Record("resk", new_setup({}, _BEST, seed)))
        )
        opening = browser.follow(page, catalog.link(long_game)) / 1000
        seeking = browser.time_inputs(page, seeks)
        megabytes = _megabytes(page)
    return [
        _in_seconds("Four best bots, natively (slowest of 5)", native, most=2),
        _in_seconds("The same game in the browser", in_browser, most=6),
        _in_seconds(f"Opening a replay of {actions:,} actions", opening, most=2),
        Figure(
            f"Seeking in it (slowest of {_SEEKS})",
            f"{max(seeking):.0f} ms",
            "100 ms",
            max(seeking) <= 100,
            f"median {percentile(seeking, 50):.0f} ms",
            max(seeking),
        ),
        Figure(
            "One action on its own, in the last 100 turns",
            f"{late:.0f} µs",
            "no growth (within 25%)",
            late <= early * 1.25,
            f"{early:.0f} µs in turns 100 to 200",
            late / early,
        ),
        Figure("The tab's memory", "not measured: needs Linux", "300 MB")
        if megabytes is None
        else Figure(
            "The tab's memory", f"{megabytes:.0f} MB", "300 MB", megabytes < 300, value=megabytes
        ),
    ]


def _in_seconds(what: str, seconds: float, most: int) -> Figure:
    return Figure(what, f"{seconds:.2f} s", f"{most} s", seconds <= most, value=seconds)


def _seconds_to_play(seed: int) -> float:
    began = time.process_time()
    match = Match(ARENA, new_setup({}, _BEST, seed), seed)
    match.play_out([ARENA.bots[name]() for name in _BEST])
    return time.process_time() - began


def _stirrer(seen: Seen) -> Answer:
    if seen.round < 25:
        return turtle.move(seen)
    chance, orders = seen.random, Answer()
    tiles = chance.pick(seen.mine, min(_STIRRED_TILES, len(seen.mine)))
    for tile in tiles:
        ours = [other for other in seen.links[tile] if seen.owner[other] == seen.me]
        if ours and seen.troops[tile] > 1:
            orders.append(("move", tile, chance.choice(ours), seen.troops[tile] // 2))
    return [*orders, *(("commit", tile, seen.pool // len(tiles)) for tile in tiles)]


@cache
def _long_game() -> Record[Setup, Move]:
    match = Match(ARENA, Setup(), 0)
    match.play_out([_stirrer] * 4)
    return match.record()


def _microseconds_an_action(record: Record[Setup, Move]) -> tuple[float, float]:
    """Early and late in a game, with each action a move of its own, as it is over HTTP."""
    timeline = catalog.replay(record)

    def from_turn(first: int) -> float:
        turns = record.moves[first : first + 100]
        singles = [Move(seat, (order,)) for seat, orders in turns for order in orders]
        state = timeline.state_at(first)
        began = time.process_time()
        for move in singles:
            state = rules.play(state, move)
        return (time.process_time() - began) / len(singles) * 1e6

    rounds = [(from_turn(100), from_turn(len(record.moves) - 100)) for _ in range(3)]
    return min(early for early, _ in rounds), min(late for _, late in rounds)


def _seconds_to_watch(page: Page, link: str) -> float:
    began = time.perf_counter()
    browser.follow(page, link)
    page.wait_for_function("code => lusoria.python().runPython(code)", arg=_IS_OVER, polling=100)
    return time.perf_counter() - began


def _megabytes(page: Page) -> float | None:
    if not Path("/proc/self/status").exists() or page.context.browser is None:
        return None
    listed = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    reports = (
        Path(f"/proc/{process['id']}/status").read_text("utf-8")
        for process in listed["processInfo"]
        if process["type"] == "renderer"
    )
    return (
        max(int(size) for text in reports for size in re.findall(r"RssAnon:\s*(\d+)", text)) / 1024
    )
