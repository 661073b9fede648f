"""Taking orders and ending a turn."""

from collections.abc import Sequence
from typing import NamedTuple

from lusoria.core.errors import IllegalMove
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.text import counted
from lusoria.games.resk.combat import REBELS, Fight, fight, uprising
from lusoria.games.resk.grid import connected, corners, disconnected
from lusoria.games.resk.orders import (
    CARD_PRICES,
    COMMIT,
    CONNECT,
    INSURGENCY,
    MOVE,
    Move,
    Order,
    commit,
)
from lusoria.games.resk.state import (
    EMPTY,
    NEUTRAL,
    SEATS,
    Setup,
    State,
    no_troops,
    opening_pool,
    title,
)

TURN_ACTIONS = 5_000

Attack = tuple[int, int, Fight]
"""An order's place in the queue, who held its target, and how the fight went."""


class Resolution(NamedTuple):
    owners: bytes
    troops: tuple[int, ...]
    attacks: list[Attack]


class Refusal(IllegalMove):
    """An order that the rules forbid here: `false` over HTTP."""

    index = 0
    """Which of the move's orders it was. Those before it are legal."""


class Void(Refusal):
    """An order out of turn, off the board or for no troops: `null` over HTTP."""


def start(setup: Setup) -> State:
    return setup.position or setup.empty_board()


def play(state: State, move: Move) -> State:
    """The state after all of `move`'s orders. Raises `IllegalMove`, with the reason.

    An order is a verb, a tile, a target and an amount, as the functions of `orders` make it.

    >>> play(start(Setup()), Move(0, (commit(0, 25),))).troops[0]
    25
    """
    queued = check(state, move)
    return queued if queued.pool else end_turn(queued)


def check(state: State, move: Move) -> State:
    """Like `play`, but it stops short of ending the turn."""
    seat, orders = move
    if seat != state.seat:
        raise Void("The game is over." if state.over else f"It is {title(state.seat)}’s turn.")
    if not orders:
        raise Void("A move needs at least one order.")
    turn = _TurnInProgress(state)
    turn.take(orders)
    return turn.freeze()


def ends_turn(state: State, move: Move) -> bool:
    """Whether `move`, played in `state`, empties the pool."""
    return sum(amount for verb, _, _, amount in move.orders if verb == COMMIT) >= state.pool


def stand_in(state: State) -> Move:
    """The move that ends a silent player's turn: the rest of the pool on their lowest tile."""
    tile = state.owners.index(state.seat) if state.round else state.open_corners[0]
    return Move(state.seat, (commit(tile, state.pool),))


def resolve(state: State) -> Resolution:
    """What the queue as it stands will do."""
    seat, owners, troops = state.seat, bytearray(state.owners), list(state.troops)
    attacks: list[Attack] = []
    drained = []
    for place, (verb, source, target, amount) in enumerate(state.queue):
        if owners[target] == seat:
            troops[target] += amount
        else:
            result = fight(amount, troops[target], state.free_attacks)
            attacks.append((place, owners[target], result))
            if result.taken:
                owners[target], troops[target] = seat, result.attackers
            else:
                troops[target] = result.defenders
                amount -= result.attackers
        if verb == MOVE:
            troops[source] -= amount
            if not troops[source]:
                drained.append(source)
    for tile in drained:
        if not troops[tile]:
            owners[tile] = EMPTY
    return Resolution(bytes(owners), tuple(troops), attacks)


def end_turn(state: State) -> State:
    """Run the queue of a state that `check` left with an empty pool, and pass the turn on."""
    owners, troops, attacks = resolve(state)
    captures = sum([result.taken for _, _, result in attacks])
    tiles = tuple(map(owners.count, SEATS))
    fallen = state.fallen
    if state.round:
        fallen = tuple(
            fell or (state.turn if seat in state.order and not tiles[seat] else 0)
            for seat, fell in enumerate(fallen)
        )
    survivors = [seat for seat in state.order if not fallen[seat]]
    later = [seat for seat in state.order[state.order.index(state.seat) + 1 :] if not fallen[seat]]
    next_round = state.round + (not later)
    over = next_round > state.rounds or state.actions >= RECORD_MOVES
    seat = later[0] if later and not over else survivors[0]
    return state._replace(
        seat=seat,
        round=next_round,
        pool=tiles[seat] if next_round else opening_pool(state.order, seat),
        over=over,
        owners=owners,
        troops=troops,
        cash=_with(state.cash, state.seat, state.cash[state.seat] + captures),
        fallen=fallen,
        queue=(),
        sent=no_troops(len(troops)),
        turn_actions=0,
        history=state.history if later else (*state.history, tiles),
    )


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])


