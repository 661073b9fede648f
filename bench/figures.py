"""What a benchmark reports. Each topic module has `TITLE`, `METHOD` and `measure()`.

Where figures swing, its `RUNS` says how often to call that, and `measure_once()` may add rows
that need no repeating.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    beside: str = ""
    """The peer or baseline, measured in the same run where it can be."""
    value: float = 0.0
    """`measured` as a number, by which the runs of a row are put in order."""


def middle(runs: Sequence[Figure]) -> Figure:
    return sorted(runs, key=lambda run: run.value)[len(runs) // 2]


def misses(runs: Sequence[Figure]) -> int:
    return sum(run.met is False for run in runs)


def verdict(runs: Sequence[Figure]) -> str:
    """A target is met only if every run meets it."""
    if all(run.met is None for run in runs):
        return ""
    word, count = ("**missed**", misses(runs)) if misses(runs) else ("met", len(runs))
    return f"{word} in {count} of {len(runs)} runs" if len(runs) > 1 else word


def percentile(samples: Sequence[float], percent: float) -> float:
    ordered = sorted(samples)
    return ordered[min(len(ordered) - 1, int(len(ordered) * percent / 100))]
