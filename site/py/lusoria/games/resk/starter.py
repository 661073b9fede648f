"""A first Resk bot: take what you can, then share the new troops out along the border."""

from lusoria.games.resk.seen import Answer, Seen


def move(seen: Seen) -> Answer:
    if seen.round == 0:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]

    orders: Answer = []
    border = [tile for tile in seen.mine if seen.targets(tile)]

    # Each border tile attacks its weakest neighbour, if it can win and leave one troop at home.
    for tile in border:
        target = min(seen.targets(tile), key=seen.needed)
        spare = seen.troops[tile] - 1
        if spare >= seen.needed(target):
            orders.append(("move", tile, target, spare))

    # Try this: troops far from the border do nothing, and the cash for cards is never spent.
    posts = border or seen.mine
    chosen = seen.random.sample(posts, min(len(posts), seen.pool, 10))
    share, extra = divmod(seen.pool, len(chosen))
    for place, tile in enumerate(chosen):
        orders.append(("commit", tile, share + (place < extra)))
    return orders
