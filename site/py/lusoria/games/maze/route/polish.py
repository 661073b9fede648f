"""Shortens an order of stops by Lin and Kernighan's chains of reversals.

The order is closed into a ring by one extra stop, the outside, which is tied to the start and
lies each stop's `finish` away from it. Cut one leg of the ring and a path is left. Joining the
path's head to a stop near it, and cutting the leg before that stop, reverses the front of the path
and gives it a new head. A chain goes on while it has cut more than it has joined.
"""

from collections import deque
from collections.abc import Sequence
from itertools import islice, pairwise

from lusoria.games.maze.route.paths import FAR, Graph, way_between

_KNOWN_NEIGHBOURS = 20
_MOST_TILES_SEARCHED = 400
_TRIED_NEIGHBOURS = 6
_BREADTHS = (4, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
"""How many reversals are tried at each depth of a chain."""


def polished(
    graph: Graph, stops: Sequence[int], finish: Sequence[int], order: Sequence[int]
) -> list[int]:
    """`order`, which has each stop's number once and 0 first, made no longer and often shorter."""
    outside = len(stops)
    number = {tile: stop for stop, tile in enumerate(stops)}
    apart = [_nearest_stops(graph, tile, number) for tile in stops]
    neighbours = [list(islice(known.items(), _TRIED_NEIGHBOURS)) for known in apart]
    for one, other in pairwise(order):
        if other not in apart[one]:
            apart[one][other] = len(way_between(graph, stops[one], stops[other]))
    apart.append(dict(enumerate(finish)))
    neighbours.append([])
    for stop, known in enumerate(apart):
        for other, steps in known.items():
            apart[other][stop] = steps
    ring = _Ring([*order, outside], apart, neighbours)
    ring.shorten()
    return ring.from_start()


def _nearest_stops(graph: Graph, origin: int, number: dict[int, int]) -> dict[int, int]:
    depth = {origin: 0}
    queue, found = [origin], {}
    for tile in queue:
        steps = depth[tile] + 1
        for other in graph[tile]:
            if other not in depth:
                depth[other] = steps
                queue.append(other)
                if other in number:
                    found[number[other]] = steps
        if len(found) >= _KNOWN_NEIGHBOURS or len(depth) > _MOST_TILES_SEARCHED:
            break
    return found


class _Ring:
    def __init__(
        self, order: list[int], apart: list[dict[int, int]], neighbours: list[list[tuple[int, int]]]
    ) -> None:
        self._apart = apart
        self._neighbours = neighbours
        self._outside = len(order) - 1
        self._all_places = list(range(len(order)))
        self._place = self._all_places.copy()
        self._set_order(order)
        self._head_place = 0
        self._heading = 1
        self._reversals: list[int] = []
        """The lengths of the fronts reversed so far. They are only made once the chain pays."""
        self._touched: list[int] = []

    def shorten(self) -> None:
        waiting = deque(self._order)
        queued = set(waiting)
        while waiting:
            tail = waiting.popleft()
            queued.remove(tail)
            if self._improve_at(tail, 1) or self._improve_at(tail, -1):
                for stop in self._touched:
                    if stop not in queued:
                        queued.add(stop)
                        waiting.append(stop)

    def from_start(self) -> list[int]:
        place = self._place[self._outside]
        order = self._order[place + 1 :] + self._order[:place]
        return order if order[0] == 0 else order[::-1]

    def _set_order(self, order: list[int]) -> None:
        self._order = order
        places = self._place
        for stop, place in zip(order, self._all_places, strict=True):
            places[stop] = place

    def _is_tie(self, one: int, other: int) -> bool:
        return one + other == self._outside and not (one and other)

    def _improve_at(self, tail: int, heading: int) -> bool:
        order = self._order
        first = (self._place[tail] + heading) % len(order)
        head = order[first]
        if self._is_tie(tail, head):
            return False
        self._head_place, self._heading = first, heading
        self._reversals, self._touched = [], [tail, head]
        if not self._extend(head, self._apart[tail], self._apart[tail][head]):
            return False
        path = order[first:] + order[:first] if heading > 0 else order[first::-1] + order[:first:-1]
        for length in self._reversals:
            path[:length] = path[length - 1 :: -1]
        self._set_order(path)
        return True

    def _extend(self, head: int, to_tail: dict[int, int], gain: int) -> bool:
        """Whether the chain can go on to close the ring for less than `gain`."""
        reversals, touched = self._reversals, self._touched
        options = []
        for stop, joined in self._neighbours[head]:
            if joined >= gain:
                break
            if stop not in touched:
                index, before = self._stop_before(stop)
                if before != head and not self._is_tie(before, stop):
                    options.append((gain - joined + self._apart[before][stop], index, before, stop))
        options.sort(reverse=True)
        for new_gain, index, new_head, stop in options[: _BREADTHS[len(reversals)]]:
            reversals.append(index)
            touched += stop, new_head
            if to_tail.get(new_head, FAR) < new_gain:
                return True
            if len(reversals) < len(_BREADTHS) and self._extend(new_head, to_tail, new_gain):
                return True
            del reversals[-1], touched[-2:]
        return False

    def _stop_before(self, stop: int) -> tuple[int, int]:
        """The index of `stop` in the path as the reversals leave it, and the stop before it."""
        size = len(self._order)
        index = (self._place[stop] - self._head_place) * self._heading % size
        for length in self._reversals:
            if index < length:
                index = length - 1 - index
        earlier = index - 1
        for length in reversed(self._reversals):
            if earlier < length:
                earlier = length - 1 - earlier
        return index, self._order[(self._head_place + earlier * self._heading) % size]
