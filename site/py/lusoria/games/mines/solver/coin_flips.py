"""Guesses that no later number can settle, and cells that may yet become such a guess."""

from collections.abc import Iterator

from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.geometry import Geometry, indices, leading_to, union

_MOST_MISSING_MINES = 2
_MOST_STEPS = 20_000


def forced_chain(census: Census) -> int:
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


def flip_risks(census: Census) -> dict[int, int]:
    """For some cells, the layouts in which a mine there is one side of a forced 50/50.

    Opening the cell now loses nothing in those: half of such pairs are lost whenever they are
    played. A cell whose mine would wall in a 50/50 beside it is credited likewise.
    """
    risks: dict[int, int] = {}
    for heads, tails, walls in _shapes(census):
        if census.steps > _MOST_STEPS:
            break
        mines = heads | walls
        case = census.suppose(tails, mines).get(mines.bit_count())
        if case and (layouts := case.weigh(with_chances=False)[0]):
            for index in indices(heads | tails):
                risks[index] = risks.get(index, 0) + layouts
            if walls.bit_count() == 1:
                index = walls.bit_length() - 1
                risks[~index] = risks.get(~index, 0) + layouts
    return risks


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
