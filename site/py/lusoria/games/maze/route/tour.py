"""A good order for any number of stops, in time that grows in step with their number.

A tour is kept as how often it uses each link: never, once or twice. Such counts can be walked if
the used links are connected and only the two ends touch an odd number of them. Switching every
link round a cycle between odd and even keeps that so, as long as the links of one spanning tree
are never dropped. Each round picks a new tree and switches the cycles that shorten the tour.
"""

from collections.abc import Sequence
from heapq import heappop, heappush

from lusoria.core.rng import seeded
from lusoria.games.maze.disjoint_sets import DisjointSets
from lusoria.games.maze.route.stops import Link

_ROUNDS = 6
_MANY_STOPS = 1500
"""Later rounds gain little, and past this many stops they are not worth the wait."""
_MOST_FORKS_SEARCHED = 40


def good_order(links: Sequence[Link], finish: Sequence[int]) -> list[int]:
    """The stops from stop 0, for a small sum of legs plus the last one's `finish`."""
    tour = _Tour(links, finish)
    for _ in range(_ROUNDS if len(finish) <= _MANY_STOPS else _ROUNDS // 2):
        tour.pick_tree()
        tour.move_end()
        for stop in range(len(finish)):
            tour.switch_cycle(stop)
    tour.pick_tree()
    between = [stop for stop in tour.walk() if stop != tour.end]
    return list(dict.fromkeys((0, *between, tour.end)))


class _Tour:
    def __init__(self, links: Sequence[Link], finish: Sequence[int]) -> None:
        self._links = links
        self._finish = finish
        self._rng = seeded("tour")
        self._around: list[list[tuple[int, int]]] = [[] for _ in finish]
        for link, (_, low, high) in enumerate(links):
            self._around[low].append((high, link))
            self._around[high].append((low, link))
        self.end = 0
        self._uses = [0] * len(links)
        self._in_tree = [False] * len(links)
        self._change = [0] * len(links)
        """What switching each link would add to the tour's length."""
        self._double_a_tree()

    def _double_a_tree(self) -> None:
        """Begin with a minimum spanning tree, out and back. Ties go to make long, tidy arms."""
        reached = [False] * len(self._around)
        open_sides = [len(around) for around in self._around]
        heap = [(0, 0, 0, 0, -1)]
        age = 0
        while heap:
            *_, stop, link = heappop(heap)
            if reached[stop]:
                continue
            reached[stop] = True
            if link >= 0:
                self._uses[link] = 2
            age -= 1
            for other, link in self._around[stop]:
                open_sides[other] -= 1
                if not reached[other]:
                    heappush(heap, (self._links[link].length, age, open_sides[other], other, link))

    def pick_tree(self) -> None:
        """Span the stops with links used once where possible, and drop needless double ones."""
        links, uses, draw = self._links, self._uses, self._rng.random
        groups = DisjointSets(len(self._around))
        ranked = sorted(
            (uses[link] != 1, length + draw(), link) for link, (length, _, _) in enumerate(links)
        )
        for _, _, link in ranked:
            length, low, high = links[link]
            self._in_tree[link] = in_tree = groups.join(low, high)
            if uses[link] == 1:
                self._change[link] = length if in_tree else -length
            else:
                uses[link] = 2 if in_tree else 0
                self._change[link] = -length if in_tree else length

    def move_end(self) -> None:
        """Switch the path from the end to a better one, if there is one."""
        came_by: dict[int, tuple[int, int]] = {}
        heap = [(0, self.end, self.end, -1)]
        least, best = self._finish[self.end], self.end
        while heap:
            change, stop, previous, link = heappop(heap)
            if stop in came_by:
                continue
            came_by[stop] = previous, link
            if change + self._finish[stop] < least:
                least, best = change + self._finish[stop], stop
            for other, link in self._around[stop]:
                if other not in came_by:
                    heappush(heap, (change + self._change[link], other, stop, link))
        self._switch_back(came_by, best)
        self.end = best

    def switch_cycle(self, root: int) -> None:
        """Switch a cycle through `root` that shortens the tour, if one is found nearby.

        Such a cycle has a starting point from which it gains all the way, so only paths that
        have gained so far are followed.
        """
        around, changes = self._around, self._change
        heap = [
            (changes[link], stop, root, link) for stop, link in around[root] if changes[link] < 0
        ]
        if not heap or len(heap) == len(around[root]) == 2:
            return
        heap.sort()
        came_by = {root: (root, -1)}
        forks = 0
        while heap and forks < _MOST_FORKS_SEARCHED:
            change, stop, previous, way_in = heappop(heap)
            if stop in came_by:
                continue
            came_by[stop] = previous, way_in
            forks += len(around[stop]) > 2
            for other, link in around[stop]:
                total = change + changes[link]
                if total > 0:
                    continue
                if other not in came_by:
                    heappush(heap, (total, other, stop, link))
                elif other == root and link != way_in and total < 0:
                    self._switch(link)
                    self._switch_back(came_by, stop)
                    return

    def walk(self) -> list[int]:
        """The stops in the order in which the tour passes them (Hierholzer)."""
        unused = self._uses.copy()
        trail, walked = [0], []
        while trail:
            for other, link in self._around[trail[-1]]:
                if unused[link]:
                    unused[link] -= 1
                    trail.append(other)
                    break
            else:
                walked.append(trail.pop())
        return walked[::-1]

    def _switch_back(self, came_by: dict[int, tuple[int, int]], stop: int) -> None:
        while came_by[stop][0] != stop:
            stop, link = came_by[stop]
            self._switch(link)

    def _switch(self, link: int) -> None:
        self._uses[link] = 2 * self._in_tree[link] if self._uses[link] == 1 else 1
        self._change[link] = -self._change[link]
