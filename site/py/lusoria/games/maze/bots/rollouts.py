"""Tries each lead in mazes that this one could be, and takes the one that does best on average."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from lusoria.core.rng import Rng
from lusoria.games.maze.bots.atlas import Atlas
from lusoria.games.maze.bots.sample_mazes import Outline, Sample
from lusoria.games.maze.route.paths import distances
from lusoria.games.maze.seen import Seen

_SAMPLES_IN_A_ROUND = 16
_MOST_ROUNDS = 32
_EFFORT = 400_000
"""For one choice. A sample costs about the maze's tiles times those not yet walked."""
_WEIGHT_OF_THE_HUNCH = 0.3
"""A route through a sample knows what lies ahead, which flatters gambles. The hunch does not."""
_NOT_WORTH_TELLING_APART = 0.1
_STANDARD_ERRORS = 3


class Lead(NamedTuple):
    steps: int
    """How far away it is."""
    hunch: float
    """What going there seems to cost, in steps, by rules of thumb."""


def best_lead(leads: Mapping[int, Lead], atlas: Atlas, seen: Seen, rng: Rng) -> int:
    """With no effort to spare for samples, the hunches decide."""
    running = sorted(leads, key=lambda lead: leads[lead].hunch)
    unwalked = max(1, seen.total_tiles - len(atlas.surveyed))
    rounds = min(_MOST_ROUNDS, _EFFORT // (seen.total_tiles * unwalked * _SAMPLES_IN_A_ROUND))
    if len(running) == 1 or not rounds:
        return running[0]
    outline = Outline(atlas, seen)
    running = _distinct(running, outline)
    costs: dict[int, list[int]] = {lead: [] for lead in running}
    for _ in range(rounds):
        if len(running) == 1:
            break
        starts = [outline.numbers[lead] for lead in running]
        for _ in range(_SAMPLES_IN_A_ROUND):
            for lead, rest in zip(running, steps_left(outline.sample(rng), starts), strict=True):
                costs[lead].append(leads[lead].steps + rest)
        running = _survivors({lead: costs[lead] for lead in running}, leads)
    return running[0]


def _distinct(leads: Sequence[int], outline: Outline) -> list[int]:
    firsts: dict[int, int] = {}
    for lead in leads:
        firsts.setdefault(outline.numbers[lead], lead)
    return list(firsts.values())


def _survivors(costs: Mapping[int, list[int]], leads: Mapping[int, Lead]) -> list[int]:
    """The leader, then those that more samples might yet show to be better."""
    means = {
        lead: sum(steps) / len(steps) + _WEIGHT_OF_THE_HUNCH * leads[lead].hunch
        for lead, steps in costs.items()
    }
    leader, *others = sorted(means, key=means.__getitem__)

    def has_a_chance(lead: int) -> bool:
        gaps = [own - best for own, best in zip(costs[lead], costs[leader], strict=True)]
        count = len(gaps)
        error = sqrt(1 + sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / count) / count
        return means[lead] - means[leader] + _NOT_WORTH_TELLING_APART < _STANDARD_ERRORS * error

    return [leader, *filter(has_a_chance, others)]


def steps_left(sample: Sample, starts: Sequence[int]) -> list[int]:
    """From each start, the length of a quickly found route that banks every reward and leaves."""
    to_exit = distances(sample.graph, dict.fromkeys(sample.exits, 0))
    finish = distances(sample.graph, {tile: to_exit[tile] for tile in sample.collection_points})
    apart = {tile: distances(sample.graph, {tile: 0}) for tile in {*sample.rewarded, *starts}}
    return [_route_length(start, sample.rewarded, apart, finish) for start in starts]


def _route_length(
    start: int, rewarded: Sequence[int], apart: Mapping[int, list[int]], finish: Sequence[int]
) -> int:
    """Stops go in furthest first, each where it adds least; then each may move once."""
    stops = [tile for tile in rewarded if tile != start]
    stops.sort(key=lambda tile: -apart[start][tile] - finish[tile])
    route, legs = [start], [finish[start]]
    for stop in stops * 2:
        if stop in route:
            at = route.index(stop)
            del route[at], legs[at]
            before = route[at - 1]
            legs[at - 1] = apart[before][route[at]] if at < len(route) else finish[before]
        to = [*map(apart[stop].__getitem__, route), finish[stop]]
        added = [there + on - leg for there, on, leg in zip(to, to[1:], legs, strict=False)]
        at = added.index(min(added))
        route.insert(at + 1, stop)
        legs[at : at + 1] = to[at : at + 2]
    return sum(legs)
