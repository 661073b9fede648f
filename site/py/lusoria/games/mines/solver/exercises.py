"""Positions from real play, graded by the simplest proof that some cell is safe."""

from collections.abc import Iterator, Sequence

from lusoria.core.rng import Rng
from lusoria.games.mines import rules
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.games.mines.solver.geometry import first, union
from lusoria.games.mines.solver.hints import prove_safe
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position
from lusoria.games.mines.solver.proofs import Prover

_BOARD = Setup(9, 9, 15)
_MOST_GAMES = 20_000
_FEWEST_OPEN = 20
_MOST_SAFE_BY_ONE = 3
_FEWEST_WRONG = 4
"""Of the cells that look like answers. With fewer, a blind tap would do."""
_MOST_CHAINED = 4
_MOST_COUNTED = 12


def grade(rows: Sequence[str], mines: int) -> str:
    """One of "one", a pattern's name, "two", "chain" or "count"; or "" if no cell is safe.

    >>> grade(("#####", "#121#"), 2), grade(("1##", "###"), 1), grade(("#1#",), 1)
    ('1-2-1', 'count', '')
    """
    position = Position(rows, mines)
    if position.apply_single_numbers():
        return "one"
    for pattern in Prover(position).patterns():
        return pattern.name
    analysis = Analysis(position)
    if position.safe:
        return "two"
    return "chain" if analysis.safe_by_numbers() else "count" if analysis.safe else ""


def find(wanted: str, rng: Rng, plain: bool = False) -> State:
    """A position of that grade which a person can take in.

    With `plain`, a pattern shows its own numbers, with no certain mine to take off them.
    """
    for _ in range(_MOST_GAMES):
        for state, rows, is_stuck in _game(rng):
            is_likely = is_stuck != (wanted == "one") and state.opened.bit_count() >= _FEWEST_OPEN
            if is_likely and grade(rows, _BOARD.mines) == wanted and _is_fit(rows, wanted, plain):
                return state
    raise LookupError(wanted)


def _game(rng: Rng) -> Iterator[tuple[State, tuple[str, ...], bool]]:
    """Each position of a game of the easiest safe moves, and whether single numbers are spent."""
    state = rules.start(_BOARD)
    x, y = rng.below(_BOARD.width), rng.below(_BOARD.height)
    state = rules.play(state, rules.opening(state, x, y, rng))
    while not state.is_over:
        rows = rules.rows(state)
        position = Position(rows, _BOARD.mines)
        yield state, rows, not position.apply_single_numbers()
        chosen = position.safe or _safe_or_safest(Analysis(position))
        for cell in state.grid.cells(chosen):
            if not state.is_over and not state.opened & state.grid.bit(*cell):
                state = rules.play(state, Move("open", *cell))


def _safe_or_safest(analysis: Analysis) -> int:
    safest = min(entry for entry in analysis.chances if entry[1])[1]
    return analysis.position.safe or analysis.safe or 1 << first(safest)


def _is_fit(rows: Sequence[str], wanted: str, plain: bool) -> bool:
    """Whether the grade's own proof is short, and no other way is easier."""
    position = Position(rows, _BOARD.mines)
    position.learn(mines=Prover(position).plain_mines)
    prover, analysis = Prover(position), Analysis(Position(rows, _BOARD.mines))
    wrong = position.grid.around(position.open) & position.unknown & ~analysis.safe
    if wrong.bit_count() < _FEWEST_WRONG:
        return False
    match wanted:
        case "one":
            return analysis.safe.bit_count() <= _MOST_SAFE_BY_ONE
        case "two":
            return bool(prover.simple_proofs())
        case "chain":
            return prove_safe(analysis, position, analysis.safe)[1].bit_count() <= _MOST_CHAINED
        case "count":
            left = analysis.position
            return bool(left.mines_left) and left.unknown.bit_count() <= _MOST_COUNTED
    named = [pattern for pattern in prover.patterns() if pattern.name == wanted]
    freed = union(pattern.safe for pattern in named)
    is_alone = all(freed >> proof.cell & 1 for proof in prover.simple_proofs())
    return is_alone and not (plain and position.grid.around(_cells(named[0].run)) & position.mines)


def _cells(run: Sequence[int]) -> int:
    return union(1 << index for index in run)
