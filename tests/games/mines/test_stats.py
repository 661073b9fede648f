"""`#stats`: the figures, the coach's honesty, and what is kept."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from bench.mines_habits import Habits, judged, played, stored
from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.page.stats import coach
from lusoria.games.mines.rules import Setup
from lusoria.games.mines.solver.exercises import grade
from lusoria.ui.events import Failed
from tests.support.driver import Driver, elements
from tests.support.minefields import a_mine, game
from tests.support.mines_player import begun, marked, win

GOLDEN = Path(__file__).parents[2] / "golden"
SLOW = Habits(slow_at="1-2-1", delay=2500)


@cache
def games(habits, first=0, count=50):
    return [played(habits, seed) for seed in range(first, first + count)]


def opened(storage, address="#stats", **how):
    player = Driver(address, storage=storage, **how)
    player.wait(1)
    player.work()
    return player


def figures(player):
    return {e["data-stat"]: e["data-value"] for e in elements(player.html()) if "data-stat" in e}


def links(player):
    return [e["href"] for e in elements(player.html()) if "href" in e]


def finish(storage, *seconds):
    """None is a loss."""
    for time in seconds:
        player = Driver(Record("mines", Setup(16, 16, 40)), storage=storage, seed=len(storage))
        player.now += 100 * len(storage)
        player.tap("8,8")
        win(player, time) if time else player.tap(a_mine(player.timeline.state))
    return storage


def test_with_no_games_it_invites_one():
    player = opened({})
    assert "#mines" in links(player)
    assert (figures(player), player.storage) == ({}, {})


def test_the_figures_outlast_the_games_and_a_best_time_opens_its_replay():
    storage = finish({}, 30, 12, 20, None, 25)
    expected = {"games": "5", "wins": "4", "streak": "1", "best_seconds": "12.0"}
    player = Driver("#stats", storage=storage)
    assert figures(player) == expected
    assert "best 3" in player.text()
    replays = [link for link in links(player) if link.startswith("#mines/")]
    assert [Driver(link).ui.attempt.milliseconds // 1000 for link in replays] == [12, 20, 25, 30]
    after = opened(player.stored)
    assert figures(after) == expected
    assert not [link for link in links(after) if link.startswith("#mines/")]


def test_it_opens_on_the_level_played_last():
    storage = stored(games(Habits())[:2]) | stored([played(Habits(), 9, "beginner")], 950_000)
    player = opened(storage)
    assert (player.ui.level.board, figures(player)["games"]) == ("beginner", "1")
    player.act("level", "intermediate")
    assert figures(player.reloaded())["games"] == "2"


def test_only_the_players_own_unaided_games_enter():
    own, *others = games(Habits())[:5]
    changes = {"assisted": True}, {"watched": True}, {"clicks": Clicks(9, 0, 0)}
    storage = stored(
        replace(record, notes=Attempt.unpack(record.notes)._replace(**change).pack())
        for record, change in zip(others, changes, strict=False)
    )
    [(key, text)] = stored(others[3:]).items()
    storage[key] = json.dumps(json.loads(text) | {"uncounted": "It was not begun on this device."})
    storage["games/mines/0abcdef"] = json.dumps(json.loads(text) | {"link": "#mines/2/cut"})
    win(Driver(begun().save().fragment, storage=storage))
    assert figures(opened(storage | stored([own])))["games"] == "1"


def test_judging_resumes_and_is_done_once():
    player = Driver("#stats", storage=stored(games(SLOW)))
    player.wait(1)
    player.work(most=6)
    assert 0 < player.ui.waiting < 50
    assert "You pause" not in player.text()
    again = Driver("#stats", storage=player.storage)
    again.wait(1)
    assert again.ui.waiting == player.ui.waiting
    again.work()
    assert again.storage == opened(stored(games(SLOW))).storage
    last = Driver("#stats", storage=again.storage)
    last.wait(1)
    assert last.jobs == {}


def test_a_dead_worker_leaves_the_figures():
    player = Driver("#stats", storage=finish({}, 10))
    player.wait(1)
    player.send(Failed("judge", "The worker died."))
    assert "Going through" not in player.text()
    assert figures(player)["wins"] == "1"


def test_a_backup_adds_its_results_once():
    here, there = opened(stored(games(Habits())[:3])), opened(stored(games(Habits())[2:6]))
    key, texts = "results/intermediate", []
    for _ in range(2):
        here.storage[key] = PAGE.merge(key, here.storage[key], there.storage[key])
        texts.append(here.storage[key])
    assert texts[0] == texts[1]
    assert figures(here.reloaded())["games"] == "6"
    assert PAGE.merge(key, None, "junk 1 2") is PAGE.merge("results/x", None, texts[0]) is None


@pytest.mark.parametrize(
    "junk", ["", "{", "1 2 1 0 0 0 won: 0 1-1:0,0,0,999,9,0 x:1", "1-1 slow 5"]
)
def test_corrupt_storage_does_not_stop_it(junk):
    keys = "results/intermediate", "settings/trained/intermediate", "daily/20260101", "daily"
    assert "12.00 s" in opened(finish(dict.fromkeys(keys, junk), 12)).text()


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ("lusoria", "other"), ("beginner", "hard"), ('"won": ', '"won": 999')],
)
def test_a_damaged_file_of_times_changes_nothing(old, new):
    player = opened({})
    player.act("import-times", (GOLDEN / "mines-times-1.json").read_text("utf-8").replace(old, new))
    assert (len(player.refusals), player.storage) == (1, {})


def test_the_calendar_has_each_days_time_and_opens_the_days_missed():
    player = Driver("#daily", today="2028-02-29")
    player.tap(*marked(player, "start"))
    shown = opened(win(player, 75).storage, today="2028-03-02")
    assert (shown.ui.level.board, figures(shown)["best_seconds"]) == ("daily", "75.0")
    days = [link for link in links(shown) if link.startswith("#daily")]
    assert days == ["#daily/2028-03-01", "#daily/2028-03-02"]
    shown.act("month", shown.ui.month.number - 1)
    assert "29 February, cleared in 1:15" in shown.text()
    assert shown.ui.month.blanks == 1


@pytest.mark.parametrize(
    ("drawing", "moves", "ending", "wasted"),
    [
        ("..*. .... .... ...*", "0,3 f3,0 f3,0 2,0", "slip", 2),
        ("*.*.* .*.*. ..... .....", "2,3 1,1", "avoidable", 0),
        ("*.*.* .*.*. ..... .....", "2,3 0,0", "avoidable", 0),
        ("*. .. ..", "0,2 0,0", "forced", 0),
    ],
)
def test_a_loss_is_forced_avoidable_or_a_slip(drawing, moves, ending, wasted):
    judgement = judged(game(drawing, moves)).judgement
    assert (judgement.ending, judgement.wasted) == (ending, wasted)


def test_with_few_games_it_says_how_many_more():
    assert "Play about 7 more games" in opened(stored(games(Habits())[:3])).text()


@pytest.mark.parametrize(
    ("habits", "found"),
    [
        (SLOW, ("1-2-1", True)),
        (Habits(slow_at="1-1", flags=True), ("1-1", True)),
        (Habits(blind_to="1-1"), ("1-1", False)),
    ],
)
def test_a_planted_weakness_is_found(habits, found):
    assert coach.weakness(list(map(judged, games(habits))))[1:] == found


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_a_player_with_no_weakness_is_never_told_of_one(first):
    run = list(map(judged, games(Habits(flags=first % 100 > 0), first)))
    assert [count for count in range(51) if coach.weakness(run[:count])] == []


@pytest.mark.parametrize(
    ("later", "verdict", "is_still_named"),
    [(Habits(), "It has got better.", False), (SLOW, "No clear change yet.", True)],
)
def test_one_tap_trains_own_positions_and_later_games_show_if_it_helped(
    later, verdict, is_still_named
):
    player = opened(stored(games(SLOW)))
    assert "s at 1-2-1, which costs about" in player.text()
    player.act("train")
    player.work()
    assert (player.screen.name, player.ui.topic, player.ui.due) == ("exercise", "own", 5)
    state = player.ui.state
    assert grade(rules.rows(state), 40) == "1-2-1"
    assert state.layout in {catalog.replay(record).end.layout for record in games(SLOW)}
    assert "more games will show if it helped" in opened(player.storage).text()
    text = opened(player.storage | stored(games(later, 50), began=2_000_000)).text()
    assert verdict in text
    assert ("You pause" in text) == is_still_named


def test_what_this_release_stores_is_read_whole():
    kept = json.loads((GOLDEN / "mines-results-1.json").read_text("utf-8"))
    player = opened(kept["stored"])
    assert figures(player) == kept["figures"]
    for words in kept["says"]:
        assert words in player.text()
