"""The rules of Minesweeper.

>>> state = start(Setup(3, 2, 1))
>>> state = play(state, Move("open", 0, 0, layout=state.grid.bit(2, 1)))
>>> rows(state), state.status
(('01#', '01#'), 'playing')
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from lusoria.core.errors import BadInput, IllegalMove, OverLimit, quote
from lusoria.core.game import Status
from lusoria.core.rng import Rng
from lusoria.games.mines.grid import Cell, Cells, Grid, bytewise, grid_of

MOST_SIDE = 100
LEVELS = {
    "classic": (8, 8, 9),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}
"""Width, height and mines."""

KNOWN_MINES = "*F"

FirstClick = Literal["opening", "safe"]
FIRST_CLICKS: tuple[FirstClick, ...] = ("opening", "safe")

Logic = Literal["", "single", "pairs", "deep"]
"""The grade of a no-guess board: the hardest step that it needs. "" is single or pairs."""
GRADES: tuple[Logic, ...] = ("single", "pairs", "deep")


class Setup(NamedTuple):
    """A board. The fields from `layout` on describe one that is laid or partly played."""

    width: int
    height: int
    mines: int
    first_click: FirstClick = "opening"
    no_guess: bool = False
    layout: Cells | None = None
    start: Cell | None = None
    """A cell that is safe to open first."""
    opened: Cells = 0
    """A mine among them has gone off."""
    flags: Cells = 0
    clues: str = ""
    """Where cells are open but there is no layout: their digits, in reading order. A mine that
    is known for certain counts among them, with one of `KNOWN_MINES`, which is how it looks."""
    abandoned: bool = False
    """The game is over, and its result is not known."""
    logic: Logic = ""

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def blank(self) -> "Setup":
        """The same size and settings, with the mines yet to be laid."""
        return Setup(*self[:3], self.first_click, self.no_guess, logic=self.logic)

    @property
    def known_mines(self) -> int:
        return sum(map(self.clues.count, KNOWN_MINES))

    @property
    def level(self) -> str | None:
        return next((name for name, size in LEVELS.items() if size == self[:3]), None)


class Move(NamedTuple):
    """To "open" a number that is already open is to chord on it. "flag" toggles.

    The opening that lays the mines carries them in `layout`: see `opening`.
    """

    kind: Literal["open", "flag"]
    x: int
    y: int
    layout: Cells | None = None


class State(NamedTuple):
    setup: Setup
    status: Status
    layout: Cells | None
    start: Cell | None
    opened: Cells
    flags: Cells

    @property
    def grid(self) -> Grid:
        return grid_of(self.setup.width, self.setup.height)

    @property
    def is_over(self) -> bool:
        return self.status not in ("new", "playing")


def check_size(width: int, height: int) -> None:
    if width > MOST_SIDE or height > MOST_SIDE:
        raise OverLimit(f"This board is larger than the limit of {MOST_SIDE} x {MOST_SIDE}.")
    if width < 1 or height < 1:
        raise BadInput("A board needs at least one row and one column.")


def check_board(width: int, height: int, mines: int) -> None:
    check_size(width, height)
    if not 0 <= mines < width * height:
        raise BadInput(
            f"A {width}x{height} board holds at most {width * height - 1:,} mines, "
            "since one cell must be safe."
        )


def start(setup: Setup) -> State:
    status = "finished" if setup.abandoned else _status(setup.grid, setup.layout, setup.opened)
    return State(setup, status, setup.layout, setup.start, setup.opened, setup.flags)


def play(state: State, move: Move) -> State:
    setup, status, layout, first, opened, flags = state
    kind, x, y, laid = move
    grid = grid_of(setup.width, setup.height)
    if state.is_over:
        raise IllegalMove("The game is over.")
    if setup.clues:
        raise IllegalMove("This position holds no mines, so it is for analysis only.")
    if not grid.holds(x, y):
        named = f"({quote(x)}, {quote(y)})"
        raise IllegalMove(f"The cell {named} is off the {grid.width}x{grid.height} board.")
    if (laid is not None) != (layout is None and kind == "open"):
        raise IllegalMove("The first opening lays the mines, and no other move does.")
    cell = grid.bit(x, y)
    if kind == "flag":
        if cell & opened:
            raise IllegalMove(f"Cell ({x}, {y}) is open, so it cannot be flagged.")
        return State(setup, status, layout, first, opened, flags ^ cell)
    fresh = targets(state, x, y)
    if not fresh:
        reason = "is flagged" if cell & flags else "is already open"
        raise IllegalMove(f"Cell ({x}, {y}) {reason}.")
    if layout is None:
        layout = _checked_layout(setup, cell, laid or 0)
    if first is None and not opened and not cell & layout:
        first = x, y
    opened |= _flood(grid, fresh, _zeros(grid, layout), opened | flags)
    return State(setup, _status(grid, layout, opened), layout, first, opened, flags)


def targets(state: State, x: int, y: int) -> Cells:
    """The cells that opening (x, y) opens before any flood: itself, a chord's cells, or none."""
    grid = state.grid
    cell = grid.bit(x, y)
    if not cell & state.opened:
        return cell & ~state.flags
    block = grid.around(cell)
    if (block & state.flags).bit_count() != (block & (state.layout or 0)).bit_count():
        return 0
    return block & ~(state.opened | state.flags)


