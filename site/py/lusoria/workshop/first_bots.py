"""What the editor holds at first. Each plays a whole game, and names a change for the better."""

FIRST_BOTS = {
    "mines": """\
def move(seen):
    for cell, number in seen.numbers.items():
        covered = seen.neighbours(cell, "#")
        flags = seen.neighbours(cell, "F")
        if covered and number == len(flags):
            return covered[0]
        # Try: if covered and number == len(flags + covered),
        # they are all mines, so return ("flag", *covered[0]).
    return seen.start or seen.random.choice(seen.covered)
""",
    "rota": """\
def move(seen):
    # Try: take a win when there is one.
    # for mine in seen.moves:
    #     if seen.wins(mine):
    #         return mine
    return seen.random.choice(seen.moves)
""",
    "maze": """\
def move(seen):
    if seen.hand and seen.on_collection_point:
        return "collect"
    if seen.on_exit and not seen.hand:
        return "exit"
    # Try: leave only when seen.reward_left == 0, too.
    return min(seen.doors, key=lambda door: door.visits).direction
""",
    "resk": """\
def move(seen):
    if seen.corners:
        return [("commit", seen.corners[0], seen.pool)]
    border = [tile for tile in seen.mine if seen.targets(tile)]
    orders = [("commit", (border or seen.mine)[0], seen.pool)]
    for tile in border[:1]:  # Try: attack from all of the border.
        if spare := seen.troops[tile] - 1:
            orders.append(("move", tile, seen.targets(tile)[0], spare))
    return orders
""",
}
