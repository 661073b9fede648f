"""What the first release stored in a browser is all there afterwards."""

import json

import pytest

from lusoria import catalog
from lusoria.shell import migration, saves
from lusoria.shell.storage import MemoryStorage
from lusoria.ui import drafts
from tests.support.samples import GOLDEN


class Full(MemoryStorage):
    def put(self, key, text):
        return text is None and super().put(key, text)


@pytest.fixture
def released():
    stored = json.loads((GOLDEN / "storage-1.json").read_text("utf-8"))
    return {key.removeprefix("lusoria/"): text for key, text in stored.items()}


def contents(link):
    record = catalog.read(link)
    return record.game, record.setup, record.moves, record.undone, record.notes


def test_each_saved_game_run_and_draft_is_carried_over_once(released):
    storage = MemoryStorage(dict(released))
    assert migration.games_needed(storage) == list(catalog.GAMES)
    migration.migrate(storage, 2e9)
    old = [json.loads(text) for key, text in released.items() if key.startswith("saved/")]
    old.sort(key=lambda entry: -entry["time"])
    assert [(contents(saved.link), saved.time) for saved in saves.every(storage)] == [
        (contents(entry["link"]), entry["time"]) for entry in old
    ]
    [key] = storage.names("maze/draft/")
    assert drafts.parse(key, storage.get(key))[1:3] == ("Kept draft", "name: Kept draft\n\nS-o-C\n")
    assert not migration.is_due(storage)

    once = dict(storage.texts)
    storage.texts |= released
    migration.migrate(storage, 2e9)
    assert storage.texts == once


def test_a_run_that_was_only_stored_as_a_run_is_kept(released):
    storage = MemoryStorage({k: v for k, v in released.items() if k.startswith("rota/")})
    migration.migrate(storage, 2e9)
    [saved] = saves.every(storage)
    assert contents(saved.link) == contents(released["rota/run-78351569"])


def test_nothing_old_is_removed_until_it_is_written_anew(released):
    storage = Full(dict(released))
    migration.migrate(storage, 2e9)
    assert released.keys() - storage.texts.keys() == {"rota/latest-run"}


@pytest.mark.parametrize("junk", ["", "{", "null", '{"link": "#rota/1/AAAAAAAAAAAA", "time": 1}'])
def test_a_damaged_entry_is_left_and_costs_no_other(released, junk):
    storage = MemoryStorage(released | {"saved/bad": junk})
    migration.migrate(storage, 2e9)
    assert (len(saves.every(storage)), storage.get("saved/bad")) == (5, junk)
