"""A setup and its moves as bytes. docs/reference/minesweeper.md gives the layout."""

from collections.abc import Sequence

from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed, width_for
from lusoria.games.mines.grid import Cell, Cells, Grid, grid_of
from lusoria.games.mines.rules import (
    FIRST_CLICKS,
    GRADES,
    KNOWN_MINES,
    Logic,
    Move,
    Setup,
    check_board,
)

_BOARDS = (None, (8, 8, 9), (9, 9, 10), (16, 16, 40), (30, 16, 99))
"""Boards with a short code, after the custom one. Links depend on the order."""
_LOGICS: tuple[Logic, ...] = ("", *GRADES)
_SPARE_BITS = 1
_OPEN, _FLAGGED = 1, 2
_CLUES = frozenset("012345678" + KNOWN_MINES)


def pack(setup: Setup, moves: Sequence[Move]) -> bytes:
    out, grid, board = BitWriter(), setup.grid, setup[:3]
    out.choice(board if board in _BOARDS else None, _BOARDS)
    if board not in _BOARDS:
        for number in board:
            out.number(number)
    out.choice(setup.logic, _LOGICS)
    out.bits(0, _SPARE_BITS)
    out.choice(setup.first_click, FIRST_CLICKS)
    out.flag(setup.no_guess)
    out.flag(setup.abandoned)
    out.flag(setup.layout is not None)
    if setup.layout is not None:
        out.bits(grid.to_dense(setup.layout), grid.area)
    out.flag(setup.start is not None)
    if setup.start is not None:
        _write_cell(out, grid, *setup.start)
    out.flag(bool(setup.opened | setup.flags))
    if setup.opened | setup.flags:
        _write_marks(out, grid, setup.opened, setup.flags)
    if setup.opened and setup.layout is None:
        out.text(setup.clues)
    out.number(len(moves))
    for kind, x, y, layout in moves:
        out.flag(kind == "flag")
        _write_cell(out, grid, x, y)
        if layout is not None:
            out.bits(grid.to_dense(layout), grid.area)
    return out.finish()


def unpack(data: bytes) -> tuple[Setup, tuple[Move, ...]]:
    reader = BitReader(data)
    setup = _read_setup(reader)
    moves = _read_moves(reader, setup)
    reader.finish()
    return setup, moves


def _read_setup(reader: BitReader) -> Setup:
    board = reader.choice(_BOARDS) or (reader.number(), reader.number(), reader.number())
    check_board(*board)
    grid = grid_of(*board[:2])
    logic = reader.choice(_LOGICS)
    if reader.bits(_SPARE_BITS):
        raise malformed("it has a setting that this release does not know")
    first_click, no_guess, abandoned = reader.choice(FIRST_CLICKS), reader.flag(), reader.flag()
    if logic and not no_guess:
        raise malformed("it has a grade, but is no no-guess board")
    layout = grid.from_dense(reader.bits(grid.area)) if reader.flag() else None
    start = _read_cell(reader, grid) if reader.flag() else None
    opened, flags = _read_marks(reader, grid) if reader.flag() else (0, 0)
    clues = reader.text() if opened and layout is None else ""
    if layout is None:
        if start is not None or abandoned:
            raise malformed("its mines are missing")
        if len(clues) != opened.bit_count() or not _CLUES.issuperset(clues):
            raise malformed("its numbers do not match its open cells")
        if sum(map(str.isdigit, clues)) > grid.area - board[2]:
            raise malformed("its open cells leave no room for its mines")
    elif layout.bit_count() != board[2]:
        raise malformed("its mines do not match their count")
    elif start is not None and layout & grid.bit(*start):
        raise malformed("its start cell is a mine")
    return Setup(
        *board, first_click, no_guess, layout, start, opened, flags, clues, abandoned, logic
    )


def _read_moves(reader: BitReader, setup: Setup) -> tuple[Move, ...]:
    count, grid = reader.number(), setup.grid
    check_move_count(count)
    moves, laid = [], setup.layout is not None
    for _ in range(count):
        is_flag = reader.flag()
        x, y = _read_cell(reader, grid)
        if is_flag or laid:
            moves.append(Move("flag" if is_flag else "open", x, y))
        else:
            moves.append(Move("open", x, y, grid.from_dense(reader.bits(grid.area))))
            laid = True
    return tuple(moves)


def _write_cell(out: BitWriter, grid: Grid, x: int, y: int) -> None:
    out.bits(y * grid.width + x, width_for(grid.area))


def _read_cell(reader: BitReader, grid: Grid) -> Cell:
    y, x = divmod(reader.bits(width_for(grid.area)), grid.width)
    if y >= grid.height:
        raise malformed(f"the cell ({x}, {y}) is off the board")
    return x, y


def _write_marks(out: BitWriter, grid: Grid, opened: Cells, flags: Cells) -> None:
    """Each row is a number in base 3, which takes a fifth less room than two bitmaps."""
    row_bits = width_for(3**grid.width)
    rows = zip(grid.split(grid.to_text(opened)), grid.split(grid.to_text(flags)), strict=True)
    for open_row, flag_row in rows:
        out.bits(int(open_row[::-1], 3) * _OPEN + int(flag_row[::-1], 3) * _FLAGGED, row_bits)


def _read_marks(reader: BitReader, grid: Grid) -> tuple[Cells, Cells]:
    row_bits = width_for(3**grid.width)
    marked = [0, 0, 0]
    for y in range(grid.height):
        row = reader.bits(row_bits)
        for x in range(grid.width):
            row, mark = divmod(row, 3)
            marked[mark] |= grid.bit(x, y)
        if row:
            raise malformed("a row is too long")
    return marked[_OPEN], marked[_FLAGGED]
