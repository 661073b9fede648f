"""`?b=SIZE&m=DATA` links, as JSMinesweeper and LlamaSweeper write them."""

import re
from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.core.reading import Candidate, Likeness
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats.shared import laid, offer, query, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import grid_of
from lusoria.games.mines.rules import check_size

_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_BITS_PER_LETTER = 5


def candidate(source: Source, options: Options) -> Candidate | None:
    fields = query(source)
    if "b" not in fields:
        return None
    return offer("a Minesweeper board link", Likeness.CERTAIN, partial(_read, fields))


def _read(fields: dict[str, str]) -> MinesRecord:
    grid, letters = grid_of(*_size(fields["b"])), fields.get("m", "")
    if wrong := re.search("[^0-9a-vA-V]", letters):
        raise BadInput(
            f"In this link, character {wrong.end():,} of m is {quote(wrong[0])}, "
            "which is not one of 0-9 and a-v."
        )
    needed = -(-grid.area // _BITS_PER_LETTER)
    if len(letters) != needed:
        raise BadInput(
            f"In this link, m has {len(letters):,} characters, but a "
            f"{grid.width}x{grid.height} board needs {needed:,}."
        )
    bits = f"{int(letters, 32):0{needed * _BITS_PER_LETTER}b}"
    if "1" in bits[grid.area :]:
        raise BadInput("In this link, the last character of m puts a mine beyond the board.")
    return record(laid(grid, grid.from_text(bits[: grid.area])))


def _size(digits: str) -> tuple[int, int]:
    if digits in _SIZES:
        return _SIZES[digits]
    if not re.fullmatch("[0-9]{2,30}", digits):
        raise BadInput(
            f"In this link, b is {quote(digits)}; it must be 1, 2, 3 or a width and a height."
        )
    half = len(digits) // 2
    width, height = int(digits[:half]), int(digits[half:])
    check_size(width, height)
    return width, height
