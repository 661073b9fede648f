"""Which symbol each group of cells shows: by its shape and colour, with the rules as the judge."""

from collections.abc import Iterable, Sequence
from math import dist

from lusoria.games.mines.screenshot.blanks import Blanks
from lusoria.games.mines.screenshot.judge import Judge, renamed
from lusoria.games.mines.screenshot.looks import Group
from lusoria.games.mines.screenshot.marks import Colour, Mark

Costs = dict[str, float]
"""For each symbol, how badly it suits a group, on the scale of `Shape.distance`."""
DIGITS = "12345678"
_RARITY = {"4": 0.01, "5": 0.02, "6": 0.04, "7": 0.08, "8": 0.08, "*": 0.1, "?": 0.06}
_PLAIN = 0.36
_ANY_MARK = 0.5
"""Skins agree on digits, but a flag may look like anything."""
_ODD, _ODD_ALONE = 0.42, 0.33
"""A flag that looks like no other may be a pointer."""
_CLEAR_LEAD = 0.08
_WORTH_TRYING = 0.35
_MOST_RENAMED = 6


class Naming:
    """`names` has a symbol for each group, and `doubted` the groups that may be misnamed."""

    def __init__(self, groups: Sequence[Group], judge: Judge) -> None:
        self._groups, self._judge = groups, judge
        self._usual = _usual_digit(groups)
        self._marks = {
            index: look.mark
            for index, (look, _) in enumerate(groups)
            if look.mark and not _is_sheen(look.mark, look.ground, self._usual)
        }
        self._blanks = [index for index in range(len(groups)) if index not in self._marks]
        self.glanced = [_at_a_glance(self._marks.get(index)) for index in range(len(groups))]
        self.names = ["#" if name in "?*" else name for name in self.glanced]
        # The marks help to tell the blank cells apart, and those then help to tell the marks.
        for _ in range(2):
            blanks = Blanks(groups, self._blanks, self.names, judge)
            self.names = blanks.names
            self._proven = judge.proven(self.names)
            self._costs = {index: self._costs_of(index) for index in self._marks}
            for index, costs in self._costs.items():
                self.names[index] = _cheapest(costs)
            self._mend()
        self.faults = judge.faults(self.names)
        odd = set(filter(self._is_doubtful, self._marks))
        # A contradiction that goes with the odd marks, such as a pointer, is theirs alone.
        self.doubted = blanks.doubted | judge.suspects(renamed(self.names, list(odd), "#"))
        self.doubted |= odd | set(filter(self._may_be_open, self._blanks))
        # The blank cells were told by the numbers, so they are no surer than those.
        if len(odd) > 3 and self._count(odd) > 0.3 * self._count(self._marks):
            self.doubted.update(range(len(groups)))

    def _count(self, groups: Iterable[int]) -> int:
        return sum(len(self._groups[index].cells) for index in groups)

    def _costs_of(self, index: int) -> Costs:
        mark, names = self._marks[index], self.names
        costs = _costs_alone(mark)
        costs["F"] = min(costs["F"], _ANY_MARK)
        costs["#"] = min(costs.pop("?"), _ANY_MARK + 0.15)
        # Players are mostly right about their flags.
        mines, safe = self._proven[index]
        for symbol in "F*":
            costs[symbol] += (0.4 * max(0, safe - 2) - 0.2 * mines) / (self._count([index]) + 1)
        costs["*"] += 2 * max(0, (self._usual or mark).height - mark.height - 0.1)
        costs["*"] += 0.2 * self._has_colours_of_flags(index)
        for symbol in DIGITS + "F":
            # The largest group of a name shows how this skin draws it.
            model = next((other for other in self._marks if names[other] == symbol), index)
            if model < index or (names[index] != symbol != "F" and model != index):
                costs[symbol] = (costs[symbol] + _unlikeness(mark, self._marks[model], symbol)) / 2
        openness = self._openness(index)
        zeros = [other for other, name in enumerate(names) if name == "0"]
        for digit in DIGITS:
            costs[digit] += max(0, abs(mark.height - (self._usual or mark).height) - 0.08)
        for symbol in DIGITS + "*":
            costs[symbol] += 0.25 * max(0, -openness)
        by_zeros = self._judge.touching([index], zeros)
        costs["F"] += 0.15 * openness + 0.2 * by_zeros
        costs["#"] += 0.15 * max(0, openness) + 0.2 * by_zeros
        return costs

    def _has_colours_of_flags(self, index: int) -> bool:
        flag = next((other for other in self._marks if self.names[other] == "F"), index)
        return (
            flag < index
            and dist(self._marks[index].colour, self._marks[flag].colour) < 30
            and self._groups[index].look.tile_distance(self._groups[flag].look) < 5
        )

    def _openness(self, index: int) -> float:
        """From -1, for a mark on just the tile of a covered cell, to 1 for that of an open one."""
        look, names = self._groups[index].look, self.names
        covered = [other for other in self._blanks if names[other] == "#"]
        opened = [other for other, name in enumerate(names) if name in "012" and other != index]
        to_covered, to_open = (
            min((look.tile_distance(self._groups[other].look) for other in others), default=-1)
            for others in (covered, opened)
        )
        return (to_covered - to_open) / (to_covered + to_open + 4) if covered and opened else 0

    def _mend(self) -> None:
        """Renames one group after another, for as long as that makes the numbers agree better."""
        for _ in range(_MOST_RENAMED):
            if not (faults := self._judge.faults(self.names)):
                return
            trials = [
                (
                    self._judge.faults(renamed(self.names, [index], symbol))
                    + 2 * max(0, extra) * len(self._groups[index].cells),
                    index,
                    symbol,
                )
                for index in self._judge.suspects(self.names) & self._costs.keys()
                for symbol, extra in self._rivals(index, _WORTH_TRYING).items()
            ]
            if not trials or min(trials)[0] >= faults:
                return
            *_, index, symbol = min(trials)
            self.names[index] = symbol

    def _rivals(self, index: int, within: float) -> Costs:
        """The other symbols that suit a group nearly as well, and how much worse each does."""
        costs, name = self._costs[index], self.names[index]
        extras = {symbol: cost - costs[name] for symbol, cost in costs.items() if symbol != name}
        return {symbol: extra for symbol, extra in extras.items() if extra < within}

    def _is_pinned(self, index: int) -> bool:
        """Whether many cells on open tiles can be this digit, and no other."""
        name, cells = self.names[index], self._groups[index].cells
        if self.faults or name not in DIGITS or len(cells) < 8 or self._openness(index) < 0.3:
            return False
        others = DIGITS.replace(name, "")
        return all(self._judge.faults(renamed(self.names, [index], each)) for each in others)

    def _may_be_open(self, index: int) -> bool:
        """Whether many covered cells are safe, none is a mine, and all look much like 0s."""
        (mines, safe), look = self._proven[index], self._groups[index].look
        zeros = (self._groups[other].look for other in self._blanks if self.names[other] == "0")
        is_idle = self.names[index] == "#" and safe >= 8 and not mines
        return is_idle and any(look.is_like(zero, 2) for zero in zeros)

    def _is_doubtful(self, index: int) -> bool:
        name, (look, cells) = self.names[index], self._groups[index]
        is_on_mines = name == "F" and self._proven[index][0] >= len(cells) / 2
        most = _ODD_ALONE if name == "F" and len(cells) == 1 else _ODD
        is_odd = self._costs[index][name] > most and not (is_on_mines or self._is_pinned(index))
        is_forced = bool(self._rivals(index, -2 * _CLEAR_LEAD))
        if is_odd or is_forced or (look.mark is self._usual and name not in DIGITS):
            return True
        return any(
            self._judge.faults(renamed(self.names, [index], symbol)) <= self.faults
            for symbol in self._rivals(index, _CLEAR_LEAD)
        )


