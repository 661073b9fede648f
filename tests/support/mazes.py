"""Awkward mazes, and slow but plainly right answers about them."""

from lusoria import catalog
from lusoria.core.match import Match
from lusoria.games.maze import rules
from lusoria.games.maze.arena import ARENA
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import fresh
from lusoria.games.maze.model import DOWN, NOWHERE, RIGHT, Tile, graph_maze, opposite


def tangle(rng, size, door_count, reward_share):
    """A clearable maze that need not lie flat: with twin doors, self-loops and sealed tiles."""
    while True:
        banks, exits = (rng.pick(range(size), min(size, 1 + rng.below(2))) for _ in range(2))
        rewards = [1 + rng.below(9) if rng.random() < reward_share else 0 for _ in range(size)]
        tiles = [Tile(rewards[n], n == 0, n in banks, n in exits) for n in range(size)]
        doors, taken = [], set()
        for _ in range(door_count * 20):
            growing = len(doors) + 1 < size
            far = len(doors) + 1 if growing else rng.below(size)
            near = rng.below(far if growing else size)
            way = rng.below(4)
            sides = {(near, way), (far, opposite(way))}
            if len(doors) < door_count and not sides & taken:
                taken |= sides
                doors.append((near, way, far))
        maze = graph_maze(tiles, doors)
        if not maze.obstacle():
            return maze


def corridor(size):
    tiles = [Tile(1, n == size // 2, n == 0, n == size - 1) for n in range(size)]
    return graph_maze(tiles, [(n, RIGHT, n + 1) for n in range(size - 1)])


def torus(width, height):
    size = width * height
    tiles = [Tile(1, n == 0, n == 1, n == 2) for n in range(size)]
    across = [(n, RIGHT, n - n % width + (n + 1) % width) for n in range(size)]
    return graph_maze(tiles, across + [(n, DOWN, (n + width) % size) for n in range(size)])


def fewest_steps(maze):
    """Breadth-first search over (tile, rewards left, whether all is banked)."""

    def arrive(tile, left, banked):
        left -= {tile}
        return tile, left, banked or (not left and tile in maze.collection_points)

    rewarded = frozenset(tile for tile in maze.reachable() if maze.rewards[tile])
    ring = {arrive(maze.start, rewarded, not rewarded)}
    known, steps = set(ring), 0
    while not any(banked and tile in maze.exits for tile, _, banked in ring):
        ring = {
            arrive(other, left, banked)
            for tile, left, banked in ring
            for other in maze.doors[tile]
            if other != NOWHERE
        } - known
        known |= ring
        steps += 1
    return steps


def walked(maze, moves):
    walk = rules.enter(maze)
    for move in moves:
        walk = rules.play(walk, move)
    return walk


def explored(maze, bot, seed=0):
    match = Match(ARENA, rules.Setup(maze), seed)
    match.play_out([ARENA.bots[bot]()])
    return match


TREASURE = catalog.link(fresh(EXAMPLE))
"""The link of the contest's example maze."""
