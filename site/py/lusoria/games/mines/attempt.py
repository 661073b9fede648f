"""What the address keeps about one player's go at a board, beside the moves."""

from typing import NamedTuple

from lusoria.core.errors import BadLink
from lusoria.core.packing import BitReader, BitWriter

_LONGEST = 10**10


class Attempt(NamedTuple):
    timed: bool = False
    """The clock has been started."""
    assisted: bool = False
    """Undo, a hint or the odds were used."""
    ranked: bool = False
    """It began here, on mines that nobody knew, and its result is not yet in the records."""
    milliseconds: int = 0
    """The clock at the last move."""
    idle_clicks: int = 0
    """Clicks that changed nothing. They count against efficiency."""
    daily: int = 0
    """The date of a daily board, as the number YYYYMMDD."""
    tries: int = 0
    """Which try at the daily board this is."""

    def pack(self) -> bytes:
        if self == Attempt():
            return b""
        out = BitWriter()
        for flag in (self.timed, self.assisted, self.ranked):
            out.flag(flag)
        for number in (self.milliseconds, self.idle_clicks, self.daily, self.tries):
            out.number(number)
        return out.finish()

    @classmethod
    def unpack(cls, notes: bytes) -> "Attempt":
        """Notes that make no sense are no notes. Whatever follows ours is for a later release.

        >>> Attempt.unpack(Attempt(timed=True, milliseconds=1234).pack()).milliseconds
        1234
        """
        reader = BitReader(notes)
        try:
            timed, assisted, ranked = reader.flag(), reader.flag(), reader.flag()
            numbers = [min(reader.number(), _LONGEST) for _ in range(4)]
        except BadLink:
            return cls()
        return cls(timed, assisted, ranked, *numbers)
