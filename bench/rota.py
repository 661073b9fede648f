"""How long ROTA takes to solve, and how its opponents rank."""

import time
from collections.abc import Callable
from itertools import pairwise

from bench import browser
from bench.figures import Figure, percentile
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.rota import solver
from lusoria.games.rota.arena import ARENA
from lusoria.games.rota.rules import LINES

TITLE = "ROTA"
METHOD = (
    "Each rule set is solved from nothing 9 times. The browser figure is the slowest of them, "
    "the cold first run included, and the native one is the median. Each pair of opponents plays "
    "200 seeded games under the rim rules, drawn after 30 slides each."
)
_RUNS = 9
_GAMES = 200
_TARGET_MS = 150
_IN_BROWSER = """
import time
from lusoria.games.rota import solver
result = []
for _ in range({runs}):
    began = time.perf_counter()
    solver.solve.__wrapped__({rules!r})
    result.append((time.perf_counter() - began) * 1000)
"""


def measure() -> list[Figure]:
    return [*_solving(), *(_duel(*pair) for pair in pairwise(ARENA.bots))]


def _solving() -> list[Figure]:
    figures = []
    with browser.opened("#rota") as page:
        for rules in LINES:
            slowest = max(browser.python(page, _IN_BROWSER.format(runs=_RUNS, rules=rules)))
            native = percentile([_timed(solver.solve.__wrapped__, rules) for _ in range(_RUNS)], 50)
            figures.append(
                Figure(
                    f"Solving the {rules} rules in the browser",
                    f"{slowest:.0f} ms",
                    f"under {_TARGET_MS} ms",
                    slowest < _TARGET_MS,
                    f"{native:.0f} ms natively",
                )
            )
    return figures


def _timed(solve: Callable[[str], object], rules: str) -> float:
    began = time.process_time()
    solve(rules)
    return (time.process_time() - began) * 1000


def _duel(weaker: str, stronger: str) -> Figure:
    names = (stronger, weaker)
    won = lost = 0
    for game in range(_GAMES):
        match = Match(ARENA, ARENA.setup({}, game, names, seeded("bench", game)), game)
        result = match.play_out([ARENA.bots[name]() for name in names])
        won, lost = won + result.won[0], lost + result.won[1]
    score = f"{won} won, {_GAMES - won - lost} drawn, {lost} lost"
    return Figure(f"`{stronger}` against `{weaker}`", score, "more won than lost", won > lost)