def opening(state: State, x: int, y: int, rng: Rng) -> Move:
    """The move that opens (x, y). If it is the first, it lays the mines from `rng`."""
    if state.layout is not None or not state.grid.holds(x, y):
        return Move("open", x, y)
    return Move("open", x, y, lay(state.setup, x, y, rng))


def lay(setup: Setup, x: int, y: int, rng: Rng) -> Cells:
    """A random layout that spares (x, y), and as much of its opening as there is room for."""
    grid = setup.grid
    cell = grid.bit(x, y)
    spared = grid.around(cell) if setup.first_click == "opening" else cell
    room = grid.places(grid.everything & ~spared)
    places = rng.pick(room, min(setup.mines, len(room)))
    places += rng.pick(grid.places(spared ^ cell), setup.mines - len(places))
    return sum(1 << place for place in places)


_OPEN, _FLAGGED, _MINE = 16, 32, 64
_SYMBOLS = (b"#" * _OPEN + b"0123456789######" + b"F" * _FLAGGED).ljust(256, b"*")


def rows(state: State) -> tuple[str, ...]:
    """What a player sees: `#` covered, `F` flag, `0`-`8` open and, once it is over, `*` mine."""
    grid, layout = state.grid, state.layout or 0
    # One byte for each cell holds its number and its marks, and a table turns it into a symbol.
    codes = _numbers(grid, layout) + bytewise(state.opened) * _OPEN
    if state.flags:
        codes += bytewise(state.flags) * _FLAGGED
    if state.is_over:
        codes += bytewise(layout) * _MINE
    size = grid.stride * grid.height
    text = codes.to_bytes(size, "little").translate(_SYMBOLS).decode()
    if state.setup.clues:
        clues = iter(state.setup.clues)
        text = "".join(next(clues) if symbol == "0" else symbol for symbol in text)
    return tuple([text[at : at + grid.width] for at in range(0, size, grid.stride)])


def clue_rows(state: State) -> tuple[str, ...]:
    """`rows` for the solver: only a known mine is shown, even when the game is over."""
    if state.setup.clues:
        starred = state.setup._replace(clues=state.setup.clues.replace("F", "*"))
        return rows(state._replace(setup=starred))
    return rows(state._replace(status="playing", opened=state.opened & ~(state.layout or 0)))


def bbbv(grid: Grid, layout: Cells, opened: Cells | None = None) -> int:
    """3BV: the fewest left clicks that clear the board, or how many of them `opened` has made."""
    done = grid.everything if opened is None else opened
    alone = done & ~layout & ~grid.around(_zeros(grid, layout))
    covered = ~done
    return alone.bit_count() + sum(not area & covered for area in _zero_areas(grid, layout))


def _checked_layout(setup: Setup, cell: Cells, layout: Cells) -> Cells:
    if layout & ~setup.grid.everything or layout.bit_count() != setup.mines:
        raise IllegalMove(f"The layout must put {setup.mines:,} mines on the board.")
    if layout & cell:
        raise IllegalMove("A mine is never laid under the first opening.")
    return layout


def _flood(grid: Grid, fresh: Cells, zeros: Cells, barred: Cells) -> Cells:
    reached = fresh
    while spreading := fresh & zeros:
        fresh = grid.around(spreading) & ~(reached | barred)
        reached |= fresh
    return reached


def _status(grid: Grid, layout: Cells | None, opened: Cells) -> Status:
    if not opened:
        return "new"
    if layout is None:
        return "playing"
    if opened & layout:
        return "lost"
    return "won" if opened | layout == grid.everything else "playing"


@lru_cache(maxsize=4)
def _zeros(grid: Grid, layout: Cells) -> Cells:
    return grid.everything & ~grid.around(layout)


@lru_cache(maxsize=4)
def _zero_areas(grid: Grid, layout: Cells) -> tuple[Cells, ...]:
    areas, zeros = [], _zeros(grid, layout)
    while zeros:
        areas.append(_flood(grid, zeros & -zeros, zeros, 0) & zeros)
        zeros ^= areas[-1]
    return tuple(areas)


@lru_cache(maxsize=4)
def _numbers(grid: Grid, layout: Cells) -> int:
    """The mines in each cell's 3x3 block, a byte for each cell."""
    mines, row = bytewise(layout), 8 * grid.stride
    band = mines + (mines << 8) + (mines >> 8)
    return band + (band << row) + (band >> row) & (1 << row * grid.height) - 1
