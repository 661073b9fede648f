"""Which part of a lattice is the board."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import dist
from operator import add
from typing import NamedTuple

from lusoria.games.mines.canvas import SIDES
from lusoria.games.mines.screenshot.lattice import Axis, Edges, Lines, pitches, slopes
from lusoria.games.mines.screenshot.planes import Plane
from lusoria.games.mines.screenshot.thumbs import Thumbs, share

_EDGE_STRENGTHS = (3, 14)
_LEAST_SIDE = 3
_LINED, _MOSTLY_LINED = 0.93, 0.8
_MANY_CELLS = 140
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

    @property
    def is_convincing(self) -> bool:
        """Whether it has so many whole cells that another pitch is unlikely to do better."""
        return self.score > _MANY_CELLS and self._lined(self.core) > _LINED

    def refitted(self) -> "Sheet":
        """Fitted to the board alone, with no pull from what lies around it."""
        return Sheet(*self._lines, self._frame(self.core))

    def frames(self, colours: Sequence[Plane]) -> list[Frame]:
        """The likelier comes first."""
        box, thumbs = self.core, Thumbs(colours, self.across, self.down)
        for side in range(4):
            while _is_roomy(box) and self._is_stray(box, side, thumbs):
                box = _moved(box, side, -1)
        fallback = [box] if self._lined(box) > _MOSTLY_LINED else []
        for side in (0, 1, 2, 3) * 2:
            box = self._grown(box, side, thumbs)
        return [self._frame(each)._replace(cut=self._cut(each)) for each in (box, *fallback)]

    def _cut(self, box: Box) -> tuple[str, ...]:
        return tuple(name for side, name in enumerate(SIDES) if self._goes_on(box, side))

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
        return share(rungs)

    def _rail(self, box: Box, side: int) -> float:
        """The share of one side's outer line that shows."""
        return share(self._outline(box, side))

    def _outline(self, box: Box, side: int) -> list[bool]:
        lines = self._level[box[0] : box[2]] if side % 2 else self._upright[box[1] : box[3]]
        return [line[box[side]] for line in lines]

    def _lined(self, box: Box) -> float:
        """The share of its cells that have all four sides."""
        return share(self._boxed[y][x] for x, y in _cells(box))

    def _is_stray(self, box: Box, side: int, thumbs: Thumbs) -> bool:
        """Whether the outermost cells are counters or buttons that happen to fit the lattice."""
        inner, strip = _moved(box, side, -1), _strip(box, side)
        is_whole = self._lined(inner) > _LINED and self._rail(inner, side) > 0.9
        if is_whole and self._rungs(box, side) < 0.6:
            return True
        return self._lined(strip) < 0.85 and thumbs.alike(_cells(strip), _cells(inner)) < 0.6

    def _grown(self, box: Box, side: int, thumbs: Thumbs) -> Box:
        """Some skins draw no line between like cells. There, the board's own colours lead on."""
        known, reached, is_lined = _cells(box), box, self._lined(box) > _LINED
        while self._holds(wider := _moved(reached, side, 1)):
            strip = _cells(_strip(wider, side))
            alike, marked = thumbs.alike(strip, known), thumbs.marked(strip)
            if alike < 0.85 - marked / 4:
                break
            if self._rungs(wider, side) > 0.2 or marked > 0.3 * is_lined:
                if reached == box or self._rail(wider, side) > 0.85:
                    box, is_lined = wider, self._lined(wider) > _LINED
            elif is_lined or thumbs.flat(strip) < 0.7 or self._is_closed(reached, side, thumbs):
                break
            elif self._rail(wider, side) > 0.85 and not self._is_flush(wider, side):
                box = wider
            reached = wider
        return box

    def _is_closed(self, box: Box, side: int, thumbs: Thumbs) -> bool:
        """Blank cells that touch are alike, so a line beside blank cells ends the board."""
        pairs = zip(self._outline(box, side), _cells(_strip(box, side)), strict=True)
        return share(shows and not thumbs.marked([cell]) for shows, cell in pairs) > 0.4

    def _is_flush(self, box: Box, side: int) -> bool:
        axis = self.down if side % 2 else self.across
        return (
            not 0.2 * axis.pitch
            < axis.at(box[side])
            < self._lines[side % 2].size - 0.2 * axis.pitch
        )

    def _holds(self, box: Box) -> bool:
        return min(box) >= 0 and box[2] <= self.across.count and box[3] <= self.down.count

    def _goes_on(self, box: Box, side: int) -> bool:
        if self._rail(box, side) < 0.55:
            return True
        frame = self._frame(box)
        along, out = (frame.across, frame.down) if side % 2 else (frame.down, frame.across)
        beyond = out.at(-0.26 if side < 2 else out.count + 0.26)
        return share(self._lines[1 - side % 2].short.crossed(along, beyond)[1:-1]) > 0.5


def sheets(grey: Plane) -> Iterator[Sheet]:
    """The best comes first, and one that is convincing comes before the rest are looked for."""
    slope, turned_slope = slopes(grey), slopes(grey.turned())
    doubtful = []
    for least in _EDGE_STRENGTHS:
        upright, level = Edges(slope, least), Edges(turned_slope, least)
        for width, height in pitches(upright, level):
            sheet = Sheet(Lines(upright, width, height), Lines(level, height, width))
            if sheet.is_convincing:
                yield sheet
            elif sheet.score >= _LEAST_SIDE**2 - 2 and _is_roomy(sheet.core, _LEAST_SIDE - 1):
                doubtful.append(sheet)
    yield from sorted(doubtful, key=lambda sheet: -sheet.score)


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
