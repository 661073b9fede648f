"""Bit-level writing and reading, from which each game builds the bytes of its Record.

>>> out = BitWriter()
>>> out.bits(5, 3); out.number(1000); out.text("rota")
>>> back = BitReader(out.finish())
>>> back.bits(3), back.number(), back.text()
(5, 1000, 'rota')
"""

from collections.abc import Sequence
from typing import TypeVar

from lusoria.core.errors import BadLink

Item = TypeVar("Item")
_MOST_NUMBER_BITS = 70


def malformed(what: str) -> BadLink:
    """The error for bytes that pass the checksum and still make no sense."""
    return BadLink(f"This link does not hold a valid game: {what}.")


def width_for(choices: int) -> int:
    """The bits needed to tell `choices` values apart."""
    return max(choices - 1, 0).bit_length()


class BitWriter:
    """Collects values, lowest bit first."""

    def __init__(self) -> None:
        self._bytes = bytearray()
        self._pending = 0
        self._pending_width = 0

    def bits(self, value: int, width: int) -> None:
        """`value` in exactly `width` bits. A whole bitmap may go in as one big integer."""
        if value >> width:
            raise OverflowError(f"{value} does not fit in {width} bits")
        pending = self._pending | value << self._pending_width
        whole, self._pending_width = divmod(self._pending_width + width, 8)
        if whole:
            self._bytes += pending.to_bytes(whole + 1, "little")[:whole]
        self._pending = pending >> whole * 8

    def flag(self, value: bool) -> None:
        self.bits(value, 1)

    def choice(self, value: Item, among: Sequence[Item]) -> None:
        self.bits(among.index(value), width_for(len(among)))

    def number(self, value: int) -> None:
        """A whole number below 2**70, in 8 bits for each 7 it needs."""
        if value >> _MOST_NUMBER_BITS:
            raise OverflowError(f"{value} is negative or too large")
        while value > 0x7F:
            self.bits(value & 0x7F | 0x80, 8)
            value >>= 7
        self.bits(value, 8)

    def blob(self, data: bytes) -> None:
        """Counted bytes. They start on a byte boundary, so that they still deflate well."""
        self.number(len(data))
        self.bits(0, -self._pending_width % 8)
        self._bytes += data

    def text(self, value: str) -> None:
        self.blob(value.encode(errors="replace"))

    def finish(self) -> bytes:
        return bytes(self._bytes) + (bytes([self._pending]) if self._pending_width else b"")


class BitReader:
    """Reads what a `BitWriter` wrote, and raises `BadLink` where the bytes fall short."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._place = 0

    @property
    def bits_left(self) -> int:
        return len(self._data) * 8 - self._place

    def bits(self, width: int) -> int:
        start = self._advance(width)
        span = self._data[start >> 3 : (self._place + 7) >> 3]
        return int.from_bytes(span, "little") >> (start & 7) & ((1 << width) - 1)

    def flag(self) -> bool:
        return bool(self.bits(1))

    def choice(self, among: Sequence[Item]) -> Item:
        index = self.bits(width_for(len(among)))
        if index >= len(among):
            raise malformed("a setting is out of range")
        return among[index]

    def number(self) -> int:
        value = 0
        for shift in range(0, _MOST_NUMBER_BITS, 7):
            group = self.bits(8)
            value |= (group & 0x7F) << shift
            if group < 0x80:
                return value
        raise malformed("a number is too large")

    def blob(self) -> bytes:
        size = self.number()
        self._advance(-self._place % 8)
        start = self._advance(size * 8) >> 3
        return self._data[start : start + size]

    def text(self) -> str:
        try:
            return self.blob().decode()
        except UnicodeDecodeError:
            raise malformed("its text is not UTF-8") from None

    def finish(self) -> None:
        if self.bits_left >= 8:
            raise malformed("it has data left over")

    def _advance(self, width: int) -> int:
        start = self._place
        if start + width > len(self._data) * 8:
            raise malformed("its data ends early")
        self._place = start + width
        return start
