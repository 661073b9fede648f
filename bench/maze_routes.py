"""How fast and how short the maze routes are, and how many steps the explorers take."""

import json
import time
from collections.abc import Sequence
from itertools import cycle, islice
from math import sqrt
from statistics import mean, stdev

from bench import browser
from bench.figures import Figure, percentile
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.maze import collection
from lusoria.games.maze.arena import ARENA
from lusoria.games.maze.bots.explorer import Explorer
from lusoria.games.maze.formats.graph import read_graph
from lusoria.games.maze.generator import ALGORITHMS, Settings, generate
from lusoria.games.maze.model import Maze
from lusoria.games.maze.route import best_route
from lusoria.games.maze.rules import Setup
from tooling.environment import ROOT

TITLE = "Maze routes and explorers"
METHOD = """
    The 20-tile mazes are 5x4, with the default loops, portal and rewards, by each algorithm in
    turn, from seeds that played no part in tuning. The ratio is of total steps. Its 95% interval
    is by the delta method, and the verdict is on the upper end.
    The other explorer rows are no such test. `best` was tuned on the collection's small mazes, and
    its search was enlarged after a look at the contest's six. On those six, chance alone moves its
    total to either side of the best public bot's published one, so neither is shown to be better.
    They are measured only where their layouts are at hand.
    Native times are CPU times. The large mazes are of four kinds: loop-free, the generator's
    defaults, rooms, and an open floor with a reward on every tile. Scaling compares 32x31 with
    100x100 tiles, best of five runs.
"""

# Tune on other seeds, or change this one afterwards.
_HELD_OUT_SEED = "held out 1"
_HELD_OUT_MAZES = 300
_RATIO_TARGET = 1.4
_KINDS = {
    "loop-free": Settings(loops=0, portals=0),
    "default": Settings(),
    "rooms": Settings("rooms"),
    "open floor": Settings("prim", loops=100, rewards=100),
}
_ORIGINALS = ROOT.parent / "shared/data/maze/originals/mazes.json"
_SIX = ("Example Maze", "Hello Maze", "Exit", "Loops", "Easy deal", "Dig Down")
_PUBLIC_BEST = 149
_STREAMS = 40
_SYMMETRIES = [
    [(turn + way * side) % 4 for way in range(4)] for side in (1, -1) for turn in range(4)
]
_IN_BROWSER = """
import time
from lusoria.core.rng import seeded
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.route import best_route
result = []
for settings in {settings!r}:
    maze = generate(settings, seeded("bench"))
    began = time.perf_counter()
    best_route(maze)
    result.append(time.perf_counter() - began)
"""


def measure() -> list[Figure]:
    return [_held_out(), *_explorers(), _forty_tiles(), *_large_routes(), _in_browser()]


def _sized(settings: Settings, width: int, height: int) -> Maze:
    return generate(settings._replace(width=width, height=height), seeded("bench"))


def _route_seconds(maze: Maze) -> float:
    began = time.process_time()
    best_route(maze)
    return time.process_time() - began


def _forty_tiles() -> Figure:
    settings = [
        Settings(algorithm, 8, 5, loops, portals, rewards)
        for algorithm in ALGORITHMS
        for loops in (20, 50, 100)
        for portals in (0, 4)
        for rewards in (60, 100)
    ]
    times = [_route_seconds(generate(each, seeded("forty", n))) for n, each in enumerate(settings)]
    measured = f"median {percentile(times, 50) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms"
    return Figure(f"Exact route, {len(times)} mazes of 40 tiles", measured)


def _large_routes() -> list[Figure]:
    figures = []
    for kind, settings in _KINDS.items():
        pair = _sized(settings, 32, 31), _sized(settings, 100, 100)
        rounds = [[_route_seconds(maze) for maze in pair] for _ in range(5)]
        small, large = map(min, zip(*rounds, strict=True))
        route = best_route(_sized(settings, 35, 35))
        figures += [
            Figure(
                f"Time for ten times the tiles, {kind}",
                f"{large / small:.1f}x ({large:.2f} s)",
                "at most 20x",
                large <= 20 * small,
                f"{small:.3f} s",
            ),
            Figure(
                f"Route on 1,225 tiles, {kind}",
                f"{len(route.steps):,} steps",
                beside=f"proven bound {route.lower_bound:,}",
            ),
        ]
    return figures


