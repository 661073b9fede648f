"""How quickly the maze's page answers a step, and how long the largest games take to open."""

from itertools import cycle, islice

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
    "updated, laid-out DOM, and leaves out painting. Opening runs from the change of address to "
    "the laid-out board."
)
_STEPS = 150
_ROUNDS = 3
_FRAME_MS = 16
_KEYS = dict(zip(LETTERS, ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), strict=True))
_VIEWS = {"whole": "whole maze", "both": "fog beside the true maze"}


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
                times = []
                for _ in range(_ROUNDS):
                    restart = [["act", "restart", "", {}], ["act", "view", view, {}]]
                    browser.time_inputs(page, restart)
                    times += browser.time_inputs(
                        page, [["key", _KEYS[s], "", False] for s in steps]
                    )
                median, slow = percentile(times, 50), percentile(times, 95)
                figure = Figure(
                    f"A step on {tiles}, {wording}", f"median {median:.1f} ms, 95% {slow:.1f} ms"
                )
                if side == 35:
                    figure = figure._replace(target=f"under {_FRAME_MS} ms", met=slow < _FRAME_MS)
                figures.append(figure)
        back = "".join(LETTERS[opposite(LETTERS.index(step))] for step in reversed(steps))
        longest = Record("maze", Setup(maze), tuple(islice(cycle(steps + back), RECORD_MOVES)))
        opening = browser.follow(page, catalog.link(longest))
        figures.append(Figure(f"Open {RECORD_MOVES:,} moves on {tiles}", f"{opening / 1000:.1f} s"))
    return figures
