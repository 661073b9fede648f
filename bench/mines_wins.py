"""How often the `best` Minesweeper bot wins on the expert board, and what a game costs."""

import time
from concurrent.futures import ProcessPoolExecutor

from bench.figures import Figure
from lusoria.core.scores import interval
from lusoria.runner.batch import Batch, Entrant

_GAMES = 15_000
_SEED = 3301
_TARGET_MS = 60
_RULES = {"safe": ("a safe first click", 41.0), "opening": ("an opening", 54.3)}
"""By first click: its name, and David Hill's published rate, in percent."""

TITLE = "Minesweeper win rates"
METHOD = f"""
    The `best` bot plays {_GAMES:,} expert games under each first-click rule, in one process for
    each. They are the games of `lusoria play mines best --level expert --first-click RULE --games
    {_GAMES} --seed {_SEED}`, a seed that played no part in tuning. Intervals are Wilson's 95%. CPU
    time includes the rules and the referee. David Hill's rates are those that he publishes for
    his solver, and were not measured here. This topic takes about five minutes.
"""


def measure() -> list[Figure]:
    with ProcessPoolExecutor(len(_RULES)) as pool:
        return [figure for figures in pool.map(_play, _RULES) for figure in figures]


def _play(first_click: str) -> list[Figure]:
    name, record = _RULES[first_click]
    batch = Batch(
        "mines", [Entrant("best")], {"level": "expert", "first-click": first_click}, _SEED
    )
    began = time.process_time()
    wins = sum(
        batch.match(number).play_out([batch.arena.bots["best"]()]).won[0]
        for number in range(_GAMES)
    )
    cost = (time.process_time() - began) * 1000 / _GAMES
    low, high = interval(wins, _GAMES)
    return [
        Figure(
            f"Expert games won with {name}",
            f"{wins / _GAMES:.2%} ({low:.2%} to {high:.2%})",
            f"the whole interval above {record:g}%",
            100 * low > record,
            f"{record:g}% for David Hill's solver",
        ),
        Figure(
            f"CPU for a game with {name}",
            f"{cost:.0f} ms",
            f"at most {_TARGET_MS} ms",
            cost <= _TARGET_MS,
        ),
    ]
