"""Who sits where in each match. Wherever a batch stops, bots' counts differ by one at most.

A pass is as many tables as the players can make, and each pass turns the seats by one. No table
depends on the batch's length, so a longer batch begins with the games of a shorter one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, permutations
from math import comb, inf

from lusoria.core.rng import seeded

Table = tuple[int, ...]
_SWEEPS = 2


def full_length(players: int, seats: int) -> int:
    """The matches after which every player has had every seat equally often."""
    return comb(players, seats) * seats


def seating(players: int, seats: int, number: int) -> Table:
    """The player in each seat of match `number`.

    >>> [seating(3, 2, number) for number in range(6)]
    [(2, 0), (1, 2), (0, 1), (0, 2), (2, 1), (1, 0)]
    """
    passes, place = divmod(number, comb(players, seats))
    if seats == 1:
        return (place,)
    if seats == players:
        table = tuple(range(players))
    else:
        table = _first_tables(players, seats, 1 << place.bit_length())[place]
    turn = -passes % seats
    return table[turn:] + table[:turn]


@lru_cache(maxsize=32)
def _first_tables(players: int, seats: int, count: int) -> list[Table]:
    tables = _round_robin(players) if seats == 2 else _seated(_mixed_groups(players, seats))
    return list(islice(tables, count))


def _round_robin(players: int) -> Iterator[Table]:
    """Every pair once, by Walecki's zigzag: one player at the hub, and the rest on a circle."""
    hub = players - 1
    is_odd = players % 2
    for start in range(hub // 2 if is_odd else hub):
        zigzag = ((start + (step + 1) // 2 * (1 if step % 2 else -1)) % hub for step in range(hub))
        # An odd number goes round twice, so that the one left over meets the hub.
        line = [hub, *zigzag] * (1 + is_odd)
        for place, pair in enumerate(zip(line[::2], line[1::2], strict=True)):
            yield pair[::-1] if not is_odd and (place or start) % 2 else pair


def _seated(groups: Iterable[Sequence[int]]) -> Iterator[Table]:
    """Each group in the seats that its players have had least."""
    sat: Counter[tuple[int, int]] = Counter()
    for group in groups:
        table = min(permutations(group), key=lambda order: sum(sat[at] for at in enumerate(order)))
        sat.update(enumerate(table))
        yield table


def _mixed_groups(players: int, seats: int) -> Iterator[list[int]]:
    """Round after round of all the players, swapped about until few groups repeat a meeting."""
    met = [[0] * players for _ in range(players)]
    rng = seeded("schedule")
    line: list[int] = []

    def repeats(*places: int) -> float:
        groups = (line[at - at % seats :][:seats] for at in places)
        pairs = (pair for group in groups for pair in combinations(group, 2))
        return sum(inf if one == other else met[one][other] for one, other in pairs)

    while True:
        # Those whom the last round left over keep their places at the head of this one.
        swaps = list(combinations(range(len(line), len(line) + players), 2))
        line += sorted(rng.pick(range(players), players), key=set(line).__contains__)
        for one, other in swaps * _SWEEPS:
            before = repeats(one, other)
            line[one], line[other] = line[other], line[one]
            if repeats(one, other) > before:
                line[one], line[other] = line[other], line[one]
        while len(line) >= seats:
            group, line = line[:seats], line[seats:]
            for one, other in permutations(group, 2):
                met[one][other] += 1
            yield group
