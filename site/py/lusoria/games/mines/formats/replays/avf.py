"""AVF, from Minesweeper Arbiter."""

import re
from struct import iter_unpack

from lusoria.core.errors import BadInput
from lusoria.games.mines.formats.replays.recording import Event, Kind, Recording, Tape, player_name

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM, _LEVEL_AT, _CELL_PIXELS, _MARKS_ON, _EVENT_BYTES = 6, 5, 16, 17, 8
_BRACKET = re.compile(rb"\[[0-3]\|[^\]]{0,200}?B[0-9]+T([0-9]{1,7}[.,][0-9]{1,3})\]")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_LONGEST_HEADER = 30_000
_MOVE = 1
_KINDS: dict[int, Kind] = {
    3: "lc", 5: "lr", 21: "lr", 9: "rc", 17: "rr", 145: "rr", 33: "mc", 65: "mr", 193: "mr",
    11: "sc",
}  # fmt: skip


def is_signed(data: bytes) -> bool:
    return _has_level(data) and bool(_BRACKET.search(data, 0, _LONGEST_HEADER))


def has_header(data: bytes) -> bool:
    """Whether it begins with a level, and then with mines that lie on that level's board."""
    if not _has_level(data) or len(data) < 14:
        return False
    is_custom = data[_LEVEL_AT] == _CUSTOM
    custom = data[6] + 1, data[7] + 1, int.from_bytes(data[8:10])
    width, height, mines = custom if is_custom else _LEVELS[data[_LEVEL_AT]]
    places = data[10 if is_custom else 6 :][: 2 * mines]
    if not 0 < mines < width * height or 0 in places:
        return False
    return max(places[::2]) <= height and max(places[1::2]) <= width


def read(data: bytes) -> Recording:
    tape = Tape(data, "AVF")
    level = tape.take(_LEVEL_AT + 1)[-1]
    if not _has_level(data):
        raise BadInput("This file is named as an AVF replay, but does not begin as one.")
    if level == _CUSTOM:
        width, height, mines = tape.number() + 1, tape.number() + 1, tape.number(2)
    else:
        width, height, mines = _LEVELS[level]
    grid = tape.grid(width, height, mines)
    tape.part = "mines"
    places = iter_unpack("BB", tape.take(2 * mines))
    layout = tape.layout(grid, ((column - 1, row - 1) for row, column in places))
    tape.part = "summary"
    bracket = _BRACKET.search(data, tape.at, _LONGEST_HEADER)
    if bracket is None:
        raise tape.cut_short() if len(data) < tape.at + 1000 else tape.fault("it has no summary")
    tape.part = "events"
    first = _FIRST_EVENT.search(data, bracket.end())
    if first is None:
        raise tape.cut_short()
    tape.at = first.start()
    events = _events(tape)
    # Arbiter's clock starts at one second.
    milliseconds = round(float(bracket[1].replace(b",", b".")) * 1000) - 1000
    has_marks = data[bracket.start() - 2] == _MARKS_ON
    return Recording(grid, layout, events, milliseconds, _player(data[tape.at :]), has_marks)


def _has_level(data: bytes) -> bool:
    return len(data) > _LEVEL_AT and data[_LEVEL_AT] in (*_LEVELS, _CUSTOM)


def _events(tape: Tape) -> list[Event]:
    events: list[Event] = []
    while True:
        code, x_high, low, x_low, hundredths, y_high, high, y_low = tape.take(_EVENT_BYTES)
        if not (low or high):
            return events
        if code in _KINDS:
            time = ((high << 8 | low) - 1) * 1000 + hundredths * 10
            x, y = x_high << 8 | x_low, y_high << 8 | y_low
            events.append(Event(time, _KINDS[code], x // _CELL_PIXELS, y // _CELL_PIXELS))
        elif code != _MOVE:
            raise tape.fault(f"{code} is no kind of event")


def _player(trailer: bytes) -> str:
    """The line before the program's banner, which is the last."""
    lines = trailer.partition(b"cs=")[2][17:].split(b"\r")
    banner = next((at for at, line in enumerate(lines) if b"Minesweeper Arbiter" in line), 0)
    name = lines[banner - 1] if banner else b""
    return "" if name.startswith((b"RealTime:", b"Skin:")) else player_name(name)
