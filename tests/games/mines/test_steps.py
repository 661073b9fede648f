"""Naming each move of a game, in the review and in `analyse`."""

from dataclasses import replace

import pytest

from bench.mines_habits import Habits, played
from lusoria import catalog
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.review import guesses
from lusoria.games.mines.solver.naming import reasoning
from lusoria.games.mines.solver.position import Position
from lusoria.games.mines.steps import NAMES, steps
from lusoria.games.mines.toolkit import TOOLKIT
from tests.support.driver import Driver
from tests.support.minefields import game
from tests.support.mines_player import marked

# Opening (2, 3) shows the wall 1-1-2-1-1.
WALL = "*.*.*  .*.*.  .....  ....."


def timed(moves, *times):
    notes = Attempt(timed=True, milliseconds=times[-1], times=times).pack()
    return replace(game(WALL, moves), notes=notes)


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "name"),
    [
        ("1*# ###", 2, (0, 1), "one"),
        ("#### 112# 001*", 3, (2, 0), "1-1"),
        ("##### #121#", 2, (2, 0), "1-2-1"),
        ("##### #121#", 2, (1, 0), "1-2-1"),
        ("###### #1221#", 2, (1, 0), "1-2-2-1"),
        ("##### #1#4#", 4, (0, 0), "two"),
        ("1## ###", 1, (2, 0), "count"),
        ("1## ###", 2, (2, 0), "guess"),
    ],
)
def test_a_move_has_the_name_of_its_simplest_proof(rows, mines, cell, name):
    position = Position(rows.split(), mines)
    assert reasoning(position, position.grid.bit(*cell)) == name


def test_a_pattern_is_named_once_and_a_lifted_flag_not_at_all():
    record = game(WALL, "2,3 f1,1 f3,1 2,1 f0,0 f0,0")
    made = list(steps(record.setup, record.moves, (0, 3000, 3200, 3400, 3500, 3600)))
    named = [(step.name, step.pause, step.wrong) for step in made]
    assert named[:3] == [("1-2-1", 3000, False), ("one", 200, False), ("one", 200, False)]
    assert len(made) == 4


def test_the_guesses_are_those_of_the_review_and_every_kind_comes_up():
    names = set()
    for seed in range(12):
        record = played(Habits(flags=seed % 2, careless=0.003), seed, "expert")
        made = list(steps(record.setup, record.moves, ()))
        names |= {step.name for step in made}
        found = {step.cursor: bool(step.missed) for step in made if step.name == "guess"}
        reviewed = guesses(record.setup, record.moves)
        assert found == {each.cursor: each.avoidable for each in reviewed if each.probability < 1}
    assert names == set(NAMES)


def test_analyse_sums_the_pauses_of_a_timed_game_only():
    record = timed("2,3 2,1 0,1 4,1", 0, 3000, 3200, 3700)
    report = TOOLKIT.analyse(catalog.replay(record), {}, record.notes)
    assert report.facts["patterns"] == [
        {"name": "one", "count": 2, "seconds": 0.7},
        {"name": "1-2-1", "count": 1, "seconds": 3.0},
    ]
    assert "Paused 3.00 s before move 2, at (2, 1): 1-2-1." in report.text
    assert "patterns" not in TOOLKIT.analyse(catalog.replay(record), {}).facts


def test_the_review_shows_what_there_was_to_see_in_the_longest_pauses():
    player = Driver(timed("2,3 2,1 0,1 4,1 1,1", 0, 3000, 3200, 3700, 4700))
    player.work()
    assert [pause.cursor for pause in player.ui.pauses] == [1, 4, 3]
    assert "Move 2 3.0 s The 1-2-1 pattern" in player.text()
    player.act("long-pause", 1)
    assert marked(player, "safe") == ["2,1"]
    assert marked(player, "evidence") == ["1,2", "2,2", "3,2"]
    assert "A pause of 3.0 s. The 1-2-1 pattern" in player.text()
