import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.rota.arena import ARENA
from lusoria.games.rota.rules import Move
from lusoria.games.rota.seen import read_answer


def after(*answers):
    match = Match(ARENA, ARENA.setup({"first": "p"}, 0, ("a", "b"), seeded(0)), 0)
    for answer in answers:
        match.submit(answer)
    return match


def test_sound_bots_draw_after_30_slides_each():
    match = after()
    result = match.play_out([ARENA.bots["best"](), ARENA.bots["best"]()])
    assert result == ((False, False), (1, 1), (30, 30), 66)
    assert catalog.replay(match.record()).status == "finished"


def test_the_fatal_slide_is_not_survived():
    match = after(1, 2, 3, 5, 8, 7, (1, 4), (2, 1), (3, 6), (5, 2), (8, 5))
    assert match.result() == ((True, False), (1, 2), (30, 1), 11)


def test_a_forfeit_keeps_the_slides_already_survived():
    match = after(1, 2, 3, 5, 8, 7, (1, 4), (2, 1))
    match.forfeit("It raised.")
    assert match.result()[:3] == ((False, True), (2, 1), (1, 30))


def test_each_seat_sees_itself_as_p():
    seen = after(1, 2, 3, 5, 8, 7, (1, 4)).seen()
    assert (seen.board, seen.mine, seen.theirs, seen.empty) == (
        "-pccp-pc-",
        (2, 5, 7),
        (3, 4, 8),
        (1, 6, 9),
    )
    assert (seen.slides, seen.their_slides, seen.last, seen.placing) == (0, 1, (1, 4), False)
    assert (seen.neighbours(7), len(seen.lines)) == ((4, 5, 8), 12)


def test_looking_ahead_gives_what_the_other_bot_will_see():
    match = after(1, 2, 3, 5, 8, 7)
    expected = match.seen().after((1, 4))
    match.submit((1, 4))
    assert vars(match.seen()) | {"random": None} == vars(expected) | {"random": None}


@pytest.mark.parametrize("answer", [5, (0, 5), Move(0, 5)])
def test_an_answer_survives_json(answer):
    assert read_answer(answer) == read_answer(json.loads(json.dumps(answer))) == Move(0, 5)


@pytest.mark.parametrize(
    "answer",
    [None, True, 5.0, "5", 0, 10**5000, (), (1, 2, 3), [[1], 2], {}],
    ids=lambda answer: type(answer).__name__,
)
def test_junk_is_refused(answer):
    with pytest.raises(BadInput, match="ROTA move"):
        read_answer(answer)


def test_the_starter_wins_and_blocks():
    assert ARENA.bots["starter"]()(after(1, 7, 5, 8).seen()).to == 9
    assert ARENA.bots["starter"]()(after(1, 7, 5).seen()).to == 9
