"""Two, three or four armies, several people at one device, and whose a result is."""

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.formats import log
from lusoria.games.resk.options import new_setup
from lusoria.games.resk.page.starting import LEFT_OUT
from lusoria.games.resk.toolkit import TOOLKIT
from lusoria.play import play_match
from lusoria.ui.effects import Cue
from tests.support.driver import Driver

RED = 0


def against(**seats):
    driver = Driver("resk")
    driver.act("start", **{**dict.fromkeys(ARENA.seats, LEFT_OUT), **seats})
    return driver


def play_out(driver):
    while not driver.timeline.end.over:
        driver.key("b")
        driver.wait(1)
    return driver


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_quick_game_for_any_number_survives_its_link_and_its_log(players):
    match = Match(ARENA, new_setup({"players": str(players)}, ["soldier"] * 4, 5), 5)
    result = match.play_out([ARENA.bots["soldier"]()] * players)
    record = match.record()
    assert sorted(record.setup.order) == list(range(players)) and len(result.places) == players
    assert record.setup[-2:] == (9, 10) and catalog.read(catalog.link(record)) == record
    for moves in (record.moves, record.moves[:1]):
        assert len(catalog.read(log.as_text(record.setup, moves)).setup.order) == players
    assert len(play_match("resk", "best", players=players).bots) == players


@pytest.mark.parametrize("players", ["1", "5", "two"])
def test_other_numbers_are_refused(players):
    with pytest.raises(BadInput, match="number of players"):
        TOOLKIT.new({"players": players}, seeded(0))


def test_any_colours_may_sit_out_and_play_again_keeps_them_out():
    driver = play_out(against(BLUE="person", YELLOW="soldier"))
    driver.act("again")
    assert driver.timeline.setup.order == (1, 3) and driver.refusals == []
    assert against(RED="person").refusals == ["A game needs at least two armies."]


def test_people_at_one_device_hand_over_and_a_double_press_ends_one_turn():
    driver = against(RED="person", BLUE="person")
    first, second = (ARENA.seats[seat].title() for seat in driver.timeline.setup.order)
    for corner in ("0,0", "8,8"):
        driver.tap(corner)
    assert f"Start {first}’s turn" in driver.text() and "End turn" not in driver.text()
    driver.act("begin")
    driver.key("e")
    assert f"{second}’s turn. Pass the device." in driver.text()
    driver.key("e")
    assert len(driver.timeline.moves) == 3


def test_an_attack_is_seen_and_heard_and_a_replay_is_silent():
    driver = against(RED="person", BLUE="soldier")
    while "is-fought" not in driver.html():
        driver.key("b")
        driver.wait(1)
    assert Cue("hit") in driver.effects
    assert play_out(driver).effects.count(Cue("win")) == 1
    driver.effects.clear()
    driver.act("replay:play")
    driver.wait(60)
    assert driver.timeline.at_end and not any(isinstance(each, Cue) for each in driver.effects)


@pytest.fixture
def won_by_raider():
    driver = against(RED="raider", BLUE="passive", size="9x9", rounds="5")
    driver.work()
    driver.wait(60)
    return driver


def test_taking_the_winners_seat_afterwards_wins_nothing(won_by_raider):
    won_by_raider.act("replay:seek", 3)
    won_by_raider.act("take", RED)
    won_by_raider.act("replay:seek", 99)
    assert "Red wins" in won_by_raider.text() and "Red raider" in won_by_raider.text()


def test_handing_it_over_afterwards_does_not_hand_over_the_win(won_by_raider):
    won_by_raider.act("hand-over", RED="turtle")
    assert "1 Red raider" in Driver(won_by_raider.session.link()).text()


def test_a_win_is_mine_here_and_nobody_elses_elsewhere():
    driver = play_out(against(RED="person", BLUE="passive"))
    assert "You win" in driver.text() and "You win" in driver.reloaded().text()
    friend = Driver(driver.session.link())
    assert "Red wins" in friend.text() and "Red person" in friend.text()


def test_a_seat_that_changed_hands_names_both():
    driver = against(RED="person", BLUE="passive")
    driver.tap("0,0")
    driver.wait(1)
    driver.act("hand-over", RED="raider")
    driver.wait(60)
    for tab, first in ((driver.reloaded(), "you"), (Driver(driver.session.link()), "person")):
        assert f"Red {first}, then raider" in tab.text() and "You win" not in tab.text()
