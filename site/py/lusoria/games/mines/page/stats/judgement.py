"""All that the coach keeps of one game. docs/reference/storage.md gives its text."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

_HEAD = re.compile(r"(won|forced|avoidable|slip):([\w-]*) (\d{1,11})")
_KIND = re.compile(r" ([\w-]+):(\d{1,6}),(\d{1,11}),(-?\d{1,11}),(\d{1,3}),(\d{1,6}),(\d{1,6})")
EVEN = 50


class Kind(NamedTuple):
    """One kind of reasoning in one game. A move's peers are the one-number moves like it."""

    moves: int = 0
    pause: int = 0
    """The median, in milliseconds."""
    extra: int = 0
    """The median by which a pause was longer than those of its peers."""
    rank: int = EVEN
    """The percentage of the peers that were quicker."""
    wrong: int = 0
    missed: int = 0
    """Guesses made while this was the simplest way to a safe cell."""

    @property
    def cases(self) -> int:
        return self.moves + self.missed

    @property
    def errors(self) -> int:
        return self.wrong + self.missed


class Judgement(NamedTuple):
    ending: str
    """"won", or how the game was lost: "forced", "avoidable" or "slip"."""
    lost_at: str
    """The reasoning that would have saved it."""
    wasted: int
    """Clicks that changed nothing, or that set or lifted a flag which did not stay."""
    kinds: Mapping[str, Kind]
    """Empty if the moves have no times."""

    @property
    def text(self) -> str:
        kinds = (f" {name}:{','.join(map(str, kind))}" for name, kind in self.kinds.items())
        return f"{self.ending}:{self.lost_at} {self.wasted}{''.join(kinds)}"


@lru_cache(maxsize=256)
def parse(text: str) -> Judgement | None:
    """
    >>> parse("slip:one 2 1-1:3,900,400,80,0,1").kinds["1-1"].cases
    4
    """
    if (head := _HEAD.match(text)) is None:
        return None
    kinds = {name: Kind(*map(int, figures)) for name, *figures in _KIND.findall(text)}
    return Judgement(head[1], head[2], int(head[3]), kinds)
