"""Which cells with no mark are covered, and which are open.

A game opens every cell around a 0, so blank cells that touch are all covered or all open.
"""

from collections.abc import Sequence

from lusoria.games.mines.screenshot.judge import Judge
from lusoria.games.mines.screenshot.looks import Group

_FAR = 60.0


def name_blanks(
    groups: Sequence[Group], blanks: Sequence[int], given: Sequence[str], judge: Judge
) -> tuple[list[str], set[int]]:
    """The names with those of `blanks` settled, and the groups that are in doubt."""
    names = ["#" if index in blanks else name for index, name in enumerate(given)]
    numbers = [index for index, name in enumerate(names) if name.isdigit()]
    if not numbers:
        return names, set()
    families = _families(blanks, judge)
    needed = [family for family in families if judge.is_needed(family, names)]
    covered, opened, doubted = [index for family in needed for index in family], numbers, set()

    def distance(family: Sequence[int], others: Sequence[int]) -> float:
        looks = [groups[index].look for index in family[:4]]
        pairs = (look.tile_distance(groups[other].look) for look in looks for other in others)
        return min(pairs, default=_FAR)

    for family in families:
        if family in needed:
            continue
        to_covered, to_open = distance(family, covered), distance(family, opened)
        # Chance seldom leaves many covered cells of which the numbers need none.
        to_open /= min(judge.numbers_beside(family, names) / 4, 4) + 0.5
        if to_open < to_covered:
            opened = [*opened, *family]
            names = ["0" if index in family else name for index, name in enumerate(names)]
        if max(to_open, to_covered) < 1.5 * min(to_open, to_covered):
            doubted.update(family)
    zeros = [index for index in opened if names[index] == "0"]
    for family in needed:
        for index in family:
            others = [other for other in covered if other < index]
            if (
                3 * distance([index], zeros or numbers)
                < distance([index], others or covered[1:])
                < _FAR
            ):
                doubted.add(index)
    return names, doubted


def _families(blanks: Sequence[int], judge: Judge) -> list[list[int]]:
    """The groups, joined wherever many cells of one touch the other. The largest comes first."""
    families: list[list[int]] = []
    for index in blanks:
        joined = [family for family in families if judge.touching([index], family) > 0.2]
        families = [family for family in families if family not in joined]
        families.append(sorted([index, *(each for family in joined for each in family)]))
    return sorted(families)
