"""Planning a turn in bulk. The built-in bots and the page's bulk orders are made of these steps."""

from collections.abc import Callable, Sequence

from lusoria.games.resk import orders, rules
from lusoria.games.resk.combat import needed, uprising
from lusoria.games.resk.grid import connected, disconnected
from lusoria.games.resk.orders import CARD_PRICES, MOVE, Answer, Order
from lusoria.games.resk.state import NEUTRAL, State


class Plan:
    """The orders of the seat that is up, and the board as they leave it.

    The *front* is every tile of ours that is linked to one that is not: its *targets*. Each
    tile keeps `garrison` troops at home.
    """

    def __init__(self, state: State, garrison: int = 1) -> None:
        self.seat = seat = state.seat
        self.size = state.size
        self.pool = state.pool
        self.cash = state.cash[seat]
        self.owners = owners = bytearray(state.owners)
        self.troops = list(state.troops)
        self.links = links = state.links
        self.mine = state.territory(seat)
        self.spare = {tile: state.troops[tile] - state.sent[tile] - garrison for tile in self.mine}
        self.front: dict[int, list[int]] = {}
        for tile in self.mine:
            for other in links[tile]:
                if owners[other] != seat:
                    self.front.setdefault(tile, []).append(other)
        self.won: set[int] = set()
        """The targets that the orders so far will capture."""
        if state.queue:
            after = rules.resolve(state).owners
            self.won = {
                target for _, _, target, _ in state.queue if after[target] != owners[target]
            }
        self.garrison = garrison
        self._cards: list[Order] = []
        self._moves: dict[tuple[int, int], int] = {}
        self._commits: dict[int, int] = {}

    def orders(self) -> list[Order]:
        moves = ((MOVE, source, target, n) for (source, target), n in self._moves.items())
        commits = (orders.commit(*entry) for entry in sorted(self._commits.items()))
        return [*self._cards, *sorted(moves), *commits]

    def answer(self) -> Answer:
        return [orders.as_given(order) for order in self.orders()]

    def send(self, source: int, target: int, amount: int) -> None:
        self.spare[source] -= amount
        self._moves[source, target] = self._moves.get((source, target), 0) + amount

    def commit(self, tile: int, amount: int) -> None:
        """Commit `amount`, or as much of it as the pool still holds."""
        amount = min(amount, self.pool)
        if amount > 0:
            self.pool -= amount
            self._commits[tile] = self._commits.get(tile, 0) + amount

    def share_out(self, tiles: Sequence[int], amount: int) -> None:
        share, extra = divmod(amount, len(tiles))
        for place, tile in enumerate(tiles):
            self.commit(tile, share + (place < extra))

    def can_afford(self, card: str, keeping: int = 0) -> bool:
        return self.cash >= CARD_PRICES[card] + keeping

    def connect(self, one: int, other: int) -> None:
        self._pay(orders.connect(one, other))
        self.links = connected(self.links, one, other)

    def disconnect(self, tile: int) -> None:
        self._pay(orders.disconnect(tile))
        self.front.pop(tile, None)
        for neighbour in self.links[tile]:
            if tile in self.front.get(neighbour, ()):
                self.front[neighbour].remove(tile)
                if not self.front[neighbour]:
                    del self.front[neighbour]
        self.links = disconnected(self.links, tile)

    def insurgency(self, tile: int) -> None:
        """Stir a rival's tile to revolt."""
        self._pay(orders.insurgency(tile))
        taken, rebels, defenders = uprising(self.troops[tile])
        self.troops[tile] = rebels if taken else defenders
        if taken:
            self.owners[tile] = NEUTRAL

    def attackers(self) -> dict[int, list[int]]:
        """Each target not yet won, with the tiles that can attack it."""
        sources: dict[int, list[int]] = {}
        for tile, targets in self.front.items():
            for target in targets:
                if target not in self.won:
                    sources.setdefault(target, []).append(tile)
        return sources

    def capture(self, wanted: Callable[[int], object] = lambda target: True) -> None:
        """Take every wanted target that one attack can, with no more troops than it needs.

        Large stacks go first, since attackers kill two for each one they lose. Next come the
        targets farthest from our largest stack, which can best make up for what others leave.
        """
        spare, troops, size = self.spare, self.troops, self.size
        if not self.front:
            return
        row, column = divmod(max(self.front, key=spare.__getitem__), size)
        sources = self.attackers()

        def urgency(target: int) -> tuple[int, int]:
            return troops[target], abs(target // size - row) + abs(target % size - column)

        for target in sorted(filter(wanted, sources), key=urgency, reverse=True):
            need = needed(troops[target])
            able = [tile for tile in sources[target] if spare[tile] >= need]
            if able:
                self.send(min(able, key=spare.__getitem__), target, need)
                self.won.add(target)

    def press(self) -> None:
        """Send what an attacking tile has left after its attacks, unless it is still exposed."""
        owners, seat, won = self.owners, self.seat, self.won
        for tile, targets in self.front.items():
            if self.spare[tile] > 0 and won.issuperset(targets):
                openings = [
                    sum(
                        owners[beyond] != seat and beyond not in won
                        for beyond in self.links[target]
                    )
                    for target in targets
                ]
                best = [
                    t for t, count in zip(targets, openings, strict=True) if count == max(openings)
                ]
                share, extra = divmod(self.spare[tile], len(best))
                for place, target in enumerate(best):
                    if share or place < extra:
                        self.send(tile, target, share + (place < extra))

    def idle(self, least: int) -> list[int]:
        """The tiles behind the front that have at least `least` troops to spare."""
        front = self.front
        return [tile for tile, spare in self.spare.items() if spare >= least and tile not in front]

    def advance(self, least: int = 1) -> None:
        """March idle stacks one link toward the nearest front. Each leaves a troop behind."""
        keep = 1 - self.garrison
        waiting = set(self.idle(least + keep))
        reached = list(self.front)
        unseen = self.spare.keys() - self.front.keys()
        for tile in reached:
            if not waiting:
                break
            for neighbour in self.links[tile]:
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    reached.append(neighbour)
                    if neighbour in waiting:
                        waiting.remove(neighbour)
                        self.send(neighbour, tile, self.spare[neighbour] - keep)

    def refill(self) -> None:
        """Commit one troop to each tile that the moves would leave empty."""
        entered = {target for _, target in self._moves}
        for source, _ in self._moves:
            if self.spare[source] + self.garrison == 0 and source not in entered:
                entered.add(source)
                self.commit(source, 1)

    def exposed(self) -> list[int]:
        """The tiles that stay on the front once the captures are made; failing those, any."""
        still = [tile for tile, targets in self.front.items() if not self.won.issuperset(targets)]
        return still or list(self.front) or self.mine[:1]

    def threat(self, tile: int) -> int:
        """The largest rival stack that will be linked to `tile`."""
        held = (t for t in self.front.get(tile, ()) if self.owners[t] < NEUTRAL)
        return max((self.troops[t] for t in held if t not in self.won), default=0)

    def _pay(self, card: Order) -> None:
        self.cash -= CARD_PRICES[card[0]]
        self._cards.append(card)
