"""What each cell looks like, and which cells look alike."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from math import dist
from typing import NamedTuple

from lusoria.games.mines.screenshot.extent import Frame
from lusoria.games.mines.screenshot.marks import SIDE, Colour, Lifter, Mark
from lusoria.games.mines.screenshot.planes import Plane

_THUMB = 8
_RIM = [min(x, y) == 0 or max(x, y) == _THUMB - 1 for y in range(_THUMB) for x in range(_THUMB)]
_MOST_MARKS = 120
_BESIDE = 3
"""Blank cells that touch are nearly always the same, so they may differ this much more."""


class Look(NamedTuple):
    ground: Colour
    mark: Mark | None
    rim: Colour
    """The colours all round its edge, where a bevel shows."""

    def tile_distance(self, other: "Look") -> float:
        """In levels of colour, heedless of the marks."""
        return dist(self.ground, other.ground) / 3.5 + dist(self.rim, other.rim) / 18

    def is_like(self, other: "Look", slack: float = 1) -> bool:
        mine, theirs = self.mark, other.mark
        if mine is None or theirs is None:
            return mine is theirs and self.tile_distance(other) < 2.5 * slack
        return (
            dist(mine.colour, theirs.colour) < 45 * slack
            and abs(mine.aspect - theirs.aspect) < 0.2 * slack
            and mine.shape.distance(theirs.shape) < 0.17 * slack
            and self.tile_distance(other) < 20 * slack
        )


class Group(NamedTuple):
    look: Look
    cells: list[int]
    """Their places in reading order."""


def groups(colours: Sequence[Plane], frame: Frame) -> list[Group]:
    """The largest comes first. There are none if the marks are too varied for a board."""
    width = frame.across.count
    found: list[Group] = []
    owners: list[Group] = []
    for index, look in enumerate(_looks(colours, frame)):
        above, before = owners[index - width :][: index >= width], owners[-1:][: index % width]
        beside = [
            each for each in above + before if not look.mark and look.is_like(each.look, _BESIDE)
        ]
        group = beside[0] if beside else _likest(look, found)
        if group is None:
            found.append(group := Group(look, []))
            if sum(bool(each.look.mark) for each in found) > _MOST_MARKS:
                return []
        group.cells.append(index)
        owners.append(group)
    return sorted(found, key=lambda group: -len(group.cells))


def _likest(look: Look, found: Sequence[Group]) -> Group | None:
    """Small digits of one colour can be like two groups."""
    alike = (each for each in found if look.is_like(each.look))
    if (mark := look.mark) is None:
        return next(alike, None)
    return min(
        alike, key=lambda each: mark.shape.distance((each.look.mark or mark).shape), default=None
    )


def _looks(colours: Sequence[Plane], frame: Frame) -> Iterator[Look]:
    across, down, _ = frame
    width, height, lift = across.count * SIDE, down.count * SIDE, cache(Lifter().ground_and_mark)
    board = [plane.resampled(across.span, down.span, width, height) for plane in colours]
    small = across.count * _THUMB, down.count * _THUMB
    thumbs = [plane.resampled((0, width), (0, height), *small) for plane in board]
    for tile, thumb in zip(_tiles(board, SIDE), _tiles(thumbs, _THUMB), strict=True):
        rim = tuple(b"".join([bytes(compress(plane.data, _RIM)) for plane in thumb]))
        yield Look(*lift(tile), rim)


def _tiles(board: Sequence[Plane], side: int) -> Iterator[tuple[Plane, ...]]:
    for y in range(0, board[0].height, side):
        for x in range(0, board[0].width, side):
            yield tuple(plane.crop(x, y, x + side, y + side) for plane in board)
