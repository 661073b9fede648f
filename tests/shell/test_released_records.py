"""Settings, progress and records that the pages stored, and the backup made from them."""

import pytest

from lusoria import catalog
from lusoria.shell import migration, saves
from lusoria.shell.storage import MemoryStorage, scoped
from lusoria.ui.context import Context
from lusoria.ui.events import Act
from lusoria.workshop.model import Workshop
from tests.support.backups import added
from tests.support.driver import Driver
from tests.support.samples import GOLDEN, golden_storage, own_keys


def stored():
    return golden_storage("storage-3.json")


def imported():
    storage = MemoryStorage()
    added(storage, (GOLDEN / "backup-2.json").read_bytes())
    return storage


from_both = pytest.mark.parametrize("read", [stored, imported])


def opened(game, storage, address=None):
    player = Driver(address or game, storage=own_keys(storage, game))
    player.work()
    return player


@from_both
def test_the_games_open_as_they_stood(read):
    storage = read()
    ends = [Driver(saved.key, storage=storage.texts).timeline for saved in saves.every(storage)]
    assert sorted((each.game.name, each.game.status(each.end)) for each in ends) == [
        ("mines", "lost"),
        ("mines", "won"),
        ("resk", "playing"),
        ("rota", "won"),
    ]


@from_both
def test_train_carries_on(read):
    assert "1 of 3 The 1-2-1 pattern" in opened("mines", read(), "#train/1-2-1").text()
    assert opened("mines", read(), "#train/own").ui.due == 4


@from_both
def test_a_grade_keeps_its_best_time(read):
    player = opened("mines", read(), "#stats/beginner-no-guess-pairs")
    assert "Beginner no-guess (pairs) Games 1 Wins 1 100%" in player.text()
    assert "12.00 s" in player.text()


@from_both
def test_the_challenge_keeps_its_best_run_and_hash(read):
    player = opened("rota", read())
    player.act("dialog", "challenge")
    assert "Your best run: 50 games." in player.text()
    assert "08861ded6b467cc70f43af115cd2ccd2" in player.text()


def test_the_analysis_board_is_as_it_was_painted():
    storage = stored()
    migration.migrate(storage, 0)
    [key] = storage.names("mines/draft/")
    player = Driver("", key=key, storage={key.removeprefix("mines/"): storage.get(key)})
    assert player.doc.rows[0] == "12#######"


def test_new_games_have_the_settings_last_used():
    mines, rota, resk = (opened(game, stored()) for game in ("mines", "rota", "resk"))
    assert (mines.timeline.setup.no_guess, mines.timeline.setup.logic) == (True, "pairs")
    assert (rota.timeline.setup.level, rota.timeline.state.position.rules) == ("adept", "hub")
    assert resk.timeline.setup.names == ("person", "raider", "soldier", "turtle")
    assert resk.timeline.setup.size == 11
    assert resk.ui.unlearnt == {"commit", "attack", "bulk"}


def test_the_workshop_keeps_its_settings_and_goals():
    storage = stored()
    shop = Workshop(lambda: scoped(Context(), storage, "bots"), lambda _: True, lambda _: "")
    shop.handle(Act("game", "rota"))
    assert shop.settings == {"seed": "7", "games": "20", "opponent": "adept"}
    assert shop.reached(catalog.GAMES["rota"].arena.goals[0]) == "50 of 50 survived"
