import pickle

import pytest

from lusoria.runner import guest, relay
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.bot_file import BotFile
from tests.support.relaying import DEATH, Sandboxes, relayed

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


def order(*codes, games=30, game="rota", options=None):
    bots = [Entrant.of(BotFile(f"bot{at}.py", code)) for at, code in enumerate(codes)]
    batch = Batch(game, bots, options or {}, 1, 0, "all", "random")
    return pickle.dumps(relay.Order([batch], games))


@pytest.mark.parametrize("bots", [1, 3])
@pytest.mark.parametrize("dies", [False, True])
@pytest.mark.parametrize("seconds_a_message", [-1, 60])
def test_games_side_by_side_are_those_played_one_at_a_time(
    monkeypatch, bots, dies, seconds_a_message
):
    # Stand-ins share one `random` module, as real sandboxes do not.
    code = REMEMBERS if bots == 1 else REMEMBERS.replace("choice(", "seen.random.choice(")
    run, together, alone = (
        order(*[f"DIES = {dies}{code}"] * bots, games=60),
        Sandboxes(),
        Sandboxes(),
    )
    monkeypatch.setattr(guest, "_SECONDS_A_MESSAGE", seconds_a_message)
    monkeypatch.setattr(relay, "_QUICK_GAME_SECONDS", 60)
    progress = relayed(run, together)
    monkeypatch.setattr(relay, "_QUICK_GAME_SECONDS", -1)
    assert progress == relayed(run, alone)
    assert [played.number for _, played in progress.played] == list(range(60))
    assert any(played.ruling for _, played in progress.played) == dies
    if seconds_a_message > 0 and not dies and bots == 1:
        assert len(together.calls) < len(alone.calls) / 3


def test_a_bot_that_takes_much_memory_plays_one_game_at_a_time(monkeypatch):
    def slots_used(grown_bytes):
        sandboxes = Sandboxes(grown_bytes)
        relayed(order("def move(seen): return seen.moves[0]"), sandboxes)
        return len({slot for _, calls in sandboxes.calls for slot, _ in calls})

    monkeypatch.setattr(relay, "_QUICK_GAME_SECONDS", 60)
    assert slots_used(40 << 20) == 1 < slots_used(0)


@pytest.mark.parametrize(
    ("game", "answer", "games", "matches", "most_started"),
    [
        ("rota", "seen.moves[0]", 870, 870, 125),
        ("mines", "seen.covered[0]", 3, 90, 60),
        ("resk", "1 / 0", 20, 20, 110),
    ],
)
def test_thirty_bots_take_turns_in_a_few_sandboxes_and_none_shares_one(
    game, answer, games, matches, most_started
):
    codes = [f"# Bot {at}\ndef move(seen): return {answer}" for at in range(30)]
    sandboxes, options = Sandboxes(), {"rounds": "2"} if game == "resk" else {}
    progress = relayed(order(*codes, games=games, game=game, options=options), sandboxes)
    assert [played.number for _, played in progress.played] == list(range(matches))
    assert sandboxes.most_open <= relay.MOST_SANDBOXES and len(sandboxes.files) <= most_started
    loads = [
        (line, call) for line, calls in sandboxes.calls for _, call in calls if call[0] == "load"
    ]
    assert all(call[3] == sandboxes.files[line].code for line, call in loads)


def test_nonsense_from_the_bot_is_refused_and_costs_it_the_game():
    run = relay.Relay(order("", games=1), Sandboxes(), cores=1)
    assert run.answered(0, "", 0) and run.answered(0, "[null,[],null]", 0)
    assert not run.answered(0, "[null,[],null]\n[null,[],null]", 0)
    run.lose(0, "garbled")
    [(_, played)] = pickle.loads(run.progress()).played
    assert "not an answer" in played.ruling


def test_a_sandbox_that_does_not_start_is_no_fault_of_the_bots():
    run = relay.Relay(order(""), Sandboxes(), cores=1)
    run.lose(0, "died")
    progress = pickle.loads(run.progress())
    assert "could not start" in progress.refusal and not progress.load_faults
