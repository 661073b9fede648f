import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core import streaks
from lusoria.core.errors import BadInput
from lusoria.games.mines.rules import Setup
from lusoria.shell.front import streak_offers
from lusoria.shell.sharing import Offer
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.effects import Copy
from tests.support.driver import Driver
from tests.support.minefields import a_mine
from tests.support.mines_player import last, marked, win
from tests.support.samples import GOLDEN

RELEASED = json.loads((GOLDEN / "mines-daily-1.json").read_text("utf-8"))


def todays(today, storage=None):
    player = Driver("mines", today=today, storage=storage)
    player.act("daily")
    return player


def begin(player):
    player.tap(*marked(player, "start"))
    return player


def lose_and_retry(player):
    player.tap(a_mine(begin(player).timeline.state))
    player.act("restart")


@pytest.mark.parametrize("day", RELEASED)
def test_a_date_keeps_its_board(day):
    assert todays(day).timeline.setup == catalog.read(RELEASED[day]).setup


@pytest.mark.parametrize(
    "address", ["#daily/2026-12-25", "(https://a.test/?utm_source=b#daily/2026-12-25).", "#Daily/"]
)
def test_a_day_has_an_address(address):
    today = "2026-12-25" if address == "#Daily/" else "2030-01-01"
    assert Driver(address, today=today).timeline.setup == catalog.read(RELEASED["2026-12-25"]).setup


@pytest.mark.parametrize("day", ["2027-02-29", "2026", "tomorrow", "2026-1-5"])
def test_what_is_no_date_is_refused(day):
    with pytest.raises(BadInput, match="written like 2026-12-25"):
        Driver(f"#daily/{day}")


def test_the_address_and_the_button_lead_back_to_a_try_that_is_under_way():
    player = begin(Driver("#daily"))
    player.act("start", level="expert")
    for again in (Driver("#daily", storage=player.storage), todays("2026-01-01", player.storage)):
        assert (again.timeline.status, again.ui.attempt.tries) == ("playing", 1)
    assert Driver("#daily/2025-12-31", storage=player.storage).timeline.status == "new"


def test_a_try_that_was_set_aside_is_not_the_first_once_a_later_one_has_shown_the_mines():
    player = begin(Driver("#daily"))
    first = player.save().key
    player.act("restart")
    lose_and_retry(player)
    assert Driver("#daily", storage=player.storage).timeline.status == "new"
    assert "try 2" in win(Driver(first, storage=player.storage)).ui.daily_result


def test_finishing_a_friends_try_is_no_daily_result():
    friend = win(Driver(begin(Driver("#daily")).save().fragment))
    assert (friend.ui.streak, friend.ui.daily_result) == (0, "")
    assert "Copy result" not in friend.text()


@pytest.mark.parametrize(
    ("today", "words"),
    [
        ("2027-03-01", "2 days.</strong> Today’s is cleared"),
        ("2027-03-02", "waiting"),
        ("2027-03-03", "The same for everyone"),
    ],
)
def test_the_front_page_offers_it_with_the_streak(today, words):
    storage = MemoryStorage({f"mines/{streaks.KEY}": "2027-02-28 2027-03-01"})
    assert words in streak_offers(storage, today)["about-daily"]


def test_the_result_counts_tries_links_to_its_day_and_is_kept():
    player = todays("2027-03-01")
    lose_and_retry(player)
    win(begin(player), 42)
    later = Driver("mines", storage=player.storage, today="2027-03-01")
    later.act("copy-daily")
    heading, outcome, details, address = last(later, Copy).text.splitlines()
    assert heading == "Lusoria daily Minesweeper, 2027-03-01"
    assert outcome == "■■■■■■■■■■ Cleared in 42.00 s"
    assert details.endswith("try 2")
    assert address == "http://site.test/#daily/2027-03-01"


def test_tries_go_on_past_midnight():
    player = todays("2027-03-01")
    lose_and_retry(player)
    lose_and_retry(player)
    player.today = "2027-03-02"
    win(begin(player)).act("copy-result")
    assert "try 3\nhttp://site.test/#daily/2027-03-01" in last(player, Copy).text
    assert (player.ui.streak, player.ui.daily_result) == (0, "")


def test_the_streak_counts_days_in_a_row_and_a_game_begun_before_midnight():
    storage = {}
    win(begin(todays("2027-02-28", storage)))
    late = begin(todays("2027-03-01", storage))
    late.today = "2027-03-02"
    assert "Streak: 2 days." in win(late).text()
    assert Driver("mines", storage=storage, today="2027-03-03").ui.streak == 0


def test_the_day_that_the_first_release_stored_carries_over():
    storage = {"daily": "20270301 2 Cleared, try 2"}
    for _ in range(2):
        player = todays("2027-03-01", storage)
        assert (player.ui.daily_result, player.ui.streak) == ("Cleared, try 2", 1)
    assert begin(player).ui.attempt.tries == 3


def test_new_after_the_daily_starts_from_what_the_player_last_chose():
    assert todays("2027-03-01").ui.settings == Setup(9, 9, 10)


@given(st.dates(max_value=date(9999, 12, 30)))
def test_days_are_numbered_as_the_calendar_has_them(day):
    for each in (day, day + timedelta(1)):
        assert streaks.day_number(each.isoformat()) == each.toordinal()


def cleared(address, today):
    player = Driver(address, today=today)
    player.tap(*marked(player, "start"))
    return win(player)


def test_a_tab_left_open_overnight_offers_the_new_board():
    player = cleared("#daily", "2027-03-01")
    assert player.ui.daily_result
    player.today = "2027-03-02"
    player.wait(60)
    assert (player.ui.daily_result, player.ui.streak) == ("", 1)


def test_a_board_from_a_friend_who_is_a_day_ahead_counts_for_its_date():
    storage = cleared("#daily/2027-03-02", "2027-03-01").storage
    assert Driver("mines", storage=storage, today="2027-03-02").ui.streak == 1


def test_share_gives_nothing_away_by_default():
    player = Driver("#daily", today="2027-03-01")
    covered = catalog.GAMES["mines"].picture(player.timeline)
    player.tap(*marked(player, "start"))
    player.tap(a_mine(player.timeline.state))
    offer = Offer(player.session)
    assert (offer.address, offer.picture) == ("http://site.test/#daily/2027-03-01", covered)
