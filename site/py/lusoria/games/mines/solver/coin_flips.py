"""Guesses that no later number can settle, and cells that may yet become such a guess."""

from collections.abc import Iterator
from typing import NamedTuple

from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.geometry import Geometry, first, indices, leading_to, union

_MOST_MISSING_MINES = 2
_MOST_STEPS = 20_000


class Flips(NamedTuple):
    """Half of all forced 50/50s are lost whenever they are played, so those losses cost nothing."""

    free_risk: dict[int, float]
    """For some cells, the chance of a mine there that is one side of a 50/50, or walls one in."""
    free_guess: int | None = None
    """A cell that is either safe or one side of a 50/50: no other move can be better."""


def find_flips(census: Census) -> Flips:
    if chain := _forced_chain(census):
        return Flips({}, first(chain))
    free_risk: dict[int, float] = {}
    for heads, tails, walls in _shapes(census):
        if census.steps > _MOST_STEPS:
            break
        mines = heads | walls
        case = census.suppose(tails, mines).get(mines.bit_count())
        if case and (share := case.layouts() / census.layouts):
            for chance, cells in census.chances:
                if cells & (heads | tails) and chance == share:
                    return Flips({}, first(cells & (heads | tails)))
            for index in indices(heads | tails | (walls if walls.bit_count() == 1 else 0)):
                free_risk[index] = free_risk.get(index, 0.0) + share
    return Flips(free_risk)


def _forced_chain(census: Census) -> int:
    """The cells of a 50/50 that nothing can ever settle, or 0.

    Clues of one mine in two cells link into a chain with two layouts. It is forced if every cell
    outside it that might show a number sees as many mines in one layout as in the other.
    """
    position, grid = census.position, census.position.grid
    links = [cells for cells, need in census.clues.values() if need == 1 == cells.bit_count() - 1]
    while links:
        link = links[0]
        heads, tails = link & -link, link & link - 1
        while joined := [link for link in links if link & (heads | tails)]:
            for link in joined:
                links.remove(link)
                if link & heads:
                    tails |= link & ~heads
                else:
                    heads |= link & ~tails
        tellers = _tellers(grid, heads, tails) & ~position.mines
        if not tellers and heads.bit_count() == tails.bit_count():
            return heads | tails
    return 0


def _tellers(grid: Geometry, heads: int, tails: int) -> int:
    """The other cells whose number differs between mines on `heads` and mines on `tails`."""
    counts = zip(grid.count_around(heads), grid.count_around(tails), strict=True)
    return union(one ^ other for one, other in counts) & grid.everything & ~(heads | tails)


def _shapes(census: Census) -> Iterator[tuple[int, int, int]]:
    """Pairs and squares: their two layouts, and the few unknown cells that tell them apart."""
    position, grid = census.position, census.position.grid
    stride, unknown = grid.stride, position.unknown
    shapes = (
        ((0,), (1,), [row + column for row in (-stride, 0, stride) for column in (-1, 2)]),
        ((0,), (stride,), [row + column for row in (-stride, 2 * stride) for column in (-1, 0, 1)]),
        (
            (0, stride + 1),
            (1, stride),
            [row + column for row in (-stride, 2 * stride) for column in (-1, 2)],
        ),
    )
    for heads, tails, tellers in shapes:
        fits = unknown
        for step in heads + tails:
            fits &= unknown >> step
        # more_than[n]: where more than n of the tellers are unknown.
        more_than = [0] * (_MOST_MISSING_MINES + 2 - len(heads))
        for step in tellers:
            fits &= ~leading_to(position.open, step)
            missing = leading_to(unknown, step)
            more_than = [
                same | fewer & missing
                for same, fewer in zip(more_than, [-1, *more_than], strict=False)
            ]
        for index in indices(fits & ~more_than[-1]):
            one, other = (union(1 << index + step for step in side) for side in (heads, tails))
            walls = union(1 << index + step for step in tellers if index + step >= 0)
            yield one, other, walls & unknown & ~(one | other)
