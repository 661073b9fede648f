"""What the readers share."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from lusoria.core.envelope import tidy
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.core.text import whole_number
from lusoria.core.toolkit import Options
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.grid import Cells, Grid
from lusoria.games.mines.options import setup_from
from lusoria.games.mines.rules import MOST_SIDE, Move, Setup, check_board

Size = tuple[int, int]
BOARD_OPTIONS = frozenset({"level", "size", "mines"})
_PARAMETER = re.compile(r"(?:^|[?&#;])([a-zA-Z]{1,20})=([^?&#;]*)")
_MOST_PARAMETERS = 1000
_WRAPPING = "<>()[]\"'`.,!“”‘’"


class Given(NamedTuple):
    """What a heading or the options say of a board."""

    size: Size | None
    mines: int | None


def given_board(options: Options) -> Given:
    """Unlike a new board, one that is read may be given its size or its mines alone."""
    board = {name: options[name] for name in BOARD_OPTIONS if name in options}
    if "level" in board:
        level = setup_from(board)
        return Given((level.width, level.height), level.mines)
    size = mines = None
    if "size" in board:
        sized = setup_from({"size": board["size"], "mines": "1"})
        size = sized.width, sized.height
    if "mines" in board:
        mines = whole_number(board["mines"], "The number of mines", least=1, most=MOST_SIDE**2 - 1)
    return Given(size, mines)


def offer(form: str, likeness: Likeness, read: Callable[[], Reading | MinesRecord]) -> Candidate:
    def reading() -> Reading:
        found = read()
        return found if isinstance(found, Reading) else Reading(found)

    return Candidate(GAME.name, form, likeness, reading)


def one_line(source: Source) -> str:
    """A link or an ID without what mail and chat add to it. Empty if it cannot be one."""
    is_link = len(source.text) <= LINK_CHARACTERS and not source.is_binary
    return _tidied(source.text) if is_link else ""


@lru_cache(maxsize=1)
def _tidied(text: str) -> str:
    return tidy(text).strip(_WRAPPING)


def query(source: Source) -> dict[str, str]:
    """The parameters of a link, wherever in it they stand, with their names in lower case."""
    found = _PARAMETER.finditer(one_line(source) if "=" in source.text else "")
    return {pair[1].lower(): pair[2] for pair in islice(found, _MOST_PARAMETERS)}


def laid(grid: Grid, layout: Cells, opened: Cells = 0, flags: Cells = 0) -> Setup:
    """A board with its mines. With every cell open, mines too, the result cannot be told."""
    check_board(grid.width, grid.height, layout.bit_count())
    return Setup(
        grid.width,
        grid.height,
        layout.bit_count(),
        layout=layout,
        opened=opened,
        flags=flags & ~opened,
        abandoned=bool(layout) and opened == grid.everything,
    )


def record(setup: Setup, *moves: Move) -> MinesRecord:
    return Record(GAME.name, setup, moves)
