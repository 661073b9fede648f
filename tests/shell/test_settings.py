"""The settings as they are stored, and the menu as each game fills it."""

import json

import pytest

from lusoria import catalog
from lusoria.shell import frame, menu, settings
from tests.support.driver import Driver, elements
from tests.support.samples import GOLDEN, played


def fields_of(dialog):
    """What the browser would send for the dialog's form."""
    inputs = (each for each in elements(dialog.body) if each["tag"] == "input")
    return {e["name"]: e["value"] for e in inputs if "checked" in e or e["type"] == "range"}


def test_released_settings_come_back_whole_through_the_dialog():
    stored = (GOLDEN / "settings-1.json").read_text("utf-8").strip()
    assert json.loads(stored).keys() == settings.DEFAULTS.keys()
    assert settings.from_form(fields_of(settings.dialog(stored))) == stored


@pytest.mark.parametrize("stored", [None, "{", "[]", '{"press": 5, "theme": [], "sound": "no"}'])
def test_damaged_settings_are_the_defaults(stored):
    assert settings.dialog(stored) == settings.dialog("{}")
    assert settings.from_form(fields_of(settings.dialog(stored))) == "{}"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_menu_leads_to_every_card_and_offers_only_what_means_something(game):
    session = Driver(game).session
    offered = menu.at_table(session)
    cards = [each["data-tab"] for each in elements(session.view.panel) if "data-tab" in each]
    assert [each["data-card"] for each in elements(offered) if "data-card" in each] == cards
    assert not any(f">{word}<" in offered for word in ("Undo", "Redo", "Replay"))
    assert frame.regions(session)["replay"] == ""


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_replay_bar_stays_while_a_finished_game_is_scrubbed(game):
    driver = Driver(played(game, 1, 100_000))
    assert driver.timeline.status in ("won", "lost", "finished")
    driver.act("replay:seek", 0)
    assert 'id="scrubber"' in frame.regions(driver.session)["replay"]
