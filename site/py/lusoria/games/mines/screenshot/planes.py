"""Arithmetic on whole pictures, done by slices and big integers since Pyodide has no numpy here."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

Span = tuple[float, float]
"""From and to, in pixels along one axis."""


class Plane(NamedTuple):
    """One byte for each pixel, row by row."""

    data: bytes
    width: int

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    def turned(self) -> "Plane":
        """With rows for columns."""
        return Plane(b"".join([self.data[x :: self.width] for x in range(self.width)]), self.height)

    def crop(self, left: int, top: int, right: int, bottom: int) -> "Plane":
        starts = range(top * self.width, bottom * self.width, self.width)
        return Plane(b"".join([self.data[at + left : at + right] for at in starts]), right - left)

    def resampled(self, across: Span, down: Span, width: int, height: int) -> "Plane":
        """That part at another size. Past the edge, the last pixel goes on.

        >>> list(Plane(bytes([0, 100, 200, 200]), 4).resampled((0, 4), (0, 1), 2, 1).data)
        [50, 200]
        """
        return self._rows(down, height).turned()._rows(across, width).turned()

    def softened(self) -> "Plane":
        """Each pixel blended with its neighbours, which evens out a stipple."""
        width, height = self.width, self.height
        half = self.resampled((0.5, width + 0.5), (0.5, height + 0.5), width, height)
        return half.resampled((-0.5, width - 0.5), (-0.5, height - 0.5), width, height)

    def _rows(self, span: Span, count: int) -> "Plane":
        taps, width = _taps(span, count, self.height), self.width
        lanes, rows = bytearray(2 * width), {}
        for y in range(taps[0][0][0], taps[-1][-1][0] + 1):
            lanes[::2] = self.data[y * width : (y + 1) * width]
            rows[y] = int.from_bytes(lanes, "little")
        blends = (sum([rows[y] * weight for y, weight in each]) for each in taps)
        return Plane(b"".join([row.to_bytes(2 * width, "little") for row in blends])[1::2], width)


@lru_cache(maxsize=256)
def _taps(span: Span, count: int, size: int) -> list[list[tuple[int, int]]]:
    """For each new row, the old rows that it covers, with their shares of 256."""
    step = (span[1] - span[0]) / count
    reach, taps = max(step, 1), []
    for index in range(count):
        start = span[0] + (index + 0.5) * step - reach / 2
        rows = range(floor(start), ceil(start + reach))
        ends = [0, *(round(256 * (y - start) / reach) for y in rows[1:]), 256]
        taps.append([(min(max(y, 0), size - 1), ends[n + 1] - ends[n]) for n, y in enumerate(rows)])
    return taps


def summed(planes: Sequence[Plane], tables: Sequence[bytes]) -> Plane:
    """Each plane put through its table, and all added. No sum may pass 255."""
    parts = (plane.data.translate(table) for plane, table in zip(planes, tables, strict=True))
    total = sum(map(int.from_bytes, parts))
    return Plane(total.to_bytes(len(planes[0].data)), planes[0].width)


def bits(data: bytes, least: int, most: int = 255) -> int:
    """A bit for each byte that is in that range. The first byte has the lowest.

    >>> bin(bits(bytes([9, 0, 9, 9]), 5))
    '0b1101'
    """
    return int(
        data.translate(b"0" * least + b"1" * (most + 1 - least) + b"0" * (255 - most))[::-1], 2
    )


def digits(found: int, count: int) -> str:
    """The other way: a "0" or a "1" for each of `count` bits."""
    return f"{found:0{count}b}"[::-1][:count]
