"""Saved games, deleting and backups, where storage or a file holds the unexpected."""

import json

import pytest

from lusoria.core.errors import BadInput
from lusoria.shell import backup, bin, front, my_games, saves
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.drafts import Draft
from tests.support.backups import added, imported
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


DAY = 24 * 3600


def test_a_deleted_game_waits_thirty_days_with_all_its_lines():
    storage = MemoryStorage()
    key = flagged(storage, "0,0", "1,0").key
    storage.put(f"{key}-1", storage.get(key))
    before = dict(storage.texts)
    bin.delete(storage, f"{key}-1", now=0)
    bin.expire(storage, 29 * DAY)
    assert move_counts(storage) == []
    assert "Recently deleted (1)" in my_games.bin_list(storage)
    bin.restore(storage, key)
    assert storage.texts == before
    bin.delete(storage, key, now=0)
    bin.expire(storage, 31 * DAY)
    assert storage.texts == {}


def test_a_deleted_game_that_is_played_or_imported_again_is_no_longer_deleted():
    storage = MemoryStorage()
    key = flagged(storage, "0,0").key
    file, link = backup.export(storage), flagged(storage, "1,0", start=key).fragment
    bin.delete(storage, key, now=0)
    assert added(storage, file) == {"game": 1}
    assert (move_counts(storage), bin.rows(storage)) == ([2], set())
    bin.delete(storage, key, now=0)
    flagged(storage, "2,0", start=link)
    bin.restore(storage, key)
    assert (move_counts(storage), bin.rows(storage)) == ([3], set())


def test_a_deleted_draft_comes_back_beside_one_that_took_its_key():
    storage = MemoryStorage({"bots/draft/1": "old"})
    bin.delete(storage, "bots/draft/1", now=0)
    storage.put("bots/draft/1", "new")
    bin.restore(storage, "bots/draft/1")
    assert sorted(storage.texts.values()) == ["new", "old"]


def test_a_backup_carries_goals_settings_and_a_game_that_still_counts():
    kept = {"bots/goal/rota/Survive": "50", "bots/settings/rota": "{}", "rota/setup": "x"}
    old, new = MemoryStorage(kept | {"mines/device": "a"}), MemoryStorage({"rota/setup": "mine"})
    key = flagged(old, "0,0").key
    assert added(new, backup.export(old)) == {"game": 1, "goal": 1, "setting": 1}
    assert new.texts == kept | {"rota/setup": "mine", key: old.get(key)}


class Counting(MemoryStorage):
    """Has room for `room` keys, and counts those that it has looked through."""

    room, looked = 10**6, 0

    def put(self, key, text):
        return (text is None or len(self.texts) < self.room) and super().put(key, text)

    def names(self, prefix):
        self.looked += len(self.texts)
        return super().names(prefix)


def many(first, count):
    storage = MemoryStorage()
    saved = saves.read(storage, flagged(storage, "0,0").key)
    numbers = range(first, first + count)
    return {f"games/mines/{n:07x}": saves.text_of(saved._replace(time=n)) for n in numbers}


def test_an_import_says_what_it_stored_and_stores_the_latest():
    storage = Counting()
    storage.room = 3
    work = imported(storage, backup.export(MemoryStorage(many(1, 5))))
    assert "3 games. There was no room for 2 entries" in work.text()
    assert [saved.time for saved in saves.every(storage)] == [5, 4, 3]


def test_an_import_does_not_search_the_storage_for_each_game():
    storage = Counting(many(1, 200))
    assert added(storage, backup.export(MemoryStorage(many(1000, 200)))) == {"game": 200}
    assert storage.looked <= 3 * 200


def test_a_backup_updates_a_game_that_went_further_and_keeps_one_that_went_apart():
    home = MemoryStorage()
    key = flagged(home, "0,0").key
    further, apart = MemoryStorage(dict(home.texts)), MemoryStorage(dict(home.texts))
    flagged(further, "1,0", start=key)
    flagged(apart, "2,0", "3,0", start=key)
    for other, counts in ((further, [2]), (apart, [2, 3]), (further, [2, 3]), (apart, [2, 3])):
        added(home, backup.export(other))
        assert move_counts(home) == counts
    assert {saved.moves: bool(saved.uncounted) for saved in saves.every(home)} == {2: 0, 3: 1}


def test_two_versions_of_a_draft_are_both_kept_once():
    home, other = (
        MemoryStorage({"bots/draft/1": Draft("rota", "mine", text).store().text}) for text in "ab"
    )
    counts = [added(home, backup.export(other)) for _ in range(2)]
    assert (counts, len(home.texts)) == ([{"draft": 1}, {}], 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a backup"),
        ('{"format": "lusoria-backup", "version": 2}', "newer release"),
        ('{"format": "lusoria-backup", "version": 1, "entr', "backup is cut short"),
    ],
)
def test_another_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        imported(MemoryStorage(), text)


def test_a_backup_cannot_write_any_key_it_likes():
    entries = {"mines/device": "x", "other": "x", "games/mines/0000001": 1, "maze/draft/1": "{"}
    file = json.dumps({"format": "lusoria-backup", "version": 1, "entries": entries})
    storage = MemoryStorage()
    assert (imported(storage, file).unread, storage.texts) == (4, {})
