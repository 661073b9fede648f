"""The `best` explorer: it maps the maze, follows the most promising lead, and stops early."""

from lusoria.core.rng import seeded
from lusoria.games.maze.bots.atlas import Atlas
from lusoria.games.maze.bots.leads import way_to_best_lead
from lusoria.games.maze.model import DIRECTION_NAMES, NOWHERE
from lusoria.games.maze.route.paths import FAR, descend, distances
from lusoria.games.maze.rules import COLLECT, EXIT
from lusoria.games.maze.seen import Seen


class Explorer:
    """A bot for one walk, from the start of a maze with no tags in it."""

    def __init__(self, stream: int = 0) -> None:
        # Not the game's seed: as a mark to beat, it should walk a maze the same way each time.
        self._rng = seeded("explorer", stream)
        self._atlas: Atlas | None = None
        self._here = 0
        self._plan: list[int] = []
        """The tiles to walk, the next one last."""

    def __call__(self, seen: Seen) -> str | tuple[str, int]:
        atlas = self._atlas = self._atlas or Atlas(seen)
        if seen.tag is None:
            return "tag", self._here
        if self._here not in atlas.surveyed:
            atlas.survey(self._here, seen)
            self._plan.clear()
        has_everything = not seen.reward_left or not atlas.leads
        if seen.on_collection_point and seen.hand:
            return COLLECT
        if has_everything and seen.on_exit and not seen.hand:
            return EXIT
        if not self._plan:
            way = self._way_to_finish(atlas, seen) if has_everything else []
            self._plan = (way or way_to_best_lead(atlas, self._here, seen, self._rng))[::-1]
        origin, self._here = self._here, self._plan.pop()
        return DIRECTION_NAMES[atlas.doors[origin].index(self._here)]

    def _way_to_finish(self, atlas: Atlas, seen: Seen) -> list[int]:
        """To the best collection point or, with nothing in hand, an exit, if one is known."""
        graph = [[other for other in doors if other != NOWHERE] for doors in atlas.doors]
        if not seen.hand:
            return descend(graph, atlas.to_exit, self._here)
        known = (*atlas.surveyed, *atlas.leads)
        banks = {
            tile: min(atlas.to_exit[tile], FAR // 2) for tile in known if not atlas.to_bank[tile]
        }
        return descend(graph, distances(graph, banks), self._here)
