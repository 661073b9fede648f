"""Which symbol each group of cells shows: by its shape and colour, with the rules as the judge."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from lusoria.games.mines.screenshot.blanks import name_blanks
from lusoria.games.mines.screenshot.judge import Judge
from lusoria.games.mines.screenshot.looks import Group, Look, Mark
from lusoria.games.mines.screenshot.shapes import misfits

Costs = dict[str, float]
"""For each symbol, how badly it suits a group."""
DIGITS = "12345678"
_PLAIN_DIGIT = 0.36
_ANY_MARK = 0.5
"""Skins agree on digits, but a flag may look like anything."""
_CLEAR_LEAD = 0.09
_WORTH_TRYING = 0.35
_MOST_RENAMED = 8


class Naming(NamedTuple):
    names: list[str]
    doubted: set[int]
    faults: int


def name(groups: Sequence[Group], judge: Judge) -> Naming:
    marks = _true_marks(groups)
    shapes = {index: misfits(mark.shape, mark.aspect) for index, mark in marks.items()}
    names = ["#"] * len(groups)
    for index, costs in shapes.items():
        best = _cheapest(costs)
        names[index] = best if best in DIGITS and costs[best] < _PLAIN_DIGIT else "F"
    blanks = [index for index in range(len(groups)) if index not in marks]
    for _ in range(2):
        names, doubted = name_blanks(groups, blanks, names, judge)
        costs_of = {index: _costs(index, shapes, groups, names) for index in marks}
        for index, costs in costs_of.items():
            names[index] = _cheapest(costs)
        names = _mended(names, costs_of, judge)
    faults = judge.faults(names)
    for index, costs in costs_of.items():
        near = costs[names[index]] + _CLEAR_LEAD
        rivals = (each for each in costs if each != names[index] and costs[each] < near)
        if any(judge.faults(_with(names, index, each)) <= faults for each in rivals):
            doubted.add(index)
    return Naming(names, doubted, faults)


def _true_marks(groups: Sequence[Group]) -> dict[int, Mark]:
    """Without the sheen of a tile, which is far fainter than a digit."""
    marks = {index: look.mark for index, (look, _) in enumerate(groups) if look.mark}
    contrasts = [
        mark.contrast
        for index, mark in marks.items()
        if min(misfits(mark.shape, mark.aspect)[digit] for digit in DIGITS) < _PLAIN_DIGIT
        for _ in groups[index].cells
    ]
    usual = sorted(contrasts)[len(contrasts) // 2] if contrasts else 0
    return {
        index: mark
        for index, mark in marks.items()
        if mark.contrast > 0.4 * usual or min(misfits(mark.shape, mark.aspect).values()) < 0.25
    }


def _costs(
    index: int, shapes: dict[int, Costs], groups: Sequence[Group], names: list[str]
) -> Costs:
    look, costs = groups[index].look, dict(shapes[index])
    costs["F"] = min(costs["F"], _ANY_MARK)
    costs["#"] = min(costs.pop("?"), _ANY_MARK + 0.12)
    for symbol in DIGITS + "F":
        # The largest group of a name shows how this skin draws it.
        model = next((other for other in shapes if names[other] == symbol), index)
        if model < index or (model != index and names[index] != symbol):
            costs[symbol] = (costs[symbol] + _unlikeness(look, groups[model].look)) / 2
    openness = _openness(index, groups, names)
    for symbol in DIGITS:
        costs[symbol] += 0.25 * max(0, -openness)
    for symbol in "F#":
        costs[symbol] += 0.12 * max(0, openness)
    costs["*"] += 0.08
    return costs


def _unlikeness(look: Look, model: Look) -> float:
    assert look.mark and model.mark
    return (
        look.mark.shape.distance(model.mark.shape)
        + dist(look.mark.colour, model.mark.colour) / 400
        + abs(look.mark.height - model.mark.height)
    )


def _openness(index: int, groups: Sequence[Group], names: Sequence[str]) -> float:
    """From -1, for a mark on just the tile of a covered cell, to 1 for that of an open one."""
    look = groups[index].look

    def nearest(symbols: str) -> float:
        others = (each for at, each in enumerate(groups) if names[at] in symbols and at != index)
        return min((look.tile_distance(each.look) for each in others), default=40)

    covered, opened = nearest("#"), nearest("012")
    return (covered - opened) / (covered + opened + 4)


def _mended(names: list[str], costs_of: dict[int, Costs], judge: Judge) -> list[str]:
    """Renames one group after another, for as long as that makes the numbers agree better."""
    for _ in range(_MOST_RENAMED):
        if not (faults := judge.faults(names)):
            break
        trials = [
            (judge.faults(trial := _with(names, index, symbol)), extra, trial)
            for index, costs in costs_of.items()
            for symbol, cost in costs.items()
            if symbol != names[index] and (extra := cost - costs[names[index]]) < _WORTH_TRYING
        ]
        fewest, _, best = min(trials, default=(faults, 0, names))
        if fewest >= faults:
            break
        names = best
    return names


def _cheapest(costs: Costs) -> str:
    return min(costs, key=costs.__getitem__)


def _with(names: Sequence[str], index: int, symbol: str) -> list[str]:
    return [*names[:index], symbol, *names[index + 1 :]]
