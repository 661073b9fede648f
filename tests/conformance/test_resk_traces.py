"""Every call recorded from the original server, answered here by the engine alone."""

import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.resk import orders, rules
from lusoria.games.resk.formats import log
from lusoria.games.resk.grid import TILES
from lusoria.games.resk.state import COLOURS, EMPTY, Setup

ACTIONS = {
    "troops/add": (orders.commit, "locationId", "amount"),
    "troops/move": (orders.move, "fromId", "toId", "amount"),
    "cards/connect": (orders.connect, "tileId1", "tileId2"),
    "cards/inspireInsurgency": (orders.insurgency, "tileId"),
    "cards/disconnect": (orders.disconnect, "tileId"),
}
PASSWORDS = {colour.lower(): seat for seat, colour in enumerate(COLOURS)}


class World:
    def __init__(self, order, free_attacks):
        self.setup = Setup(order, free_attacks)
        self.state = rules.start(self.setup)
        self.log = []

    def act(self, seat, order):
        move = orders.Move(seat, (order,))
        try:
            after = rules.play(self.state, move)
        except rules.Void:
            return None
        except rules.Refusal:
            return False
        self.log += log.lines(self.state, move)
        self.state = after
        return True

    def answer(self, route, params):
        state = self.state
        if route in ACTIONS:
            make, *names = ACTIONS[route]
            seat = PASSWORDS.get(params["teamPassword"])
            return None if seat is None else self.act(seat, make(*(params[n] for n in names)))
        if "teamColor" in params:
            seat = {COLOURS[seat]: seat for seat in state.survivors}.get(params["teamColor"])
            if seat is None:
                return None
            return state.cash[seat] if route == "cards/amount" else state.territory(seat)
        if "id" in params:
            tile = params["id"]
            if tile not in range(TILES):
                return None
            if route == "board/adjacencies":
                return list(state.links[tile])
            if state.owners[tile] == EMPTY:
                return None
            return {"owner": (*COLOURS, "null")[state.owners[tile]], "amount": state.troops[tile]}
        return {
            "teams/order": [COLOURS[seat] for seat in state.survivors],
            "teams/current": COLOURS[state.seat],
            "board/size": TILES,
            "troops/amount": state.pool,
            "actions": self.log,
        }[route]


def run(path, expected, free_attacks=False):
    """Check each step against its `expected` key, and return the main world."""
    steps = json.loads(path.read_text())
    main = World(tuple(map(COLOURS.index, json.loads(steps[0]["result"]))), free_attacks)
    tests = {seat: World((seat,), free_attacks) for seat in PASSWORDS.values()}
    for number, step in enumerate(steps, 1):
        prefix, _, route = step["call"].partition("/api")
        route, params = route.strip("/"), step["params"]
        seat = PASSWORDS.get(params.get("teamPassword"))
        if not prefix.endswith("/test"):
            got = main.answer(route, params)
        elif seat is None:
            got = None
        elif route:
            got = tests[seat].answer(route, params)
        else:
            tests[seat], got = World((seat,), free_attacks), True
        body = step.get(expected, step["result"])
        wanted = body if body in COLOURS else json.loads(body)
        if step.get("compare") == "ignore_end":
            got, wanted = ([e for e in side if not e.endswith(" end")] for side in (got, wanted))
        assert json.dumps(got) == json.dumps(wanted), f"{path.name}, step {number}: {step}"
    return main


def traces(folder):
    found = sorted(folder.glob("*.json"))
    assert found
    return found


@pytest.mark.parametrize("free_attacks", [False, True])
def test_recorded_traces_give_the_recorded_results(shared_data, free_attacks):
    for path in traces(shared_data / "resk"):
        run(path, "result", free_attacks)


def test_divergent_traces_give_the_ruled_results(shared_data):
    for path in traces(shared_data / "resk/divergent"):
        run(path, "ruled")


def test_the_switch_gives_the_original_failed_attack(shared_data):
    run(shared_data / "resk/divergent/failed_attack_is_free.json", "result", free_attacks=True)


def test_logs_saved_from_the_original_open_as_the_same_game(shared_data):
    opened = 0
    for path in traces(shared_data / "resk"):
        steps = json.loads(path.read_text())
        saved = [step["result"] for step in steps if step["call"] == "GET /api/actions"]
        if saved and saved[-1] != "[]":
            timeline = catalog.replay(log.read(Source(saved[-1]), {}))
            ours = [e for e in log.whole_log(timeline.setup, timeline.moves) if "end" not in e]
            assert timeline.setup.free_attacks
            assert ours == [entry for entry in json.loads(saved[-1]) if "end" not in entry]
            opened += 1
    assert opened


def test_a_log_that_runs_a_round_too_long_is_refused_at_that_entry(shared_data):
    world = run(shared_data / "resk/divergent/round_not_counted.json", "ruled", free_attacks=True)
    entries = [entry for entry in world.log if not entry.endswith(" end")] + ["RED commit 0 1"]
    with pytest.raises(BadInput, match=f"Entry {len(entries):,} .*The game is over"):
        log.read(Source(json.dumps(entries)), {})
