"""What 2.0.0 stores beyond its forerunner, and the backup made from it."""

import pytest

from lusoria.shell import saves
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.effects import Go
from tests.support.backups import added
from tests.support.driver import Driver
from tests.support.mines_player import answer
from tests.support.samples import GOLDEN, golden_storage, own_keys
from tests.support.workshop import Tab

HELPED = "#exercise/3/UwD1PGr6HITlrsXSNAXXgoSMV0M5l5kxVIMvTkV9c0BwAujVxndd2FaZFlirgg"


def stored():
    return golden_storage("storage-4.json")


def imported():
    storage = MemoryStorage()
    added(storage, (GOLDEN / "backup-3.json").read_bytes())
    return storage


from_both = pytest.mark.parametrize("read", [stored, imported])


def test_the_backup_gives_back_all_but_the_zoom_and_the_last_hours_help():
    everything, restored = stored().texts, imported().texts
    left = {"mines/zoom", "mines/zoom-area", "mines/train/helped"}
    assert restored.keys() == everything.keys() - left
    assert all(restored[key] == everything[key] for key in restored if not key.startswith("games/"))
    assert saves.every(imported()) == saves.every(stored())


@pytest.mark.parametrize(("seconds", "tally"), [(3599, "0 of 3"), (3600, "1 of 3")])
def test_help_with_an_exercise_is_remembered_for_an_hour(seconds, tally):
    player = Driver("#train", storage=own_keys(stored(), "mines"))
    player.wait(seconds)
    player.leave(Go(HELPED))
    player.work()
    answer(player)
    assert tally in player.text()


@from_both
def test_progress_stands_on_the_daily_results_alone(read):
    player = Driver("#stats", storage=own_keys(read(), "mines"))
    assert "Daily Games 1 Wins 1 100% Streak 1 best 1 Best 10.00 seconds" in player.text()


@from_both
def test_a_game_that_was_found_not_to_count_is_not_read_again(read):
    player = Driver("#stats", storage=read().texts | own_keys(read(), "mines"))
    player.wait(1)
    assert player.jobs == {}


@from_both
def test_new_games_have_the_settings_last_used(read):
    maze, resk = (Driver(game, storage=own_keys(read(), game)) for game in ("maze", "resk"))
    plan = maze.ui.layout.plan
    assert (plan.columns, plan.rows) == (7, 5)
    assert resk.timeline.setup.names == ("person", "turtle", "", "")


@from_both
@pytest.mark.parametrize(("game", "returned"), [("rota", "seen.moves[0]"), ("resk", "[]")])
def test_the_workshop_keeps_a_link_or_a_draft_as_the_opponent(read, game, returned):
    tab = Tab(game, read())
    tab.act("run", "one")
    assert tab.shop.run.batch.players[-1].file.code == f"def move(seen):\n    return {returned}\n"
