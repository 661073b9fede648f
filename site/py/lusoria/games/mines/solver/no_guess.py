"""Boards that can be cleared from their start cell without a guess.

A random board is played with the rules that its grade allows. Where they get stuck, a few mines
are moved and play goes on. A board is returned only after one whole game with no move, in which
the grade's own rule was needed.

The player here holds the layout, but only to work out the numbers faster: "this number touches no
unflagged mine" is the same fact as "this number equals its flags", for all numbers at once.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from lusoria.core.rng import Rng
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.rules import Logic
from lusoria.games.mines.solver.geometry import Geometry, geometry_of, indices, union

_MOST_REPAIRS = 3000
_REPAIRS_PER_DRAW = 600
_MOST_CELLS_DRAWN = 1_500_000
"""Most draws turn out too easy for the top grade, and the more so on a small board."""
_MOST_PARTIAL_LAYOUTS = 2000
_PARTNERS = [(x, y) for y in range(3) for x in range(-2, 3) if (y, x) > (0, 0) and abs(x * y) < 4]


def generate(
    width: int, height: int, mines: int, start: Cell, rng: Rng, logic: Logic = ""
) -> frozenset[Cell] | None:
    """The mines of a no-guess board, or None if the work limit is reached without one.

    `start` is an opening wherever the mines leave room for one.
    """
    grid = geometry_of(width, height)
    origin = grid.bit(*start)
    allowed = grid.everything & ~grid.around(origin)
    if allowed.bit_count() < mines:
        allowed = grid.everything ^ origin
    if not 0 <= mines <= allowed.bit_count():
        return None
    places = _places(allowed)
    per_draw = max(_REPAIRS_PER_DRAW, mines)
    repairs_left = max(1, _MOST_REPAIRS // per_draw) * per_draw
    for _ in range(_MOST_CELLS_DRAWN // max(grid.area, 100)):
        layout = union([1 << index for index in rng.pick(places, mines)])
        repairs = 0
        while repairs < per_draw:
            game = _Game(grid, layout, origin, logic)
            repairs_before = repairs
            while not game.play() and repairs < per_draw:
                repairs += 1
                if not game.repair(allowed, rng):
                    break
            if logic not in ("", game.hardest):
                break
            if repairs == repairs_before:
                return frozenset(grid.cells(layout))
            layout = game.layout
        repairs_left -= repairs
        if repairs_left <= 0:
            break
    return None


def is_cleared_by_pairs(width: int, height: int, mines: Iterable[Cell], start: Cell) -> bool:
    """Whether a board needs no more than two numbers at a time, as those with no grade do."""
    grid = geometry_of(width, height)
    return _Game(grid, grid.bits(mines), grid.bit(*start), "").play()


@lru_cache(maxsize=4)
def _places(cells: int) -> list[int]:
    return list(indices(cells))


@lru_cache(maxsize=16384)
def _subsets_by_size(cells: int) -> dict[int, list[int]]:
    singles = [1 << index for index in indices(cells)]
    return {size: [*map(sum, combinations(singles, size))] for size in range(len(singles) + 1)}


def _unshared(cells: int, along: int, across: int) -> tuple[int, ...]:
    """The places that see one of `cells` in a line that a partner, further along, cannot see.

    The result is indexed by how much further: 0, 1, 2, -2 or -1.
    """
    level = cells | cells << across | cells >> across
    behind, ahead = level << along, level >> along
    return 0, behind, behind | level, ahead | level, ahead


class _Game:
    """One play of `layout`. Every cell outside `unknown` is open or, if a mine, flagged."""

    def __init__(self, grid: Geometry, layout: int, origin: int, logic: Logic) -> None:
        self.logic = logic
        self.hardest: Logic = "single"
        self.grid = grid
        self.layout = layout
        self.unknown = grid.everything ^ origin
        self._last_swept = 0
        self._spared = 0
        """Numbers near the first deep step, where a repair might open an easier way."""

    def play(self) -> bool:
        """Deduce as far as possible, and say whether that clears the board."""
        around, layout = self.grid.around, self.layout
        clear = self.grid.everything ^ layout
        while True:
            mines, safe = self.unknown & layout, self.unknown & clear
            # With every mine flagged the mine count clears the rest, but that is no number.
            if not safe or not (mines or self.logic in ("single", "pairs")):
                return True
            numbers = clear ^ safe
            decided = around(numbers & ~(around(mines) & around(safe))) & self.unknown
            decided = decided or self._think_harder(numbers & around(mines), mines, safe)
            if not decided:
                return False
            self.unknown ^= decided

    def _think_harder(self, numbers: int, mines: int, safe: int) -> int:
        if self.logic == "single":
            return 0
        if decided := self._compare_pairs(numbers, mines, safe):
            self.hardest = "deep" if self.hardest == "deep" else "pairs"
            return decided
        if self.logic == "deep" and (decided := self._sweep(numbers, mines)) & safe:
            self.hardest = "deep"
            frontier = self.grid.around(numbers) & self.unknown
            self._spared = self._spared or self.grid.around(frontier)
            return decided
        return 0

    def _sweep(self, numbers: int, mines: int) -> int:
        """The cells on which all layouts that fit `numbers` agree, where anything is new.

        Layouts grow by a number at a time. Those alike in all that later numbers see are merged,
        and `doubts` keeps the cells in which any of them differs from the true layout.
        """
        around, ring, unknown = self.grid.around, self.grid.ring, self.unknown
        news, self._last_swept = around(unknown ^ self._last_swept), unknown
        doubts = {0: 0}
        swept = cells = 0
        while nearest := numbers & around(cells) or numbers & around(swept) or numbers & news:
            index = nearest.bit_length() - 1
            numbers ^= 1 << index
            previous, cells = cells, ring(index) & unknown
            if cells == previous:
                continue
            added, need, seen_later = cells & ~swept, (cells & mines).bit_count(), around(numbers)
            choices, truth = _subsets_by_size(added), added & mines
            grown: dict[int, int] = {}
            for laid, doubt in doubts.items():
                for more in choices.get(need - (laid & cells).bit_count(), ()):
                    kind = (laid | more) & seen_later
                    grown[kind] = grown.get(kind, 0) | doubt | more ^ truth
            if len(grown) > _MOST_PARTIAL_LAYOUTS:
                return 0
            doubts = grown
            swept |= cells
        return swept ^ union(doubts.values())

    def _compare_pairs(self, numbers: int, mines: int, safe: int) -> int:
        """The cells decided by two numbers that differ by all the cells one has to itself.

        That is so just when those cells are all mines and the other's own cells are all safe.
        """
        stride, ring = self.grid.stride, self.grid.ring
        mine_columns, mine_rows = _unshared(mines, 1, stride), _unshared(mines, stride, 1)
        safe_columns, safe_rows = _unshared(safe, 1, stride), _unshared(safe, stride, 1)
        decided = 0
        for x, y in _PARTNERS:
            apart = y * stride + x
            own_mines, own_safe = mine_columns[x] | mine_rows[y], safe_columns[x] | safe_rows[y]
            other_mines = (mine_columns[-x] | mine_rows[-y]) >> apart
            other_safe = (safe_columns[-x] | safe_rows[-y]) >> apart
            one_sided = (own_mines | other_safe) ^ (own_safe | other_mines)
            if pairs := one_sided & numbers & numbers >> apart:
                for index in indices(pairs):
                    decided |= ring(index) ^ ring(index + apart)
        return decided & self.unknown

    def repair(self, allowed: int, rng: Rng) -> bool:
        """Move mines so that some number decides its cells. False means play must start again."""
        grid, layout, unknown = self.grid, self.layout, self.unknown
        numbers = grid.everything & ~unknown & ~layout
        stuck = numbers & grid.around(unknown)
        if not stuck:  # Flagged mines wall the rest in: take one out.
            wall = grid.around(unknown) & layout & ~unknown
            self._swap(_some(wall, 1, rng), unknown & allowed, allowed, rng)
            self.unknown |= layout & ~self.layout
            return not self.layout & numbers
        number = _some(stuck & ~self._spared or stuck, 1, rng)
        cells = grid.around(number) & unknown
        hidden = unknown & ~grid.around(numbers) & allowed
        mines, safe = cells & layout, cells & ~layout
        # Filling takes mines from the unexplored part and emptying adds to it: keep it even.
        crowded = (hidden & layout).bit_count() * allowed.bit_count() > (
            layout.bit_count() * hidden.bit_count()
        )
        fill = safe.bit_count() - crowded < mines.bit_count() and safe & allowed == safe
        for moved in (safe, mines) if fill else (mines,):
            if _opposite(moved, hidden, layout).bit_count() >= moved.bit_count():
                self._swap(moved, hidden, allowed, rng)
                return True
        self._swap(safe if fill else mines, 0, allowed & ~cells, rng)
        return False

    def _swap(self, moved: int, preferred: int, allowed: int, rng: Rng) -> None:
        """Turn `moved`, all mines or all safe, into the opposite, and as many other cells back."""
        count = moved.bit_count()
        for pool in (preferred, allowed):
            others = _opposite(moved, pool, self.layout)
            if others.bit_count() >= count:
                self.layout ^= moved | _some(others, count, rng)
                return


def _opposite(moved: int, pool: int, layout: int) -> int:
    return pool & ~layout if moved & layout else pool & layout


def _some(cells: int, count: int, rng: Rng) -> int:
    """`count` of `cells`, at random."""
    chosen = 0
    for _ in range(count):
        rank = rng.below(cells.bit_count())
        low, high = 0, cells.bit_length()
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if (cells >> middle).bit_count() > rank else (low, middle)
        chosen |= 1 << low
        cells ^= 1 << low
    return chosen
