"""From the pixels of a screenshot to the position in it."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lusoria.core.pictures import Pixels
from lusoria.games.mines.canvas import SIDES, USUAL_MINES, Canvas
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.rules import MOST_SIDE
from lusoria.games.mines.screenshot import extent, looks
from lusoria.games.mines.screenshot.extent import Frame
from lusoria.games.mines.screenshot.judge import Judge
from lusoria.games.mines.screenshot.lattice import Axis
from lusoria.games.mines.screenshot.looks import Group
from lusoria.games.mines.screenshot.naming import Naming
from lusoria.games.mines.screenshot.planes import Plane, summed
from lusoria.games.mines.screenshot.sighting import Box, Sighting

_GREY, *_TINTS = (
    [bytes(round(level * share) for level in range(256)) for share in shares]
    for shares in ((0.27, 0.53, 0.1), (0.9, 0, 0), (0, 0, 0.9))
)
"""Short of white, so that no steep slope passes for a gentle one by wrapping round."""
_LEAST_SIDE = 24
_MOST_SHEETS = 4


class Attempt(NamedTuple):
    sighting: Sighting
    faults: int
    glanced: str
    """Its cells as their shapes alone name them."""

    @property
    def is_clean(self) -> bool:
        canvas = self.sighting.canvas
        return not (self.faults or canvas.unsure)

    @property
    def is_minesweeper(self) -> bool:
        canvas, cells = self.sighting.canvas, len(self.sighting.kinds)
        if numbers := canvas.count("12345678"):
            low, high = (sum(map(self.glanced.count, each)) for each in ("123", "45678"))
            return (
                self.faults <= 1 + numbers // 8
                and low > high + self.glanced.count("?") / 2
                and (numbers < 4 or "1" in self.glanced)
                and len(canvas.unsure) < (0.8 if self._is_square else 0.15) * cells
            )
        return cells >= 64 and canvas.count("#") > 0.95 * cells

    @property
    def _is_square(self) -> bool:
        """Whether its cells are. A lattice that fits by chance seldom is."""
        (left, top, right, bottom), (width, height) = self.sighting.box, self.sighting.canvas.size
        return abs((right - left) * height / ((bottom - top) * width) - 1) < 0.06

    def stops_short(self, picture: Plane) -> bool:
        """Whether the board goes on where the picture has room to show it."""
        canvas, box = self.sighting.canvas, self.sighting.box
        gaps, pitch = _gaps(box, picture), (box[2] - box[0]) / canvas.size[0]
        return any(gaps[side] > 0.8 * pitch for side in canvas.cut)

    @property
    def merit(self) -> float:
        """Blank cells count for little, since a margin passes for them."""
        canvas, cells = self.sighting.canvas, len(self.sighting.kinds)
        sureness = (1 - len(canvas.unsure) / cells) ** 3 * 0.9 ** len(canvas.cut)
        return (canvas.count("12345678") + cells / 50) * sureness / (1 + self.faults)


def read(pixels: Pixels) -> Sighting | None:
    """None if the picture holds no board."""
    *_, last = steps(pixels)
    return last if isinstance(last, Sighting) else None


def steps(pixels: Pixels) -> Iterator[float | Sighting | None]:
    """How much is done, as it goes, and last what `read` gives."""
    yield 0.2
    best = None
    if min(pixels.width, pixels.height) >= _LEAST_SIDE:
        colours = _colours(pixels)
        best = yield from _best(colours)
        best = best or (yield from _best([plane.softened() for plane in colours]))
    yield best.sighting if best else None


def _best(colours: Sequence[Plane]) -> Generator[float, None, Attempt | None]:
    best: Attempt | None = None
    tried: list[Frame] = []
    # Lines that are as bright as their tiles do not show in grey, but do in red or in blue.
    for tint in (_GREY, *_TINTS):
        attempts = yield from _search(colours, summed(colours, tint), tried)
        if best:
            attempts = [best, *(each for each in attempts if each.is_clean)]
        best = max(attempts, key=lambda each: each.merit, default=None)
        if not (best and best.stops_short(colours[0])):
            break
        if (whole := _edge_to_edge(best.sighting, colours)) and whole.is_clean:
            return whole
    return best


def _edge_to_edge(part: Sighting, colours: Sequence[Plane]) -> Attempt | None:
    """A picture that the cells fit exactly is all board, though its outer cells show no lines."""
    picture, (left, top, right, bottom) = colours[0], part.box
    width, height = part.canvas.size
    columns = round(picture.width * width / (right - left))
    rows = round(picture.height * height / (bottom - top))
    wide, high = picture.width / columns, picture.height / rows
    lines = left / wide, top / high, right / wide, bottom / high
    if abs(wide / high - 1) > 0.02 or any(abs(line - round(line)) > 0.2 for line in lines):
        return None
    return _attempt(colours, Frame(Axis(0, wide, columns), Axis(0, high, rows)))


def _search(
    colours: Sequence[Plane], grey: Plane, tried: list[Frame]
) -> Generator[float, None, list[Attempt]]:
    attempts: list[Attempt] = []
    to_beat = 0.0
    for sheet in islice(extent.sheets(grey), _MOST_SHEETS):
        if sheet.score < to_beat:
            break
        yield 1 - 0.4 / (1 + len(tried))
        attempts += _attempts(colours, sheet, tried)
        if attempts and (attempts[-1].is_clean or sheet.is_convincing):
            break
        to_beat = to_beat or 0.6 * sheet.score * bool(attempts)
    return attempts


def _attempts(
    colours: Sequence[Plane], sheet: extent.Sheet, tried: list[Frame]
) -> Iterator[Attempt]:
    """Those that look like Minesweeper, up to one that is clean. It adds to `tried`."""
    for frame in sheet.refitted().frames(colours):
        if not any(map(frame.is_near, tried)):
            tried.append(frame)
            if (attempt := _attempt(colours, frame)) and attempt.is_minesweeper:
                yield attempt
                if attempt.is_clean:
                    return


def read_within(pixels: Pixels, box: Box, width: int, height: int) -> Sighting | None:
    """The board whose corners and size a person has given."""
    left, top, right, bottom = box
    across, down = (
        Axis(left, (right - left) / width, width),
        Axis(top, (bottom - top) / height, height),
    )
    attempt = _attempt(_colours(pixels), Frame(across, down))
    return attempt.sighting if attempt else None


def _colours(pixels: Pixels) -> list[Plane]:
    return [Plane(pixels.rgba[channel::4], pixels.width) for channel in range(3)]


def _attempt(colours: Sequence[Plane], frame: Frame) -> Attempt | None:
    width, height = frame.across.count, frame.down.count
    if not 2 <= min(width, height) <= max(width, height) <= MOST_SIDE:
        return None
    groups = looks.groups(colours, frame)
    if not groups:
        return None
    cut = _cut_sides(frame, colours[0])
    judge = Judge(groups, width, cut)
    named = Naming(groups, judge)
    rows, kind_of = judge.rows(named.names), _kinds(groups, named)
    kinds = tuple(kind_of[group] for group in judge.owners)
    unsure = {(at % width, at // width) for at, kind in enumerate(kinds) if kind in named.doubted}
    canvas = Canvas(rows, None, frozenset(unsure | _stray_zeros(rows)), cut)
    glanced = "".join(judge.rows(named.glanced))
    return Attempt(Sighting(canvas, kinds, frame.box), named.faults, glanced)


def _cut_sides(frame: Frame, picture: Plane) -> tuple[str, ...]:
    """Where a board of no usual size nears the picture's edge, nothing shows that it ends."""
    if (frame.across.count, frame.down.count) in USUAL_MINES:
        return frame.cut
    gaps = _gaps(frame.box, picture).items()
    return tuple(side for side, gap in gaps if side in frame.cut or gap < 0.4 * frame.across.pitch)


def _gaps(box: Box, picture: Plane) -> dict[str, float]:
    left, top, right, bottom = box
    return dict(
        zip(SIDES, (left, top, picture.width - right, picture.height - bottom), strict=True)
    )


def _stray_zeros(rows: Sequence[str]) -> set[Cell]:
    """A 0 beside a covered cell may be a number that was too faint to see."""
    grid, text = grid_of(len(rows[0]), len(rows)), "".join(rows)
    zeros, covered = (grid.from_text("".join("01"[c == each] for c in text)) for each in "0#")
    return set(grid.cells(zeros & grid.around(covered)))


def _kinds(groups: Sequence[Group], named: Naming) -> list[int]:
    """For each group, the first that a person would say looks the same, and is as sure."""
    names = [(name, at in named.doubted) for at, name in enumerate(named.names)]
    return [
        next(
            at
            for at, other in enumerate(groups)
            if names[at] == name and look.is_like(other.look, 2.5)
        )
        for (look, _), name in zip(groups, names, strict=True)
    ]