def _in_browser() -> Figure:
    few_rewards = Settings("kruskal", loops=30, rewards=5)
    settings = [each._replace(width=35, height=35) for each in (*_KINDS.values(), few_rewards)]
    with browser.opened("#maze") as page:
        worst = max(browser.python(page, _IN_BROWSER.format(settings=settings), ["maze"]))
    what = f"Route on 1,225 tiles in the browser, worst of {len(settings)} kinds"
    return Figure(what, f"{worst:.2f} s", "under 2 s", worst < 2)


def _steps(bot: str, mazes: Sequence[Maze]) -> int:
    results = [Match(ARENA, Setup(maze), 0).play_out([ARENA.bots[bot]()]) for maze in mazes]
    if not all(result.won[0] for result in results):
        raise RuntimeError(f"{bot} left a reward behind")
    return sum(result.moves for result in results)


def _par(mazes: Sequence[Maze]) -> int:
    return sum(len(best_route(maze).steps) for maze in mazes)


def _beside(mazes: Sequence[Maze]) -> str:
    return f"best routes {_par(mazes):,}; `starter` {_steps('starter', mazes):,}"


def _held_out() -> Figure:
    settings = islice(cycle(Settings(algorithm, 5, 4) for algorithm in ALGORITHMS), _HELD_OUT_MAZES)
    mazes = [generate(each, seeded(_HELD_OUT_SEED, n)) for n, each in enumerate(settings)]
    steps, pars = [_steps("best", [maze]) for maze in mazes], [_par([maze]) for maze in mazes]
    ratio, margin = _ratio_of_totals(steps, pars)
    return Figure(
        f"`best` on {len(mazes)} unseen mazes of 20 tiles",
        f"{ratio:.2f}x the optimum ({ratio - margin:.2f} to {ratio + margin:.2f})",
        f"at most {_RATIO_TARGET}x",
        ratio + margin <= _RATIO_TARGET,
        f"{sum(steps):,} steps; {_beside(mazes)}",
    )


def _ratio_of_totals(tops: Sequence[int], bottoms: Sequence[int]) -> tuple[float, float]:
    """The ratio over paired samples, and half the width of its 95% interval."""
    ratio = sum(tops) / sum(bottoms)
    residuals = [top - ratio * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    return ratio, 1.96 * stdev(residuals) / (mean(bottoms) * sqrt(len(bottoms)))


def _explorers() -> list[Figure]:
    shipped = [collection.load(name) for name in collection.NAMES]
    huge = [_sized(Settings(), 100, 100)]
    began = time.process_time()
    huge_steps = _steps("best", huge)
    seconds = time.process_time() - began
    figures = [
        Figure(
            "`best` on the collection",
            f"{_steps('best', shipped):,} steps",
            beside=_beside(shipped),
        ),
        Figure("`best` on 10,000 tiles", f"{huge_steps:,} steps in {seconds:.1f} s"),
    ]
    if _ORIGINALS.exists():
        listed = json.loads(_ORIGINALS.read_text())
        six = [read_graph(original) for original in listed if original["name"] in _SIX]
        figures += _on_the_six(six)
    return figures


def _on_the_six(six: Sequence[Maze]) -> list[Figure]:
    def total(stream: int) -> int:
        return sum(Match(ARENA, Setup(maze), 0).play_out([Explorer(stream)]).moves for maze in six)

    steps, others = _steps("best", six), [total(stream) for stream in range(1, _STREAMS + 1)]
    turned = [_steps("best", [_turned(maze, ways) for maze in six]) for ways in _SYMMETRIES]
    return [
        Figure(
            "`best` on six of the contest's mazes, seen in tuning",
            f"{steps} steps",
            f"at most {_PUBLIC_BEST} (no verdict: within noise)",
            beside=f"the best public bot {_PUBLIC_BEST}; {_beside(six)}",
        ),
        _spread(f"The same with {_STREAMS} other random streams", others),
        _spread("The same in all eight rotations and mirrors", turned),
    ]


def _turned(maze: Maze, ways: Sequence[int]) -> Maze:
    doors = tuple(tuple(own[way] for way in ways) for own in maze.doors)
    return maze._replace(doors=doors, places=None)


def _spread(what: str, totals: Sequence[int]) -> Figure:
    behind = sum(total > _PUBLIC_BEST for total in totals)
    measured = f"mean {mean(totals):.1f}, from {min(totals)} to {max(totals)}"
    return Figure(what, measured, beside=f"behind the public bot in {behind} of {len(totals)}")
