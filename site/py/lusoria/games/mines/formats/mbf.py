"""MBF: the width, the height, a two-byte mine count, then x and y for each mine."""

import re
from functools import partial
from typing import NoReturn

from lusoria.core.errors import BadInput
from lusoria.core.reading import Candidate, Likeness
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats.shared import laid, offer, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import grid_of
from lusoria.games.mines.rules import MOST_SIDE, State, check_size

_HEADER = 4
_LONGEST_HEX = 1_000_000
_HEX_NOISE = re.compile(r"0x|[\s,]", re.IGNORECASE)
_HEX_HEADER = re.compile(r"\s*+(?:(?:0x)?[0-9a-f]{2}[ \t,]++){3}", re.IGNORECASE)


def candidate(source: Source, options: Options) -> Candidate | None:
    """A file, or its bytes in hex. Short of a signature, its length agrees with its header."""
    form, text = "an MBF board", source.text
    from_hex = _from_hex(text)
    for data in (source.data, from_hex):
        if _has_header(data):
            size = _size(data)
            if len(data) >= size and data[size:] in (b"", b"\n", b"\r\n"):
                likeness = Likeness.CERTAIN if _is_on_board(data[:size]) else Likeness.TYPICAL
                return offer(form, likeness, partial(_board, data[:size]))
    if _HEX_HEADER.match(text):
        return offer(form, Likeness.TYPICAL, lambda: _board(from_hex or _refuse_hex(text)))
    if source.suffix in (".mbf", ".abf") or (source.is_binary and _is_cut(source.data)):
        return offer(form, Likeness.TYPICAL, partial(_board, source.data))
    return None


def _is_cut(data: bytes) -> bool:
    return _has_header(data) and _HEADER + 2 <= len(data) < _size(data) and _is_on_board(data)


def _is_on_board(data: bytes) -> bool:
    width, height, columns, rows = data[0], data[1], data[_HEADER::2], data[_HEADER + 1 :: 2]
    fits = max(columns, default=0) < width and max(rows, default=0) < height
    return fits and max(width, height) <= MOST_SIDE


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
