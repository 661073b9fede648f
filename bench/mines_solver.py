"""What Minesweeper's odds, hints and no-guess boards cost, natively and in the browser."""

import os
import resource
import shutil
import subprocess
import sys
from typing import Any

from bench import browser
from bench.figures import Figure, percentile
from lusoria.runner.batch import Batch, Entrant
from tooling.environment import ROOT

_BOARDS = 2000
_GAMES = 30
_STRIDE = 10
_ODDS_TARGET_MS = 100
_BOARD_TARGET_MS = 50

TITLE = "Minesweeper solver"
METHOD = f"""
    `lusoria new mines --no-guess --level expert --count {_BOARDS}` is set against `sgt-mines
    --generate {_BOARDS} 30x16n99` (Debian's `sgt-puzzles`) by the CPU time of the whole process.
    Odds and hints are timed, with nothing cached, on every {_STRIDE}th position of {_GAMES} expert
    games of the `best` bot and on the position in which each ended. Single boards are timed on 300
    seeds, and dense ones on 20.
"""

_TIMING = """
import time
from lusoria.core.rng import seeded
from lusoria.games.mines.solver.counting import component
from lusoria.games.mines.solver.hints import hint
from lusoria.games.mines.solver.no_guess import generate
from lusoria.games.mines.solver.odds import odds

def timed(work, *arguments):
    component.cache_clear()
    began = time.{clock}()
    answer = work(*arguments)
    elapsed = (time.{clock}() - began) * 1000
    assert answer is not None and getattr(answer, "exact", True)
    return elapsed

positions = {positions!r}
result = dict(
    odds=[timed(odds, rows, 99) for rows in positions],
    hint=[timed(hint, rows, 99) for rows in positions],
    expert=[timed(generate, 30, 16, 99, (15, 8), seeded(seed)) for seed in range(300)],
    dense=[timed(generate, 30, 16, 170, (15, 8), seeded(seed)) for seed in range(20)],
)
"""
_TIMED = (
    ("odds", "Exact odds of an expert position", _ODDS_TARGET_MS),
    ("hint", "A hint in an expert position", None),
    ("expert", "A no-guess expert board", _BOARD_TARGET_MS),
    ("dense", "A no-guess 30x16/170 board", None),
)


def measure() -> list[Figure]:
    positions = _positions()
    native: dict[str, Any] = {}
    exec(_TIMING.format(clock="process_time", positions=positions), native)
    with browser.opened("#mines") as page:
        code = _TIMING.format(clock="perf_counter", positions=positions)
        in_browser = browser.python(page, code, ["mines"])
    figures = [_against_tatham()]
    for key, what, target in _TIMED:
        slow = percentile(in_browser[key], 95)
        figures.append(
            Figure(
                f"{what} in the browser, 95th percentile",
                f"{slow:.1f} ms",
                f"under {target} ms" if target else "",
                slow < target if target else None,
                f"{percentile(native['result'][key], 95):.1f} ms natively",
            )
        )
    return figures


def _positions() -> list[tuple[str, ...]]:
    batch = Batch("mines", [Entrant("best")], {"level": "expert"}, 1)
    positions = []
    for number in range(_GAMES):
        match, bot = batch.match(number), batch.arena.bots["best"]()
        game = []
        while match.seat is not None:
            seen = match.seen()
            game.append(seen.rows)
            match.submit(bot(seen))
        positions += game[:0:-_STRIDE]
    return positions


def _against_tatham() -> Figure:
    what, target = f"CPU for {_BOARDS:,} no-guess expert boards", "no more than Tatham's C"
    options = ["--no-guess", "--level", "expert", "--count", str(_BOARDS), "--seed", "1"]
    ours = _cpu_seconds([sys.executable, "-m", "lusoria", "new", "mines", *options])
    peer = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if peer is None:
        return Figure(what, f"{ours:.1f} s", target, None, "not measured: install sgt-puzzles")
    theirs = _cpu_seconds([peer, "--generate", str(_BOARDS), "30x16n99"])
    measured = f"{ours:.1f} s ({ours / theirs:.2f} of the peer)"
    return Figure(what, measured, target, ours <= theirs, f"{theirs:.1f} s for Tatham's C")


def _cpu_seconds(command: list[str]) -> float:
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "site" / "py")}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    boards = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if len(boards.splitlines()) != _BOARDS:
        raise RuntimeError(f"{command[0]} did not print {_BOARDS} boards")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
