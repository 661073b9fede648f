"""A board as JSON: plain, in base64url, or as the `state` of a link."""

import json
import re
from functools import partial

from lusoria.core.envelope import from_base64
from lusoria.core.errors import BadInput, quote
from lusoria.core.reading import Candidate, Likeness
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats.shared import laid, offer, one_line, query, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Cells, Grid, grid_of
from lusoria.games.mines.rules import State, check_size

_OUR_KEY = re.compile(r'"(?:cols|mines|revealed)"\s*:', re.IGNORECASE)
_ENCODED_OBJECT = re.compile(r"(e[wy][A-Za-z0-9+/_-]{6,})=*")


def candidate(source: Source, options: Options) -> Candidate | None:
    text = source.text
    if not text.lstrip().startswith("{"):
        encoded = _ENCODED_OBJECT.fullmatch(query(source).get("state") or one_line(source))
        text = from_base64(encoded[1]).decode(errors="replace") if encoded else ""
    if not _OUR_KEY.search(text):
        return None
    board = Source(text.lower()).json
    if not isinstance(board, dict):
        return None
    return offer("a Minesweeper board as JSON", Likeness.CERTAIN, partial(_read, board))


def _read(board: dict[str, object]) -> MinesRecord:
    width, height = _dimension(board, "cols"), _dimension(board, "rows")
    check_size(width, height)
    grid = grid_of(width, height)
    layout, opened = _layout(board, grid), _marks(board, "revealed", grid)
    flags = 0 if board.get("flags") is None else _marks(board, "flags", grid)
    return record(laid(grid, layout, opened, flags))


def write(state: State) -> str:
    grid = state.grid
    board = {
        "rows": grid.height,
        "cols": grid.width,
        "mines": grid.places(grid.to_dense(state.layout or 0)),
        "revealed": [int(bit) for bit in grid.to_text(state.opened)],
        "flags": [int(bit) for bit in grid.to_text(state.flags)],
    }
    return json.dumps(board, separators=(",", ":"))


def _dimension(board: dict[str, object], name: str) -> int:
    if name not in board:
        raise BadInput(f'This JSON board has no "{name}".')
    value = _plain(board[name])
    if type(value) is not int:
        raise BadInput(f'In this JSON board, "{name}" is {quote(value)}, not a whole number.')
    return value


def _plain(value: object) -> object:
    """JSON has one kind of number, so 4.0 is 4."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _list(board: dict[str, object], name: str) -> list[object]:
    value = board.get(name)
    if not isinstance(value, list):
        raise BadInput(f'This JSON board has no "{name}" list.')
    return value


def _layout(board: dict[str, object], grid: Grid) -> Cells:
    dense = 0
    for number, index in enumerate(map(_plain, _list(board, "mines")), 1):
        place = f'In this JSON board, entry {number:,} of "mines"'
        if type(index) is not int or not 0 <= index < grid.area:
            raise BadInput(
                f"{place} is {quote(index)}, which is out of the range 0 to {grid.area - 1}."
            )
        if dense >> index & 1:
            raise BadInput(f"{place} repeats the index {index}.")
        dense |= 1 << index
    return grid.from_dense(dense)


def _marks(board: dict[str, object], name: str, grid: Grid) -> Cells:
    marks = _list(board, name)
    if len(marks) != grid.area:
        raise BadInput(
            f'In this JSON board, "{name}" has {len(marks):,} entries, but {grid.height} rows of '
            f"{grid.width} need {grid.area:,}."
        )
    for number, mark in enumerate(marks, 1):
        if mark not in (0, 1):
            raise BadInput(
                f'In this JSON board, entry {number:,} of "{name}" is {quote(mark)}, '
                "not true, false, 1 or 0."
            )
    return grid.from_text("".join("1" if mark else "0" for mark in marks))
