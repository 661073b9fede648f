"""Saved games, deleting and backups, where storage or a file holds the unexpected."""

import json

import pytest

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.shell import backup, front, saves
from lusoria.shell.bin import Bin
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.drafts import Draft
from tests.support.driver import Driver, elements


def flagged(storage, *cells, start="mines"):
    driver = Driver(start, storage=storage.texts)
    for cell in cells:
        driver.tap(cell, "right")
    return driver.save()


def move_counts(storage):
    return sorted(saved.moves for saved in saves.every(storage))


def test_no_number_of_games_pushes_one_out():
    storage = MemoryStorage()
    for _ in range(60):
        flagged(storage, "0,0")
    assert move_counts(storage) == [1] * 60


@pytest.mark.parametrize("damage", [{"link": "javascript:x"}, {"time": 1e99}, {"moves": None}])
def test_a_damaged_entry_costs_no_other_and_text_stays_text(damage):
    storage = MemoryStorage()
    key = flagged(storage, "0,0").key
    entry = json.loads(storage.get(key)) | {"summary": "<img src=x>"}
    storage.texts |= {key: json.dumps(entry), f"{key}-1": json.dumps(entry | damage)}
    assert [saved.key for saved in saves.unfinished(storage)] == [key]
    shown = elements(front.resume_list(saves.unfinished(storage)))
    assert "img" not in {each["tag"] for each in shown}


def test_deleting_is_undone_even_if_the_key_was_used_meanwhile():
    storage = MemoryStorage()
    link, key = flagged(storage, "0,0")
    deleted = Bin(storage)
    deleted.delete(key)
    assert flagged(storage, "1,0", start=link).key == key
    deleted.restore(key)
    assert move_counts(storage) == [1, 2]


def test_a_backup_updates_a_game_that_went_further_and_keeps_one_that_went_apart():
    home = MemoryStorage()
    key = flagged(home, "0,0").key
    further, apart = MemoryStorage(dict(home.texts)), MemoryStorage(dict(home.texts))
    flagged(further, "1,0", start=key)
    flagged(apart, "2,0", "3,0", start=key)
    for other, counts in ((further, [2]), (apart, [2, 3]), (further, [2, 3]), (apart, [2, 3])):
        backup.merge(home, Source(backup.export(other)))
        assert move_counts(home) == counts
    assert {saved.uncounted for saved in saves.every(home)} == {backup.FROM_A_BACKUP}


def test_two_versions_of_a_draft_are_both_kept_once():
    home, other = (
        MemoryStorage({"bots/draft/1": Draft("rota", "mine", text).store().text}) for text in "ab"
    )
    added = [backup.merge(home, Source(backup.export(other))).drafts for _ in range(2)]
    assert (added, len(home.texts)) == ([1, 0], 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a backup"),
        ('{"format": "lusoria-backup", "version": 2}', "newer release"),
        ('{"format": "lusoria-backup", "version": 1, "entr', "JSON is broken"),
    ],
)
def test_another_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        backup.merge(MemoryStorage(), Source(text))


def test_a_backup_cannot_write_any_key_it_likes():
    entries = {"mines/device": "x", "other": "x", "games/mines/0000001": 1, "maze/draft/1": "{"}
    file = json.dumps({"format": "lusoria-backup", "version": 1, "entries": entries})
    storage = MemoryStorage()
    assert (backup.merge(storage, Source(file)).unread, storage.texts) == (4, {})
