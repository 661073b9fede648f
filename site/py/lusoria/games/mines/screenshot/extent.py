"""Which part of a lattice is the board."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import dist
from operator import add
from typing import NamedTuple

from lusoria.games.mines.canvas import SIDES
from lusoria.games.mines.screenshot.lattice import Axis, Edges, Lines, pitches
from lusoria.games.mines.screenshot.planes import Plane

_LEAST_SIDE = 3
_THUMB = 6
_SAME_GROUND = 14
_UNLINED = -0.15

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, as lines of a lattice."""


class Frame(NamedTuple):
    across: Axis
    down: Axis
    cut: tuple[str, ...] = ()
    """The sides past which the lines go on."""

    @property
    def box(self) -> tuple[float, float, float, float]:
        (left, right), (top, bottom) = self.across.span, self.down.span
        return left, top, right, bottom

    def is_near(self, other: "Frame") -> bool:
        return all(
            mine.count == theirs.count and dist(mine.span, theirs.span) < 0.08 * mine.pitch
            for mine, theirs in zip(self[:2], other[:2], strict=True)
        )


class Sheet:
    """A lattice over the whole picture, with the lines that show on it."""

    def __init__(self, upright: Lines, level: Lines, within: Frame | None = None) -> None:
        self._lines = upright, level
        wide, high = (0.0, float(upright.size)), (0.0, float(level.size))
        if within:
            wide, high = ((axis.at(-0.3), axis.at(axis.count + 0.3)) for axis in within[:2])
        self.across, self.down = across, down = (
            upright.lattice(wide, high),
            level.lattice(high, wide),
        )
        self._upright = [upright.crossed(across, down.at(y + 0.5)) for y in range(down.count)]
        self._level = [level.crossed(down, across.at(x + 0.5)) for x in range(across.count)]
        self._boxed = [
            [all(row[x : x + 2] + self._level[x][y : y + 2]) for x in range(across.count)]
            for y, row in enumerate(self._upright)
        ]
        self.score, self.core = _best_box([[each or _UNLINED for each in r] for r in self._boxed])

    def refitted(self) -> "Sheet":
        """Fitted to the board alone, with no pull from what lies around it."""
        return Sheet(*self._lines, self._frame(self.core))

    def frame(self, colours: Sequence[Plane]) -> Frame:
        box, thumbs = self.core, _Thumbs(colours, self.across, self.down)
        for side in range(4):
            while _is_roomy(box) and self._is_stray(box, side, thumbs):
                box = _moved(box, side, -1)
        for side in (0, 1, 2, 3) * 2:
            box = self._grown(box, side, thumbs)
        cut = tuple(name for side, name in enumerate(SIDES) if self._goes_on(box, side))
        return self._frame(box)._replace(cut=cut)

    def _frame(self, box: Box) -> Frame:
        return Frame(self.across.part(box[0], box[2]), self.down.part(box[1], box[3]))

    def _rungs(self, box: Box, side: int) -> float:
        """The share of the lines between the cells along one side that show."""
        left, top, right, bottom = _strip(box, side)
        rungs = (
            self._upright[top][left + 1 : right]
            if side % 2
            else self._level[left][top + 1 : bottom]
        )
        return _share(rungs)

    def _rail(self, box: Box, side: int) -> float:
        """The share of one side's outer line that shows."""
        lines = self._level[box[0] : box[2]] if side % 2 else self._upright[box[1] : box[3]]
        return _share(line[box[side]] for line in lines)

    def _is_lined(self, box: Box) -> bool:
        return _share(self._boxed[y][x] for x, y in _cells(box)) > 0.93

    def _is_stray(self, box: Box, side: int, thumbs: "_Thumbs") -> bool:
        """Whether the outermost cells are counters or buttons that happen to fit the lattice."""
        inner, rungs = _moved(box, side, -1), self._rungs(box, side)
        if rungs < 0.6 and self._is_lined(inner) and self._rail(inner, side) > 0.9:
            return True
        return rungs < 0.85 and thumbs.share_alike(_strip(box, side), inner) < 0.6

    def _grown(self, box: Box, side: int, thumbs: "_Thumbs") -> Box:
        """Some skins draw no line between like cells. There, the board's own colours lead on."""
        known = reached = box
        while self._holds(wider := _moved(reached, side, 1)):
            strip, has_rungs = _strip(wider, side), self._rungs(wider, side) > 0.2
            if (self._is_lined(box) and not has_rungs) or thumbs.share_alike(strip, known) < 0.85:
                break
            if has_rungs or thumbs.has_marks(strip):
                if reached != box:
                    break
                box = wider
            elif (
                self._rail(reached, side) > 0.85 and not thumbs.has_marks(_strip(reached, side))
            ) or not thumbs.is_flat(strip):
                break
            elif self._rail(wider, side) > 0.85:
                box = wider
            reached = wider
        return box

    def _holds(self, box: Box) -> bool:
        return min(box) >= 0 and box[2] <= self.across.count and box[3] <= self.down.count

    def _goes_on(self, box: Box, side: int) -> bool:
        if self._rail(box, side) < 0.3:
            return True
        frame = self._frame(box)
        along, out = (frame.across, frame.down) if side % 2 else (frame.down, frame.across)
        beyond = out.at(-0.26 if side < 2 else out.count + 0.26)
        return _share(self._lines[1 - side % 2].short.crossed(along, beyond)[1:-1]) > 0.5


