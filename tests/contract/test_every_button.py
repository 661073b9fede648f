"""No view draws a control that nothing handles.

A page has handled an act if it answers otherwise than it would to one that does not exist.
"""

from dataclasses import replace

import pytest

from lusoria import catalog
from lusoria.core.errors import LusoriaError
from lusoria.ui.events import Act
from lusoria.ui.reaction import Reaction
from tests.support.crawler import acts_in_source, controls, crawl
from tests.support.driver import Driver
from tests.support.samples import golden_links, played

OF_THE_SESSION = ("dialog", "close")


def starts(name):
    yield Driver(name)
    for case in golden_links(name):
        yield Driver(case["link"])
    for seed in range(2):
        yield Driver(played(name, seed))
        yield Driver(replace(played(name, seed), undone=1))


def answer(session, context, act):
    reaction = Reaction(session.ui, session.timeline, context, session.dialog_name)
    try:
        session.page.update(reaction, act)
    except LusoriaError as refusal:
        return str(refusal)
    return reaction.ui, reaction.effects


def is_handled(driver, act):
    session, context = driver.session, driver.context()
    nonsense = act._replace(name="nonsense")
    return act.name in OF_THE_SESSION or answer(session, context, act) != answer(
        session, context, nonsense
    )


def dead_controls(driver):
    pressed = (act for act, must_act in controls(driver) if must_act)
    return {(act.name, act.value) for act in pressed if not is_handled(driver, act)}


@pytest.mark.slow
@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_control_is_handled(name):
    """Wherever it is drawn. One that the crawl never meets must be handled on some screen."""
    seen, dead, unmet = set(), set(), acts_in_source(name)
    assert unmet, "the search of the source found no control"
    for driver in starts(name):
        for _ in crawl(driver, seen):
            dead |= dead_controls(driver)
            unmet -= {act.name for act, _ in controls(driver)}
    for driver in starts(name):
        unmet = {act for act in unmet if not is_handled(driver, Act(act))}
    assert dead == set()
    assert unmet == set(), "handle these, or add a start that leads to them"


def test_a_control_that_nothing_handles_is_noticed(monkeypatch):
    driver = Driver("rota")
    page = driver.session.page
    update = page.update
    monkeypatch.setattr(page, "update", lambda to, act: act.name == "coach" or update(to, act))
    assert dead_controls(driver) == {("coach", "")}
