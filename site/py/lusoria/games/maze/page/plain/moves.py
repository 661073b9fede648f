"""Keys, taps and a drawing finger as steps through a plain maze."""

from collections.abc import Iterator, Sequence

from lusoria.games.maze.model import DIRECTIONS, NOWHERE, Maze, Place
from lusoria.games.maze.page.ui import MazeReaction, MazeTimeline
from lusoria.games.maze.plain import way_between
from lusoria.games.maze.rules import EXIT, Walk
from lusoria.ui.effects import Cue, Play, Say

_FINGER_REACH = 3
"""Steps round corners, since a quick finger cuts them."""


def run(reaction: MazeReaction, direction: int) -> None:
    """Along the corridor to its next fork."""
    walk = reaction.state
    maze, way = walk.maze, [walk.tile, walk.maze.doors[walk.tile][direction]]
    while not _is_stop(maze, way[-1]):
        way.append(next(t for t in maze.doors[way[-1]] if t not in (NOWHERE, way[-2])))
    _follow(reaction, way)


def tap(reaction: MazeReaction, goal: int) -> None:
    walk = reaction.state
    if way := _way_in_sight(walk, goal) or _way_back(walk, goal):
        _follow(reaction, way)
    else:
        hint = "Draw the way from where you are, or tap a tile in a straight line."
        reaction.do(Cue("bump"), Say(hint, shown=True))


def drag(reaction: MazeReaction, finger: Place, is_first: bool) -> None:
    """To the tile nearest the finger, which may have strayed over a wall."""
    walk, (column, row) = reaction.state, finger
    places, under = reaction.ui.layout.plan.places, reaction.ui.layout.tile_at[finger]

    def gap(way: Sequence[int]) -> int:
        return abs(places[way[-1]][0] - column) + abs(places[way[-1]][1] - row)

    way = _way_in_sight(walk, under) or (_way_back(walk, under) if is_first else [])
    way = way or min(_short_ways(walk), key=gap)
    if gap(way) <= 1:
        _follow(reaction, way)


def undo_stop(timeline: MazeTimeline, way: int) -> int:
    """Undo and redo go from fork to fork, as the keys do."""
    maze, cursor = timeline.setup.maze, timeline.cursor + way
    while 0 < cursor < len(timeline.moves):
        tile = timeline.state_at(cursor).tile
        if _is_stop(maze, tile) and tile not in maze.exits:
            break
        cursor += way
    return cursor


def _follow(reaction: MazeReaction, way: list[int]) -> None:
    """Reaching the exit is leaving by it."""
    maze = reaction.state.maze
    if (way_out := min(maze.exits)) in way[1:] or way == [way_out]:
        reaction.do(Play((*maze.letters(way[: way.index(way_out) + 1]), EXIT)))
    elif len(way) > 1:
        reaction.do(Play(tuple(maze.letters(way))))


def _is_stop(maze: Maze, tile: int) -> bool:
    return maze.doors[tile].count(NOWHERE) != 2 or tile == maze.start or tile in maze.exits


def _way_in_sight(walk: Walk, goal: int) -> list[int]:
    for direction in DIRECTIONS:
        way = [walk.tile]
        while way[-1] not in (goal, NOWHERE):
            way.append(walk.maze.doors[way[-1]][direction])
        if way[-1] == goal:
            return way
    return []


def _way_back(walk: Walk, goal: int) -> list[int]:
    return way_between(walk.maze, walk.tile, goal, walk.visits) if walk.visits(goal) else []


def _short_ways(walk: Walk) -> Iterator[list[int]]:
    """Shortest first."""
    ways = [[walk.tile]]
    for way in ways:
        yield way
        if len(way) <= _FINGER_REACH:
            ways += [[*way, t] for t in walk.maze.doors[way[-1]] if t != NOWHERE and t not in way]
