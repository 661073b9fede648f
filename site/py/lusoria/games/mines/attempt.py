"""What a Record's notes keep about one player's go at a board. No rule reads them.

docs/reference/minesweeper.md gives the layout.

>>> timed = Attempt.imported(4321, times=[0, 1500, 4321], clicks=Clicks(2, 1, 0))
>>> Attempt.unpack(timed.pack()).times
(0, 1500, 4320)
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed, width_for
from lusoria.games.mines.rules import Move

TIME_STEP = 20
"""The milliseconds to which a move's time is kept. A game's own time is kept to one."""
LONGEST = 10**10

Undone = Literal["", "move", "mine"]
_UNDONE: tuple[Undone, ...] = ("", "move", "mine")
_WIDTH_BITS = 4
_SCREEN_FOLLOWS, _TOPIC_FOLLOWS = 1, 2


class Clicks(NamedTuple):
    left: int
    right: int
    chord: int


class Rival(NamedTuple):
    """The other player's game on the same board."""

    moves: tuple[Move, ...]
    attempt: "Attempt"


class Attempt(NamedTuple):
    timed: bool = False
    """The clock has been started."""
    assisted: bool = False
    """Undo, a hint or the odds were used."""
    ranked: bool = False
    """It began on mines that nobody knew, or a daily board on its day, and has not yet ended."""
    milliseconds: int = 0
    """The clock at the last move."""
    idle_clicks: int = 0
    """Clicks that changed nothing. They count against efficiency."""
    daily: int = 0
    """The date of a daily board, as the number YYYYMMDD."""
    tries: int = 0
    """Which try at a daily board or a race this is."""
    times: tuple[int, ...] = ()
    """The clock at each move, in milliseconds. Read it through `move_times`."""
    clicks: Clicks | None = None
    """As counted from the mouse events of another program's replay."""
    undone: Undone = ""
    """The worst that was taken back."""
    rival: Rival | None = None
    watched: bool = False
    """The moves are a friend's, and `rival` is the game of the player who watches them."""

    @classmethod
    def imported(cls, milliseconds: int, times: Iterable[int], clicks: Clicks) -> "Attempt":
        """Another program's replay. `times` has one entry for each move, and is put in range."""
        total = min(max(milliseconds, 0), LONGEST)
        rising = accumulate((min(max(time, 0), total) for time in times), max)
        return cls(timed=True, milliseconds=total, times=tuple(rising), clicks=clicks)

    def move_times(self, move_count: int) -> tuple[int, ...]:
        """The clock at each move, or nothing for a game that was not recorded throughout."""
        return self.times if len(self.times) == move_count else ()

    def pack(self) -> bytes:
        if self == Attempt():
            return b""
        out = BitWriter()
        _write(out, self)
        return out.finish()

    @classmethod
    def unpack(cls, notes: bytes) -> "Attempt":
        """Notes that make no sense are no notes. Whatever follows ours is for a later release."""
        with suppress(BadInput):
            return _read(BitReader(notes), may_have_rival=True)
        return cls()


def topic_notes(topic: str) -> bytes:
    """The notes of an exercise. They read as an attempt that has not begun.

    >>> topic_in(topic_notes("1-2-1")), Attempt.unpack(topic_notes("1-2-1")) == Attempt()
    ('1-2-1', True)
    """
    out = BitWriter()
    _write(out, Attempt())
    out.bits(_TOPIC_FOLLOWS, 8)
    out.text(topic)
    return out.finish()


def topic_in(notes: bytes) -> str:
    return _text_after_attempt(notes, _TOPIC_FOLLOWS)


def screen_in(notes: bytes) -> str:
    """What a link of release 1 may name: "analysis", or "train/" and a topic."""
    return _text_after_attempt(notes, _SCREEN_FOLLOWS)


