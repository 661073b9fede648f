"""The map that an explorer draws as it goes.

Each tile stood on is tagged with its number, so the doors between such tiles are known for sure,
whatever the portals do. A *lead* is a tile glimpsed through one door; two leads may turn out to
be one tile. Places are counted off from the steps taken, and are only ever a hint.
"""

from collections import Counter
from collections.abc import Iterator

from lusoria.games.maze.model import DIRECTION_NAMES, NOWHERE, Place, beside, opposite
from lusoria.games.maze.route.paths import FAR
from lusoria.games.maze.seen import Door, Seen


class Atlas:
    def __init__(self, seen: Seen) -> None:
        self.doors = [[NOWHERE] * 4]
        self.places: list[Place] = [(0, 0)]
        self.leads: dict[int, Door] = {}
        self.surveyed: set[int] = set()
        self.glimpsed = set(self.places)
        """The places of all tiles stood on or seen."""
        self.largest_reward = 0
        """The most that an ordinary tile was seen to hold."""
        self.reward_in_sight = 0
        """The rewards on the leads, those that seem to be one tile counted once."""
        self.to_bank = [0 if seen.on_collection_point else FAR]
        """The steps from each tile to the nearest known collection point."""
        self.to_exit = [0 if seen.on_exit else FAR]
        self._rewards_at: Counter[tuple[Place, int]] = Counter()

    def survey(self, tile: int, seen: Seen) -> None:
        """Note the doors of `tile`, which is stood on for the first time and has its tag."""
        if tile in self.leads:
            self._drop_lead(tile)
        self.surveyed.add(tile)
        for door in seen.doors:
            way = DIRECTION_NAMES.index(door.direction)
            other = self._add_lead(tile, way, door) if door.tag is None else door.tag
            twin = self.doors[other][opposite(way)]
            if twin in self.leads:
                self._drop_lead(twin)
            self.doors[tile][way], self.doors[other][opposite(way)] = other, tile
        for field in self.to_bank, self.to_exit:
            self._spread(field, tile)

    def rings(self, centre: int, came_from: dict[int, int]) -> Iterator[list[int]]:
        """The tiles one step from `centre`, then two, and so on. Fills in `came_from`."""
        came_from[NOWHERE] = came_from[centre] = NOWHERE
        ring = [centre]
        while ring:
            inner, ring = ring, []
            for tile in inner:
                for other in self.doors[tile]:
                    if other not in came_from:
                        came_from[other] = tile
                        ring.append(other)
            yield ring

    def _add_lead(self, tile: int, way: int, door: Door) -> int:
        lead, place = len(self.doors), beside(self.places[tile], way)
        self.doors.append([NOWHERE] * 4)
        self.places.append(place)
        self.to_bank.append(0 if door.is_collection_point else FAR)
        self.to_exit.append(0 if door.is_exit else FAR)
        self.leads[lead] = door
        if not (door.is_exit or door.is_collection_point):
            self.largest_reward = max(self.largest_reward, door.reward)
        self.glimpsed.add(place)
        if not self._rewards_at[place, door.reward]:
            self.reward_in_sight += door.reward
        self._rewards_at[place, door.reward] += 1
        return lead

    def _drop_lead(self, lead: int) -> None:
        place, reward = self.places[lead], self.leads.pop(lead).reward
        self._rewards_at[place, reward] -= 1
        if not self._rewards_at[place, reward]:
            self.reward_in_sight -= reward

    def _spread(self, field: list[int], tile: int) -> None:
        """Mend a field of distances now that `tile` has its doors."""
        around = [field[other] + 1 for other in self.doors[tile] if other != NOWHERE]
        field[tile] = min([field[tile], *around])
        queue = [tile]
        for near in queue:
            steps = field[near] + 1
            for other in self.doors[near]:
                if other != NOWHERE and steps < field[other]:
                    field[other] = steps
                    queue.append(other)
