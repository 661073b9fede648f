import json
import re

import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.core.timeline import Timeline
from lusoria.games.rota import challenge, solver
from lusoria.games.rota.bots import any_best
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import HAND, Move, Position, Refused
from lusoria.games.rota.state import Abandon, Claim, Deal, Setup


def survive(run, slides, rng):
    while challenge.slides(run.state) < slides:
        run = run.play(*challenge.answer(run.state, any_best(run.state.position, rng), rng))
    return run


@pytest.fixture
def rng():
    return seeded("challenge")


@pytest.fixture
def run(rng):
    return Timeline.of(GAME, challenge.begin(rng))


def test_a_whole_run_takes_1701_requests_and_ends_with_the_hash(run, rng):
    requests = 1
    while not run.state.ending:
        assert challenge.certificate(Record("rota", run.setup, run.moves), "ada") is None
        if challenge.has_survived(run.state):
            steps = challenge.advance(run.state, rng, now=1_700_000_000)
        else:
            steps = challenge.answer(run.state, any_best(run.state.position, rng), rng)
        run, requests = run.play(*steps), requests + 1
    assert (requests, run.status, run.state.games_won) == (1701, "won", 50)
    assert {step.first for step in run.moves if isinstance(step, Deal)} == {"p", "c"}

    signed = challenge.certificate(run.record(), "ada@example.org")
    assert re.fullmatch("[0-9a-f]+", signed)
    assert bytes.fromhex(signed[64:]) == b'{"user":"ada@example.org","timestamp":1700000000}'
    assert catalog.read(catalog.link(run.record())) == run.record()
    shown = catalog.GAMES["rota"].toolkit.show(run).facts["hash"]
    assert json.loads(bytes.fromhex(shown[64:]))["timestamp"] == 1_700_000_000


def test_asking_for_the_next_game_after_29_slides_ends_the_run(run, rng):
    run = survive(run, 29, rng)
    with pytest.raises(Refused):
        run.play(Deal("p"))
    ended = run.play(*challenge.advance(run.state, rng, 0))
    assert (ended.status, ended.state.ending, ended.state.games_won) == ("lost", "early", 0)
    with pytest.raises(Refused) as refusal:
        challenge.advance(ended.state, rng, 0)
    assert refusal.value.fault == "over"


@pytest.mark.parametrize("slides", [30, 33])
def test_a_game_counts_from_30_slides_and_may_go_on(run, rng, slides):
    run = survive(run, slides, rng)
    assert run.state.games_won == 0
    with pytest.raises(Refused):
        run.play(Claim(0))
    run = run.play(*challenge.advance(run.state, rng, 0))
    assert (run.state.games_won, challenge.slides(run.state), run.status) == (1, 0, "playing")
    assert run.state.position.board.count("p") == 0
    assert run.state.position.turn == "p"


def test_the_30th_slide_must_be_survived_too(run, rng):
    run = survive(run, 29, rng)
    run = run.play(any_best(run.state.position, rng))
    assert challenge.slides(run.state) == 30
    with pytest.raises(Refused):
        run.play(Deal("p"))


def test_one_loss_ends_the_run(run, rng):
    while not run.state.ending:
        worths = solver.move_outcomes(run.state.position)
        worst = min(worths, key=lambda move: worths[move].merit)
        run = run.play(*challenge.answer(run.state, worst, rng))
    assert (run.status, run.state.position.winner) == ("lost", "c")
    with pytest.raises(Refused):
        challenge.advance(run.state, rng, 0)


def test_a_line_by_the_player_counts_at_once_and_stops_the_moves(rng):
    moves = tuple(Move(HAND, spot) for spot in (1, 7, 2, 8, 3))
    run = Timeline.of(GAME, Record("rota", Setup("challenge"), moves))
    assert GAME.to_move(run.state) == 0
    with pytest.raises(Refused) as refusal:
        challenge.answer(run.state, Move(1, 4), rng)
    assert refusal.value.fault == "over"
    assert run.play(*challenge.advance(run.state, rng, 0)).state.games_won == 1


def test_placements_and_the_computers_first_slide_are_not_counted():
    moves = (*(Move(HAND, spot) for spot in (8, 7, 5, 2, 6, 4)), Move(5, 9))
    run = Timeline.of(GAME, Record("rota", Setup("challenge", Position(turn="c")), moves))
    assert (run.state.position.board, challenge.slides(run.state)) == ("-p-p-cpcc", 0)
    assert run.status == "lost"


def test_a_timeout_is_kept_in_the_link(run):
    record = run.play(Abandon("timeout")).record()
    assert catalog.replay(catalog.read(catalog.link(record))).state.ending == "timeout"
