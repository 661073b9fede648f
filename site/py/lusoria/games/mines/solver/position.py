"""What a player sees, and what one or two numbers at a time prove about it."""

from collections.abc import Sequence
from copy import copy

from lusoria.core.errors import BadInput
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.solver.geometry import first, geometry_of, indices

Clue = tuple[int, int]
"""Some undecided cells, and how many mines are among them."""

_MOST_PAIR_ROUNDS = 30
_ALPHABET = b"012345678#F*/"
_COVERED, _FLAGGED, _KNOWN, *_DIGIT_BITS = (
    bytes.maketrans(_ALPHABET, bytes(b"01"[letter in chosen] for letter in _ALPHABET))
    for chosen in (b"#F*", b"F", b"*", b"1357", b"2367", b"4567", b"8")
)


class Contradiction(BadInput):
    """No layout fits a position."""

    near = 0
    """A cell by the numbers that disagree, or none if the fault lies with the mine count."""


def contradiction(cause: str, near: int = 0) -> Contradiction:
    error = Contradiction(f"This position is contradictory: {cause}.")
    error.near = near
    return error


def place(cell: Cell) -> str:
    """A cell as a person counts, from 1."""
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


class Position:
    """The covered cells, sorted into `mines`, `safe` and `unknown` as far as is proven so far.

    Flags prove nothing, but a `*` is a mine. So are `known_mines`, which an earlier position of
    the same game proved.
    """

    def __init__(self, rows: Sequence[str], mine_count: int, known_mines: int = 0) -> None:
        width = len(rows[0]) if rows else 0
        self._text = text = "/".join(rows).encode("ascii", "replace")
        backwards = text[::-1]
        if (
            set(map(len, rows)) != {width or None}
            or text.translate(None, _ALPHABET)
            or text.count(b"/") >= len(rows)
        ):
            raise BadInput("A position is rows of one length, made of #, F, * and the digits 0-8.")
        self.grid = geometry_of(width, len(rows))
        self.mine_count = mine_count
        self.covered = int(backwards.translate(_COVERED), 2)
        self.flagged = int(backwards.translate(_FLAGGED), 2) if b"F" in text else 0
        self.open = self.grid.everything ^ self.covered
        self._digits = [int(backwards.translate(table), 2) for table in _DIGIT_BITS]
        if b"*" in text:
            known_mines |= int(backwards.translate(_KNOWN), 2)
        self.mines = known_mines
        self.safe = 0
        self.unknown = self.covered ^ known_mines

    @property
    def mines_left(self) -> int:
        return self.mine_count - self.mines.bit_count()

    def reading_only(self, numbers: int) -> "Position":
        """A copy that cannot read the other open cells."""
        partial = copy(self)
        partial.open = numbers
        return partial

    def number(self, index: int) -> int:
        return self._text[index] - 48

    def numbers_equal_to(self, cells: int) -> int:
        """The open cells whose number is just how many of `cells` they touch."""
        ones, twos, fours, eights = self.grid.count_around(cells)
        one, two, four, eight = self._digits
        return self.open & ~(ones ^ one | twos ^ two | fours ^ four | eights ^ eight)

    def clues(self) -> dict[int, Clue]:
        """The clue of each number that touches an unknown cell, by the number's index."""
        ring, unknown, mines, text = self.grid.ring, self.unknown, self.mines, self._text
        clues = {}
        for index in indices(self.grid.around(unknown) & self.open):
            near = ring(index)
            clues[index] = near & unknown, text[index] - 48 - (near & mines).bit_count()
        return clues

    def learn(self, mines: int = 0, safe: int = 0) -> None:
        self.mines |= mines
        self.safe |= safe & ~mines
        self.unknown &= ~(mines | safe)

    def apply_single_numbers(self) -> bool:
        """Use each number once, alone. Says whether anything is newly safe."""
        around = self.grid.around
        self.learn(mines=around(self.numbers_equal_to(self.mines | self.unknown)) & self.unknown)
        safe = around(self.numbers_equal_to(self.mines)) & self.unknown
        self.learn(safe=safe)
        return bool(safe)

    def apply_pairs(self, clues: dict[int, Clue]) -> bool:
        """Compare neighbouring clues. Says whether anything is newly decided.

        If one needs more mines than the other by as many cells as it has to itself, those are
        all mines, and the cells that the other has to itself are safe.
        """
        mines = safe = 0
        steps = self.grid.pair_steps
        for index, (cells, need) in clues.items():
            for step in steps:
                if index + step in clues:
                    others, other_need = clues[index + step]
                    if shared := cells & others:
                        own, theirs = cells ^ shared, others ^ shared
                        if need - other_need == own.bit_count():
                            mines, safe = mines | own, safe | theirs
                        elif other_need - need == theirs.bit_count():
                            mines, safe = mines | theirs, safe | own
        self.learn(mines, safe)
        return bool(mines | safe)

    def settle(self) -> dict[int, Clue]:
        """Apply both rules until they are spent, and return the clues that remain.

        Raises `BadInput` if that shows the position to be contradictory.
        """
        for rounds_left in range(_MOST_PAIR_ROUNDS, -1, -1):
            while self.apply_single_numbers():
                pass
            clues = self.clues()
            if not rounds_left or not self.apply_pairs(clues):
                break
        self._check(clues)
        return clues

    def _check(self, clues: dict[int, Clue]) -> None:
        wrong = self.open & ~self.grid.around(self.unknown) & ~self.numbers_equal_to(self.mines)
        for index, (cells, need) in clues.items():
            if not 0 <= need <= cells.bit_count():
                wrong |= 1 << index
        if wrong:
            index = first(wrong)
            number = f"the {self.number(index)} at {place(self.grid.cell(index))}"
            raise contradiction(f"no layout fits {number} and the numbers near it", 1 << index)
        if not 0 <= self.mines_left <= self.unknown.bit_count():
            raise self.wrong_mine_count()

    def wrong_mine_count(self) -> BadInput:
        return contradiction(
            f"no layout fits both its numbers and a mine count of {self.mine_count}"
        )
