"""Scripted Minesweeper players with habits of their own, for the coach to find or not to find."""

from collections.abc import Iterable
from math import dist
from random import Random
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page.stats.coach import Game
from lusoria.games.mines.page.stats.judging import judge
from lusoria.games.mines.rules import LEVELS, Move, Setup, State
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position
from lusoria.games.mines.solver.proofs import Prover
from lusoria.shell import saves


class Habits(NamedTuple):
    """Every player takes longer to reach far and to flag, has moods, and sometimes drifts off."""

    slow_at: str = ""
    delay: int = 1500
    blind_to: str = ""
    """Half the time, it guesses where this pattern is the way on."""
    flags: bool = False
    careless: float = 0.002
    """The chance of a guess at any move."""


def played(habits: Habits, seed: int, level: str = "intermediate") -> MinesRecord:
    """A finished, timed game. The player finds its moves as hints do, and not as the coach does."""
    luck, setup = Random(seed), Setup(*LEVELS[level])
    state, mood = rules.start(setup), luck.lognormvariate(0, 0.25)
    moves, times = [rules.opening(state, 4, 4, seeded(seed))], [0]
    state = rules.play(state, moves[0])
    while not state.is_over:
        name, plan = _plan(state, moves[-1], habits, luck)
        delay = habits.delay * (name == habits.slow_at)
        for move in plan:
            if state.is_over or state.opened & state.grid.bit(move.x, move.y):
                continue
            hand = 250 + 60 * dist(move[1:3], moves[-1][1:3]) + 200 * (move.kind == "flag")
            pause = (hand + delay) * mood * luck.lognormvariate(0, 0.45)
            times.append(times[-1] + round(pause) + 8000 * (luck.random() < 0.005))
            moves.append(move)
            state, delay = rules.play(state, move), 0
    notes = Attempt(timed=True, milliseconds=times[-1], times=tuple(times)).pack()
    return Record("mines", setup, tuple(moves), notes=notes, identity=seed % 2**27 + 1)


def _plan(state: State, last: Move, habits: Habits, luck: Random) -> tuple[str, list[Move]]:
    grid, rows = state.grid, rules.rows(state)
    position = Position(rows, state.setup.mines)

    def nearest(cells: Cells) -> Cell:
        return min(grid.cells(cells), key=lambda cell: dist(cell, last[1:3]))

    def guess() -> tuple[str, list[Move]]:
        cells = position.unknown & ~state.flags or position.safe
        return "guess", [Move("open", *luck.choice(list(grid.cells(cells))))]

    def acting_on(safe: Cells, mines: Cells) -> list[Move]:
        flags = grid.cells(mines & ~state.flags) if habits.flags else ()
        return [*(Move("flag", *cell) for cell in flags), Move("open", *nearest(safe))]

    is_easy = position.apply_single_numbers()
    if luck.random() < habits.careless:
        return guess()
    if is_easy:
        near = grid.around(grid.around(grid.bit(*nearest(position.safe))))
        return "one", acting_on(position.safe, position.mines & near)
    for pattern in Prover(position).patterns():
        if pattern.name == habits.blind_to and luck.random() < 0.5:
            return guess()
        rest = (Move("open", *cell) for cell in grid.cells(pattern.safe))
        return pattern.name, [*acting_on(pattern.safe, pattern.mines), *rest]
    analysis = Analysis(position)
    if analysis.safe:
        return "deep", acting_on(analysis.safe, 0)
    safest = min(entry for entry in analysis.chances if entry[1] & ~state.flags)[1]
    return "guess", [Move("open", *nearest(safest))]


def judged(record: MinesRecord) -> Game:
    attempt = Attempt.unpack(record.notes)
    return Game(attempt.milliseconds, judge(catalog.replay(record), attempt))


def stored(records: Iterable[MinesRecord], began: float = 900_000.0) -> dict[str, str]:
    """As the browser keeps them, a minute apart."""
    games = (
        saves.described(
            saves.first_key(GAME, record.identity),
            catalog.link(record),
            catalog.replay(record),
            began + 60 * number,
        )
        for number, record in enumerate(records)
    )
    return {saved.key: saves.text_of(saved) for saved in games}
