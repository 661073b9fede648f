"""The worker's search for a game's longest pauses, and for what there was to see in each."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lusoria.games.mines import rules
from lusoria.games.mines.page.jobs import Advice, Pause
from lusoria.games.mines.rules import Move, Setup

if TYPE_CHECKING:
    from lusoria.games.mines.steps import Step

_STEPS_AT_A_TIME = 40


def longest_pauses(
    setup: Setup, moves: Sequence[Move], times: Sequence[int]
) -> Iterator[tuple[Pause, ...]]:
    """They come last. Until then it gives none, so that the job can be dropped."""
    from lusoria.games.mines.steps import longest, steps

    made = []
    for step in steps(setup, moves, times):
        made.append(step)
        if len(made) % _STEPS_AT_A_TIME == 0:
            yield ()
    yield tuple(map(_described, longest(made)))


def _described(step: "Step") -> Pause:
    from lusoria.games.mines.page.train.topics import reasoning_title
    from lusoria.games.mines.solver.answers import examine

    title, state = reasoning_title(step.name), step.before
    opening = f"A pause of {step.pause / 1000:.1f} s. {title}:"
    if step.name == "guess":
        advice = Advice(f"{opening} nothing proved the ringed cell.", step.cell, safe=False)
        return Pause(step.cursor, step.pause, title, advice)
    cells = rules.targets(state, *step.cell)
    cell = next(state.grid.cells(cells & (state.layout or 0) or cells))
    found = examine(rules.rows(state), state.setup.mines, cell)
    is_safe = not found.probability
    proved = "the ticked cell was safe" if is_safe else "the ringed cell was a mine"
    advice = Advice(f"{opening} the lit numbers show that {proved}.", cell, is_safe, found.evidence)
    return Pause(step.cursor, step.pause, title, advice)
