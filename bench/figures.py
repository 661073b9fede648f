"""What a benchmark reports. Each topic module has `TITLE`, `METHOD` and `measure()`."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    beside: str = ""
    """The peer or baseline, measured in the same run where it can be."""


def percentile(samples: Sequence[float], percent: float) -> float:
    ordered = sorted(samples)
    return ordered[min(len(ordered) - 1, int(len(ordered) * percent / 100))]
