"""How `lusoria play` scales over processes, and what a bot file costs over a built-in bot."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from bench.figures import Figure

TITLE = "Batches at the command line"
METHOD = (
    "`lusoria play mines BOT --level intermediate --games 200 --seed 1 --json` with `--jobs 1` "
    "and `--jobs 2`, interleaved three times; the medians of the `seconds` that it reports, which "
    "include starting the processes. BOT is the starter, built in and as a file in child processes."
)

_PACKAGES = Path(__file__).resolve().parents[1] / "site" / "py"
_STARTER_FILE = _PACKAGES / "lusoria" / "games" / "mines" / "starter.py"
_GAMES = 200
_ROUNDS = 3
_LEAST_GAIN = 1.7
_LEAST_IN_SANDBOX = 0.9


def measure() -> list[Figure]:
    file = str(_STARTER_FILE)
    return [_scaling("a built-in bot", "starter"), _scaling("a bot file", file), _sandboxed(file)]


def _sandboxed(bot: str) -> Figure:
    rounds = [(_seconds(bot, 1, "--trust"), _seconds(bot, 1)) for _ in range(_ROUNDS)]
    trusted, confined = map(median, zip(*rounds, strict=True))
    return Figure(
        "The sandbox against `--trust`, one job",
        f"{trusted / confined:.2f} times the games",
        f"at least {_LEAST_IN_SANDBOX} times",
        trusted / confined >= _LEAST_IN_SANDBOX,
    )


def _scaling(what: str, bot: str) -> Figure:
    rounds = [(_seconds(bot, jobs=1), _seconds(bot, jobs=2)) for _ in range(_ROUNDS)]
    one, two = map(median, zip(*rounds, strict=True))
    return Figure(
        f"Two jobs against one, {what}",
        f"{one / two:.2f} times the games ({_GAMES / two:,.0f} a second)",
        f"at least {_LEAST_GAIN} times",
        one / two >= _LEAST_GAIN,
        f"one job: {_GAMES / one:,.0f} a second",
    )


def _seconds(bot: str, jobs: int, *more: str) -> float:
    options = f"--level intermediate --games {_GAMES} --seed 1 --jobs {jobs} --json"
    printed = subprocess.check_output(
        [sys.executable, "-m", "lusoria", "play", "mines", bot, *options.split(), *more],
        env={**os.environ, "PYTHONPATH": str(_PACKAGES)},
    )
    return float(json.loads(printed)["seconds"])
