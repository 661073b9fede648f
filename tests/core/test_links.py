"""Links are read in every released format, and written in the newest."""

import pytest

from lusoria import catalog
from lusoria.core import envelope
from tests.support.samples import golden_links


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_released_link_loses_nothing_when_it_is_written_again(name):
    for case in golden_links(name):
        record = catalog.read(case["link"])
        link = catalog.link(record)
        assert envelope.find(link).version == catalog.GAMES[name].game.version
        assert catalog.read(link) == record, case["about"]
