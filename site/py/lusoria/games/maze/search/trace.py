"""A search run to its end, and kept so that any moment of it can be looked at quickly."""

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import counted
from lusoria.core.toolkit import Report
from lusoria.games.maze.model import NOWHERE, Maze, warnings
from lusoria.games.maze.search.searches import SEARCHES, Step


class Trace:
    """A moment is a number of steps taken, from 0 to `len(steps)`."""

    def __init__(self, maze: Maze, name: str) -> None:
        if name not in SEARCHES:
            raise BadInput(f"There is no search {quote(name)}; choose from {', '.join(SEARCHES)}.")
        if maze.start == NOWHERE:
            raise BadInput("This maze has no start, so it cannot be searched.")
        self.search = SEARCHES[name]
        self.steps: list[Step] = []
        self.visited: list[int] = []
        """Each tile once, in the order of its first visit."""
        self.visited_by = [0]
        """For each moment, how many of those."""
        self._came_from: dict[int, int] = {}
        found_at, taken_at = {maze.start: 0}, {}
        for moment, step in enumerate(self.search.steps(maze), 1):
            self.steps.append(step)
            if step.tile not in taken_at:
                taken_at[step.tile], self._came_from[step.tile] = moment, step.came_from
                self.visited.append(step.tile)
            self.visited_by.append(len(self.visited))
            if step.tile in maze.exits:
                break
            for tile in step.found:
                found_at.setdefault(tile, moment)
        self.has_arrived = self.steps[-1].tile in maze.exits
        never = len(self.steps) + 1
        self._waits = [(tile, since, taken_at.get(tile, never)) for tile, since in found_at.items()]

    def frontier(self, moment: int) -> list[int]:
        return [tile for tile, since, until in self._waits if since <= moment < until]

    def route(self, moment: int) -> list[int]:
        """From the start to the tile last taken, without the dead ends."""
        tile, route = self.steps[moment - 1].tile if moment else NOWHERE, []
        while tile != NOWHERE:
            route.append(tile)
            tile = self._came_from[tile]
        return route[::-1]


def report(maze: Maze, name: str) -> Report:
    trace = Trace(maze, name)
    route = maze.letters(trace.route(len(trace.steps))) if trace.has_arrived else None
    visited = f"{trace.search.title} visits {counted(len(trace.visited), 'tile')}"
    text = f"{visited}, and {trace.search.failure}."
    if route is not None:
        text = f"{visited}, and finds a route of {counted(len(route), 'step')}.\n{route}"
    facts = {"search": name, "route": route, "explored": len(trace.visited)}
    return Report(text, {**facts, "warnings": warnings(maze)})
