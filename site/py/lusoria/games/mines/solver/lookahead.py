"""Score moves by the chance of surviving both the move and the one after it."""

from lusoria.games.mines.solver.census import Census, Chances
from lusoria.games.mines.solver.geometry import first, indices, leading_to, union

_RUNNER_UP_WEIGHT = 0.2
_PROGRESS_WEIGHT = 0.001
_FLIP_WEIGHT = 0.8
_MOST_FREE_CANDIDATES = 12
_MOST_STEPS = 100_000


class Lookahead:
    """`free_risk` is the part of each cell's risk that costs nothing: see `coin_flips`."""

    def __init__(self, census: Census, free_risk: dict[int, float]) -> None:
        self._census = census
        self._free_risk = free_risk
        self._grid = census.position.grid
        self._unknown = census.position.unknown
        self._dead = self._dead_cells()
        """The cells known so far to show one number only."""
        self._safety: dict[int, float] = {}
        for chance, cells in census.chances:
            if chance < 1:
                candidates = self._free_candidates() if cells == census.free else indices(cells)
                self._safety.update(dict.fromkeys(candidates, 1 - chance))

    def best(self) -> int:
        """The cell to open. Those that can teach nothing come last."""
        living = [at for at in sorted(self._safety, reverse=True) if not self._dead >> at & 1]
        best_value, best_cells = 0.0, []
        for index in sorted(living, key=self._promise, reverse=True):
            hopeless = self._promise(index) * (1 + _PROGRESS_WEIGHT) <= best_value
            if hopeless or self._census.steps > _MOST_STEPS:
                break
            value, always_safe = self._score(index, best_value)
            if value > best_value:
                # A cell that is safe whenever this one is, and at other times too, is better still.
                best_value, best_cells = value, [index, *indices(always_safe)]
        for cells in (best_cells, living):
            if useful := [at for at in cells if at in self._safety and not self._dead >> at & 1]:
                return max(useful, key=self._safety.__getitem__)
        return max(self._safety, key=self._safety.__getitem__)

    def _promise(self, index: int) -> float:
        safety = self._safety[index]
        if index not in self._free_risk:
            return safety
        return safety + _FLIP_WEIGHT * min(self._free_risk[index], safety, 1 - safety)

    def _score(self, index: int, to_beat: float) -> tuple[float, int]:
        """A cell's value, or 0 if it cannot pass `to_beat`; and what it is sure to prove safe."""
        census = self._census
        cases = census.suppose(1 << index, self._grid.ring(index) & self._unknown)
        hope = self._safety[index]
        credit = self._promise(index) / hope
        numbers, progress, always_safe = 0, 0.0, self._unknown
        for _, case in sorted(cases.items()):
            layouts, chances = case.weigh()
            if not layouts:
                continue
            share = layouts / census.layouts
            chances.sort()
            hope -= share * self._next_risk(chances)
            if hope * credit * (1 + _PROGRESS_WEIGHT) <= to_beat:
                return 0, 0
            safe = union([cells for chance, cells in chances if not chance])
            numbers += 1
            always_safe &= safe
            if safe & ~self._dead:
                progress += share
        if numbers == 1:
            self._dead |= 1 << index
            return 0, 0
        return hope * credit * (1 + progress * _PROGRESS_WEIGHT), always_safe

    def _next_risk(self, chances: Chances) -> float:
        """The risk of the safest useful cell, blended with the runner-up's: choice has value."""
        risks: list[float] = []
        for chance, cells in chances:
            if chance < 1 and (living := cells & ~self._dead):
                risks += [chance] * min(2, living.bit_count())
                if len(risks) > 1:
                    return risks[0] + (risks[1] - risks[0]) * _RUNNER_UP_WEIGHT
        return risks[0] if risks else next((risk for risk, _ in chances if 0 < risk < 1), 0.0)

    def _dead_cells(self) -> int:
        """Cells whose number is known already, since whole clues make up their surroundings."""
        grid, census = self._grid, self._census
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
        grid, census = self._grid, self._census
        ones, twos, fours, eights = grid.count_around(census.free)
        kinds: dict[tuple[int, int], int] = {}
        for block in range(1, 10):
            cells = census.free
            for bit, plane in enumerate((ones, twos, fours, eights)):
                cells &= plane if block >> bit & 1 else ~plane
            while cells and len(kinds) < _MOST_FREE_CANDIDATES:
                index = first(cells)
                cells ^= 1 << index
                kinds.setdefault((block, grid.ring(index) & census.frontier), index)
            if len(kinds) == _MOST_FREE_CANDIDATES:
                break
        return list(kinds.values())
