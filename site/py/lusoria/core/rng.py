"""Random numbers that are the same natively, in the browser and in later Pythons."""

import random
from collections.abc import MutableSequence, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")


class Rng(random.Random):
    """A `random.Random` whose choices rest on `random()` alone, the one stream Python fixes.

    Sets iterate in another order in the browser, so sort one before choosing from it.

    >>> seeded(7, "deal").below(100) == seeded(7, "deal").below(100)
    True
    """

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1."""
        return int(self.random() * bound)

    # The inherited choice, randrange and sample draw through this hook.
    _randbelow = below

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self.below(last + 1)
            x[last], x[other] = x[other], x[last]

    def pick(self, items: Sequence[Item], count: int) -> list[Item]:
        """`count` different items, in random order."""
        pool, draw = list(items), self.random
        size = len(pool)
        for place in range(count):
            other = place + int(draw() * (size - place))
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]


def seeded(*labels: int | str) -> Rng:
    """The stream named by `labels`. They are hashed, so one stream tells nothing of another."""
    return Rng("/".join(map(str, labels)))
