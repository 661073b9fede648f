"""Every file that Share offers opens as the same position, or says what it drops."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.games.maze.notes import draft_record, read_notes
from tests.support.driver import Driver
from tests.support.samples import golden_links, played

# What `show` says of a position. A file may drop only the facts that go with the words it uses.
# A game that is not listed is held to all its facts.
FACTS = {
    "mines": {"width", "height", "mines", "rows", "layout", "status"},
    "rota": {"board", "rules", "to_move", "status"},
    "maze": {"name", "tiles", "reward", "at", "steps", "hand", "bag", "status"},
    "resk": {"round", "to_move", "pool", "rows", "troops", "bridges", "cut", "status"},
}
DROPPED = {
    "the mines": {"layout"},
    "the result": {"status", "rows"},
    "wrong flags": {"rows"},
    "the open cells and flags": {"status", "rows"},
    "the place in the replay": FACTS["resk"],
    "the walk": {"at", "steps", "hand", "bag", "status"},
}


def facts(record):
    timeline = catalog.replay(record)
    report = catalog.GAMES[record.game].toolkit.show(timeline, record.notes)
    shown = {**report.facts, "status": timeline.status}
    return {key: shown[key] for key in FACTS.get(record.game, shown)}


def files(record):
    driver = Driver(record)
    exports = driver.session.page.exports(driver.timeline, driver.ui)
    return [export for export in exports if not export.filename.endswith(".svg")]


def check_exports(record):
    expected = facts(catalog.GAMES[record.game].game.position(catalog.replay(record).state))
    for export in files(record):
        content = export.content()
        data = content.encode() if isinstance(content, str) else content
        dropped = {key for words, keys in DROPPED.items() if words in export.drops for key in keys}
        for source in Source(data, export.filename), Source(content):
            found = facts(catalog.read(source))
            assert {key for key in expected if found[key] != expected[key]} <= dropped, export


@pytest.mark.parametrize("name", catalog.GAMES)
@settings(max_examples=25)
@given(seed=st.integers(0, 15), cursor=st.integers(0, 24))
def test_games_in_play_and_at_their_end(name, seed, cursor):
    check_exports(catalog.replay(played(name, seed)).seek(cursor).record())


@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_kind_of_released_link(name):
    for case in golden_links(name):
        record = catalog.read(case["link"])
        if not catalog.GAMES[name].address_for(record):
            check_exports(record)


@pytest.mark.parametrize("text", ["", "S-o", "S-C-E-\n", "# mine\nS S\n|\n", "S-Q\n"])
def test_an_unfinished_draft(text):
    driver = Driver(draft_record(text))
    [export] = driver.session.editor.exports(driver.doc, driver.context())
    assert read_notes(catalog.read(export.content()).notes).draft == text
