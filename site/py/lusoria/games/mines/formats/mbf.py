"""MBF: the width, the height, a two-byte mine count, then x and y for each mine."""

import re
from typing import NoReturn

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.mines.formats.reading import laid, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import grid_of
from lusoria.games.mines.rules import State, check_size

_HEADER = 4
_LONGEST_HEX = 1_000_000
_HEX_NOISE = re.compile(r"0x|[\s,]", re.IGNORECASE)
_HEX_HEADER = re.compile(r"\s*+(?:(?:0x)?[0-9a-f]{2}[ \t,]++){3}", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read(source: Source) -> MinesRecord | None:
    """A file, or its bytes in hex, whose length agrees with its header."""
    for data in (source.data, _from_hex(source.text)):
        if _has_header(data):
            size = _size(data)
            if len(data) >= size and data[size:] in (b"", b"\n", b"\r\n"):
                return _board(data[:size])
    return None


def read_damaged(source: Source) -> MinesRecord | None:
    """Says what is wrong with something that was meant to be MBF."""
    if _HEX_HEADER.match(source.text):
        return _board(_from_hex(source.text) or _refuse_hex(source.text))
    is_binary = _has_header(source.data) and _CONTROL.search(source.text, 0, 64)
    if is_binary or source.name.lower().endswith((".mbf", ".abf")):
        return _board(source.data)
    return None


def write(state: State) -> bytes:
    grid = state.grid
    mines = bytes(number for cell in grid.cells(state.layout or 0) for number in cell)
    return bytes((grid.width, grid.height)) + state.setup.mines.to_bytes(2) + mines


def _has_header(data: bytes) -> bool:
    return len(data) >= _HEADER and int.from_bytes(data[2:_HEADER]) < data[0] * data[1]


def _size(data: bytes) -> int:
    return _HEADER + 2 * int.from_bytes(data[2:_HEADER])


def _from_hex(text: str) -> bytes:
    try:
        return bytes.fromhex(_HEX_NOISE.sub("", text)) if len(text) <= _LONGEST_HEX else b""
    except ValueError:
        return b""


def _refuse_hex(text: str) -> NoReturn:
    words = text.replace(",", " ").split() if len(text) <= _LONGEST_HEX else []
    for number, word in enumerate(words, 1):
        if not _from_hex(word):
            raise BadInput(f"In this MBF board, byte {number:,} is not two hex digits.")
    raise BadInput("This MBF board is far longer than any board can be.")


def _board(data: bytes) -> MinesRecord:
    if len(data) < _HEADER:
        raise BadInput("This MBF board ends inside its header, which takes 4 bytes.")
    check_size(data[0], data[1])
    if len(data) != _size(data):
        raise BadInput(
            f"This MBF board has {len(data):,} bytes, but its count of "
            f"{int.from_bytes(data[2:_HEADER]):,} mines needs {_size(data):,}."
        )
    grid, layout = grid_of(data[0], data[1]), 0
    for at in range(_HEADER, len(data), 2):
        x, y = data[at : at + 2]
        place = f"In this MBF board, mine {at // 2 - 1:,} (byte {at + 1:,}) is at ({x}, {y})"
        if not grid.holds(x, y):
            raise BadInput(f"{place}, outside the {grid.width}x{grid.height} board.")
        if layout & grid.bit(x, y):
            raise BadInput(f"{place}, which repeats an earlier mine.")
        layout |= grid.bit(x, y)
    return record(laid(grid, layout))
