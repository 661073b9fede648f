from dataclasses import replace

from lusoria.core.rng import seeded
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.model import LETTERS, NOWHERE
from lusoria.games.maze.notes import Notes


def twins(seed):
    """Two mazes in fog after one step, whose unseen rewards lie in other places."""
    maze = generate(Settings(width=7, height=7), seeded("twins", seed))
    way, entered = next(door for door in enumerate(maze.doors[maze.start]) if door[1] != NOWHERE)
    unseen = sorted(set(range(maze.size)) - {*maze.doors[maze.start], *maze.doors[entered]})
    rewards = list(maze.rewards)
    for tile, other in zip(unseen, [*unseen[1:], unseen[0]], strict=True):
        rewards[tile] = maze.rewards[other]
    walked = {"moves": (LETTERS[way],), "notes": Notes("fog").packed()}
    return [replace(fresh(m), **walked) for m in (maze, maze._replace(rewards=tuple(rewards)))]
