"""Every game draws any position as one SVG that stands alone and gives nothing away."""

from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import pytest

from lusoria import catalog
from lusoria.shell.my_games import thumbnail
from lusoria.shell.sharing import Abilities, Offer
from lusoria.ui.events import Act, Gesture
from lusoria.ui.markup import NOTHING
from tests.support.driver import Driver
from tests.support.samples import golden_links, played

SVG = "{http://www.w3.org/2000/svg}"
WITH_SECRETS = sorted(file.stem for file in Path(__file__).with_name("twins").glob("*.py"))
every_game = pytest.mark.parametrize("name", catalog.GAMES)


def picture(record):
    return catalog.GAMES[record.game].picture(catalog.replay(record), record.notes)


@every_game
def test_a_picture_is_well_formed_and_needs_nothing_else(name):
    released = (catalog.read(case["link"]) for case in golden_links(name))
    for record in (catalog.read(f"#{name}"), played(name, 0), played(name, 1), *released):
        drawn = picture(record)
        root = ElementTree.fromstring(drawn)
        assert root.tag == f"{SVG}svg"
        assert root.find(f"{SVG}title").text
        assert len(root.get("viewBox").split()) == 4
        assert float(root.get("width")) > 0 < float(root.get("height"))
        assert "var(" not in drawn
        for element in root.iter():
            assert element.tag.removeprefix(SVG) not in ("script", "style", "image")
            assert element.get("href", "#").startswith("#")


@every_game
def test_share_shows_what_each_link_opens(name):
    driver = Driver(played(name, 1))
    offer = Offer(driver.session)
    for index in range(3):
        offer.choose(index)
        assert offer.picture == picture(catalog.read(offer.address))


@pytest.mark.parametrize("name", WITH_SECRETS)
@pytest.mark.parametrize("seed", range(8))
def test_hidden_data_never_changes_a_picture(name, seed):
    one, other = import_module(f"tests.contract.twins.{name}").twins(seed)
    assert picture(one) == picture(other)
    offers = Offer(Driver(one).session), Offer(Driver(other).session)
    for index in range(3):
        for offer in offers:
            offer.choose(index)
        assert offers[0].picture == offers[1].picture


def test_no_picture_shows_a_paused_board():
    driver = Driver("mines")
    driver.send(Gesture("tap", "4,4"))

    def pictures():
        driver.save()
        shared = Offer(driver.session).dialog(NOTHING, Abilities()).body
        return thumbnail(driver.session.keeper.saved), "<img" in shared

    draw = catalog.GAMES["mines"].picture
    assert pictures() == (draw(driver.timeline), True)
    driver.send(Act("pause"))
    assert pictures() == (draw(driver.timeline.seek(0)), False)
