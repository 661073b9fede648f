"""Legal orders, chosen by chance."""

from lusoria.games.resk.orders import CARD_PRICES, INSURGENCY
from lusoria.games.resk.seen import Answer, Seen

_MOST_MOVES = 20
_CARD_CHANCE = 0.1


def move(seen: Seen) -> Answer:
    chance = seen.random
    orders: Answer = []
    if seen.cash >= CARD_PRICES[INSURGENCY] and chance.random() < _CARD_CHANCE:
        tile = chance.below(len(seen.owner))
        if seen.owner[tile] != seen.me:
            orders.append(("insurgency", tile))
    manned = [tile for tile in seen.mine if seen.troops[tile] > 1 and seen.links[tile]]
    for tile in chance.pick(manned, min(len(manned), _MOST_MOVES)):
        amount = 1 + chance.below(seen.troops[tile] - 1)
        orders.append(("move", tile, chance.choice(seen.links[tile]), amount))
    orders.append(("commit", chance.choice(seen.corners or seen.mine), seen.pool))
    return orders
