"""What Minesweeper's odds, hints and no-guess boards cost, natively and in the browser."""

import os
import resource
import shutil
import subprocess
import sys
from typing import Any

from bench import browser
from bench.figures import Figure, percentile
from lusoria import catalog
from lusoria.games.mines.rules import GRADES
from lusoria.games.mines.solver.no_guess import is_cleared_by_pairs
from lusoria.runner.batch import Batch, Entrant
from tooling.environment import ROOT

_BOARDS = 2000
_GAMES = 30
_STRIDE = 10
_ODDS_TARGET_MS = 100
_BOARD_TARGET_MS = 50
_GRADED_TARGET_MS = 250

TITLE = "Minesweeper solver"
METHOD = f"""
    `lusoria new mines --level expert --count {_BOARDS}`, with `--no-guess` and with each `--logic`,
    is set against `sgt-mines --generate {_BOARDS} 30x16n99` (Debian's `sgt-puzzles`) by the CPU
    time of the whole process. Tatham's generator has no grades, and keeps whatever its solver
    clears: some of its boards need more than two numbers at a time, and the rest do not. The
    comparable row is therefore his mix, which weighs `deep` and `pairs` by the share of his boards,
    in the same run, that two numbers do not clear. `deep` alone is harder work than his. The other
    grades are easier work, and their ratios are no win over it.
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
for grade in ("single", "pairs", "deep"):
    result[grade] = [
        timed(generate, 30, 16, 99, (15, 8), seeded("graded", seed), grade) for seed in range(300)
    ]
"""
_TIMED = (
    ("odds", "Exact odds of an expert position", _ODDS_TARGET_MS),
    ("hint", "A hint in an expert position", None),
    ("expert", "A no-guess expert board", _BOARD_TARGET_MS),
    *((grade, f"An expert board of grade {grade}", _GRADED_TARGET_MS) for grade in GRADES),
    ("dense", "A no-guess 30x16/170 board", None),
)


def measure() -> list[Figure]:
    positions = _positions()
    native: dict[str, Any] = {}
    exec(_TIMING.format(clock="process_time", positions=positions), native)
    with browser.opened("#mines") as page:
        code = _TIMING.format(clock="perf_counter", positions=positions)
        in_browser = browser.python(page, code, ["mines"])
    figures = _against_tatham()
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


def _against_tatham() -> list[Figure]:
    peer = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    theirs, ids = _make_boards([peer, "--generate", str(_BOARDS), "30x16n99"]) if peer else (0, [])
    beside = f"{theirs:.1f} s for Tatham's C" if peer else "not measured: install sgt-puzzles"

    def figure(boards: str, ours: float) -> Figure:
        ratio = f" ({ours / theirs:.2f} of the peer)" if peer else ""
        return Figure(f"CPU for {_BOARDS:,} expert {boards}", f"{ours:.1f} s{ratio}", beside=beside)

    seconds = {}
    for grade in ("", *GRADES):
        options = ["--logic", grade] if grade else ["--no-guess"]
        options += ["--level", "expert", "--count", str(_BOARDS), "--seed", "1"]
        command = [sys.executable, "-m", "lusoria", "new", "mines", *options]
        seconds[grade] = _make_boards(command)[0]
    figures = {grade: figure(f"boards, {grade or 'no grade'}", s) for grade, s in seconds.items()}
    if not peer:
        return [*figures.values()]
    figures["deep"] = figures["deep"]._replace(
        target="at most twice Tatham's C", met=seconds["deep"] <= 2 * theirs
    )
    hard = sum(map(_needs_more_than_pairs, ids)) / len(ids)
    mixed = hard * seconds["deep"] + (1 - hard) * seconds["pairs"]
    comparable = figure(f"boards in Tatham's mix: {hard:.0%} deep, the rest pairs", mixed)
    comparable = comparable._replace(target="no more than Tatham's C", met=mixed <= theirs)
    return [comparable, *figures.values()]


def _needs_more_than_pairs(game_id: str) -> bool:
    state = catalog.replay(catalog.read(game_id)).end
    return not is_cleared_by_pairs(30, 16, state.grid.cells(state.layout), state.start)


def _make_boards(command: list[str]) -> tuple[float, list[str]]:
    """The CPU seconds that `command` takes, and the lines that it prints."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "site" / "py")}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output(command, env=environment, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    boards = printed.splitlines()
    if len(boards) != _BOARDS:
        raise RuntimeError(f"{command[0]} did not print {_BOARDS} boards")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, boards
