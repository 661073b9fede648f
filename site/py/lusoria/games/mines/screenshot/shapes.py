"""How like each symbol a mark is. A symbol is known by its pen strokes, and by no skin's art."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot
from typing import NamedTuple

WIDTH, HEIGHT = 16, 22
"""Every mark is stretched to this size, and held as one bit for each pixel."""

# A stroke is a run of points, each an x and a y from 0 to 9. Commas lift the pen.
_STROKES = {
    "1": (
        "02 90 99", "01 90 99", "02 70 90 99", "12 50 59,09 99", "01 40 49,09 99",
        "00 40 49,09 99", "00 90 99", "03 60 69", "40 49", "02 40 49,09 99", "02 50 59,09 99",
    ),
    "2": ("02 11 30 60 81 92 84 18 09 99", "01 20 70 91 93 74 25 07 09 99", "00 90 94 04 09 99",
          "01 30 60 81 83 09 99"),
    "3": ("01 30 60 81 83 64 34,64 85 97 88 69 39 08", "00 70 91 93 74 34,74 95 98 79 09",
          "00 90 99 09,24 94", "00 90 44 74 96 97 69 39 08",
          "02 11 30 60 81 83 54 85 97 88 69 39 18 07"),
    "4": ("79 70 60 06 07 97", "79 70 06 96", "20 05 95,70 79", "00 05 95,90 99", "30 06 96,73 79"),
    "5": ("80 10 04 33 63 95 97 69 39 08", "90 00 04 74 95 98 79 09", "90 00 04 94 99 09",
          "80 20 14 53 84 96 88 59 28 07"),
    "6": ("81 60 40 12 05 07 39 69 97 95 74 44 05", "80 20 01 08 29 79 98 95 74 04",
          "90 00 09 99 94 04", "60 23 06 07 39 69 97 95 74 34 15"),
    "7": ("00 90 91 39", "00 90 92 55 49", "00 90 99", "02 00 90 91 29"),
    "8": ("30 60 81 83 64 34 13 11 30,34 15 07 18 39 69 88 97 85 64",
          "20 70 91 93 74 24 03 01 20,24 05 08 29 79 98 95 74", "00 90 99 09 00,04 94"),
    "?": ("01 30 60 91 93 45 46,49 49", "02 11 40 70 92 84 55 56,59 59"),
    "F": (
        "60 69,09 99,28 78,60 02 64,51 22 53", "00 09,00 92 05,11 62 14,12 52",
        "00 09,00 90 95 05,01 91,02 92,03 93,04 94", "10 19,09 39,10 92 14,21 62 23",
        "90 99,90 03 95,81 33 84,82 42", "00 09,00 50 51 91 96 56 55 05,02 92,03 93,04 94",
        "40 49,09 99,40 92 44,51 72 53", "00 39,00 91 25,12 61,13 52",
        "00 09 94 00,12 64 17,24 34", "90 99 04 90,82 34 87,74 64",
    ),
}  # fmt: skip
_PENS = ((2, 2), (3, 3), (4, 3), (5, 4), (6, 4), (6, 5), (7, 6), (9, 4))
"""Widths and heights."""
_WIDEST = {"1": (0.0, 1.1), "F": (0.45, 1.4)}
_USUAL = (0.48, 1.25)
_ROW = WIDTH + 1


def _area(left: int, top: int, right: int, bottom: int) -> int:
    return sum((1 << right) - (1 << left) << y * _ROW for y in range(top, bottom))


_INSIDE = _area(0, 0, WIDTH, HEIGHT)
_HEART, _CORE = _area(3, 4, WIDTH - 3, HEIGHT - 4), _area(6, 9, WIDTH - 5, HEIGHT - 6)
_CORNERS = _INSIDE & ~_area(2, 0, WIDTH - 2, HEIGHT) & ~_area(0, 3, WIDTH, HEIGHT - 3)


class Shape(NamedTuple):
    ink: int
    """Rows have a spare bit at the end, so that a shift cannot spill into the next."""
    near: int
    """The ink, spread by a pixel."""

    @classmethod
    def of(cls, ink: int) -> "Shape":
        ink &= _INSIDE
        wide = ink | ink << 1 | ink >> 1
        return cls(ink, wide | wide << _ROW | wide >> _ROW)

    def distance(self, other: "Shape", by_gaps: bool = True) -> float:
        """About 0.1 between two prints of a digit, and 0.4 or more between two digits."""
        either, differing = self.ink | other.ink, self.ink ^ other.ink
        far = differing ^ (differing & self.near & other.near)
        # Between heavy marks, it is the few gaps that tell.
        gaps = WIDTH * HEIGHT - (either ^ differing).bit_count() * by_gaps
        scale = min(either.bit_count(), 1.5 * gaps)
        return (0.5 * differing.bit_count() + 1.5 * far.bit_count()) / (scale or 1)

    @property
    def is_ball(self) -> bool:
        """Whether it is solid, round and the same upside down, as no flag or digit is."""
        is_round = self.ink & _CORE == _CORE and (self.ink & _CORNERS).bit_count() < 5
        return is_round and self.lopsidedness() < 0.2

    def lopsidedness(self) -> float:
        """The distance to itself, upside down."""
        return self.distance(
            Shape.of(int(f"{self.ink:0{HEIGHT * _ROW - 1}b}"[::-1], 2)), by_gaps=False
        )


@lru_cache(maxsize=1024)
def misfits(shape: Shape, aspect: float) -> dict[str, float]:
    """For each symbol, the distance to its nearest model. `aspect` is width over height."""
    found, weight = {}, shape.ink.bit_count()
    for symbol, styles in _STROKES.items():
        models = [model for style in styles for model in _nearest(style, weight // 16 * 16 + 8)]
        least, most = _WIDEST.get(symbol, _USUAL)
        misshapen = max(0, 2 * (least - aspect), aspect - most)
        found[symbol] = min(map(shape.distance, models)) + misshapen
    # A mine may have a glint, which is no gap to tell it by.
    found["*"] = min(shape.distance(each, by_gaps=False) for each in _mines()) + abs(aspect - 1) / 2
    if 0.8 < aspect < 1.25 and shape.is_ball:
        found = {symbol: cost + 0.25 for symbol, cost in found.items()} | {"*": 0.1}
    elif aspect < 0.26:
        found["1"] = min(found["1"], 0.2)
    elif aspect < 0.36:
        found["1"] = min(found["1"], 0.2, 1 - weight / (WIDTH * HEIGHT))
    elif aspect > 0.6 and (shape.ink & _HEART).bit_count() > 0.96 * _HEART.bit_count():
        # A blob is no digit. It may be a flag's cloth, or a mine.
        found |= dict.fromkeys("12345678", 1.0) | {"F": min(found["F"], 0.4)}
    return found


@cache
def _nearest(strokes: str, weight: int) -> list[Shape]:
    """The strokes as drawn by the pens that lay down about as much ink."""
    return sorted(_drawings(strokes), key=lambda shape: abs(shape.ink.bit_count() - weight))[:3]


@cache
def _mines() -> list[Shape]:
    """Balls of several sizes, with spikes."""

    def is_ink(x: float, y: float, radius: float) -> bool:
        return hypot(x, y) < radius or min(abs(x), abs(y)) < 0.07

    places = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    return [
        Shape.of(
            sum(
                is_ink((x + 0.5) / WIDTH - 0.5, (y + 0.5) / HEIGHT - 0.5, radius) << y * _ROW + x
                for x, y in places
            )
        )
        for radius in (0.3, 0.37, 0.44, 0.5)
    ]


@cache
def _drawings(strokes: str) -> list[Shape]:
    drawn = (_drawn(strokes, *pen) for pen in _PENS)
    return [shape for shape in drawn if shape.ink.bit_count() < 0.86 * WIDTH * HEIGHT]


def _drawn(strokes: str, pen_width: int, pen_height: int) -> Shape:
    nib = sum(((1 << pen_width) - 1) << y * _ROW for y in range(pen_height))
    if pen_height > 3:
        for corner in (0, pen_width - 1):
            nib &= ~(1 << corner | 1 << corner + (pen_height - 1) * _ROW)
    across, down, ink = (WIDTH - pen_width) / 9, (HEIGHT - pen_height) / 9, 0
    for x, y in _points(strokes):
        ink |= nib << round(y * down) * _ROW + round(x * across)
    return Shape.of(ink)


@cache
def _points(strokes: str) -> list[tuple[float, float]]:
    def along(stroke: str) -> Iterator[tuple[float, float]]:
        for (x, y), (to_x, to_y) in pairwise(divmod(int(point), 10) for point in stroke.split()):
            steps = 2 * max(abs(to_x - x), abs(to_y - y)) or 1
            for step in range(steps + 1):
                yield x + (to_x - x) * step / steps, y + (to_y - y) * step / steps

    return [point for stroke in strokes.split(",") for point in along(stroke)]
