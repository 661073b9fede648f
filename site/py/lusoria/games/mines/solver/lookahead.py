"""Score moves by the chance of surviving both the move and the one after it."""

from typing import NamedTuple

from lusoria.games.mines.solver.census import Census, Chances
from lusoria.games.mines.solver.geometry import first, indices, leading_to, union

_RUNNER_UP_WEIGHT = 0.2
_PROGRESS_WEIGHT = 0.001
_FLIP_WEIGHT = 0.8
_MOST_FREE_CANDIDATES = 12
MOST_STEPS = 100_000


class Reveal(NamedTuple):
    """One number that a cell may show."""

    mines_near: int
    """The number, less the mines that were known."""
    share: float
    next_risk: float
    safe: int
    mines: int


class Option(NamedTuple):
    value: float
    cell: int
    reveals: list[Reveal]


class Lookahead:
    """`free_risk` is the part of each cell's risk that costs nothing: see `coin_flips`."""

    def __init__(
        self, census: Census, free_risk: dict[int, float], most_cells: int | None = None
    ) -> None:
        self.census = census
        self._free_risk = free_risk
        self._grid = census.position.grid
        self._unknown = census.position.unknown
        self._most_cells = most_cells
        self.dead = self._dead_cells()
        """The cells known so far to show one number only."""
        self.safety: dict[int, float] = {}
        for chance, cells in census.chances:
            if chance < 1:
                candidates = self._free_candidates() if cells == census.free else indices(cells)
                self.safety.update(dict.fromkeys(candidates, 1 - chance))

    def options(self, margin: float = 0.0) -> list[Option]:
        """The best move, and after it those whose value is within the share `margin` of it."""
        living = [index for index in sorted(self.safety) if not self.dead >> index & 1]
        living.sort(key=self._promise)
        options = []
        to_beat = 0.0
        for index in living[::-1][: self._most_cells]:
            hopeless = self._promise(index) * (1 + _PROGRESS_WEIGHT) <= to_beat
            if hopeless or self.census.steps > MOST_STEPS:
                break
            if option := self._score(index, to_beat):
                options.append(option)
                to_beat = max(to_beat, option.value * (1 - margin))
        options.sort(key=lambda option: -option.value)
        return [option for option in options if option.value >= to_beat]

    def cell_to_open(self, best: Option | None) -> int:
        """Cells that can teach nothing come last."""
        living = union(1 << index for index in self.safety) & ~self.dead
        if best is None:
            return max(indices(living) if living else self.safety, key=self.safety.__getitem__)
        # A cell that is safe whenever the best one is, and at other times too, can only be better.
        for reveal in best.reveals:
            living &= reveal.safe
        return max([best.cell, *indices(living)], key=self.safety.__getitem__)

    def credit(self, index: int) -> float:
        """What a cell's value is multiplied by, for risk that would only be run later."""
        return self._promise(index) / self.safety[index]

    def _promise(self, index: int) -> float:
        safety = self.safety[index]
        if index not in self._free_risk:
            return safety
        return safety + _FLIP_WEIGHT * min(self._free_risk[index], safety, 1 - safety)

    def _score(self, index: int, to_beat: float) -> Option | None:
        census = self.census
        cases = census.suppose(1 << index, self._grid.ring(index) & self._unknown)
        hope, credit = self.safety[index], self.credit(index)
        reveals = []
        for mines_near, case in sorted(cases.items()):
            layouts, chances = case.weigh()
            if not layouts:
                continue
            share = layouts / census.layouts
            chances.sort()
            next_risk = self._next_risk(chances)
            hope -= share * next_risk
            if hope * credit * (1 + _PROGRESS_WEIGHT) <= to_beat:
                return None
            safe = union([cells for chance, cells in chances if not chance])
            mines = union([cells for chance, cells in chances if chance == 1])
            reveals.append(Reveal(mines_near, share, next_risk, safe, mines))
        if len(reveals) == 1:
            self.dead |= 1 << index
            return None
        progress = sum([reveal.share for reveal in reveals if reveal.safe & ~self.dead])
        return Option(hope * credit * (1 + progress * _PROGRESS_WEIGHT), index, reveals)

    def _next_risk(self, chances: Chances) -> float:
        """The risk of the safest useful cell, blended with the runner-up's: choice has value."""
        risks: list[float] = []
        for chance, cells in chances:
            if chance < 1 and (living := cells & ~self.dead):
                risks += [chance] * min(2, living.bit_count())
                if len(risks) > 1:
                    return risks[0] + (risks[1] - risks[0]) * _RUNNER_UP_WEIGHT
        return risks[0] if risks else next((risk for risk, _ in chances if 0 < risk < 1), 0.0)

    def _dead_cells(self) -> int:
        """Cells whose number is known already, since whole clues make up their surroundings."""
        grid, census = self._grid, self.census
        dead = census.free & ~union(leading_to(self._unknown, step) for step in grid.steps)
        enclosed = census.frontier & ~grid.around(census.free)
        for part in census.components:
            for index in indices(part.cells & enclosed):
                block = grid.ring(index) & self._unknown
                for cells, _ in reversed(part.clues):
                    cells &= ~(1 << index)
                    if cells & block == cells:
                        block ^= cells
                if not block:
                    dead |= 1 << index
        return dead

    def _free_candidates(self) -> list[int]:
        """The free cells likeliest to prove something: those with the fewest free neighbours."""
        grid, census = self._grid, self.census
        ones, twos, fours, eights = grid.count_around(census.free)
        most = self._most_cells or _MOST_FREE_CANDIDATES
        kinds: dict[tuple[int, int], int] = {}
        for block in range(1, 10):
            cells = census.free
            for bit, plane in enumerate((ones, twos, fours, eights)):
                cells &= plane if block >> bit & 1 else ~plane
            while cells and len(kinds) < most:
                index = first(cells)
                cells ^= 1 << index
                kinds.setdefault((block, grid.ring(index) & census.frontier), index)
            if len(kinds) == most:
                break
        return list(kinds.values())
