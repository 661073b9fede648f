"""EVF, from Metasweeper, in versions 0 to 4."""

from collections.abc import Iterator

from lusoria.core.errors import BadInput
from lusoria.games.mines.formats.replays.recording import (
    BUTTONS,
    Event,
    Kind,
    Recording,
    Tape,
    player_name,
)

_NEWEST = 4
_WON, _CONVERTED, _MARKS_ON = 128, 8, 128
_RECURSIVE_MODES = range(11, 17)
_END, _MOVE, _MEASURED_NUMBER, _MEASURED_TEXT, _WAIT = 0, 1, 200, 201, 255
_STATES, _LOOKS = (81, 82, 83, 99), range(100, 122)
_KINDS: dict[int, Kind] = BUTTONS | {8: "flag", 9: "cc", 10: "l", 11: "r", 12: "m"}


def has_header(data: bytes) -> bool:
    """Whether it begins with a version, summary bits, a board, a cell size and a mode."""
    if len(data) < 10 or data[0] > _NEWEST or data[1] % _CONVERTED:
        return False
    height, width, high, low, pixels, mode = data[2 if data[0] < 3 else 3 :][:6]
    return 0 < (high << 8 | low) < width * height and pixels >= 5 and not mode


def read(data: bytes) -> Recording:
    tape = Tape(data, "EVF")
    version, summary = tape.number(), tape.number()
    if version > _NEWEST:
        raise BadInput(f"This is no EVF replay of a version that Lusoria reads, 0 to {_NEWEST}.")
    settings = tape.number() if version >= 3 else 0
    height, width, mines = tape.number(), tape.number(), tape.number(2)
    pixels, mode, _ = tape.number(), tape.number(2), tape.number(2)
    milliseconds = tape.number(4 if version == _NEWEST else 3)
    grid = tape.grid(width, height, mines)
    if mode in _RECURSIVE_MODES:
        raise BadInput("This EVF replay chords or flags recursively, which our rules do not.")
    if not pixels:
        raise tape.fault("its cells have no size")
    player = _texts(tape, version, bool(summary & _CONVERTED))
    tape.part = "mines"
    bitmap = tape.take(-(-grid.area // 8))
    layout = grid.from_text(f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"[: grid.area])
    if layout.bit_count() != mines:
        raise tape.fault(f"it has {layout.bit_count():,} mines, and says {mines:,}")
    tape.part = "events"
    events = [
        Event(time, _KINDS[code], x // pixels, y // pixels)
        for code, time, x, y in (_steps if version == _NEWEST else _places)(tape)
        if code != _MOVE
    ]
    name, has_marks = player_name(player), bool(settings & _MARKS_ON)
    return Recording(grid, layout, events, milliseconds, name, has_marks, bool(summary & _WON))


def _texts(tape: Tape, version: int, is_converted: bool) -> bytes:
    """Passes them all, and gives the player's name."""
    if version < _NEWEST:
        return [tape.string() for _ in range(8 if version >= 2 else 7)][1]
    tape.take(2 + 8 + 8)
    player = [tape.string() for _ in range(6 if is_converted else 4)][-3]
    tape.take(tape.number(2))
    return player


def _places(tape: Tape) -> Iterator[tuple[int, int, int, int]]:
    """Up to version 3, each mouse event has its own time and place."""
    while (code := tape.number()) not in (_END, _WAIT):
        if code != _MOVE and code not in _KINDS:
            raise tape.fault(f"{code} is no kind of event")
        yield code, tape.number(3), tape.number(2), tape.number(2)


def _steps(tape: Tape) -> Iterator[tuple[int, int, int, int]]:
    """In version 4, each event adds to the time and the place."""
    for _ in range(tape.number(2)):
        tape.string()
    time = x = y = 0
    while (code := tape.number()) != _END:
        time += tape.number(2 if code == _WAIT else 1)
        if code == _MOVE or code in _KINDS:
            x, y = x + tape.number(2, signed=True), y + tape.number(2, signed=True)
            yield code, time, x, y
        elif code in _LOOKS:
            tape.take(2)
        elif code == _MEASURED_NUMBER:
            tape.take(2 + 8)
        elif code == _MEASURED_TEXT:
            tape.take(2)
            tape.string()
        elif code != _WAIT and code not in _STATES:
            raise tape.fault(f"{code} is no kind of event")
