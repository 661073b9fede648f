import re
from dataclasses import replace

import pytest

from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.ui.events import Hidden
from tests.support.driver import Driver
from tests.support.minefields import WALLED, game
from tests.support.mines_player import begun, win


def test_the_clock_stops_for_a_pause_and_survives_a_reload():
    player = begun()
    address = player.session.link()
    player.wait(7.5)
    assert player.session.link() == address
    assert player.reloaded().ui.seconds == pytest.approx(7.5)
    player.act("pause")
    player.wait(100)
    assert set(player.cells().values()) == {"#"}
    player.act("replay:undo")
    assert player.refusals == ["The game is paused."]
    again = player.reloaded().reloaded()
    again.wait(100)
    assert set(again.cells().values()) == {"#"}
    again.act("pause")
    again = again.reloaded()
    again.wait(2.5)
    assert (again.ui.seconds, again.cells()["8,8"]) == (pytest.approx(10), "0")


def test_the_clock_never_goes_back_with_the_systems():
    player = begun()
    player.wait(5)
    player.now -= 3600
    player.act("pause")
    assert player.ui.seconds == pytest.approx(5)


def test_each_game_keeps_its_own_clock_and_pause():
    storage = {}
    thinking, paused = begun(storage), begun(storage, seed=1)
    thinking.wait(14)
    paused.wait(3)
    paused.act("pause")
    keys = [thinking.save().key, paused.save().key]
    begun(storage, seed=2).save()
    clocks = [Driver(key, storage=storage).ui for key in keys]
    assert [(ui.seconds, ui.paused) for ui in clocks] == [(14, False), (3, True)]


def test_the_clock_stands_while_the_tab_is_hidden():
    player = begun()
    player.wait(2)
    player.send(Hidden(True))
    player.wait(600)
    player.send(Hidden(False))
    assert "Time 5.00 s" in win(player, 3).text()


@pytest.mark.parametrize(("kept", "clock"), [("14000", (14, False)), ("paused", (2, True))])
def test_the_clock_that_the_first_release_stored_goes_to_its_game(kept, clock):
    storage = {"clock": f"2000 1 {kept}"}
    assert begun(storage).reloaded().ui.seconds == 0
    old = replace(game(WALLED, "0,0"), notes=Attempt(timed=True, milliseconds=2000).pack())
    ui = Driver(old, storage=storage).ui
    assert ((ui.seconds, ui.paused), "clock" in storage) == (clock, False)


def test_a_timed_game_replays_in_real_time_with_its_clock():
    player = Driver(game(WALLED, start=(0, 0)))
    for wait, cell in ((5, "0,0"), (0.3, "3,1"), (4, "3,0")):
        player.wait(wait)
        player.tap(cell)
    watcher = Driver(player.session.link())
    watcher.work()
    watcher.act("replay:play")
    seen = []
    for wait in (0.2, 0.2, 3, 0.8, 0.2):
        watcher.wait(wait)
        seen.append((watcher.timeline.cursor, re.search(r"Time (\d+)", watcher.text())[1]))
    assert seen == [(1, "0"), (2, "0"), (2, "3"), (2, "4"), (3, "4")]
    watcher.act("replay:speed")
    watcher.act("replay:play")
    watcher.wait(2.2)
    assert watcher.timeline.at_end


def test_a_late_timer_does_not_slow_the_replay():
    notes = Attempt.imported(900, (0, 300, 600, 900), Clicks(4, 0, 0)).pack()
    watcher = Driver(replace(game(WALLED, "0,0 3,1 3,2 3,0"), notes=notes))
    assert "Play it Watch" in watcher.text()
    assert "Not counted" not in watcher.text()
    watcher.act("replay:play")
    watcher.timers["replay:tick"] += 0.6
    watcher.wait(0.7)
    assert watcher.timeline.cursor == 3


def test_a_game_without_times_replays_at_an_even_pace():
    watcher = Driver(game(WALLED, "0,0 3,1 3,0"))
    watcher.act("replay:play")
    watcher.wait(0.6)
    assert watcher.timeline.cursor == 2
