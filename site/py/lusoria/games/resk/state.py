"""A game's setup, its frozen state, and what can be read off a state."""

from collections.abc import Container
from functools import cache
from math import isqrt
from typing import NamedTuple

from lusoria.core.rng import seeded
from lusoria.games.resk.grid import FULL_SIZE, TILES, Links, corners, grid_links
from lusoria.games.resk.orders import Order

COLOURS = ("RED", "BLUE", "GREEN", "YELLOW")
"""The seats, by number."""
SEATS = range(len(COLOURS))
NEUTRAL, EMPTY = 4, 5
OPENING_POOL = 25
SECOND_OF_TWO_POOL = 35
"""Makes up for moving second, which otherwise loses four games in five between equals."""
LAST_ROUND = 256
"""The rounds of the contest's game, which is the longest."""
QUICK_SIZE = 9
"""The usual map wherever a person plays. docs/reference/resk.md says how it was chosen."""
PERSON = "person"
"""The name of a seat that no bot takes."""
NAME_LENGTH = 40
SEEDS = 1_000_000
"""How many seeds a new game draws from: few enough to read out."""
LARGEST_SEED = 10**18 - 1


@cache
def no_troops(tiles: int) -> tuple[int, ...]:
    return (0,) * tiles


class State(NamedTuple):
    """`seat` is up. Once the game is `over`, it is the first survivor."""

    order: tuple[int, ...]
    """Every seat in the game, eliminated or not, in turn order."""
    free_attacks: bool
    seat: int
    round: int = 0
    pool: int = OPENING_POOL
    over: bool = False
    owners: bytes = bytes([EMPTY]) * TILES
    """For each tile a seat, `NEUTRAL` or `EMPTY`."""
    troops: tuple[int, ...] = no_troops(TILES)
    links: Links = grid_links(FULL_SIZE)
    cut: frozenset[int] = frozenset()
    """The tiles that have lost their grid links."""
    cash: tuple[int, ...] = (0, 0, 0, 0)
    fallen: tuple[int, ...] = (0, 0, 0, 0)
    """For each seat, the `turn` in which it was eliminated, or 0."""
    queue: tuple[Order, ...] = ()
    sent: tuple[int, ...] = no_troops(TILES)
    """For each tile, the troops that the queue moves out of it."""
    turn_actions: int = 0
    actions: int = 0
    history: tuple[tuple[int, ...], ...] = ()
    """Each seat's tiles after each of the latest rounds."""
    rounds: int = LAST_ROUND
    """The game ends after this round."""

    @property
    def size(self) -> int:
        """The tiles along each side of the map."""
        return isqrt(len(self.owners))

    @property
    def turn(self) -> int:
        """A number that rises from each turn to the next."""
        return self.round * len(SEATS) + self.order.index(self.seat)

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if not self.fallen[seat])

    @property
    def is_decided(self) -> bool:
        """Whether the game is over, or has a lone survivor who can no longer lose."""
        return self.over or len(self.survivors) == 1 < len(self.order)

    @property
    def tile_counts(self) -> tuple[int, ...]:
        return tuple(map(self.owners.count, SEATS))

    @property
    def open_corners(self) -> tuple[int, ...]:
        """Where the opening may be committed: the corner already chosen, else any empty one."""
        if self.round:
            return ()
        if self.queue:
            return (self.queue[0][1],)
        return tuple(corner for corner in corners(self.size) if self.owners[corner] == EMPTY)

    def territory(self, owner: int) -> list[int]:
        """The tiles of a seat, of `NEUTRAL` or of `EMPTY`, ascending."""
        return [tile for tile, holder in enumerate(self.owners) if holder == owner]

    def spare(self, tile: int) -> int:
        """The troops on `tile` that have no orders yet."""
        return self.troops[tile] - self.sent[tile]


class Setup(NamedTuple):
    """`Setup((seat,))` is that seat's one-player test world."""

    order: tuple[int, ...] = tuple(SEATS)
    free_attacks: bool = False
    """The original server's rule, under which a failed attack costs the attacker nothing."""
    names: tuple[str, ...] = ("", "", "", "")
    """Who took each seat at the start. No rule reads it."""
    seed: int = 0
    """What the bots draw on. No rule reads it."""
    position: State | None = None
    """Where play starts, if not on the empty board."""
    size: int = FULL_SIZE
    rounds: int = LAST_ROUND

    @classmethod
    def at(cls, state: State) -> "Setup":
        """A game that starts from `state`."""
        return cls(
            state.order, state.free_attacks, position=state, size=state.size, rounds=state.rounds
        )

    @property
    def is_full_game(self) -> bool:
        """Whether it has the contest's map and rounds."""
        return (self.size, self.rounds) == (FULL_SIZE, LAST_ROUND)

    def empty_board(self) -> State:
        tiles = self.size * self.size
        return State(
            self.order,
            self.free_attacks,
            self.order[0],
            owners=bytes([EMPTY]) * tiles,
            troops=no_troops(tiles),
            links=grid_links(self.size),
            sent=no_troops(tiles),
            rounds=self.rounds,
        )


def opening_pool(order: tuple[int, ...], seat: int) -> int:
    return SECOND_OF_TWO_POOL if order[1:] == (seat,) else OPENING_POOL


def shuffled_order(seed: int, playing: Container[int] = SEATS) -> tuple[int, ...]:
    drawn = seeded(seed, "order").pick(SEATS, len(SEATS))
    return tuple(seat for seat in drawn if seat in playing)


def title(seat: int) -> str:
    return COLOURS[seat].title()


class Placing(NamedTuple):
    seat: int
    place: int
    tiles: int
    troops: int
    cash: int
    fell_in_round: int | None


def standings(state: State) -> list[Placing]:
    """Best first: by tiles, then the later-eliminated. Equals share a place."""
    tiles = state.tile_counts
    troops = [0] * (EMPTY + 1)
    for owner, count in zip(state.owners, state.troops, strict=True):
        troops[owner] += count
    merit = {
        seat: (not state.fallen[seat], tiles[seat], state.fallen[seat]) for seat in state.order
    }
    rows = (
        Placing(
            seat,
            1 + sum(other > merit[seat] for other in merit.values()),
            tiles[seat],
            troops[seat],
            state.cash[seat],
            state.fallen[seat] // len(SEATS) if state.fallen[seat] else None,
        )
        for seat in state.order
    )
    return sorted(rows, key=lambda row: row.place)
