"""RMV, from Viennasweeper, in versions 1 and 2."""

from struct import iter_unpack

from lusoria.core.errors import BadInput
from lusoria.games.mines.formats.replays.recording import (
    BUTTONS,
    Event,
    Recording,
    Tape,
    player_name,
)
from lusoria.games.mines.grid import Cell

SIGNATURE = b"*rmv"
_CLOCK_CHANGE, _MOVE, _SHORT_MOVE, _WON = 0, 1, 28, 16
_ENDS = (15, _WON, 17)
_LOOKS = frozenset((*range(9, 15), *range(18, 28)))
_CELL_PIXELS, _CELL_PIXELS_AT = 16, 6
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}
"""Where each version's board lies in the window."""


def read(data: bytes) -> Recording:
    tape = Tape(data, "RMV")
    if tape.take(len(SIGNATURE)) != SIGNATURE:
        raise BadInput("This file is named as an RMV replay, but does not begin as one.")
    version = tape.number(2)
    if version not in _BOARD_CORNER:
        raise BadInput(f"This RMV replay is of version {version:,}; Lusoria reads 1 and 2.")
    tape.take(4 if version == 1 else 6)
    lengths = [tape.number(2) for _ in range(6)]
    tape.take(6)
    sections = [tape.take(length) for length in lengths]
    # Version 1 begins with a result text, and version 2 ends with extensions.
    _, player, board, flags, properties = sections[1:] if version == 1 else sections[:-1]
    if len(board) < 8 or len(board) < 8 + 2 * int.from_bytes(board[6:8]):
        raise tape.fault("its board lacks some of its mines")
    mines = int.from_bytes(board[6:8])
    grid = tape.grid(board[4], board[5], mines)
    layout = tape.layout(grid, _cells(board[8:], mines))
    pixels = _CELL_PIXELS if version == 1 else sum(properties[_CELL_PIXELS_AT:][:1])
    if not pixels:
        raise tape.fault("its cells have no size")
    early = [Event(0, "flag", *cell) for cell in _cells(flags[2:], int.from_bytes(flags[:2]))]
    tape.part = "events"
    events, ending = _events(tape, version, pixels)
    name = player_name(player[3:][: sum(player[2:3])])
    has_marks = properties[:1] == b"\1"
    return Recording(grid, layout, early + events, tape.number(3), name, has_marks, ending == _WON)


def _cells(data: bytes, count: int) -> list[Cell]:
    return list(iter_unpack("BB", data[: 2 * min(count, len(data) // 2)]))


def _events(tape: Tape, version: int, pixels: int) -> tuple[list[Event], int]:
    events: list[Event] = []
    left, top = _BOARD_CORNER[version]
    while (code := tape.number()) not in _ENDS:
        if code in BUTTONS:
            time, _ = tape.number(3), tape.number()
            x, y = tape.number(2, signed=version > 1), tape.number(2, signed=version > 1)
            events.append(Event(time, BUTTONS[code], (x - left) // pixels, (y - top) // pixels))
        elif code == _MOVE:
            tape.take(8)
        elif code in _LOOKS or (code == _SHORT_MOVE and version > 1):
            tape.take(2)
        elif code == _CLOCK_CHANGE and version == 1:
            tape.take(4)
        else:
            raise tape.fault(f"{code} is no kind of event")
    return events, code
