import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.resk.page import PAGE
from lusoria.games.resk.state import Setup
from lusoria.shell import saves
from lusoria.ui.effects import Say
from lusoria.ui.events import Hidden
from tests.support.driver import Driver, elements

RED, BLUE = 0, 1


def press(driver, label):
    drawn = driver.html().split(f"<span>{label}</span></button>")
    assert len(drawn) > 1, f"there is no button {label}"
    button = [each for each in elements(drawn[0]) if each["tag"] == "button"][-1]
    driver.act(button["data-act"], button.get("data-value", ""))


def shown(driver):
    return [each.text for each in driver.effects if isinstance(each, Say) and each.shown]


@pytest.fixture
def round_seven():
    driver = Driver("resk")
    driver.tap("0,0")
    for _ in range(6):
        driver.wait(1)
        driver.key("b")
    driver.wait(1)
    assert driver.timeline.state.round == 7
    return driver


def test_a_bot_given_the_seat_after_an_undo_starts_from_the_last_move(round_seven):
    driver, moves = round_seven, round_seven.timeline.moves
    for _ in range(4):
        driver.act("replay:undo")
    driver.act("hand-over", RED="best")
    driver.wait(2)
    kept = driver.reloaded().timeline.moves
    assert kept[: len(moves)] == moves and len(kept) > len(moves)


def test_changing_a_stand_in_after_an_undo_drops_no_move(round_seven):
    driver = round_seven
    driver.act("hand-over", RED="best")
    driver.wait(2)
    moves = driver.timeline.moves
    driver.act("replay:seek", 9)
    driver.act("hand-over", RED="raider")
    driver.wait(5)
    assert (driver.timeline.moves, driver.timeline.cursor) == (moves, 9)


def test_branching_in_the_seats_dialog_uses_its_choices_and_keeps_both_games(round_seven):
    driver, moves = round_seven, round_seven.timeline.moves
    driver.act("replay:back")
    driver.act("branch", RED="passive")
    driver.wait(2)
    driver.save()
    assert driver.ui.holders[RED] == "passive"
    saved = [catalog.read(game.link).moves for game in saves.every(driver.saves)]
    assert len(driver.context().unfinished()) == 1
    assert sorted(saved) == sorted([moves, driver.timeline.moves]) and len(set(saved)) == 2


def test_a_seat_handed_over_and_taken_back_leaves_the_game_unfinished(round_seven):
    driver = round_seven
    driver.act("hand-over", RED="best")
    driver.work()
    driver.wait(2)
    driver.act("dialog", "seats")
    driver.wait(600)
    driver.act("hand-over", RED="person")
    driver.wait(1)
    driver.save()
    assert driver.timeline.at_end and (driver.timeline.end.round, driver.timeline.end.seat) == (
        8,
        RED,
    )
    [saved] = driver.context().unfinished()
    assert catalog.read(saved.link).moves == driver.timeline.moves


@pytest.mark.parametrize(
    "leave",
    [
        lambda driver: press(driver, "Pause"),
        lambda driver: driver.send(Hidden(True)),
        lambda driver: driver.act("replay:undo"),
        Driver.reloaded,
    ],
)
def test_a_stand_in_plays_only_while_it_is_watched(round_seven, leave):
    round_seven.act("hand-over", RED="best")
    round_seven.wait(1)
    moves = round_seven.timeline.moves
    driver = leave(round_seven) or round_seven
    driver.work()
    driver.wait(600)
    assert driver.timeline.moves == moves
    press(driver, "To the end")
    driver.work()
    assert driver.timeline.state.over


def test_the_end_of_a_log_can_be_played_on_against_bots():
    driver = Driver('["RED commit 0 25", "BLUE commit 24 25"]')
    press(driver, "Play Green")
    driver.tap("0,24")
    driver.wait(1)
    assert driver.refusals == [] and (driver.timeline.state.round, driver.timeline.state.seat) == (
        1,
        2,
    )


def test_a_position_of_a_bots_game_waits_to_be_played(played):
    game = Driver(
        catalog.replay(played("best", "raider", "random", "turtle").record()).seek(50).record()
    )
    [share] = (
        s for s in PAGE.shares(game.timeline, game.ui, game.context()) if "position" in s.label
    )
    driver = Driver(catalog.link(share.record))
    driver.work()
    driver.wait(5)
    assert driver.timeline.moves == ()
    press(driver, "Let the bots play")
    driver.wait(1)
    assert driver.timeline.cursor > 4


def test_being_eliminated_stops_the_replay_and_is_announced(position):
    state = position({0: (RED, 1), 1: (BLUE, 50), 624: (2, 5)}, order=(RED, BLUE, 2))
    driver = Driver(Record("resk", Setup.at(state), notes=b"person,soldier,passive,"))
    driver.key("e")
    driver.work(3)
    driver.wait(5)
    assert "You were eliminated in round 1." in driver.text()
    assert driver.timeline.cursor == 2 and not shown(driver), "a notice would repeat the message"


def test_eliminating_a_rival_is_announced(position):
    state = position({0: (RED, 50), 1: (BLUE, 1), 624: (2, 5)}, order=(RED, BLUE, 2))
    driver = Driver(Record("resk", Setup.at(state), notes=b"person,passive,passive,"))
    driver.key("b")
    assert shown(driver) == ["Blue is eliminated."]