def _costs_alone(mark: Mark) -> Costs:
    costs = {symbol: cost + _RARITY.get(symbol, 0) for symbol, cost in mark.misfits.items()}
    costs["*"] += (max(mark.colour) - min(mark.colour)) / 900 + mark.shape.lopsidedness() / 4
    motley = min(max(mark.motley - 50, 0) / 400, 0.2)
    costs["F"] += 0.08 - motley / 2
    for digit in DIGITS:
        costs[digit] += motley
    return costs


def _at_a_glance(mark: Mark | None) -> str:
    """A "?" where the shape alone does not tell."""
    if mark is None:
        return "#"
    costs = _costs_alone(mark)
    costs["F"] += 0.06
    best = _cheapest(costs)
    is_plain = costs[best] < _PLAIN and (mark.motley < 80 or best not in DIGITS)
    return best if is_plain else "?"


def _usual_digit(groups: Sequence[Group]) -> Mark | None:
    marks = (look.mark for look, _ in groups if look.mark)
    return next((mark for mark in marks if _at_a_glance(mark) in DIGITS), None)


def _is_sheen(mark: Mark, ground: Colour, digit: Mark | None) -> bool:
    """Whether it is only the shading of a tile, which is far fainter than a digit."""
    # Shading moves a colour straight towards white or black.
    end = 255 * (sum(mark.colour) > sum(ground))
    share = (sum(mark.colour) - sum(ground)) / (3 * end - sum(ground) or 1)
    is_another_hue = dist(mark.colour, [level + (end - level) * share for level in ground]) > 35
    faint = 25 if is_another_hue else 55
    if mark.contrast > min(faint, 0.45 * digit.contrast if digit else faint):
        return False
    return not mark.is_flag_or_mine and min(mark.misfits[each] for each in DIGITS) > 0.2


def _unlikeness(mark: Mark, model: Mark, symbol: str) -> float:
    return (
        min(mark.shape.distance(model.shape), 0.25 if symbol == "F" else 1)
        + dist(mark.colour, model.colour) / 400
        + abs(mark.height - model.height)
    )


def _cheapest(costs: Costs) -> str:
    return min(costs, key=costs.__getitem__)
