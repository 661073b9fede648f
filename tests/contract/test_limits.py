"""Either side of the limits on input. Resk's and the server's own are tested with them."""

import pytest

from bench.oversized import PAST, WITHIN
from lusoria import catalog
from lusoria.core.errors import OverLimit


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit_the_refusal_names_it(limit):
    make, name = PAST[limit]
    text = make()
    with pytest.raises(OverLimit, match=name):
        catalog.read(text)


@pytest.mark.parametrize("limit", WITHIN)
def test_just_within_a_limit_the_game_opens(limit):
    assert catalog.replay(catalog.read(WITHIN[limit]())).status in ("new", "playing")
