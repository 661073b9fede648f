import pickle
from types import SimpleNamespace

import pytest

from lusoria.runner import guest, relay
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.bot_file import BotFile
from tests.support.relaying import DEATH, relayed

REMEMBERS = f"""
from random import choice
calls = 0
def move(seen):
    global calls
    calls += 1
    print(calls, seen.random.random())
    if DIES and calls == 3 and choice([True, False]):
        print({DEATH!r})
    return choice(seen.moves)
"""


def order(code, games=30):
    batch = Batch("rota", [Entrant.of(BotFile("a.py", code))], {}, 1, 0, "all", "random")
    return pickle.dumps(([batch], games))


@pytest.mark.parametrize("dies", [False, True])
@pytest.mark.parametrize("seconds_a_message", [-1, 60])
def test_games_side_by_side_are_those_played_one_at_a_time(monkeypatch, dies, seconds_a_message):
    run, together, alone = order(f"DIES = {dies}{REMEMBERS}"), [], []
    monkeypatch.setattr(guest, "_SECONDS_A_MESSAGE", seconds_a_message)
    monkeypatch.setattr(relay, "_QUICK_SECONDS", 60)
    progress = relayed(run, together)
    monkeypatch.setattr(relay, "_QUICK_SECONDS", -1)
    monkeypatch.setattr(relay, "_MESSAGES_UNDER_WAY", 1)
    assert progress == relayed(run, alone)
    assert [played.number for _, played in progress.played] == list(range(30))
    assert any(played.ruling for _, played in progress.played) == dies
    if seconds_a_message > 0 and not dies:
        assert len(together) < len(alone) / 3


def test_a_bot_that_is_slow_to_load_is_given_no_more_games_at_once(monkeypatch):
    def slots_used(seconds_to_load):
        clock, sent = SimpleNamespace(now=0), []
        monkeypatch.setattr(relay, "time", SimpleNamespace(monotonic=lambda: clock.now))
        monkeypatch.setattr(relay, "clock", clock, raising=False)
        load = f"import {relay.__name__} as relay; relay.clock.now += {seconds_to_load}\n"
        relayed(order(f"{load}def move(seen): return seen.moves[0]"), sent)
        return len({slot for message in sent[1:] for slot, _ in pickle.loads(message)})

    assert slots_used(1) == 2 < slots_used(0)


def test_nonsense_from_the_bot_is_refused_and_costs_it_the_game():
    run = relay.Relay(order("", games=1), lambda message, seconds: None)
    assert run.answered("[null,[],null]")
    assert not run.answered("[null,[],null]\n[null,[],null]")
    run.lose_bot("garbled")
    [(_, played)] = pickle.loads(run.progress()).played
    assert "not an answer" in played.ruling
