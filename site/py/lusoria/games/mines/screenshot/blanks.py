"""Which cells with no mark are covered, and which are open.

A game opens every cell around a 0, so blank cells that touch are all covered or all open.
"""

from collections.abc import Sequence

from lusoria.games.mines.screenshot.judge import Judge, renamed
from lusoria.games.mines.screenshot.looks import Group

Family = tuple[int, ...]
"""Groups whose cells touch."""
_FAR = 60.0
_CLEAR_RATIO = 1.6
_SAME_TILE = 3


class Blanks:
    """Settles the `names` of the groups in `blanks`, and notes those that are `doubted`."""

    def __init__(
        self, groups: Sequence[Group], blanks: Sequence[int], given: Sequence[str], judge: Judge
    ) -> None:
        self._groups, self._judge = groups, judge
        self.names = ["#" if index in blanks else name for index, name in enumerate(given)]
        self.doubted: set[int] = set()
        self._open = [index for index, name in enumerate(self.names) if name.isdigit()]
        self._covered: list[int] = []
        flags = [index for index, name in enumerate(self.names) if name == "F"]
        self._flags = [each for each in flags if self._distance((each,), self._open) > _SAME_TILE]
        if self._open:
            self._settle(_families(blanks, judge))
            self._doubt_strays()

    def _settle(self, pending: list[Family]) -> None:
        """The clearest case goes first, and then helps to tell the others."""
        runner_up: dict[Family, Family] = {}
        while pending:
            odds = {family: self._odds_of_covered(family, pending) for family in pending}
            family = max(pending, key=lambda each: max(odds[each], 1 / odds[each]))
            pending.remove(family)
            if odds[family] < 1:
                self._open += family
                self.names = self._opened(family)
                runner_up |= {
                    other: family for other in pending if odds[other] < _CLEAR_RATIO * odds[family]
                }
            else:
                self._covered += family
                if family in runner_up:
                    self.doubted.update(family, runner_up[family])
            if 1 / _CLEAR_RATIO < odds[family] < _CLEAR_RATIO:
                self.doubted.update(family)

    def _odds_of_covered(self, family: Family, pending: Sequence[Family]) -> float:
        judge, faults = self._judge, self._judge.faults(self.names)
        numbers, flags = (judge.beside(family, self.names, each) for each in ("12345678", "F*"))
        # Where some number is already wrong, the others' needs count for less.
        starved = (judge.faults(self._opened(family)) - faults) / (1 + faults)
        # Chance seldom leaves covered cells beside many numbers, of which none needs them.
        by_rules = 12 ** min(starved, 6) / (0.5 + min(numbers / 4, 4))
        by_flags = 1 + flags / 2 + 10 * flags / (numbers + 1)
        return float(self._odds_by_look(family, pending) * by_rules * by_flags)

    def _odds_by_look(self, family: Family, pending: Sequence[Family]) -> float:
        """Until some cell is known to be covered, those least like the numbers stand in."""
        oddest = max(pending, key=lambda each: self._distance(each, self._open))
        covered = self._covered + self._flags or [each for each in oddest if each not in family]
        to_covered = self._distance(family, covered) if covered else 2 * _SAME_TILE
        return self._distance(family, self._open) / to_covered

    def _doubt_strays(self) -> None:
        """A group that touches covered cells, but looks far more like an open one."""
        first = sorted(self._covered)
        if first and self._distance((first[0],), self._open) < _SAME_TILE:
            self.doubted.update(first)
        for index in first[1:]:
            to_covered = self._distance(
                (index,), [each for each in first if each < index and each not in self.doubted]
            )
            if 3 * self._distance((index,), self._open) < to_covered:
                self.doubted.add(index)

    def _opened(self, family: Family) -> list[str]:
        return renamed(self.names, family, "0")

    def _distance(self, family: Family, others: Sequence[int]) -> float:
        looks = [self._groups[index].look for index in family[:4]]
        pairs = (look.tile_distance(self._groups[at].look) for look in looks for at in others)
        return 1 + min(pairs, default=_FAR)


def _families(blanks: Sequence[int], judge: Judge) -> list[Family]:
    families: list[Family] = []
    for index in blanks:
        joined = [family for family in families if judge.touching([index], family) > 0.2]
        families = [family for family in families if family not in joined]
        families.append(tuple(sorted(sum(joined, (index,)))))
    return sorted(families)
