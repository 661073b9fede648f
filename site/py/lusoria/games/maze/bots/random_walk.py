"""The `random` explorer."""

from lusoria.games.maze.rules import COLLECT, EXIT
from lusoria.games.maze.seen import Seen


def wander(seen: Seen) -> str:
    """Take any door. Collect when possible, and leave once everything is in the bag."""
    if seen.on_collection_point and seen.hand:
        return COLLECT
    if not seen.doors or (seen.on_exit and seen.bag == seen.total_reward):
        return EXIT
    return seen.random.choice(seen.doors).direction