class _TurnInProgress:
    """A turn in the making. A whole move is applied to it, and it is frozen once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.seat
        self.pool = state.pool
        self.cash = state.cash[state.seat]
        self.owners = bytearray(state.owners)
        self.troops = state.troops
        self.links = state.links
        self.cut = state.cut
        self.sent = list(state.sent)
        self.queued: list[Order] = []
        self.taken = 0

    def take(self, orders: Sequence[Order]) -> None:
        state = self.state
        # The last place in the Record is kept for the commit that ends the turn.
        room = min(TURN_ACTIONS - state.turn_actions, RECORD_MOVES - 1 - state.actions)
        is_open, tiles = not state.over, len(state.owners)
        try:
            for self.taken, order in enumerate(orders):
                verb, tile, target, amount = order
                if not (0 <= tile < tiles and 0 <= target < tiles and amount > 0):
                    raise _void(order, tiles)
                if not (is_open and self.pool and self.taken < room):
                    self._check_may_end_turn(order)
                if verb == MOVE:
                    self._move(order)
                elif verb == COMMIT:
                    self._commit(order)
                else:
                    self._card(order)
        except Refusal as refusal:
            refusal.index = self.taken
            raise
        self.taken = len(orders)

    def freeze(self) -> State:
        state = self.state
        return state._replace(
            pool=self.pool,
            owners=bytes(self.owners),
            troops=self.troops,
            links=self.links,
            cut=self.cut,
            cash=_with(state.cash, self.seat, self.cash),
            queue=state.queue + tuple(self.queued),
            sent=tuple(self.sent),
            turn_actions=state.turn_actions + self.taken,
            actions=state.actions + self.taken,
        )

    def _check_may_end_turn(self, order: Order) -> None:
        verb, _, _, amount = order
        if self.state.over:
            raise Refusal("The game is over.")
        if not self.pool:
            raise Refusal("The turn has ended, at the commit that emptied the pool.")
        if verb != COMMIT or amount < self.pool:
            in_turn = self.state.turn_actions + self.taken >= TURN_ACTIONS
            scope, limit = ("turn", TURN_ACTIONS) if in_turn else ("game", RECORD_MOVES)
            raise Refusal(
                f"This {scope} has reached the limit of {limit:,} actions, so only the commit "
                "that empties the pool is left."
            )

    def _commit(self, order: Order) -> None:
        _, tile, _, amount = order
        if amount > self.pool:
            raise Refusal(f"The pool holds {counted(self.pool, 'troop')}, not {amount:,}.")
        if not self.state.round:
            self._check_opening(tile)
        elif self.owners[tile] != self.seat:
            raise self._not_owned(tile)
        self.pool -= amount
        self.queued.append(order)

    def _check_opening(self, tile: int) -> None:
        earlier = self.state.queue or self.queued
        if earlier and tile != earlier[0][1]:
            raise Refusal(f"The whole opening goes on one corner, and tile {earlier[0][1]} is it.")
        if tile not in corners(self.state.size):
            raise Refusal(f"The opening goes on an empty corner, and tile {tile} is no corner.")
        if self.owners[tile] != EMPTY:
            raise Refusal(f"The opening goes on an empty corner, and tile {tile} is taken.")

    def _move(self, order: Order) -> None:
        _, source, target, amount = order
        if self.owners[source] != self.seat:
            raise self._not_owned(source)
        if target not in self.links[source]:
            raise Refusal(f"Tiles {source} and {target} are not linked.")
        spare = self.troops[source] - self.sent[source]
        if amount > spare:
            raise Refusal(
                f"Tile {source} has {counted(spare, 'troop')} free to move, not {amount:,}."
            )
        self.sent[source] += amount
        self.queued.append(order)

    def _card(self, order: Order) -> None:
        card, tile, target, _ = order
        price = CARD_PRICES[card]
        if self.cash < price:
            raise Refusal(
                f"The {card} card costs {price} cash, and {title(self.seat)} has {self.cash}."
            )
        if card == CONNECT:
            self._connect(tile, target)
        elif card == INSURGENCY:
            self._insurgency(tile)
        else:
            self._disconnect(tile)
        self.cash -= price

    def _connect(self, one: int, other: int) -> None:
        for tile in (one, other):
            if self.owners[tile] != self.seat:
                raise self._not_owned(tile)
        if one == other:
            raise Refusal("A tile cannot be connected to itself.")
        if other in self.links[one]:
            raise Refusal(f"Tiles {one} and {other} are already linked.")
        self.links = connected(self.links, one, other)

    def _disconnect(self, tile: int) -> None:
        if not self.links[tile]:
            raise Refusal(f"Tile {tile} has no links left to cut.")
        self.links = disconnected(self.links, tile)
        self.cut |= {tile}

    def _insurgency(self, tile: int) -> None:
        owner, troops = self.owners[tile], self.troops[tile]
        if owner in (NEUTRAL, EMPTY):
            owner, troops = NEUTRAL, troops + REBELS
        else:
            taken, rebels, defenders = uprising(troops)
            if owner == self.seat:
                self._check_own_insurgency(tile, taken)
            owner, troops = (NEUTRAL, rebels) if taken else (owner, defenders)
        self.owners[tile] = owner
        self.troops = _with(self.troops, tile, troops)

    def _check_own_insurgency(self, tile: int, would_fall: bool) -> None:
        if any(source == tile for _, source, _, _ in (*self.state.queue, *self.queued)):
            raise Refusal(f"Tile {tile} has orders queued, so its owner cannot stir it to revolt.")
        if would_fall and self.owners.count(self.seat) == 1:
            raise Refusal(f"An insurgency would take {title(self.seat)}’s own last tile.")

    def _not_owned(self, tile: int) -> Refusal:
        return Refusal(f"{title(self.seat)} does not own tile {tile}.")


def _void(order: Order, tiles: int) -> Void:
    for tile in order[1:3]:
        if not 0 <= tile < tiles:
            return Void(f"There is no tile {tile}: they run from 0 to {tiles - 1}.")
    return Void(f"An order needs at least 1 troop, not {order[3]}.")
