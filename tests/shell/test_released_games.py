"""One player's storage, and the backup made from it, both taken from a browser."""

import pytest

from lusoria.shell import backup, bin, migration, saves
from lusoria.shell.storage import MemoryStorage
from lusoria.ui import drafts
from tests.support.backups import added
from tests.support.driver import Driver
from tests.support.samples import GOLDEN, golden_storage, own_keys

BACKUP = (GOLDEN / "backup-1.json").read_bytes()
GAMES = {
    "games/maze/ef45ea2": (22, "won"),
    "games/mines/038329e": (58, "won"),
    "games/mines/2d3f1f5": (1, "playing"),
    "games/mines/b9d9799": (2, "lost"),
    "games/mines/dc67e5d": (15, "won"),
    "games/resk/74adafe": (4, "playing"),
    "games/rota/50fae28": (4, "playing"),
    "games/rota/50fae28-1": (4, "playing"),
}


def stored():
    return golden_storage("storage-2.json")


def imported():
    storage = MemoryStorage()
    added(storage, BACKUP)
    return storage


@pytest.fixture(params=[stored, imported])
def storage(request):
    storage = request.param()
    migration.migrate(storage, 2e9)
    return storage


def test_every_game_opens_as_it_stood(storage):
    timelines = {
        saved.key: Driver(saved.key, storage=storage.texts).timeline
        for saved in saves.every(storage)
    }
    assert {
        key: (len(each.moves), each.game.status(each.end)) for key, each in timelines.items()
    } == GAMES
    assert Driver("games/mines/2d3f1f5", storage=storage.texts).ui.paused
    assert "earlier point" in saves.read(storage, "games/rota/50fae28-1").uncounted


def test_the_drafts_are_whole(storage):
    found = (drafts.parse(key, storage.get(key)) for key in backup.draft_keys(storage))
    texts = {draft.name: draft.text for draft in found}
    assert texts.keys() == {"Mine", "mybot"}
    assert texts["Mine"] == "name: Mine\n\nS-o-C-o-E"
    assert "# one\n" in texts["mybot"]


def test_the_records_are_shown(storage):
    def screen(game):
        return Driver(game, storage=own_keys(storage, game), today="2026-12-26").html()

    assert "2.76 s" in screen("mines")
    assert "Copy today" in screen("mines")
    maze = Driver("maze", storage={"scores": storage.get("maze/scores")})
    maze.act("tab", "collection")
    assert "Your total: 160 of" in maze.text()


def test_a_backup_adds_everything_once():
    storage = MemoryStorage()
    assert added(storage, BACKUP) == {"game": len(GAMES) - 1, "draft": 2, "set of records": 5}
    assert added(storage, BACKUP) == added(stored(), BACKUP) == {}


def test_a_deleted_game_is_restored_with_both_its_lines():
    storage = golden_storage("storage-bin-1.json")
    [row] = bin.rows(storage)
    bin.restore(storage, row)
    assert storage.texts == {key: stored().get(key) for key in stored().names(row)}
    assert len(storage.texts) == 2
