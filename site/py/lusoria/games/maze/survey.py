"""What a well-formed maze holds that no walker can get to."""

from lusoria.core.text import counted
from lusoria.games.maze.model import NOWHERE, Maze


def out_of_reach(maze: Maze) -> list[tuple[int, str]]:
    """(tile, what it holds) for each exit, collection point and reward that is walled off."""
    if maze.start == NOWHERE:
        return []
    reachable = set(maze.reachable())
    found = []
    for tile in range(maze.size):
        if tile in reachable:
            continue
        if tile in maze.exits:
            found.append((tile, "exit"))
        elif tile in maze.collection_points:
            found.append((tile, "collection point"))
        elif maze.rewards[tile]:
            found.append((tile, "reward"))
    return found


def warnings(maze: Maze) -> list[str]:
    """A sentence on what stops a walker from finishing, and one on each kind that is walled off."""
    sentences = [obstacle] if (obstacle := maze.obstacle()) else []
    by_kind: dict[str, list[int]] = {}
    for tile, kind in out_of_reach(maze):
        by_kind.setdefault(kind, []).append(tile)
    for kind, tiles in by_kind.items():
        where = f"at {maze.places[tiles[0]]}" if maze.places else f"on tile {tiles[0]}"
        first = "the first " if len(tiles) > 1 else ""
        sentences.append(f"{counted(len(tiles), kind)} cannot be reached, {first}{where}.")
    return sentences
