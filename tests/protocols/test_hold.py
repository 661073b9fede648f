"""A hold keeps actions waiting, and the start counts down to letting them go."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from lusoria.native.server import gate, server_state
from tests.support.server import Challenger, Client, Walker, until


@pytest.fixture
def held():
    """`held(gate, function, ...)` makes a call, and gives its future once it is waiting."""
    with ThreadPoolExecutor(8) as pool:

        def held(gate, function, /, *arguments, **named):
            before = gate.waiting
            future = pool.submit(function, *arguments, **named)
            until(lambda: gate.waiting > before or future.done())
            assert not future.done(), future.result()
            return future

        yield held


def test_actions_wait_through_a_hold_and_run_in_order_at_the_resume(held, client):
    server, port = client.server, client.port
    Walker(port, name="Ada", maze="Example Maze")
    client.host("pause", game="all")
    client.host("hold", game="all")
    steps = [held(server.maze.gate, Walker(port).walk, step) for step in "LRR"]
    new = held(server.rota.gate, Challenger(port).ask, "new")
    commit = held(server.resk.gate, Client(port).commit, "RED", 0, 25)

    assert Walker(port)("GET /api/player").json["mazeScoreInHand"] == 0
    assert "No game" in Challenger(port).ask("status")["request"]
    assert client.commit("RED", 0, 25, "/test").text == "true"
    assert client("POST /api/maze/exit").status == 401
    assert client("POST /api/troops/add", teamPassword="?", locationId=0, amount=1).text == "null"
    assert client("GET /api/game").json["paused"]
    assert "Held, 3 waiting" in client("GET /live").text

    client.host("resume", game="all")
    assert [step.result().json["currentScoreInHand"] for step in steps] == [10, 10, 20]
    assert (new.result()["moves"], commit.result().text) == (0, "true")


def test_the_start_resets_counts_down_and_lets_the_waiting_go(held, client):
    server, port = client.server, client.port
    Walker(port, name="Early", maze="Test")
    client.commit("RED", 0, 25)
    client.host("start", game="all", seconds=600)
    ada = held(server.maze.gate, Walker, port, name="Ada", maze="Test")
    commit = held(server.resk.gate, Client(port).commit, "RED", 24, 25)
    assert "2 bots waiting" in client("GET /live").text
    assert "1 bot waiting" in client("GET /live/maze").text

    client.host("hold", game="all")
    assert "live-countdown" not in client("GET /live").text
    client.host("start", game="all", seconds=0.01)
    assert ada.result()("GET /api/player").json["name"] == "Ada"
    assert commit.result().text == "true"
    assert "live-countdown" not in client("GET /live").text


def test_a_bot_that_was_told_it_is_registered_plays_at_zero(held, client):
    gate = client.server.maze.gate
    ada, bob, cy = (Walker(client.port, name, name=name) for name in ("Ada", "Bob", "Cy"))
    client.host("hold", game="all")
    assert ada("GET /api/player").status == 200
    entering = held(gate, ada, "POST /api/mazes/enter", mazeName="Test")
    registering = held(gate, bob, "POST /api/player/register", name="Robert")
    forgetting = held(gate, cy, "DELETE /api/player/forget")
    client.host("start", game="all", seconds=600)
    client.host("start", game="all", seconds=0.01)
    assert [each.result().status for each in (entering, registering, forgetting)] == [200, 202, 202]
    assert [each("GET /api/player").json["name"] for each in (ada, bob)] == ["Ada", "Robert"]
    assert cy("POST /api/mazes/enter", mazeName="Test").status == 412
    client.host("reset", game="maze")
    assert ada("POST /api/mazes/enter", mazeName="Test").status == 412


def test_a_practice_walk_goes_on_at_zero_and_earns_nothing(held, client):
    ada, bob = (Walker(client.port, name, name, "Example Maze") for name in ("Ada", "Bob"))
    ada.walk("R")
    client.host("hold", game="all")
    step = held(client.server.maze.gate, ada, "POST /api/maze/move", direction="Right")
    client.host("start", game="all", seconds=600)
    assert Walker(client.port, "Ada")("GET /api/maze/possibleActions").status == 200
    client.host("start", game="all", seconds=0.01)
    assert step.result().status == 200
    assert [client(f"GET {page}").status for page in ("/live", "/live/maze")] == [200, 200]
    assert ada.walk("RcRRRx").status == 200
    assert ada("GET /api/player").json["playerScore"] == 0
    assert bob("POST /api/player/register", name="Bob").status == 202
    assert bob.walk("R").status == 412
    for each in ada, bob:
        assert each("POST /api/mazes/enter", mazeName="Example Maze").status == 200
        banked = each.walk("RRRc").json["currentScoreInBag"]
        each.walk("RRRx")
        assert each("GET /api/player").json["playerScore"] == banked > 0


def test_the_start_keeps_a_deal_that_nobody_has_played(serve):
    client = serve(resk_order=None, seed=1)
    order = client("GET /api/teams/order").json
    for _ in range(3):
        client.host("start", game="resk", seconds=600)
        assert client("GET /api/teams/order").json == order


def test_an_action_whose_caller_has_left_never_runs(client):
    ada = Walker(client.port, name="Ada", maze="Example Maze")
    client.host("hold", game="maze")
    ada.connection.request("POST", "/api/maze/move?direction=Left", headers=ada.headers)
    until(lambda: client.server.maze.gate.waiting)
    ada.connection.close()
    until(lambda: not client.server.maze.gate.waiting)
    client.host("resume", game="maze")
    assert ada("GET /api/player").json["mazeScoreInHand"] == 0


def test_past_its_bounds_a_hold_refuses_as_a_pause_does(held, serve, monkeypatch):
    monkeypatch.setattr(server_state, "MOST_HELD", 1)
    client = serve()
    client.host("hold", game="all")
    first = held(client.server.maze.gate, Walker(client.port).walk, "L")
    assert "paused" in Challenger(client.port).ask("new")["request"]
    client.host("pause", game="maze")
    assert first.result().status == 503

    monkeypatch.setattr(gate, "HOLD_SECONDS", 0.01)
    assert client.commit("RED", 0, 25).text == "null"


def test_a_stopping_server_answers_the_waiting_and_comes_back_held(held, serve):
    client = serve()
    client.host("start", game="maze", seconds=600)
    step = held(client.server.maze.gate, Walker(client.port).walk, "L")
    client = serve()
    assert step.result().status == 503
    page = client("GET /live/maze").text
    assert ("Held" in page, "live-countdown" in page) == (True, False)
