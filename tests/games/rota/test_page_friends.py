"""A game passed back and forth by link, between two devices."""

from lusoria import catalog
from lusoria.shell import saves
from lusoria.shell.sharing import Offer
from lusoria.ui.effects import Copy
from tests.support.driver import Driver


def sent(tab):
    assert "Copy link" in tab.view.message
    tab.act("copy-link")
    tab.save()
    return [effect.text for effect in tab.effects if isinstance(effect, Copy)][-1]


def won_by_the_sun():
    """The sun's last tab, and the moon's storage."""
    tab, other = Driver("rota"), {}
    tab.act("start", opponent="friend")
    tab.tap(1)
    for turn, spot in enumerate((7, 2, 9, 3), 1):
        tab, other = Driver(sent(tab), storage=other, seed=turn), tab.storage
        tab.tap(spot)
    return tab, other


def test_each_device_keeps_one_game_which_the_winning_link_finishes():
    sun, moons = won_by_the_sun()
    moon = Driver(sent(sun), storage=moons)
    for tab in (sun, moon):
        tab.save()
        (kept,) = saves.every(tab.saves)
        assert (kept.finished, kept.moves, kept.summary) == (True, 5, "Two players, Sun won")


def test_only_the_loser_is_offered_the_retry():
    sun, moons = won_by_the_sun()
    moon = Driver(sent(sun), storage=moons)
    for tab in (sun, sun.reloaded()):
        assert "Retry" not in tab.text()
        assert "Copy link" in tab.text()
    for tab in (moon, moon.reloaded()):
        assert "Retry from there" in tab.text()


def test_share_offers_the_whole_game_first():
    sun, _ = won_by_the_sun()
    assert catalog.read(Offer(sun.session).address) == catalog.read(sent(sun))


def test_a_bystander_stores_nothing():
    bystander = Driver(sent(won_by_the_sun()[0]))
    bystander.save()
    assert bystander.storage == {}
