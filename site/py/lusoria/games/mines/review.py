"""A game's guesses, each judged by what could be seen: was the player unlucky, or wrong?

The solver is imported only when a move is judged, since the page needs just the words.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Undone
from lusoria.games.mines.game import whole_percent
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.rules import Move, Setup, State

_NEEDLESS_RISK = 0.05
"""A forced guess is called poor when it is this much likelier to be a mine than the best one."""


class Guess(NamedTuple):
    """A move that was not provably safe."""

    cursor: int
    """The number of moves before it."""
    cell: Cell
    is_chord: bool
    fatal: bool
    probability: float
    exact: bool
    avoidable: bool
    """Some cell was provably safe."""
    best_cell: Cell
    best_probability: float


def guesses(setup: Setup, moves: Sequence[Move]) -> Iterator[Guess]:
    """Each guess of a game in turn."""
    state = rules.start(setup)
    for cursor, move in enumerate(moves):
        before, state = state, rules.play(state, move)
        if move.kind == "open" and (guess := _as_guess(before, move, cursor)):
            yield guess._replace(fatal=state.status == "lost")


def risk_text(guess: Guess) -> str:
    return f"{'' if guess.exact else 'about '}{whole_percent(guess.probability)}%"


def kind_of(guess: Guess) -> str:
    if guess.avoidable or guess.probability == 1:
        return "avoidable"
    return "poor" if guess.probability > guess.best_probability + _NEEDLESS_RISK else "forced"


def of_guess(guess: Guess) -> str:
    risk, move = risk_text(guess), "chord" if guess.is_chord else "move"
    if guess.probability == 1:
        blame = "A flag was wrong: this chord" if guess.is_chord else "This move"
        found = f"{blame} was sure to hit a mine."
    else:
        found = f"This {move} had a risk of {risk}."
    if guess.avoidable:
        return f"{found} The ticked cell was provably safe."
    if guess.best_cell == guess.cell:
        return f"{found} No cell was safe, and this was the best guess."
    best = whole_percent(guess.best_probability)
    return f"{found} No cell was safe; the solver's guess was the ringed one, at {best}%."


def of_game(guesses: Sequence[Guess], undone: Undone = "") -> str:
    """What was `undone` has left the moves, but the player had seen what it showed.

    The words name nobody, since the game may be a friend's or a stranger's.
    """
    if not undone:
        return _of_guesses(guesses) if guesses else "Pure logic: not one guess."
    taken_back = "A mine was hit and taken back." if undone == "mine" else "Moves were taken back."
    rest = _of_guesses(guesses) if guesses else "The moves that remain hold no guess."
    return f"{taken_back} {rest}"


def _of_guesses(guesses: Sequence[Guess]) -> str:
    last = guesses[-1]
    if not last.fatal:
        luck = whole_percent(prod(1 - guess.probability for guess in guesses))
        avoidable = sum(guess.avoidable for guess in guesses)
        made = counted(len(guesses), "guess", "guesses")
        return f"Survived {made} ({avoidable or 'none'} avoidable), with a chance of {luck}%."
    if last.probability == 1:
        cause = "a flag was misplaced" if last.is_chord else "that cell was provably a mine"
        return f"Wrong, not unlucky: {cause}."
    if last.avoidable:
        return f"Wrong, not unlucky: a risk of {risk_text(last)} while a cell was provably safe."
    if kind_of(last) == "poor":
        risk, best = risk_text(last), whole_percent(last.best_probability)
        return f"Partly unlucky: a guess was forced, but it risked {risk} where {best}% would do."
    return f"Unlucky: a guess was forced, and its risk was {risk_text(last)}."


def _as_guess(state: State, move: Move, cursor: int) -> Guess | None:
    from lusoria.games.mines.solver.review import judge

    cell, grid = (move.x, move.y), state.grid
    marked_start = None if state.opened else state.start
    if state.layout is None or cell == marked_start:
        return None
    opened = grid.cells(rules.targets(state, *cell))
    verdict = judge(rules.rows(state), state.setup.mines, opened)
    if not verdict.probability:
        return None
    safe_cell = marked_start or verdict.safe_cell
    return Guess(
        cursor,
        cell,
        is_chord=bool(state.opened & grid.bit(*cell)),
        fatal=False,
        probability=verdict.probability,
        exact=verdict.exact,
        avoidable=safe_cell is not None,
        best_cell=safe_cell or verdict.best_cell,
        best_probability=0.0 if safe_cell else verdict.best_probability,
    )
