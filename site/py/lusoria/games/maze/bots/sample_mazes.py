"""Makes up whole mazes that agree with the explorer's map and with the listed totals."""

from bisect import bisect
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from lusoria.core.rng import Rng
from lusoria.games.maze.bots.atlas import Atlas
from lusoria.games.maze.model import DIRECTIONS, NOWHERE, Place, beside, opposite
from lusoria.games.maze.route.paths import Graph
from lusoria.games.maze.seen import Seen

# Relative chances. Mazes are mostly corridors, keep within a box, and often meet themselves.
_BY_DOOR_COUNT = (0.0, 1.0, 3.0, 0.8, 0.2)
_STRAIGHT_ON = 1.3
_OUT_OF_THE_BOX = 0.15
_NEW_TILE = 0.8
_CLOSING_A_LOOP = 1.5


class Sample(NamedTuple):
    """One maze that this could be. Its tiles are numbered as in the `Outline`."""

    graph: Graph
    rewarded: list[int]
    collection_points: list[int]
    exits: list[int]


class Outline:
    """The map with its tiles numbered afresh. Leads alike in place and looks are one tile."""

    def __init__(self, atlas: Atlas, seen: Seen) -> None:
        surveyed = sorted(atlas.surveyed)
        self.numbers = {tile: number for number, tile in enumerate(surveyed)}
        self.places = [atlas.places[tile] for tile in surveyed]
        self._rewards = [0] * len(surveyed)
        self._number_leads(atlas)
        self.leads = range(len(surveyed), len(self.places))
        self.doors = [[NOWHERE] * 4 for _ in self.places]
        for tile in surveyed:
            for way, other in enumerate(atlas.doors[tile]):
                if other != NOWHERE:
                    near, far = self.numbers[tile], self.numbers[other]
                    self.doors[near][way], self.doors[far][opposite(way)] = far, near
        self.unseen_tiles = max(0, seen.total_tiles - len(self.places))
        self._unseen_reward = seen.reward_left - sum(self._rewards)
        self._usual_reward = atlas.largest_reward or -(-seen.total_reward // seen.total_tiles) or 1
        self._collection_points = self._where_zero(atlas.to_bank)
        self._exits = self._where_zero(atlas.to_exit)

    def sample(self, rng: Rng) -> Sample:
        graph = _Growth(self, rng).graph()
        fresh = list(range(len(self.places), len(graph)))
        rng.shuffle(fresh)
        rewarded = [tile for tile in self.leads if self._rewards[tile]]
        left = self._unseen_reward
        specials = []
        for known in self._collection_points, self._exits:
            if known or not fresh:
                specials.append(known or [rng.choice(self.leads)])
                continue
            specials.append([fresh.pop()])
            # Points that ordinary rewards cannot add up to must lie on such a tile.
            if left > 0 and left % self._usual_reward:
                rewarded += specials[-1]
                left -= 1
        rewarded += fresh[: max(0, -(-left // self._usual_reward))]
        return Sample(graph, rewarded, *specials)

    def _number_leads(self, atlas: Atlas) -> None:
        by_looks: dict[object, int] = {}
        for lead, door in atlas.leads.items():
            looks = atlas.places[lead], door.reward, door.is_collection_point, door.is_exit
            self.numbers[lead] = by_looks.setdefault(looks, len(self.places))
            if self.numbers[lead] == len(self.places):
                self.places.append(atlas.places[lead])
                self._rewards.append(door.reward)

    def _where_zero(self, field: list[int]) -> list[int]:
        return [number for tile, number in self.numbers.items() if not field[tile]]


class _Growth:
    """Gives doors to one unfinished tile after another, until no tile is missing."""

    def __init__(self, outline: Outline, rng: Rng) -> None:
        self._rng = rng
        self._first_lead = outline.leads.start
        self._doors = [list(doors) for doors in outline.doors]
        self._places = list(outline.places)
        self._tile_at = {place: tile for tile, place in reversed(list(enumerate(self._places)))}
        self._unfinished = list(outline.leads)
        self._missing = outline.unseen_tiles
        columns, rows = zip(*self._places, strict=True)
        self._box = min(columns), min(rows), max(columns), max(rows)

    def graph(self) -> Graph:
        while self._unfinished:
            tile = self._unfinished.pop(self._rng.below(len(self._unfinished)))
            for way in self._choose_ways(tile):
                self._open(tile, way)
            if self._missing and not self._unfinished:
                roomy = list(filter(self._has_room, range(self._first_lead, len(self._doors))))
                self._unfinished = [self._rng.choice(roomy)] if roomy else []
        graph = [[other for other in doors if other != NOWHERE] for doors in self._doors]
        # What found no room on paper must lie beyond a portal.
        for _ in range(self._missing):
            parent = self._rng.randrange(self._first_lead, len(graph))
            graph[parent].append(len(graph))
            graph.append([parent])
        return graph

    def _choose_ways(self, tile: int) -> tuple[int, ...]:
        doors, missing = self._doors[tile], self._missing
        # The more tiles there are still to place, the more the maze must branch.
        new_tile = _NEW_TILE * sqrt(missing / (len(self._unfinished) + 1))
        left, top, right, bottom = self._box
        choices: list[tuple[float, tuple[int, ...], int]] = [(1.0, (), 0)]
        for way in DIRECTIONS:
            if doors[way] != NOWHERE:
                continue
            column, row = place = beside(self._places[tile], way)
            other, back = self._tile_at.get(place), opposite(way)
            if other is None:
                inside = left <= column <= right and top <= row <= bottom
                chance, added = new_tile if inside else new_tile * _OUT_OF_THE_BOX, 1
            elif other in self._unfinished and self._doors[other][back] == NOWHERE:
                chance, added = _CLOSING_A_LOOP, 0
            else:
                continue
            if doors[back] != NOWHERE:
                chance *= _STRAIGHT_ON
            choices += [
                (so_far * chance, (*ways, way), new + added)
                for so_far, ways, new in choices
                if new + added <= missing
            ]
        if missing and not self._unfinished:
            choices = [choice for choice in choices if choice[2]] or choices
        count = 4 - doors.count(NOWHERE)
        sums = list(accumulate([c * _BY_DOOR_COUNT[count + len(ways)] for c, ways, _ in choices]))
        return choices[bisect(sums, self._rng.random() * sums[-1], hi=len(sums) - 1)][1]

    def _open(self, tile: int, way: int) -> None:
        place = beside(self._places[tile], way)
        other = self._tile_at.get(place)
        if other is None:
            other = self._add_tile(place)
        self._doors[tile][way], self._doors[other][opposite(way)] = other, tile

    def _add_tile(self, place: Place) -> int:
        tile = self._tile_at[place] = len(self._doors)
        self._doors.append([NOWHERE] * 4)
        self._places.append(place)
        self._unfinished.append(tile)
        self._missing -= 1
        (column, row), (left, top, right, bottom) = place, self._box
        self._box = min(left, column), min(top, row), max(right, column), max(bottom, row)
        return tile

    def _has_room(self, tile: int) -> bool:
        return any(
            self._doors[tile][way] == NOWHERE
            and beside(self._places[tile], way) not in self._tile_at
            for way in DIRECTIONS
        )