def _write(out: BitWriter, attempt: Attempt) -> None:
    flags = attempt.timed, attempt.assisted, attempt.ranked
    numbers = attempt.milliseconds, attempt.idle_clicks, attempt.daily, attempt.tries
    for flag in flags:
        out.flag(flag)
    for number in numbers:
        out.number(number)
    # Format 1 ends here, in padding that reads as False.
    has_more = any((attempt.undone, attempt.watched, attempt.times, attempt.clicks, attempt.rival))
    out.flag(has_more)
    if not has_more:
        return
    out.choice(attempt.undone, _UNDONE)
    out.flag(attempt.watched)
    _write_times(out, attempt.times)
    out.flag(attempt.clicks is not None)
    for count in attempt.clicks or ():
        out.number(count)
    out.flag(attempt.rival is not None)
    if attempt.rival:
        _write_moves(out, attempt.rival.moves)
        _write(out, attempt.rival.attempt._replace(rival=None))


def _read_format_1(reader: BitReader) -> Attempt:
    flags = reader.flag(), reader.flag(), reader.flag()
    return Attempt(*flags, _number(reader), _number(reader), _number(reader), _number(reader))


def _read(reader: BitReader, may_have_rival: bool) -> Attempt:
    attempt = _read_format_1(reader)
    if not reader.flag():
        return attempt
    undone, watched, times = reader.choice(_UNDONE), reader.flag(), _read_times(reader)
    clicks = Clicks(_number(reader), _number(reader), _number(reader)) if reader.flag() else None
    rival = None
    if reader.flag() and may_have_rival:
        rival = Rival(_read_moves(reader), _read(reader, may_have_rival=False))
    return attempt._replace(times=times, clicks=clicks, undone=undone, rival=rival, watched=watched)


def _text_after_attempt(notes: bytes, marker: int) -> str:
    with suppress(BadInput):
        reader = BitReader(notes)
        _read(reader, may_have_rival=True)
        if reader.bits_left >= 8 and reader.bits(8) == marker:
            return reader.text()
    return ""


def _write_times(out: BitWriter, times: Sequence[int]) -> None:
    """The gaps between moves, in an exponential Golomb code whose order suits the median gap."""
    steps = [0, *(time // TIME_STEP for time in times)]
    gaps = [later - earlier for earlier, later in pairwise(steps)]
    order = min(width_for(sorted(gaps)[len(gaps) // 2]), 2**_WIDTH_BITS - 1) if gaps else 0
    out.number(len(gaps))
    out.bits(order, _WIDTH_BITS)
    for gap in gaps:
        code = gap + (1 << order)
        width = code.bit_length() - 1
        out.bits(1 << width - order, width - order + 1)
        out.bits(code ^ 1 << width, width)


def _read_times(reader: BitReader) -> tuple[int, ...]:
    count, order = _count(reader), reader.bits(_WIDTH_BITS)
    times, time = [], 0
    for _ in range(count):
        width = order
        while not reader.flag() and width < LONGEST.bit_length():
            width += 1
        time += (reader.bits(width) + (1 << width) - (1 << order)) * TIME_STEP
        if time > LONGEST:
            raise malformed("a move's time is out of range")
        times.append(time)
    return tuple(times)


def _write_moves(out: BitWriter, moves: Sequence[Move]) -> None:
    x_bits = max((move.x for move in moves), default=0).bit_length()
    y_bits = max((move.y for move in moves), default=0).bit_length()
    out.number(len(moves))
    out.bits(x_bits, _WIDTH_BITS)
    out.bits(y_bits, _WIDTH_BITS)
    for kind, x, y, _ in moves:
        out.flag(kind == "flag")
        out.bits(x, x_bits)
        out.bits(y, y_bits)


def _read_moves(reader: BitReader) -> tuple[Move, ...]:
    count, x_bits, y_bits = _count(reader), reader.bits(_WIDTH_BITS), reader.bits(_WIDTH_BITS)
    return tuple(
        Move("flag" if reader.flag() else "open", reader.bits(x_bits), reader.bits(y_bits))
        for _ in range(count)
    )


def _count(reader: BitReader) -> int:
    count = reader.number()
    check_move_count(count)
    return count


def _number(reader: BitReader) -> int:
    return min(reader.number(), LONGEST)
