from dataclasses import replace

from lusoria.core.rng import seeded
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.model import DOWN, LETTERS, NOWHERE, RIGHT, graph_maze
from lusoria.games.maze.notes import Notes


def twins(seed):
    """Two mazes in fog after one step. What is unseen has another shape, with many portals."""
    maze = generate(Settings(width=12, height=12, portals=3), seeded("twins", seed))
    way, entered = next(door for door in enumerate(maze.doors[maze.start]) if door[1] != NOWHERE)
    seen = {*maze.doors[maze.start], *maze.doors[entered]}
    unseen = sorted(set(range(maze.size)) - seen)
    tiles, places = [*map(maze.tile, range(maze.size))], list(maze.places)
    for tile, other in zip(unseen, [*unseen[1:], unseen[0]], strict=True):
        tiles[tile] = tiles[tile]._replace(reward=maze.rewards[other])
        column, row = places[tile]
        if column and row:
            places[tile] = column + 15, row + 12
    doors = [
        (tile, side, other)
        for tile, others in enumerate(maze.doors)
        for side in (RIGHT, DOWN)
        if (other := others[side]) != NOWHERE
    ]
    walked = {"moves": (LETTERS[way],), "notes": Notes("fog").packed()}
    return [
        replace(fresh(m), **walked) for m in (maze, graph_maze(tiles, doors, places, maze.name))
    ]
