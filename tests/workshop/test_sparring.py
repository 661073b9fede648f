import pytest

from lusoria.runner.guest import Guest
from lusoria.runner.replies import read_reply
from lusoria.shell.session import Refuse
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.events import Act, Gesture
from lusoria.workshop.first_bots import FIRST_BOTS
from lusoria.workshop.sparring import Sparring

COUNTS = "spots = iter((1, 2, 3))\ndef move(seen): return next(spots)"


def begun(code, game="rota"):
    sparring = Sparring(Draft(game, "ada", code), Context)
    sparring.begin()
    return sparring


def let_it_think(sparring, guest):
    while question := sparring.question():
        sparring.answer(read_reply(guest.serve(question[0])))


def test_the_bot_remembers_within_a_game_and_goes_first_in_the_next():
    sparring, guest = begun(COUNTS), Guest(lambda seconds: None)
    for spot in "479":
        sparring.handle(Gesture("tap", spot))
        let_it_think(sparring, guest)
    assert sparring.timeline.end.position.board == "cccp--p-p"
    assert "ada" in sparring.view.message and not sparring.locked
    sparring.handle(Act("hand:again"))
    let_it_think(sparring, guest)
    assert sparring.timeline.end.position.board == "p--------"


def test_no_move_is_taken_while_the_bot_thinks():
    sparring = begun(COUNTS)
    sparring.handle(Gesture("tap", "4"))
    sparring.handle(Gesture("tap", "7"))
    assert len(sparring.timeline.moves) == 1
    assert Refuse in map(type, sparring.handle(Act("replay:undo")))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def move(seen):\n    return 1 / 0", "line 2: ZeroDivisionError"),
        ("def move(seen): return '<b>'", "&lt;b&gt;"),
        ("def move(seen): return 4", "forfeits"),
        ("def move(seen)", "SyntaxError"),
    ],
)
def test_a_fault_ends_the_game_and_is_told(code, words):
    sparring = begun(code)
    sparring.handle(Gesture("tap", "4"))
    let_it_think(sparring, Guest(lambda seconds: None))
    assert words in sparring.view.message and "Edit the bot" in sparring.view.controls
    sparring.handle(Gesture("tap", "7"))
    assert len(sparring.timeline.moves) == 1


def test_a_resk_bot_takes_its_turn():
    sparring = begun(FIRST_BOTS["resk"], "resk")
    sparring.handle(Act("hand:again"))
    let_it_think(sparring, Guest(lambda seconds: None))
    assert len(sparring.timeline.moves) == 1 and sparring.locked
