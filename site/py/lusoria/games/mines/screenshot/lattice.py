"""Where the lines between cells may be, from the repeats of a picture's straight edges."""

import cmath
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import ceil, floor, tau
from operator import mul
from typing import NamedTuple

from lusoria.games.mines.screenshot.planes import Plane, Span, bits, digits

LEAST_PITCH, _MOST_PITCH = 8, 260
_SAMPLED_ROWS = 160
_BLENDED = 4
_PITCHES_TRIED = 6


class Axis(NamedTuple):
    """`count` cells in a line, in pixels."""

    start: float
    pitch: float
    count: int  # type: ignore[assignment]

    @property
    def span(self) -> Span:
        return self.start, self.at(self.count)

    def at(self, line: float) -> float:
        return self.start + line * self.pitch

    def part(self, first: int, end: int) -> "Axis":
        return Axis(self.at(first), self.pitch, end - first)


def slopes(grey: Plane) -> Plane:
    """How much lighter each pixel's right neighbour is than its left one, modulo 256.

    Four rows are blended first, which joins up a dotted line.
    """
    size, levels = len(grey.data), int.from_bytes(grey.data)
    tops, even = int.from_bytes(b"\x80" * size), int.from_bytes(b"\xfe" * size)

    def blend(one: int, other: int) -> int:
        return (one & other) + (((one ^ other) & even) >> 1)

    levels = blend(levels, levels >> 8 * grey.width)
    levels = blend(levels, levels << 16 * grey.width)
    right, left = levels << 8, levels >> 8
    difference = ((right | tops) - ((left | tops) ^ tops)) ^ ((right ^ left ^ tops) & tops)
    return Plane(difference.to_bytes(size + 1)[1:], grey.width)


class Edges:
    """The upright edges of a picture. Those of the turned picture are its level ones."""

    def __init__(self, slope: Plane, least: int) -> None:
        self.width, self.height = slope.width, slope.height
        self._signs = bits(slope.data, least, 127), bits(slope.data, 128, 256 - least)

    def straight(self, length: float) -> int:
        """The middles of the edges that run on for `length` pixels."""
        found = 0
        for runs in self._signs:
            reached = 1
            while (step := min(reached, round(length) + _BLENDED - 1 - reached)) > 0:
                runs &= runs >> step * self.width
                reached += step
            found |= runs << reached // 2 * self.width
        return found

    def rows(self, found: int) -> Callable[[int], int]:
        """Gives the bits of any one row. Past the picture there are none."""
        packed, width = found.to_bytes(found.bit_length() // 8 + 1, "little"), self.width

        def row(y: int) -> int:
            at, spare = divmod(y * width, 8)
            whole = int.from_bytes(packed[at : at + width // 8 + 2], "little") if y >= 0 else 0
            return whole >> spare & (1 << width) - 1

        return row

    def repeats(self) -> dict[int, float]:
        """For each distance at which the edges repeat, how strongly they do."""
        step = ceil(self.height / _SAMPLED_ROWS)
        rows = map(self.rows(self.straight(6)), range(0, self.height, step))
        sample = int("".join(digits(row, self.width) for row in rows), 2)
        most = min(_MOST_PITCH, self.width // 3)
        alike = [(sample & sample >> lag).bit_count() * step for lag in range(2 * most + 8)]

        def rise(lag: int) -> float:
            near = max(2, min(lag // 5, 5))
            return alike[lag] - (min(alike[lag - near : lag]) + min(alike[lag + 1 :][:near])) / 2

        return {
            lag: alike[lag]
            - min(alike[lag // 2 : lag])
            + max(map(rise, range(2 * lag - 1, 2 * lag + 2)))
            for lag in range(LEAST_PITCH, most)
            if alike[lag - 1] < alike[lag] >= alike[lag + 1]
        }


def pitches(upright: Edges, level: Edges) -> Iterator[tuple[int, int]]:
    """The likeliest widths and heights of a cell, which is nearly square."""
    across, down = upright.repeats(), level.repeats()
    pairs = {
        (width, height): across[width] * down[height] * (0.6 if abs(width - height) > 1 else 1)
        for width in across
        for height in down
        if 0.75 < width / height < 1.33
    }
    ranked = sorted(pairs, key=pairs.__getitem__, reverse=True)
    # Lines of text can drown the board's repeats one way, but seldom both.
    squares = [(max(each, key=each.__getitem__),) * 2 for each in (across, down) if each]
    tried: list[tuple[int, ...]] = []
    for width, height in ranked[:1] + squares + ranked:
        if all(max(abs(width / wide - 1), abs(height / high - 1)) > 0.07 for wide, high in tried):
            tried.append((width, height))
            yield width, height
            if len(tried) == _PITCHES_TRIED:
                return


class Lines:
    """The upright edges that are about half as long as `length`, or longer."""

    def __init__(self, edges: Edges, pitch: int, length: int) -> None:
        self._edges, self._pitch, self._length, self.size = edges, pitch, length, edges.width
        found = edges.straight(max(5, 0.45 * length))
        near = found | found << 1 | found >> 1
        self._row = edges.rows(found)
        self._repeating = edges.rows(found & (near << pitch | near >> pitch))

    @cached_property
    def short(self) -> "Lines":
        """With those too that a part of a cell has room for."""
        return Lines(self._edges, self._pitch, self._length // 2)

    def lattice(self, across: Span, down: Span) -> Axis:
        """The lines that best fit that part of the picture, carried on to its sides."""
        left, right = max(0, floor(across[0])), min(self.size, ceil(across[1]))
        heights = range(floor(down[0]), ceil(down[1]), max(2, self._length // 5))
        text = "".join(digits(self._repeating(y), self.size) for y in heights)
        profile = [text[x :: self.size].count("1") for x in range(left, right)]
        steps = 3 * len(profile) // self._pitch + 1
        tried = (self._pitch + 1.2 * step / steps for step in range(-steps, steps + 1))
        pitch = max(tried, key=lambda pitch: _sharpness(profile, pitch, self._pitch - 1))
        turn = sum(
            cmath.rect(count, tau * (x + 0.5) / pitch) for x, count in enumerate(profile, left)
        )
        start = (cmath.phase(turn) / tau + 0.2) % 1 * pitch - 0.2 * pitch
        return Axis(start, pitch, floor((self.size - start) / pitch + 0.2))

    def crossed(self, across: Axis, y: float) -> list[bool]:
        """Which of the lines show at height `y`. The picture's own side counts as one."""
        middle, reach = round(y), 0.2 * across.pitch
        row = digits(self._row(middle - 1) | self._row(middle) | self._row(middle + 1), self.size)
        return [
            not reach < x < self.size - reach or "1" in row[round(x - reach) : round(x + reach)]
            for x in map(across.at, range(across.count + 1))
        ]


def _sharpness(profile: Sequence[int], pitch: float, length: int) -> float:
    """How well the pieces of `profile` agree, cut at every `pitch`."""
    starts = [round(index * pitch) for index in range(ceil(len(profile) / pitch))]
    padded = [*profile, *[0] * (length + 4)]
    folded = list(map(sum, zip(*[padded[at : at + length + 3] for at in starts], strict=True)))
    whole, part = divmod(pitch, 1)
    inside = folded[: int(whole)]
    return float(sum(map(mul, inside, inside)) + part * folded[int(whole)] ** 2)
