"""The names that a release's user docs show stay, and take the same calls."""

import json

import pytest

from tests.support.public_names import find, parameters
from tests.support.samples import GOLDEN


@pytest.mark.parametrize("file", sorted(GOLDEN.glob("public-names-*.json")), ids=lambda f: f.stem)
def test_released_names_take_the_calls_that_they_took(file):
    for name, released in json.loads(file.read_text("utf-8")).items():
        today = parameters(find(name))
        if released is None:
            continue
        assert len(today) >= len(released), name
        assert all(now in (then, then + "=") for then, now in zip(released, today, strict=False)), (
            name
        )
        assert all(added.endswith("=") for added in today[len(released) :]), name


@pytest.mark.parametrize(
    ("name", "length"),
    [
        ("lusoria.games.mines.rules:Move", 4),
        ("lusoria.games.rota.rules:Move", 2),
        ("lusoria.games.resk.orders:Move", 2),
    ],
)
def test_moves_unpack_as_they_did(name, length):
    assert len(find(name)._fields) == length
