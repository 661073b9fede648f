"""How quickly input past a limit is refused."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.figures import Figure
from bench.oversized import PAST
from tooling.environment import SITE

TITLE = "Refusing input past a limit"
METHOD = """`lusoria show FILE`, as a whole process with its address space held to 1 GB, on each
input of `bench/oversized.py`. Each figure is the better of two runs, and counts as met only if the
command exits 2 with a message that names the limit."""

_GIGABYTE = 2**30


def _hold_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_GIGABYTE, _GIGABYTE))


def _refusal(file: Path, limit: str) -> tuple[float, bool]:
    began = time.perf_counter()
    done = subprocess.run(
        (sys.executable, "-m", "lusoria", "show", file),
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONPATH": str(SITE / "py")},
        preexec_fn=_hold_memory,
        check=False,
    )
    return time.perf_counter() - began, done.returncode == 2 and limit in done.stderr


def measure() -> list[Figure]:
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input")
        for what, (make, limit) in PAST.items():
            file.write_text(make(), encoding="utf-8")
            seconds, is_named = min(_refusal(file, limit) for _ in range(2))
            label, met = f"{what.capitalize()}, past {limit}", is_named and seconds < 1
            figures.append(Figure(label, f"{seconds:.2f} s", "under 1 s", met))
    return figures
