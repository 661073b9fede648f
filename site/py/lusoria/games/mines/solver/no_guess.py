"""Boards that can be cleared from their start cell without a guess.

A random board is played with the rules that its grade allows. Where they get stuck, a few mines
are moved and play goes on. A board is returned only after one whole game with no move, in which
the grade's own rule was needed.

The player here holds the layout, but only to work out the numbers faster: "this number touches no
unflagged mine" is the same fact as "this number equals its flags", for all numbers at once.
"""

from collections.abc import Iterable
from functools import lru_cache

from lusoria.core.rng import Rng
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.rules import Logic
from lusoria.games.mines.solver.counting import component, split
from lusoria.games.mines.solver.geometry import Geometry, geometry_of, indices, union

_MOST_REPAIRS = 3000
_REPAIRS_PER_DRAW = 600
_MOST_CELLS_DRAWN = 1_500_000
"""Most draws turn out too easy for the top grade, and the more so on a small board."""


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
            if repairs == repairs_before:
                if logic in ("", game.hardest):
                    return frozenset(grid.cells(layout))
                break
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


@lru_cache(maxsize=8)
def _pairs(grid: Geometry) -> list[tuple[int, list[int]]]:
    """For each step to a partner, the directions of the neighbours that the partner cannot see."""
    steps = grid.steps
    return [
        (apart, [at for at, step in enumerate(steps) if step - apart not in (0, *steps)])
        for forward in grid.pair_steps
        for apart in (forward, -forward)
    ]


class _Game:
    """One play of `layout`. Every cell outside `unknown` is open or, if a mine, flagged."""

    def __init__(self, grid: Geometry, layout: int, origin: int, logic: Logic) -> None:
        self.logic = logic
        self.hardest: Logic = "single"
        self.grid = grid
        self.layout = layout
        self.unknown = grid.everything ^ origin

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
        elif self.logic == "deep" and (decided := self._count_layouts(numbers, mines)):
            self.hardest = "deep"
        return decided

    def _count_layouts(self, numbers: int, mines: int) -> int:
        """The cells on which all layouts that fit `numbers` agree."""
        rings = {index: self.grid.ring(index) & self.unknown for index in indices(numbers)}
        clues = {index: (near, (near & mines).bit_count()) for index, near in rings.items()}
        tables = (component(group).table for group in split(self.grid, clues) if len(group) > 2)
        return union(table.always_safe() | table.always_mines() for table in tables if table)

    def _compare_pairs(self, numbers: int, mines: int, safe: int) -> int:
        """The cells decided by two numbers that differ by all the cells one has to itself.

        That is so just when those cells are all mines and the other's own cells are all safe.
        """
        steps = self.grid.steps
        mine_at = [mines >> step if step > 0 else mines << -step for step in steps]
        safe_at = [safe >> step if step > 0 else safe << -step for step in steps]
        last = len(steps) - 1
        decided = 0
        for apart, own in _pairs(self.grid):
            sees_safe = sees_mine = 0
            for at in own:
                sees_safe |= safe_at[at]
                sees_mine |= mine_at[last - at]
            partners = numbers & ~sees_mine
            fuller = numbers & ~sees_safe & (partners >> apart if apart > 0 else partners << -apart)
            if fuller:
                partners = fuller << apart if apart > 0 else fuller >> -apart
                for at in own:
                    step = steps[at]
                    if step > 0:
                        decided |= fuller << step | partners >> step
                    else:
                        decided |= fuller >> -step | partners << -step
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
        cells = grid.ring(_some(stuck, 1, rng).bit_length() - 1) & unknown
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
