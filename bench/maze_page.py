"""How quickly the maze's page answers a step or an edit, and how long large games take to open."""

from itertools import cycle, islice

from playwright.sync_api import Page

from bench import browser
from bench.figures import Figure, percentile
from lusoria import catalog
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.model import LETTERS, opposite
from lusoria.games.maze.route import best_route
from lusoria.games.maze.rules import Setup

TITLE = "The maze in the page"
METHOD = (
    "Generated mazes in Chromium at 1280x800. Once the par is known, the first 150 steps of the "
    "best route are sent as keys, a frame apart, three times over; a time runs from the key to the "
    "updated, laid-out DOM, and leaves out painting. In the editor, each of five tools is tapped "
    "on 12 tiles spread over the maze. Opening runs from the change of address to the laid-out "
    "board."
)
_STEPS = 150
_ROUNDS = 3
_FRAME_MS = 16
_KEYS = dict(zip(LETTERS, ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), strict=True))
_VIEWS = {"whole": "whole maze", "fog": "in fog", "both": "fog beside the true maze"}
_TOOLS = ("reward", "exit", "start", "erase", "dig")
_TAPS = 12
_TAP_MS = {35: 16, 100: 50}


def measure() -> list[Figure]:
    figures = []
    with browser.opened("#maze") as page:
        for side in (35, 100):
            maze = generate(Settings(width=side, height=side, portals=4), seeded("bench", side))
            steps, tiles = best_route(maze).steps[:_STEPS], f"{maze.size:,} tiles"
            opening = browser.follow(page, catalog.link(fresh(maze)))
            figures.append(Figure(f"Open {tiles}", f"{opening:,.0f} ms"))
            page.get_by_text("Working out the par").wait_for(state="detached")
            for view, wording in _VIEWS.items():
                limit = _FRAME_MS if side == 35 else None
                times = time_steps(page, steps, view)
                figures.append(_figure(f"A step on {tiles}, {wording}", times, limit))
            times = time_edits(page, side)
            figures.append(_figure(f"A tap in the editor, {tiles}", times, _TAP_MS[side]))
        back = "".join(LETTERS[opposite(LETTERS.index(step))] for step in reversed(steps))
        longest = Record("maze", Setup(maze), tuple(islice(cycle(steps + back), RECORD_MOVES)))
        opening = browser.follow(page, catalog.link(longest))
        figures.append(Figure(f"Open {RECORD_MOVES:,} moves on {tiles}", f"{opening / 1000:.1f} s"))
    return figures


def time_steps(page: Page, steps: str, view: str) -> list[float]:
    times = []
    for _ in range(_ROUNDS):
        browser.time_inputs(page, [["act", "restart", "", {}], ["act", "view", view, {}]])
        times += browser.time_inputs(page, [["key", _KEYS[step], "", False] for step in steps])
    return times


def time_edits(page: Page, side: int) -> list[float]:
    """Dig comes last, and lays again the tiles that Erase took."""
    rng = seeded("bench taps")
    cells = [f"{rng.randrange(3, side - 1)},{rng.randrange(3, side - 1)}" for _ in range(_TAPS)]
    browser.time_inputs(page, [["act", "edit", "", {}]])
    times = []
    for tool in _TOOLS:
        browser.time_inputs(page, [["act", "tool", tool, {}]])
        times += browser.time_inputs(page, [["gesture", "tap", at, "", False] for at in cells])
    return times


def _figure(what: str, times: list[float], limit: int | None) -> Figure:
    median, slow = percentile(times, 50), percentile(times, 95)
    figure = Figure(what, f"median {median:.1f} ms, 95% {slow:.1f} ms")
    return figure._replace(target=f"under {limit} ms", met=slow < limit) if limit else figure
