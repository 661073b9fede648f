"""Choose among guesses that are close over two moves, by looking at a third.

The weights were fitted to the ends of simulated expert games:
see docs/reference/minesweeper-solver.md.
"""

from contextlib import suppress
from copy import copy

from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.counting import TooMuchWork
from lusoria.games.mines.solver.lookahead import MOST_STEPS, Lookahead, Option, Reveal

_MARGIN = 0.04
_MOST_OPTIONS = 5
_MOST_REPLIES = 4
_RARE_SHARE = 0.02
_THIRD_MOVE_WEIGHT = 0.8
_SURPRISE_WEIGHT = 0.0125
_WALL_WEIGHT = 0.015
_USUAL_THIRD_RISK = 0.6
"""The risk of a third move that is not searched, as a share of the second's."""
_STEPS_PER_CLUE = 20


def best_option(lookahead: Lookahead) -> Option | None:
    options = lookahead.options(_MARGIN)[:_MOST_OPTIONS]
    if len(options) > 1:
        with suppress(TooMuchWork):
            return max(options, key=lambda option: _value(lookahead, option))
    return options[0] if options else None


def _value(lookahead: Lookahead, option: Option) -> float:
    """A rare number tells more. A walled-in cell is hard to settle, so its risk may come anyway."""
    position, cell = lookahead.census.position, option.cell
    walls = (position.grid.ring(cell) & (position.open | position.mines)).bit_count()
    forgiven = 1 + _WALL_WEIGHT * walls * (1 - lookahead.safety[cell])
    hope: float = sum(
        reveal.share ** (1 - _SURPRISE_WEIGHT)
        * (1 - reveal.next_risk) ** (1 - _THIRD_MOVE_WEIGHT)
        * _two_more_moves(lookahead, cell, reveal) ** _THIRD_MOVE_WEIGHT
        for reveal in option.reveals
    )
    # Powers may differ in their last bit between machines, which must not break a tie.
    return round(hope * forgiven * lookahead.credit(cell), 10)


def _two_more_moves(lookahead: Lookahead, cell: int, reveal: Reveal) -> float:
    """The chance of surviving the two moves that follow `reveal`."""
    if (reveal.safe & ~lookahead.dead).bit_count() > 2:
        return 1.0
    if reveal.share > _RARE_SHARE:
        census = lookahead.census
        if census.steps > MOST_STEPS:
            raise TooMuchWork
        later = Lookahead(census_after(census, cell, reveal), {}, _MOST_REPLIES)
        later.dead |= lookahead.dead
        replies = later.options()
        census.steps += later.census.steps + _STEPS_PER_CLUE * len(census.clues)
        if replies:
            return replies[0].value
    return (1 - reveal.next_risk) * (1 - _USUAL_THIRD_RISK * reveal.next_risk)


def census_after(census: Census, cell: int, reveal: Reveal) -> Census:
    """The position once `cell` is open, with the cells that it proves safe still covered."""
    position, opened = copy(census.position), 1 << cell
    clues = {
        **census.clues,
        cell: (position.grid.ring(cell) & position.unknown, reveal.mines_near),
    }
    position.learn(reveal.mines, opened)
    unknown = position.unknown
    clues = {
        index: (cells & unknown, need - (cells & reveal.mines).bit_count())
        for index, (cells, need) in clues.items()
        if cells & unknown
    }
    after = Census(position, clues)
    counted = {part.clues for part in census.components}
    after.steps = sum(part.steps for part in after.components if part.clues not in counted)
    return after
