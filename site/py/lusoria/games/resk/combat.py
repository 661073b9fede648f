"""The arithmetic of a fight and of an insurgency."""

from typing import NamedTuple

REBELS = 10
REBELS_KILL = 3 * REBELS // 4


class Fight(NamedTuple):
    """How an attack ends. Surviving attackers hold the tile if it is `taken`, else go home."""

    taken: bool
    attackers: int
    defenders: int


def fight(attackers: int, defenders: int, free_attacks: bool = False) -> Fight:
    """The survivors of one attack. With `free_attacks`, a failed one costs nothing.

    >>> fight(14, 10), fight(13, 10)
    (Fight(taken=True, attackers=9, defenders=0), Fight(taken=False, attackers=8, defenders=1))
    """
    killed = 3 * attackers // 4
    if killed >= defenders:
        return Fight(True, attackers - defenders // 2, 0)
    lost = 0 if free_attacks else min(attackers, defenders // 2)
    return Fight(False, attackers - lost, defenders - killed)


def needed(defenders: int) -> int:
    """The fewest attackers that take a tile.

    >>> needed(0), needed(1), needed(10)
    (1, 2, 14)
    """
    return (4 * defenders + 2) // 3 or 1


def uprising(defenders: int) -> Fight:
    """An insurgency on an owned tile is an attack by ten rebels, who vanish if it fails."""
    if defenders > REBELS_KILL:
        return Fight(False, 0, defenders - REBELS_KILL)
    return fight(REBELS, defenders)
