"""Perfect play when few layouts are left.

Here a set of *layouts* is the bits of one integer. The game is won once a single layout is left,
so the value of a set is how many of its layouts the best line of play gets down to that.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from lusoria.games.mines.solver.counting import Component, TooMuchWork, list_layouts
from lusoria.games.mines.solver.geometry import Geometry, indices

_MOST_LAYOUTS = 1500
_MOST_CELLS = 64
_MOST_STEPS = 150_000
_MOST_PARTIAL_LAYOUTS = 20_000


class _Probe(NamedTuple):
    """What opening one cell does: the layouts that survive it, split by the number shown."""

    survivors: int
    by_number: list[int]
    cell: int


def is_small(layouts: int, cells: int) -> bool:
    """Whether that many layouts of `cells` are worth a search."""
    return layouts <= _MOST_LAYOUTS and cells.bit_count() <= _MOST_CELLS


def all_layouts(components: Sequence[Component], free: int, mines: int) -> list[int]:
    """Each way to lay `mines` in `components` and `free`, as a set of cells."""
    choices = [list_layouts(part, mines, _MOST_PARTIAL_LAYOUTS) for part in components]
    fewest = [min(map(int.bit_count, layouts)) for layouts in choices]
    most = [max(map(int.bit_count, layouts)) for layouts in choices]
    layouts = [0]
    for done, choice in enumerate(choices, 1):
        if len(layouts) * len(choice) > _MOST_PARTIAL_LAYOUTS:
            raise TooMuchWork
        low, high = mines - sum(most[done:]) - free.bit_count(), mines - sum(fewest[done:])
        joined = (layout | more for layout in layouts for more in choice)
        layouts = [layout for layout in joined if low <= layout.bit_count() <= high]
    singles = [1 << index for index in indices(free)]
    return [
        layout + sum(rest)
        for layout in layouts
        for rest in combinations(singles, mines - layout.bit_count())
    ]


class Endgame:
    """The search over `layouts`, which are sets of mines among `cells`."""

    def __init__(self, grid: Geometry, cells: int, layouts: Sequence[int]) -> None:
        self._all = (1 << len(layouts)) - 1
        self._steps = 0
        self._exact: dict[int, int] = {}
        self._at_most: dict[int, int] = {}
        skipped = (cells & -cells).bit_length() - 1
        width = cells.bit_length() - skipped
        # With the layouts written one under another, a cell's column is those that mine it.
        table = "".join([format(layout >> skipped, f"0{width}b") for layout in layouts])
        mined = {
            index: int(table[width - 1 - index + skipped :: width], 2) for index in indices(cells)
        }
        self._probes = []
        for index, fatal in mined.items():
            by_number = [self._all ^ fatal]
            for neighbour in indices(grid.ring(index) & cells):
                mine = mined[neighbour]
                by_number = [
                    same & ~mine | fewer & mine
                    for same, fewer in zip([*by_number, 0], [0, *by_number], strict=True)
                ]
            shown = sorted(filter(None, by_number), key=int.bit_count, reverse=True)
            if shown:
                self._probes.append(_Probe(self._all ^ fatal, shown, index))

    def best(self, favourite: int | None = None) -> tuple[int, int]:
        """The best cell, and how many layouts it wins.

        `favourite` is tried first. At the work limit the answer is the best cell so far, or
        `TooMuchWork` if there is none yet.
        """
        probes = sorted(
            self._probes, key=lambda probe: (probe.cell != favourite, -probe.survivors.bit_count())
        )
        best_cell, best_wins = probes[0].cell, 0
        try:
            for probe in probes:
                if len(probe.by_number) > 1:
                    wins = self._total(probe.by_number, self._probes, best_wins)
                    if wins > best_wins:
                        best_cell, best_wins = probe.cell, wins
        except TooMuchWork:
            if not best_wins:
                raise
        return best_cell, best_wins or 1

    def _total(self, parts: list[int], probes: list[_Probe], to_beat: int) -> int:
        """The wins in all `parts`; or, if that cannot pass `to_beat`, a bound that shows so."""
        hope = sum(map(int.bit_count, parts))
        for part in parts:
            if hope <= to_beat:
                break
            size = part.bit_count()
            if size > 1:
                hope -= size
                hope += self._wins(part, probes, to_beat - hope)
        return hope

    def _wins(self, layouts: int, probes: list[_Probe], to_beat: int) -> int:
        """The wins in `layouts`; or, if they cannot pass `to_beat`, a bound that shows so."""
        if layouts in self._exact:
            return self._exact[layouts]
        if self._at_most.get(layouts, to_beat + 1) <= to_beat:
            return self._at_most[layouts]
        self._steps += len(probes)
        if self._steps > _MOST_STEPS:
            raise TooMuchWork
        parts = [layouts]
        risky = []
        for probe in probes:
            if survivors := layouts & probe[0]:
                for number in probe[1]:
                    if shown := survivors & number:
                        break
                if shown == survivors:
                    continue  # A cell that can show one number only teaches nothing, now or later.
                if survivors == layouts:
                    parts = [
                        both for part in parts for number in probe[1] if (both := part & number)
                    ]
                else:
                    risky.append(probe)
        if len(parts) > 1:
            parts.sort(key=int.bit_count, reverse=True)
            wins = self._total(parts, risky, to_beat)
        else:
            wins = self._best_guess(layouts, risky, to_beat)
        (self._exact if wins > to_beat else self._at_most)[layouts] = wins
        return wins

    def _best_guess(self, layouts: int, probes: list[_Probe], to_beat: int) -> int:
        best = 1
        for hope, at in sorted(
            [((layouts & probe[0]).bit_count(), at) for at, probe in enumerate(probes)],
            reverse=True,
        ):
            if hope <= best or hope <= to_beat:
                return max(best, hope)
            parts = [part for number in probes[at][1] if (part := layouts & number)]
            best = max(best, self._total(parts, probes, max(best, to_beat)))
        return best
