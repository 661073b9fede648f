"""From the pixels of a screenshot to the position in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lusoria.core.pictures import Pixels
from lusoria.games.mines.canvas import SIDES, USUAL_MINES, Canvas
from lusoria.games.mines.rules import MOST_SIDE
from lusoria.games.mines.screenshot import extent, looks, naming
from lusoria.games.mines.screenshot.extent import Frame
from lusoria.games.mines.screenshot.judge import Judge
from lusoria.games.mines.screenshot.lattice import Axis, Edges, slopes
from lusoria.games.mines.screenshot.planes import Plane, summed
from lusoria.games.mines.screenshot.sighting import Box, Sighting

_GREY = [bytes(round(level * share) for level in range(256)) for share in (0.27, 0.53, 0.1)]
"""Short of white, so that no steep slope passes for a gentle one by wrapping round."""
_EDGE_STRENGTHS = (3, 14)
_LEAST_SIDE = 24
_MOST_FRAMES = 4
_MOST_MARKS = 90


class Attempt(NamedTuple):
    sighting: Sighting
    faults: int

    @property
    def is_clean(self) -> bool:
        canvas = self.sighting.canvas
        return not (self.faults or canvas.unsure or canvas.is_blank)

    @property
    def is_minesweeper(self) -> bool:
        canvas, cells = self.sighting.canvas, len(self.sighting.kinds)
        if numbers := canvas.count("12345678"):
            return self.faults <= 1 + numbers // 8 and canvas.count("123") >= numbers / 2
        return cells >= 64 and canvas.count("#") > 0.95 * cells

    @property
    def merit(self) -> float:
        canvas = self.sighting.canvas
        cells = 2 * len(self.sighting.kinds) - 1.5 * len(canvas.unsure)
        return cells * (0.2 if canvas.is_blank else 1) / (1 + self.faults)


def read(pixels: Pixels) -> Sighting | None:
    """None if the picture holds no board."""
    *_, last = steps(pixels)
    return last if isinstance(last, Sighting) else None


def steps(pixels: Pixels) -> Iterator[float | Sighting | None]:
    """How much is done, as it goes, and last what `read` gives."""
    colours = _colours(pixels)
    sheets: list[extent.Sheet] = []
    if min(pixels.width, pixels.height) >= _LEAST_SIDE:
        grey = summed(colours, _GREY)
        upright, level = slopes(grey), slopes(grey.turned())
        for done, least in enumerate(_EDGE_STRENGTHS, 1):
            yield 0.25 * done
            sheets += extent.sheets(Edges(upright, least), Edges(level, least))
    attempts: list[Attempt] = []
    tried: list[Frame] = []
    for sheet in sorted(sheets, key=lambda sheet: -sheet.score)[:_MOST_FRAMES]:
        yield 0.75 + 0.06 * len(tried)
        frame = sheet.refitted().frame(colours)
        if any(map(frame.is_near, tried)):
            continue
        tried.append(frame)
        if (attempt := _attempt(colours, frame)) and attempt.is_minesweeper:
            attempts.append(attempt)
            if attempt.is_clean:
                break
    yield max(attempts, key=lambda each: each.merit).sighting if attempts else None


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
    if sum(bool(group.look.mark) for group in groups) > _MOST_MARKS:
        return None
    (left, right), (top, bottom) = frame.across.span, frame.down.span
    # Where a board of no usual size runs up to the picture's edge, nothing shows that it ends.
    gaps = left, top, colours[0].width - right, colours[0].height - bottom
    cut = tuple(
        side
        for side, gap in zip(SIDES, gaps, strict=True)
        if side in frame.cut
        or (gap < 0.12 * frame.across.pitch and (width, height) not in USUAL_MINES)
    )
    judge = Judge(groups, width, cut)
    names, doubted, faults = naming.name(groups, judge)
    unsure = frozenset((at % width, at // width) for index in doubted for at in groups[index].cells)
    canvas = Canvas(judge.rows(names), None, unsure, cut)
    return Attempt(Sighting(canvas, tuple(judge.kinds), (left, top, right, bottom)), faults)
