"""Cuts a maze down to its core: the loops, the start, and the passages that join them.

All else is branches. A branch with a reward in it is walked out and back, but for the way to the
very last reward, so branches need no search. A loop-free maze has only its start for a core.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from lusoria.games.maze.route.paths import Graph


class PrunedMaze:
    """`stops` are the core's tiles that a route must pass, the start first.

    A route that passes them all in `n` steps, and ends at `stop`, grows into a whole route of
    `n + branch_steps + finish[stop]` steps.
    """

    def __init__(
        self, graph: Graph, start: int, rewarded: Iterable[int], to_finish: Sequence[int]
    ) -> None:
        """`to_finish` is each tile's steps to a collection point and on to an exit."""
        self.graph = list(graph)
        self.finish = list(to_finish)
        self.branch_steps = 0
        self._branches: dict[int, list[int]] = {}
        self._last_branch: dict[int, int] = {}
        needed = set(rewarded)
        tips = [tile for tile, others in enumerate(graph) if len(others) == 1 and tile != start]
        for tip in tips:
            (stem,) = self.graph[tip]
            self.graph[tip] = ()
            self.graph[stem] = tuple(other for other in self.graph[stem] if other != tip)
            if len(self.graph[stem]) == 1 and stem != start:
                tips.append(stem)
            if tip in needed:
                needed.remove(tip)
                needed.add(stem)
                self._hang(tip, stem)
        self.stops = [start, *sorted(needed - {start})]

    def _hang(self, tip: int, stem: int) -> None:
        self._branches.setdefault(stem, []).append(tip)
        self.branch_steps += 2
        # Ending in this branch saves the step back to the stem.
        if self.finish[tip] - 1 < self.finish[stem]:
            self.finish[stem] = self.finish[tip] - 1
            self._last_branch[stem] = tip

    def with_branches(self, walk: Sequence[int]) -> list[int]:
        """`walk` through the core, with a trip into each branch, ending in the best one."""
        descent = [walk[-1]]
        while descent[-1] in self._last_branch:
            descent.append(self._last_branch[descent[-1]])
        unwalked = dict(self._branches)
        for stem, tip in pairwise(descent):
            unwalked[stem] = [other for other in unwalked[stem] if other != tip]
        return [step for tile in (*walk, *descent[1:]) for step in _round_trip(tile, unwalked)]


def _round_trip(root: int, unwalked: dict[int, list[int]]) -> Iterator[int]:
    yield root
    trail = [(root, iter(unwalked.pop(root, ())))]
    while trail:
        tip = next(trail[-1][1], None)
        if tip is None:
            trail.pop()
        else:
            trail.append((tip, iter(unwalked.pop(tip, ()))))
        if trail:
            yield trail[-1][0]
