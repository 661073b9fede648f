"""Resigning, agreeing a draw, and the third repetition."""

from itertools import cycle, islice

import pytest

from lusoria import catalog
from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.rota import solver
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import Move, Position
from lusoria.games.rota.state import ACCEPT, OFFER, RESIGN, Setup
from lusoria.games.rota.toolkit import TOOLKIT
from lusoria.ui.effects import Cue
from tests.support.driver import Driver

START = Position("pcp-c-cp-")
TO_AND_FRO = Move(8, 9), Move(7, 4), Move(9, 8), Move(4, 7)


def shuffled(count, *before, mode="friend", draws=True):
    setup = Setup(mode, START, draws_by_repetition=draws)
    record = Record("rota", setup, (*before, *islice(cycle(TO_AND_FRO), count)))
    return catalog.replay(catalog.read(catalog.link(record)))


@pytest.mark.parametrize("mode", ["friend", "computer"])
def test_the_third_time_a_position_comes_draws(mode):
    assert shuffled(7, mode=mode).status == "playing"
    assert (shuffled(8, mode=mode).status, shuffled(8, mode=mode).end.winner) == ("finished", None)


@pytest.mark.parametrize("mode", ["friend", "computer", "bots"])
def test_released_games_and_bots_play_on(mode):
    assert shuffled(20, mode=mode, draws=False).status == "playing"


def test_an_offer_stands_until_the_other_side_moves():
    assert shuffled(1, OFFER).play(ACCEPT).end.ending == "agreed"
    for timeline in (shuffled(0), shuffled(2, OFFER)):
        with pytest.raises(IllegalMove, match="not on offer"):
            timeline.play(ACCEPT)


@pytest.mark.parametrize("options", [{"challenge": "yes"}, {"puzzle": "safe"}])
def test_a_run_or_a_puzzle_is_neither_resigned_nor_drawn(options):
    setup = TOOLKIT.new(options, seeded(0)).setup
    assert not setup.draws_by_repetition
    for step in (RESIGN, OFFER):
        with pytest.raises(IllegalMove, match="ordinary game"):
            GAME.play(GAME.start(setup), step)


def test_a_perfect_game_against_the_computer_ends():
    player = Driver("rota")
    player.act("start", opponent="best")
    while not player.timeline.end.ending:
        player.act("move", solver.best_moves(player.timeline.state.position)[0])
        player.wait(1)
    assert "the same position has come three times" in player.reloaded().text()


def test_the_computer_takes_a_draw_once_the_pieces_are_down():
    player = Driver("rota")
    player.act("start", opponent="best")
    for turn in range(3):
        player.act("offer")
        assert (player.said[-1], len(player.timeline.moves)) == ("The computer plays on.", 2 * turn)
        player.act("move", solver.best_moves(player.timeline.state.position)[0])
        player.wait(1)
    player.act("offer")
    assert "Drawn by agreement." in player.text()
    player.act("replay:undo")
    player.act("resign")
    assert (player.timeline.status, player.timeline.moves[6:]) == ("lost", (RESIGN,))
    assert Cue("lose") in player.effects


def test_two_at_one_device_are_told_whose_turn_it_is_and_who_resigned():
    table = Driver("rota")
    table.act("start", opponent="friend")
    table.tap(1)
    assert "Moon's turn." in table.text()
    table.act("offer")
    table.tap(9)
    assert "Moon offers a draw. Accept it, or play on. Accept the draw" in table.text()
    table.act("resign")
    assert "Sun resigned. Moon wins." in table.text()
    assert [(mistake.cursor, mistake.move.to) for mistake in table.ui.mistakes] == [(2, 9)]


def test_someone_elses_win_is_not_the_viewers():
    player = Driver(Record("rota", Setup(start=Position("pp----cc-"))))
    player.tap(3)
    assert "You win" in player.reloaded().text()
    assert "Sun wins" in Driver(player.session.link()).text()
