"""What a Resk bot is shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import itemgetter, sub

from lusoria.core.rng import Rng
from lusoria.games.resk import combat, grid
from lusoria.games.resk.orders import Answer as Answer
from lusoria.games.resk.state import COLOURS, State

_OWNER_NAMES = (*COLOURS, "NEUTRAL", None)


@dataclass(frozen=True)
class Seen:
    """The board at the start of your turn. A tile is a number: size * row + column.

    Return the whole turn as a list of orders, which run in that order:

        ("commit", tile, amount)        add troops from the pool to a tile of yours
        ("move", from, to, amount)      march or attack along one link
        ("connect", tile, tile)         1 cash: link two of your tiles, however far apart
        ("insurgency", tile)            4 cash: ten neutral rebels attack any tile
        ("disconnect", tile)            4 cash: cut all the links of any tile

    Cards act at once. Commits and moves act when the turn ends, so troops that arrive on a tile
    cannot leave it in the same turn. Whatever you leave in the pool goes to your lowest tile.
    """

    me: str
    """Your colour: "RED", "BLUE", "GREEN" or "YELLOW"."""
    round: int
    """0 for the opening, then 1 to `rounds`."""
    rounds: int
    """Whoever has the most tiles after this round wins: 256, unless the game was given fewer."""
    size: int
    """The tiles along each side of the map: 25, unless the game was given another size."""
    pool: int
    """The new troops to commit: 25 in the opening (35 for the second of two), then one a tile."""
    cash: int
    """What you can spend on cards. Each tile you capture earns 1."""
    corners: tuple[int, ...]
    """In the opening, the corners you may take. Put the whole pool on one. Empty afterwards."""
    mine: tuple[int, ...]
    """Your tiles, ascending."""
    owner: tuple[str | None, ...]
    """`owner[tile]` is a colour, "NEUTRAL", or None where the tile is empty."""
    troops: tuple[int, ...]
    """`troops[tile]` is how many stand there. A tile left with none becomes empty."""
    links: tuple[tuple[int, ...], ...]
    """`links[tile]` are the tiles one move away."""
    rivals: Mapping[str, int]
    """The other colours still in the game, in the order they play after you, with their cash."""
    free_attacks: bool
    """Whether a failed attack costs the attacker nothing. Normally it costs troops."""
    state: State
    """The engine's own state, to look ahead with `rules.play(state, Move(state.seat, orders))`.
    `rules` and `orders`, which has `Move` and makes each order, are in `lusoria.games.resk`."""
    random: Rng
    """A seeded `random.Random`. Use it, and one seed always gives one game."""

    def territory(self, owner: str | None) -> list[int]:
        """The tiles of a colour, of "NEUTRAL", or of None for the empty ones."""
        return [tile for tile, holder in enumerate(self.owner) if holder == owner]

    def targets(self, tile: int) -> list[int]:
        """The tiles linked to `tile` that are not yours."""
        owner, me = self.owner, self.me
        return [other for other in self.links[tile] if owner[other] != me]

    def needed(self, tile: int) -> int:
        """The fewest troops that take `tile` in one attack: 1 if it is empty."""
        return combat.needed(self.troops[tile])

    def fight(self, attackers: int, tile: int) -> combat.Fight:
        """How an attack on `tile` would end: `taken`, and the `attackers` and `defenders` left."""
        return combat.fight(attackers, self.troops[tile], self.free_attacks)

    def distances(self, tiles: Iterable[int]) -> list[int]:
        """For every tile, the moves to the nearest of `tiles`: 625 where there is no way."""
        return grid.distances(self.links, tiles)


def see(state: State, rng: Rng) -> Seen:
    """What the seat that is up sees. Resk has no secrets."""
    survivors = state.survivors
    place = survivors.index(state.seat)
    rivals = survivors[place + 1 :] + survivors[:place]
    return Seen(
        me=COLOURS[state.seat],
        round=state.round,
        rounds=state.rounds,
        size=state.size,
        pool=state.pool,
        cash=state.cash[state.seat],
        corners=state.open_corners,
        mine=tuple(state.territory(state.seat)),
        owner=itemgetter(*state.owners)(_OWNER_NAMES),
        troops=tuple(map(sub, state.troops, state.sent)) if state.queue else state.troops,
        links=state.links,
        rivals={COLOURS[seat]: state.cash[seat] for seat in rivals},
        free_attacks=state.free_attacks,
        state=state,
        random=rng,
    )
