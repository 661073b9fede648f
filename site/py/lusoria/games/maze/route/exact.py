"""The best order for a few dozen stops, by branch and bound.

The rest of a route is a path through the stops that are left, so it is no shorter than their
minimum spanning tree. Held and Karp sharpen that: put a toll on each stop, paid at both ends of
every leg. A path pays each toll just twice, so the best path stays the best, while the tree is
driven to look like a path as the tolls rise on its forks and fall on its tips.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from lusoria.games.maze.route.paths import FAR

_UNIT = 4096
"""Tolls are whole numbers of this fraction of a step, so that no bound is lost to rounding."""
_FIRST_ROUNDS = 200
_LATER_ROUNDS = 12


class Ordering(NamedTuple):
    order: list[int] | None
    """The stops in an order that beats the given length, if one was found."""
    lower_bound: int


class _OutOfEffort(Exception):
    pass


def best_order(
    apart: Sequence[Sequence[int]], finish: Sequence[int], to_beat: int, effort: float
) -> Ordering:
    """Order the stops from stop 0, for the least sum of legs plus the last one's `finish`.

    No stop's `finish` may exceed the way to another plus that one's. `effort` caps the pairs of
    stops that are looked at; within it, `lower_bound` is the length of the best order.
    """
    search = _Search(apart, finish, effort)
    others, tolls = list(range(1, len(apart))), [0] * len(apart)
    length = search.bound(0, others, tolls, to_beat - 1, _FIRST_ROUNDS) if others else finish[0]
    stride = 2 if _has_one_parity(apart, finish) else 1
    length += (to_beat - length) % stride
    with suppress(_OutOfEffort):
        while length < to_beat:
            rest = search.complete(0, others, tolls, length)
            if rest is not None:
                return Ordering([0, *rest], length)
            length += stride
    return Ordering(None, length)


def _has_one_parity(apart: Sequence[Sequence[int]], finish: Sequence[int]) -> bool:
    """Whether all orders have odd lengths, or all even, as on a chessboard with one exit."""
    colours = apart[0]
    return all(
        (colour + finish[stop] - finish[0]) % 2 == 0
        and not any(
            (colour + steps + other) % 2 for steps, other in zip(apart[stop], colours, strict=True)
        )
        for stop, colour in enumerate(colours)
    )


class _Search:
    def __init__(self, apart: Sequence[Sequence[int]], finish: Sequence[int], effort: float):
        self._apart = apart
        self._finish = finish
        self._fine_apart = [[steps * _UNIT for steps in row] for row in apart]
        self._effort = effort
        self._proven: dict[tuple[int, int], int] = {}
        self._between = cache(partial(_stops_between, apart))

    def complete(self, at: int, left: list[int], tolls: list[int], most: int) -> list[int] | None:
        """An order of `left` that finishes from `at` within `most` steps, or None if none does."""
        if not left:
            return [] if self._finish[at] <= most else None
        if self._effort < 0:
            raise _OutOfEffort
        left_bits = sum(1 << stop for stop in left)
        if self._proven.get((at, left_bits), -FAR) > most:
            return None
        tolls = tolls.copy()
        floor = self.bound(at, left, tolls, most, _LATER_ROUNDS)
        if floor <= most:
            fine = self._fine_apart[at]
            # It never hurts to call at a stop on the way, so no leg need pass one.
            choices = [stop for stop in left if not self._between(at, stop) & left_bits]
            for stop in sorted(choices, key=lambda stop: fine[stop] + tolls[stop]):
                others = [other for other in left if other != stop]
                rest = self.complete(stop, others, tolls, most - self._apart[at][stop])
                if rest is not None:
                    return [stop, *rest]
        self._proven[at, left_bits] = max(floor, most + 1)
        return None

    def bound(self, at: int, left: list[int], tolls: list[int], most: int, rounds: int) -> int:
        """The fewest steps that can finish from `at`. Tunes `tolls` to push that past `most`."""
        best, best_tolls = -FAR * _UNIT, tolls.copy()
        boldness, idle = 1.5, 0
        for _ in range(rounds):
            length, excess = self._tolled_tree(at, left, tolls)
            if length > best:
                best, best_tolls, idle = length, tolls.copy(), 0
            elif (idle := idle + 1) > rounds // 25 + 1:
                boldness, idle = boldness * 0.6, 0
            spread = sum(legs * legs for legs in excess)
            if best > most * _UNIT or not spread or self._effort < 0:
                break
            stride = int(boldness * ((most + 1) * _UNIT - length) / spread) + 1
            for stop in left:
                tolls[stop] += stride * excess[stop]
        tolls[:] = best_tolls
        return -(-best // _UNIT)

    def _tolled_tree(self, at: int, left: list[int], tolls: list[int]) -> tuple[int, list[int]]:
        """The bound under `tolls`, and by how many legs each stop exceeds a path's two."""
        self._effort -= len(left) ** 2 // 2
        apart, finish = self._fine_apart, self._finish
        excess = [0] * len(tolls)
        entry, first = min([(apart[at][stop] + tolls[stop], stop) for stop in left])
        leaving, last = min([(finish[stop] * _UNIT + tolls[stop], stop) for stop in left])
        length = entry + leaving
        for stop in left:
            length -= 2 * tolls[stop]
            excess[stop] = -2
        excess[first] += 1
        excess[last] += 1
        outside = left.copy()
        newest = outside.pop()
        cheapest, partner = [FAR * _UNIT] * len(tolls), [newest] * len(tolls)
        while outside:
            row, toll = apart[newest], tolls[newest]
            least, nearest = FAR * _UNIT, newest
            for stop in outside:
                cost = row[stop] + toll + tolls[stop]
                if cost < cheapest[stop]:
                    cheapest[stop], partner[stop] = cost, newest
                else:
                    cost = cheapest[stop]
                if cost < least:
                    least, nearest = cost, stop
            length += least
            excess[nearest] += 1
            excess[partner[nearest]] += 1
            outside.remove(nearest)
            newest = nearest
        return length, excess


def _stops_between(apart: Sequence[Sequence[int]], first: int, last: int) -> int:
    """A bit for each other stop that lies on a shortest way from `first` to `last`."""
    whole = apart[first][last]
    legs = enumerate(zip(apart[first], apart[last], strict=True))
    return sum(1 << stop for stop, (there, on) in legs if there and on and there + on == whole)
