"""Five ways to look for the exit. Each is a generator that yields once for each tile it takes.

>>> from lusoria.games.maze.example import EXAMPLE
>>> [step.tile for step in breadth_first(EXAMPLE)][:4]
[1, 2, 0, 11]
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from lusoria.games.maze.model import NOWHERE, Maze
from lusoria.games.maze.search.compass import first_heading, guesser


class Step(NamedTuple):
    tile: int
    came_from: int
    found: Sequence[int]
    """The tiles that join the frontier."""
    why: str
    """What follows the search's name in a sentence."""


def neighbours(maze: Maze, tile: int) -> list[int]:
    return [other for other in dict.fromkeys(maze.doors[tile]) if other != NOWHERE]


def breadth_first(maze: Maze) -> Iterator[Step]:
    """Take the tile that has waited longest."""
    frontier = deque([(maze.start, NOWHERE, 0)])
    seen = {maze.start}
    while frontier:
        tile, came_from, steps = frontier.popleft()
        found = [n for n in neighbours(maze, tile) if n not in seen]
        seen.update(found)
        frontier.extend((n, tile, steps + 1) for n in found)
        why = f"takes the oldest: {steps} from the start"
        yield Step(tile, came_from, found, why)


def depth_first(maze: Maze) -> Iterator[Step]:
    """Take the tile that was found last."""
    frontier = [(maze.start, NOWHERE)]
    visited: set[int] = set()
    while frontier:
        tile, came_from = frontier.pop()
        if tile in visited:
            continue
        visited.add(tile)
        found = [n for n in neighbours(maze, tile) if n not in visited]
        frontier.extend((n, tile) for n in found)
        yield Step(tile, came_from, found, "takes the newest tile that it has found")


def a_star(maze: Maze) -> Iterator[Step]:
    """Take the tile with the least steps so far plus steps to go.

    The guess is never too high, portals included,
    so the first route to an exit is a shortest one.
    """
    guess = guesser(maze)
    frontier = [(0, guess(maze.start), 0, maze.start, NOWHERE)]
    visited: set[int] = set()
    while frontier:
        _, to_go, steps, tile, came_from = heappop(frontier)
        if tile in visited:
            continue
        visited.add(tile)
        found = [n for n in neighbours(maze, tile) if n not in visited]
        for n in found:
            left = guess(n)
            heappush(frontier, (steps + 1 + left, left, steps + 1, n, tile))
        why = f"takes the least sum: {steps} so far + {to_go} to go"
        yield Step(tile, came_from, found, why)


def greedy(maze: Maze) -> Iterator[Step]:
    """Take the tile that looks nearest to an exit."""
    guess = guesser(maze)
    frontier = [(guess(maze.start), maze.start, NOWHERE)]
    seen = {maze.start}
    while frontier:
        to_go, tile, came_from = heappop(frontier)
        found = [n for n in neighbours(maze, tile) if n not in seen]
        seen.update(found)
        for n in found:
            heappush(frontier, (guess(n), n, tile))
        yield Step(tile, came_from, found, f"takes what looks nearest: {to_go} to go")


def wall_follower(maze: Maze) -> Iterator[Step]:
    """Keep your right hand on the wall.

    On the same tile, facing the same way, it would do
    it all again, so there it is known to go round for ever.
    """
    turns = {1: "right", 0: "straight on", 3: "left", 2: "back"}
    tile, heading = maze.start, first_heading(maze)
    been = set()
    yield Step(tile, NOWHERE, (), "puts its right hand on the wall")
    while (tile, heading) not in been and neighbours(maze, tile):
        been.add((tile, heading))
        doors = maze.doors[tile]
        turn = next(t for t in turns if doors[(heading + t) % 4] != NOWHERE)
        heading = (heading + turn) % 4
        came_from, tile = tile, doors[heading]
        yield Step(tile, came_from, (), f"keeps to the wall: {turns[turn]}")


class Search(NamedTuple):
    title: str
    steps: Callable[[Maze], Iterator[Step]]
    failure: str = "can reach no exit"


SEARCHES = {
    "breadth-first": Search("Breadth-first", breadth_first),
    "depth-first": Search("Depth-first", depth_first),
    "a-star": Search("A*", a_star),
    "greedy": Search("Greedy", greedy),
    "wall-follower": Search("Wall follower", wall_follower, "would go round for ever"),
}
