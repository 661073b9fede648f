"""`?board=WxHxM&analysis=DATA` links, in which JSMinesweeper and LlamaSweeper share positions."""

import re
from functools import partial, reduce
from itertools import groupby
from string import ascii_letters, digits

from lusoria.core.errors import BadInput, quote
from lusoria.core.lines import Line
from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats.position import unlaid
from lusoria.games.mines.formats.shared import given_board, offer, query, record
from lusoria.games.mines.grid import Grid, grid_of
from lusoria.games.mines.rules import check_board

_ALPHABET = ascii_letters + digits
_SHARES = dict(zip("012345678IHFO", (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1), strict=True))
"""How many characters of the alphabet each symbol owns, which is the base of its run lengths."""
_OWNED = [(symbol, digit) for symbol, share in _SHARES.items() for digit in range(share)]
_MEANINGS = dict(zip(_ALPHABET, _OWNED, strict=True))
_MARKS = str.maketrans("HIO", "##F")
_HEADER = 8


def candidate(source: Source, options: Options) -> Candidate | None:
    fields = query(source)
    if "analysis" not in fields:
        return None
    read = partial(_read, fields["analysis"], options)
    return offer("a JSMinesweeper position", Likeness.CERTAIN, read)


def _read(data: str, options: Options) -> Reading:
    if wrong := re.search("[^0-9a-zA-Z]", data):
        raise BadInput(
            f"In this link, character {wrong.end():,} of analysis is {quote(wrong[0])}, "
            "which is not a letter or a digit."
        )
    if len(data) <= _HEADER:
        raise BadInput("This link is cut short: its analysis ends before the first cell.")
    width, height, stated = _number(data[:2]), _number(data[2:4]), _number(data[4:_HEADER])
    mines = given_board(options).mines or stated
    check_board(width, height, mines)
    grid = grid_of(width, height)
    marks = _with_true_numbers(grid, _symbols(data[_HEADER:], grid)).translate(_MARKS)
    if sum(map(str.isdigit, marks)) > grid.area - mines:
        raise BadInput(f"This board has too few covered cells to hold {mines:,} mines.")
    setup = unlaid([Line(y, row) for y, row in enumerate(grid.split(marks), 1)], mines)
    replaced = f"The count of {mines:,} mines replaces the {stated:,} in the link."
    assumed = () if mines == stated else (replaced,)
    return Reading(record(setup), assumed, corrections={"mines": str(mines)})


def _number(characters: str) -> int:
    return reduce(lambda total, each: total * len(_ALPHABET) + _ALPHABET.index(each), characters, 0)


def _symbols(runs: str, grid: Grid) -> str:
    symbols, size = "", f"{grid.width}x{grid.height}"
    for symbol, run in groupby(map(_MEANINGS.__getitem__, runs), key=lambda meaning: meaning[0]):
        length = 0
        for _, digit in run:
            length = length + 1 if _SHARES[symbol] == 1 else length * _SHARES[symbol] + digit
            if len(symbols) + length > grid.area:
                raise BadInput(f"In this link, analysis has more cells than a {size} board.")
        symbols += symbol * length
    if len(symbols) < grid.area:
        raise BadInput(
            f"This link is cut short: its analysis has {len(symbols):,} of the {grid.area:,} "
            f"cells of a {size} board."
        )
    return symbols


def _with_true_numbers(grid: Grid, symbols: str) -> str:
    """The link's numbers leave out each `F` and `I` beside them."""
    counted = grid.from_text(re.sub("[^FI]", "0", symbols).replace("F", "1").replace("I", "1"))
    marks = list(symbols)
    for index, symbol in enumerate(symbols):
        if symbol.isdigit():
            y, x = divmod(index, grid.width)
            number = int(symbol) + (grid.around(grid.bit(x, y)) & counted).bit_count()
            if number > 8:
                raise BadInput(f"In this link, the number at ({x}, {y}) comes to more than 8.")
            marks[index] = str(number)
    return "".join(marks)
