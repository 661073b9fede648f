from itertools import combinations

import pytest

from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import HAND, LINES, NEIGHBOURS, SPOTS, Move, Position, Refused
from lusoria.games.rota.state import Deal, Setup


def placed(setup, *spots):
    return Timeline.of(GAME, Record("rota", setup, tuple(Move(HAND, spot) for spot in spots)))


def test_the_wheel_has_its_grooves():
    written = "245 135 256 157 12346789 359 458 579 568"
    assert [NEIGHBOURS[spot] for spot in SPOTS] == [tuple(map(int, n)) for n in written.split()]


@pytest.mark.parametrize(
    ("rules", "written"),
    [("hub", "159 258 357 456"), ("rim", "159 258 357 456 123 236 369 689 789 478 147 124")],
)
def test_exactly_these_triples_win(rules, written):
    winning = {
        "".join(map(str, triple))
        for triple in combinations(SPOTS, 3)
        if Position("".join("p" if s in triple else "-" for s in SPOTS), "c", rules).winner
    }
    assert winning == set(written.split())
    assert len(LINES[rules]) == len(winning)


@pytest.mark.parametrize(
    ("board", "move", "fault", "reason"),
    [
        ("----c----", Move(HAND, 5), "to", "must be empty"),
        ("---------", Move(HAND, 10), "to", "no spot 10"),
        ("p---c----", Move(1, 2), "phase", "Place all three"),
        ("pcp-c-cp-", Move(HAND, 4), "phase", "slide one"),
        ("pcp-c-cp-", Move(5, 4), "origin", "one of your pieces"),
        ("pcp-c-cp-", Move(4, 1), "origin", "one of your pieces"),
        ("pcp-c-cp-", Move(-1, 4), "origin", "one of your pieces"),
        ("pcp-c-cp-", Move(1, 2), "to", "must be empty"),
        ("pcp-c-cp-", Move(1, 1), "to", "must be empty"),
        ("pcp-c-cp-", Move(1, 9), "to", "not next to"),
        ("ccc-p-p-p", Move(5, 4), "over", "over"),
    ],
)
def test_an_illegal_move_says_why(board, move, fault, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        Position(board).after(move)
    assert refusal.value.fault == fault


@pytest.mark.parametrize(("first", "winner", "status"), [("p", "c", "lost"), ("c", "p", "won")])
def test_a_line_made_by_the_last_placement_goes_to_the_second_player(first, winner, status):
    game = placed(Setup(start=Position(turn=first)), 1, 2, 3, 5, 7, 8)
    assert (game.state.position.winner, game.status) == (winner, status)
    assert GAME.to_move(game.state) is None


def test_a_rim_line_counts_only_under_the_rim_rules():
    assert placed(Setup(), 4, 9, 1, 8, 2).status == "won"
    assert placed(Setup(start=Position(rules="hub")), 4, 9, 1, 8, 2).status == "playing"


def test_two_people_finish_a_game_rather_than_win_or_lose_it():
    assert placed(Setup("friend"), 4, 9, 1, 8, 2).status == "finished"


def test_only_slides_are_counted():
    game = placed(Setup(), 1, 2, 3, 5, 8, 7)
    assert game.state.slides == (0, 0)
    assert game.play(Move(1, 4)).state.slides == (1, 0)


def test_an_ordinary_game_has_no_second_deal():
    with pytest.raises(Refused):
        placed(Setup(), 1).play(Deal("p"))


def test_position_and_restart_keep_the_settings():
    setup = Setup(start=Position(turn="c", rules="hub"), level="novice")
    game = placed(setup, 1, 2, 3)
    shared = Timeline.of(GAME, GAME.position(game.state))
    assert (shared.state.position, shared.setup.level) == (game.state.position, "novice")
    assert GAME.restart(setup, game.state) == Record("rota", setup)
