"""What the player sees of a walk. In fog that is the visited tiles and those behind their doors."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from lusoria.games.maze.art import shapes
from lusoria.games.maze.art.plan import DOOR, PATCH, plan_of
from lusoria.games.maze.model import LETTERS, NOWHERE, Maze, Place, reading_order, warnings
from lusoria.games.maze.plain import Difficulty, difficulty, outline
from lusoria.games.maze.rules import CHUNK, Walk

_CUT, _CONTENTS = attrgetter("cut"), attrgetter("contents")


class Spot(NamedTuple):
    """One tile. `cut` and `contents` are None while it is hidden in fog."""

    place: Place
    cut: shapes.Cut | None = None
    contents: shapes.Contents | None = None
    has_walker: bool = False


class VisibleTiles(NamedTuple):
    """`spots` has every tile. The others have the seen ones: by row, and by patch."""

    spots: tuple[Spot, ...]
    rows: dict[int, tuple[Spot, ...]]
    cuts: tuple[tuple[shapes.Cut, ...], ...]
    contents: tuple[tuple[shapes.Contents, ...], ...]


class Layout:
    """One maze laid out for drawing, which gives the visible tiles of any walk through it.

    `visible` is a pure function of its arguments. It remembers its last answers only so that it
    can look again at just the tiles that changed.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.plan = plan_of(maze)
        self.outline = outline(maze)
        self.warnings = warnings(maze)
        self.can_be_cleared = not maze.obstacle()
        self.total_reward = maze.total_reward
        places = self.plan.places
        self.tile_at = {place: tile for tile, place in enumerate(places)}
        self.in_reading_order = sorted(range(maze.size), key=lambda t: reading_order(places[t]))
        rows = groupby(self.in_reading_order, key=lambda tile: places[tile][1])
        self._tiles_in_row = {row: [*tiles] for row, tiles in rows}
        self.portal_tiles = [t for t, sides in enumerate(self.plan.sides) if max(sides) > DOOR]
        self._cuts = shapes.cuts_of(places, self.plan.sides)
        patches: dict[Place, list[int]] = {}
        for tile in self.in_reading_order:
            column, row = places[tile]
            patches.setdefault((column // PATCH, row // PATCH), []).append(tile)
        self.patches = sorted(patches, key=reading_order)
        self._tiles_of = [patches[patch] for patch in self.patches]
        self.patch_of = {tile: at for at, tiles in enumerate(self._tiles_of) for tile in tiles}
        self._latest: dict[bool, tuple[Walk, VisibleTiles]] = {}

    @cached_property
    def difficulty(self) -> Difficulty:
        """Of a plain maze."""
        return difficulty(self.maze)

    def legs(self, steps: str) -> Iterator[tuple[Place, int, Place]]:
        """(from, direction, to) for each step from the start."""
        tile, places = self.maze.start, self.plan.places
        for direction in map(LETTERS.index, steps):
            ahead = self.maze.doors[tile][direction]
            yield places[tile], direction, places[ahead]
            tile = ahead

    def visible(self, walk: Walk, fog: bool) -> VisibleTiles:
        stale: Iterable[int]
        if fog in self._latest:
            before, shown = self._latest[fog]
            if before is walk:
                return shown
            stale = self._stale(before, walk)
        else:
            blank = ((),) * len(self.patches)
            shown = VisibleTiles(tuple(map(Spot, self.plan.places)), {}, blank, blank)
            stale = range(self.maze.size)
        spots, cuts, contents = list(shown.spots), list(shown.cuts), list(shown.contents)
        for tile in stale:
            spots[tile] = self._spot(walk, tile, fog)

        def seen(tiles: list[int]) -> tuple[Spot, ...]:
            return tuple(filter(_CUT, map(spots.__getitem__, tiles)))

        for number in {self.patch_of[tile] for tile in stale}:
            patch = seen(self._tiles_of[number])
            cuts[number], contents[number] = tuple(map(_CUT, patch)), tuple(map(_CONTENTS, patch))
        rows = dict(shown.rows)
        for row in {spots[tile].place[1] for tile in stale}:
            rows[row] = seen(self._tiles_in_row[row])
            if not rows[row]:
                del rows[row]
        shown = VisibleTiles(tuple(spots), rows, tuple(cuts), tuple(contents))
        self._latest[fog] = walk, shown
        return shown

    def _stale(self, before: Walk, walk: Walk) -> set[int]:
        changed = list(_changed_tiles(before, walk))
        around = (other for tile in changed for other in self.maze.doors[tile])
        return {before.tile, walk.tile, *changed, *around} - {NOWHERE}

    def _spot(self, walk: Walk, tile: int, fog: bool) -> Spot:
        cut, visits = self._cuts[tile], walk.visits(tile)
        if fog and not visits:
            if not is_seen(walk, tile):
                return Spot(cut.place)
            cut = shapes.Cut(cut.place)
        held = self.maze.tile(tile)
        contents = shapes.Contents(
            cut.place,
            held._replace(reward=0) if visits and held.reward else held,
            visits,
            walk.tag(tile),
        )
        return Spot(cut.place, cut, contents, tile == walk.tile)


def is_seen(walk: Walk, tile: int) -> bool:
    near = (tile, *walk.maze.doors[tile])
    return any(other != NOWHERE and walk.visits(other) for other in near)


def _changed_tiles(before: Walk, after: Walk) -> Iterator[int]:
    tables = (before.visit_chunks, after.visit_chunks), (before.tag_chunks, after.tag_chunks)
    for olds, news in tables:
        for number, (old, new) in enumerate(zip(olds, news, strict=True)):
            if old is not new and old != new:
                yield from (number * CHUNK + at for at in range(CHUNK) if old[at] != new[at])
