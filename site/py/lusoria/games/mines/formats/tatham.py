"""Game IDs of Simon Tatham's Mines, such as `9x9:4,4,u` and a bitmap in hex."""

import re
from hashlib import sha1

from lusoria.core.errors import BadInput, quote
from lusoria.core.source import Source
from lusoria.games.mines.formats.reading import laid, one_line, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Grid, grid_of
from lusoria.games.mines.rules import Move, check_size

_ID = re.compile(
    r"(?:^|\#)(?P<width>[0-9]{1,30})x(?P<height>[0-9]{1,30})(?:[a-z][a-z0-9]{0,20})?"
    r"(?:(?P<seed>\#|:r)|:(?:(?P<x>[0-9]{1,30}),(?P<y>[0-9]{1,30}),)?(?P<form>[um]?)(?P<hex>.*))"
)
_DIGEST_BYTES = 20


def read(source: Source) -> MinesRecord | None:
    found = _ID.search(one_line(source).lower())
    if found is None:
        return None
    width, height = int(found["width"]), int(found["height"])
    check_size(width, height)
    if found["seed"]:
        raise BadInput(
            "This game ID holds a random seed and no layout: make a move in Tatham's Mines, "
            "then copy the ID from Game, Specific."
        )
    grid = grid_of(width, height)
    layout = grid.from_text(_bits(found["hex"], grid, masked=found["form"] == "m"))
    setup = laid(grid, layout)
    if found["x"] is None:
        return record(setup)
    x, y = int(found["x"]), int(found["y"])
    if not grid.holds(x, y):
        raise BadInput(f"In this game ID, the start cell ({x}, {y}) is outside the board.")
    if layout & grid.bit(x, y):
        raise BadInput(f"In this game ID, the start cell ({x}, {y}) is a mine.")
    return record(setup._replace(start=(x, y)), Move("open", x, y))


def _bits(digits: str, grid: Grid, masked: bool) -> str:
    if wrong := re.search("[^0-9a-f]", digits):
        raise BadInput(
            f"In this game ID, character {wrong.end():,} of the layout is {quote(wrong[0])}, "
            "which is not a hex digit."
        )
    needed = -(-grid.area // 4)
    if len(digits) != needed:
        raise BadInput(
            f"In this game ID, the layout has {len(digits):,} digits, but a "
            f"{grid.width}x{grid.height} board needs {needed:,}."
        )
    data = bytes.fromhex(digits + "0" * (needed % 2))
    if masked:
        data = _unmask(data, pad_bits=-grid.area % 8)
    return f"{int.from_bytes(data):0{len(data) * 8}b}"[: grid.area]


def _unmask(data: bytes, pad_bits: int) -> bytes:
    front, back = data[: len(data) // 2], data[len(data) // 2 :]
    back = _xor_stream(back, key=front)
    back = back[:-1] + bytes([back[-1] >> pad_bits << pad_bits])
    return _xor_stream(front, key=back) + back


def _xor_stream(data: bytes, key: bytes) -> bytes:
    blocks = range(len(data) // _DIGEST_BYTES + 1)
    stream = b"".join(sha1(key + str(block).encode()).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))