class _Thumbs:
    """Every cell of a lattice, redrawn a few pixels square."""

    def __init__(self, colours: Sequence[Plane], across: Axis, down: Axis) -> None:
        self._colours, self._across, self._down = colours, across, down
        self._row, self._ground = cache(self._draw_row), cache(self._find_ground)

    def share_alike(self, box: Box, other: Box) -> float:
        """The share of the cells in `box` whose colour some cell of `other` has."""
        known = {self._ground(*cell) for cell in _cells(other)}
        grounds = (self._ground(*cell) for cell in _cells(box))
        return _share(any(dist(each, to) <= _SAME_GROUND for to in known) for each in grounds)

    def has_marks(self, box: Box) -> bool:
        """Whether something stands in the middle of a cell, clear of its corners."""
        for planes in (self._inside(*cell) for cell in _cells(box)):
            corners = max(abs(each[at] - each[0]) for each in planes for at in (3, 12, 15))
            if (
                max(abs(each[at] - each[0]) for each in planes for at in (5, 6, 9, 10))
                > 15 + corners
            ):
                return True
        return False

    def is_flat(self, box: Box) -> bool:
        spreads = (
            max(max(each) - min(each) for each in self._inside(*cell)) for cell in _cells(box)
        )
        return _share(spread < 30 for spread in spreads) > 0.7

    def _find_ground(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(sorted(each)[len(each) // 2] for each in self._inside(x, y))

    def _inside(self, x: int, y: int) -> list[bytes]:
        return [plane.crop(x * _THUMB + 1, 1, x * _THUMB + 5, 5).data for plane in self._row(y)]

    def _draw_row(self, y: int) -> list[Plane]:
        spans, width = (
            (self._across.span, self._down.part(y, y + 1).span),
            self._across.count * _THUMB,
        )
        return [plane.resampled(*spans, width, _THUMB) for plane in self._colours]


def sheets(upright: Edges, level: Edges) -> Iterator[Sheet]:
    for width, height in pitches(upright, level):
        sheet = Sheet(Lines(upright, width, height), Lines(level, height, width))
        if sheet.score >= _LEAST_SIDE**2 - 2 and _is_roomy(sheet.core, _LEAST_SIDE - 1):
            yield sheet


def _best_box(scores: Sequence[Sequence[float]]) -> tuple[float, Box]:
    """The rectangle with the greatest sum."""
    best: tuple[float, Box] = 0.0, (0, 0, 1, 1)
    useful = [y for y, row in enumerate(scores) if max(row, default=0) > 0]
    for top in useful:
        columns = [0.0] * len(scores[0])
        for bottom in range(top, useful[-1] + 1):
            columns = list(map(add, columns, scores[bottom]))
            least, left = 0.0, 0
            for right, total in enumerate(accumulate(columns), 1):
                if total < least:
                    least, left = total, right
                elif total - least > best[0]:
                    best = total - least, (left, top, right, bottom + 1)
    return best


def _share(found: Iterable[bool]) -> float:
    listed = list(found)
    return sum(listed) / (len(listed) or 1)


def _cells(box: Box) -> list[tuple[int, int]]:
    return [(x, y) for y in range(box[1], box[3]) for x in range(box[0], box[2])]


def _is_roomy(box: Box, least: int = _LEAST_SIDE) -> bool:
    return min(box[2] - box[0], box[3] - box[1]) > least


def _moved(box: Box, side: int, outwards: int) -> Box:
    lines = list(box)
    lines[side] += outwards if side > 1 else -outwards
    return lines[0], lines[1], lines[2], lines[3]


def _strip(box: Box, side: int) -> Box:
    """The cells along one side."""
    return _moved(box, (side + 2) % 4, 1 - box[side % 2 + 2] + box[side % 2])
