"""How quickly the maze's page answers a step or an edit, and how long large games take to open."""

from functools import cache
from itertools import cycle, islice

from playwright.sync_api import Page

from bench import browser
from bench.figures import Figure, percentile
from lusoria import catalog
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.maze.door import search_address
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.generator.algorithms import Grid
from lusoria.games.maze.generator.plain import generate_plain
from lusoria.games.maze.model import LETTERS, Maze, opposite
from lusoria.games.maze.plain import way_through
from lusoria.games.maze.route import best_route
from lusoria.games.maze.rules import Setup

TITLE = "The maze in the page"
METHOD = (
    "Generated mazes in Chromium at 1280x800. Once the best route is known, its first 150 steps "
    "are sent as keys, a frame apart, three times over; a time runs from the key to the "
    "updated, laid-out DOM, and leaves out painting. In the editor, each of five tools is tapped "
    "on 12 tiles spread over the maze. That time leaves out the checks and the text beside the "
    "board, which follow 0.15 s later. A tile laid at the canvas's edge grows it and renumbers "
    "every cell, so it has a row of its own. A plain maze is drawn through by a finger, and two "
    "searches of it are stepped side by side, from a third of the way. Opening runs from the "
    "change of address to the laid-out board."
)
RUNS = 5
_STEPS = 150
_ROUNDS = 3
_FRAME_MS = 16
_KEYS = dict(zip(LETTERS, ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), strict=True))
_VIEWS = {"whole": "whole maze", "fog": "in fog", "both": "fog beside the true maze"}
_TOOLS = ("reward", "exit", "start", "erase", "dig")
_TAPS = 12
_SMALL, _LARGE = 35, 100
_TAP_MS = {_SMALL: 16, _LARGE: 50}
_GROWTH_MS, _SEARCHED = 32, 50


def measure() -> list[Figure]:
    with browser.opened("#maze") as page:
        open_maze(page, _SMALL)
        figures = [*_steps(page, _SMALL, _FRAME_MS), _edits(page, _SMALL), _growth(page)]
        open_maze(page, _LARGE)
        return [*figures, _edits(page, _LARGE), *_plain(page)]


def measure_once() -> list[Figure]:
    with browser.opened("#maze") as page:
        figures = [
            Figure(f"Open {_tiles(side)}", f"{open_maze(page, side):,.0f} ms")
            for side in (_SMALL, _LARGE)
        ]
        figures += _steps(page, _LARGE, None)
        maze, steps = maze_and_steps(_LARGE)
        back = "".join(LETTERS[opposite(LETTERS.index(step))] for step in reversed(steps))
        longest = Record("maze", Setup(maze), tuple(islice(cycle(steps + back), RECORD_MOVES)))
        seconds = browser.follow(page, catalog.link(longest)) / 1000
    what = f"Open {RECORD_MOVES:,} moves on {_tiles(_LARGE)}"
    return [*figures, Figure(what, f"{seconds:.1f} s")]


@cache
def maze_and_steps(side: int) -> tuple[Maze, str]:
    maze = generate(Settings(width=side, height=side, portals=4), seeded("bench", side))
    return maze, best_route(maze).steps[:_STEPS]


def open_maze(page: Page, side: int) -> float:
    """Gives the milliseconds that opening took, once the best route is known as well."""
    opening = browser.follow(page, catalog.link(fresh(maze_and_steps(side)[0])))
    page.get_by_text("Working out the best route").wait_for(state="detached")
    return opening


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
    page.wait_for_selector(".maze-editing")
    times = []
    for tool in _TOOLS:
        browser.time_inputs(page, [["act", "tool", tool, {}]])
        times += browser.time_inputs(page, [["gesture", "tap", at, "", False] for at in cells])
    return times


def _steps(page: Page, side: int, limit: int | None) -> list[Figure]:
    _, steps = maze_and_steps(side)
    return [
        _figure(f"A step on {_tiles(side)}, {wording}", time_steps(page, steps, view), limit)
        for view, wording in _VIEWS.items()
    ]


def _edits(page: Page, side: int) -> Figure:
    return _figure(f"A tap in the editor, {_tiles(side)}", time_edits(page, side), _TAP_MS[side])


def _plain(page: Page) -> list[Figure]:
    maze = generate_plain(Grid(_SEARCHED, _SEARCHED), "hard", seeded("bench plain"))
    assert maze.places
    cells = ["{},{}".format(*maze.places[tile]) for tile in way_through(maze)[:-1]]
    browser.follow(page, catalog.link(fresh(maze)))
    drawing = browser.time_inputs(page, [["gesture", "drag", at, "", False] for at in cells])
    browser.follow(page, search_address(maze))
    start = [["act", "second", "a-star", {}], ["act", "replay:seek", str(maze.size // 3), {}]]
    browser.time_inputs(page, start)
    searching = browser.time_inputs(page, [["act", "replay:redo", "", {}]] * _STEPS)
    assert page.get_by_role("slider").input_value() == str(maze.size // 3 + _STEPS)
    return [
        _figure(f"A step on a plain maze of {maze.size:,} tiles", drawing, _FRAME_MS),
        _figure(f"A step of two searches on {maze.size:,} tiles", searching, _FRAME_MS),
    ]


def _growth(page: Page) -> Figure:
    """The large maze is at the limit of tiles, so only the small one can grow."""
    cells = page.locator("[data-cell]").count()
    [time] = browser.time_inputs(page, [["gesture", "tap", "0,9", "", False]])
    assert page.locator("[data-cell]").count() > cells
    what, limit = f"A tap that grows the canvas, {_tiles(_SMALL)}", _GROWTH_MS
    return Figure(what, f"{time:.0f} ms", f"under {limit} ms", time < limit, value=time)


def _tiles(side: int) -> str:
    return f"{maze_and_steps(side)[0].size:,} tiles"


def _figure(what: str, times: list[float], limit: int | None) -> Figure:
    median, slow = percentile(times, 50), percentile(times, 95)
    figure = Figure(what, f"median {median:.1f} ms, 95% {slow:.1f} ms", value=slow)
    return figure._replace(target=f"under {limit} ms", met=slow < limit) if limit else figure
