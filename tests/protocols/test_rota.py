import json
import re
import time

import pytest

from lusoria import catalog
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Position
from lusoria.native.server.gate import Gate
from lusoria.native.server.rota import service
from tests.support.server import Challenger, threaded

PLAY = "/rota/service/play.php"
OVER = {"request": 'Active game not available. Please start a new game by using the "new" request.'}
NO_GAME = {"request": 'No game available. Please start a new game by using the "new" request.'}


@pytest.fixture
def player(client):
    return Challenger(client.port)


def worst(position):
    return sorted(position.legal_moves(), key=lambda m: solver.move_outcomes(position)[m].merit)


def lose(player, data):
    losses = data["computer_wins"]
    while data["computer_wins"] == losses:
        data = player.play(data, worst)
    return data


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_new_answers_one_exact_line_and_sets_the_cookie(client, method):
    reply = client(f"{method} {PLAY}", request="new", unknown="ignored")
    counters = '"player_wins":0,"computer_wins":0,"moves":0,"games_won":0'
    assert re.fullmatch(
        r'\{"status":"success","data":\{"board":"[c-]{9}",' + counters + "}}", reply.text
    )
    assert reply.headers["Content-Type"] == "application/json"
    cookie = reply.headers["Set-Cookie"]
    assert re.fullmatch("PHPSESSID=[0-9a-f]+; path=/", cookie)
    echoed = {"Cookie": cookie}
    assert client(f"GET {PLAY}", None, echoed, request="status").text == reply.text
    assert client(f"GET {PLAY}", None, echoed, request="new").headers["Set-Cookie"] == cookie


def test_either_side_starts_and_the_computer_opens_anywhere(serve):
    player = Challenger(serve(seed=1).port)
    boards = [player.ask("new")["board"] for _ in range(200)]
    assert 70 < boards.count("-" * 9) < 130
    assert {board.find("c") for board in boards} == set(range(-1, 9))


def test_a_full_run_takes_1701_requests_and_ends_in_the_hash(client, player):
    data = player.ask("new", email="ada@example.org")
    for games in range(50):
        assert (data["games_won"], data["moves"]) == (games, 0)
        for _ in range(33):
            data = player.play(data)
        assert data["moves"] == 30
        data = player.ask("next")
    assert list(data) == ["hash"]
    assert re.fullmatch("[0-9a-f]{65,}", data["hash"])
    signed = json.loads(bytes.fromhex(data["hash"][64:]))
    assert signed == {"user": "ada@example.org", "timestamp": pytest.approx(time.time(), abs=60)}
    status = player.ask("status")
    assert list(status) == ["board", "player_wins", "computer_wins", "moves", "games_won", "hash"]
    assert (status["games_won"], status["hash"]) == (50, data["hash"])
    assert player.ask("next") == OVER
    assert "hash" not in player.ask("new")

    (path,) = re.findall(r"/live/runs/\d+", client("GET /live").text)
    assert catalog.replay(catalog.read(client(f"GET {path}/file").text)).status == "won"
    assert client("GET /live/rota.csv").text.splitlines()[1].startswith('1,"ada",50,')


def test_a_game_goes_on_past_30_slides(player):
    assert player.survive(player.ask("new"), 35)["moves"] == 35
    assert player.ask("next")["games_won"] == 1


def test_a_loss_is_a_success_that_ends_the_run_and_stays_counted(player):
    lost = lose(player, player.ask("new"))
    assert (player.last["status"], lost["computer_wins"]) == ("success", 1)
    for request in ("place", "move", "next"):
        assert player.ask(request) == OVER
    assert player.ask("status") == lost
    assert lose(player, player.ask("new"))["computer_wins"] == 2


def test_an_early_next_kills_the_game(player):
    data = player.survive(player.ask("new"), 29)
    assert player.ask("next") == player.play(data) == OVER
    assert player.ask("status") == data


def test_each_failure_names_its_parameter_and_changes_nothing(player):
    assert player.ask("status") == NO_GAME
    player.headers["Cookie"] = "PHPSESSID=" + "0" * 32
    assert player.ask("place", location=1) == NO_GAME
    data = player.play(player.ask("new"))
    assert "0" * 32 not in player.headers["Cookie"]

    def fails(key, request, **parameters):
        failure = player.ask(request, **parameters)
        assert (player.last["status"], list(failure)) == ("fail", [key])
        assert player.ask("status") == data
        return failure[key]

    def spot(held):
        return data["board"].index(held) + 1

    fails("request", "dance")
    fails("request", "")
    fails("location", "place")
    for bad in ("0", "10", "x", "", "-1", "1.5", "9" * 5000, "٣"):
        fails("location", "place", location=bad)
    assert "must be empty" in fails("location", "place", location=spot("c"))
    fails("request", "move", **{"from": spot("p"), "to": spot("-")})
    data = player.survive(data, 1)
    fails("request", "place", location=spot("-"))
    fails("from", "move", to=spot("-"))
    fails("from", "move", **{"from": 0, "to": spot("-")})
    fails("from", "move", **{"from": spot("c"), "to": spot("-")})
    fails("to", "move", **{"from": spot("p")})
    fails("to", "move", **{"from": spot("p"), "to": spot("c")})


def test_a_slow_player_times_out_and_status_does_not_help(serve, monkeypatch):
    player = Challenger(serve(rota_timeout=100).port)
    data = player.ask("new")
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 80)
    data = player.play(data)
    monkeypatch.setattr(time, "time", lambda: now() + 160)
    assert player.ask("status") == data
    monkeypatch.setattr(time, "time", lambda: now() + 190)
    assert player.play(data) == OVER
    assert "board" in player.ask("new")


def test_a_seed_fixes_the_games_but_not_the_cookies(site, tmp_path):
    def played(folder, seed):
        with threaded(site, tmp_path / folder, seed=seed) as client:
            player = Challenger(client.port)
            return [player.survive(player.ask("new"), 3) for _ in range(5)], player.headers

    (first, cookie), (again, other) = played("a", 7), played("b", 7)
    assert first == again != played("c", 8)[0]
    assert cookie != other


def test_a_flood_of_sessions_is_bounded_and_ends_no_game(client, player, monkeypatch):
    monkeypatch.setattr(service, "MOST_SESSIONS", 10)
    data = player.play(player.ask("new"))
    crowd = [Challenger(client.port) for _ in range(30)]
    for each in crowd:
        each.ask("new")
    assert sum(each.ask("status") != NO_GAME for each in crowd) <= 9
    assert player.ask("status") == data


def test_the_oldest_session_of_a_full_server_can_start_again(client, player, monkeypatch):
    monkeypatch.setattr(service, "MOST_SESSIONS", 3)
    for each in (player, Challenger(client.port), Challenger(client.port)):
        each.ask("new")
    assert player.ask("new") == player.ask("status")


def test_old_runs_go_but_each_players_best_stays(client, player, monkeypatch):
    monkeypatch.setattr(service, "MOST_FINISHED_RUNS", 2)
    monkeypatch.setattr(service, "_SWEEP_SECONDS", 0)
    player.survive(player.ask("new"))
    player.ask("next")
    for _ in range(6):
        player.ask("new")
        player.ask("next")
    player.ask("new")
    listed = client("GET /live/runs").text
    assert (listed.count("too early"), listed.count("left unfinished")) == (2, 1)


def test_an_idle_session_expires(player, monkeypatch):
    player.ask("new")
    later = time.time() + service.IDLE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert player.ask("status") == NO_GAME
    assert "board" in player.ask("new")


def test_one_long_unbeaten_game_earns_the_hash_beside_the_usual_keys(serve, later):
    client = serve(rota_endurance=1000)
    player = Challenger(client.port)
    player.survive(player.ask("new", email="ada@example.org"))
    later(900)
    data = player.survive(player.ask("next"), 1)
    later(900)
    client.host("pause", game="rota")
    later(5000)
    client.host("resume", game="rota")
    data = player.play(data)
    assert "hash" not in data

    later(200)
    data = player.play(data)
    assert list(data) == ["board", "player_wins", "computer_wins", "moves", "games_won", "hash"]
    assert json.loads(bytes.fromhex(data["hash"][64:]))["user"] == "ada@example.org"
    player = Challenger(serve().port, player.headers)
    assert player.survive(data)["hash"] == data["hash"]
    assert "endured" in player("GET /live").text
    data = player.ask("next")
    assert (data["games_won"], "hash" in data) == (2, False)


def test_a_losing_move_earns_no_hash(serve, later):
    def loses_at_once(position):
        return solver.move_outcomes(position)[worst(position)[0]].plies == 2

    player = Challenger(serve(rota_endurance=1000, seed=1).port)
    data = player.survive(player.ask("new"), 1)
    while not loses_at_once(Position(data["board"])):
        data = player.play(data)
    later(2000)
    data = player.play(data, worst)
    assert (data["computer_wins"], "hash" in data) == (1, False)


def test_a_game_goes_on_past_a_records_limit_and_its_replay_leaves_out_loops(serve, monkeypatch):
    monkeypatch.setattr(service, "MOVES_KEPT_WHOLE", 100)
    player = Challenger(serve(seed=3).port)
    data = player.survive(player.ask("new"), 150)
    player = Challenger((client := serve(seed=3)).port, player.headers)
    assert player.ask("status") == data
    for slides in range(151, 300):
        data = player.play(data)
        assert data["moves"] == slides
    data = player.ask("next")
    assert (data["games_won"], data["moves"]) == (1, 0)
    player.ask("next")
    (path,) = re.findall(r"/live/runs/\d+", client("GET /live/runs").text)
    run = catalog.replay(catalog.read(client(f"GET {path}/file").text))
    assert (run.end.games_won, len(run.moves) < 200) == (1, True)


@pytest.mark.parametrize("stop", ["pause", "hold"])
def test_stopped_time_does_not_count_and_equal_results_share_a_place(serve, later, stop):
    client = serve()
    ada, bob, cy = players = [Challenger(client.port) for _ in range(3)]
    ada.survive(ada.ask("new", email="ada"))
    cy.survive(cy.ask("new", email="cy"))
    later(4)
    client.host(stop, game="rota")
    later(300)
    client = serve()
    later(300)
    client.host("resume", game="rota")
    ada, bob, cy = (Challenger(client.port, each.headers) for each in players)
    bob.survive(bob.ask("new", email="bob"))
    later(1)
    ada.ask("next")
    later(4)
    bob.ask("next")
    cy.ask("next")
    rows = [line.split(",")[:4] for line in client("GET /live/rota.csv").text.splitlines()[1:]]
    assert rows == [
        ["1", '"ada"', "1", "5.0"],
        ["1", '"bob"', "1", "5.0"],
        ["3", '"cy"', "1", "9.0"],
    ]


@pytest.mark.parametrize(("is_crash", "seconds"), [(False, "7.0"), (True, "5.0")])
def test_downtime_does_not_count(serve, later, monkeypatch, is_crash, seconds):
    ada = Challenger(serve().port)
    data = ada.ask("new", email="ada")
    later(4)
    ada.survive(data)
    later(2)
    if is_crash:
        monkeypatch.setattr(Gate, "close", lambda gate: None)
    for _ in range(2):
        serve.stop()
        later(15)
        client = serve()
    later(1)
    Challenger(client.port, ada.headers).ask("next")
    assert client("GET /live/rota.csv").text.splitlines()[1].split(",")[3] == seconds


def test_the_leaderboard_keeps_each_players_best_run(client, player):
    player.survive(player.ask("new", email="ada@example.org"))
    player.ask("next")
    player.ask("new", email="ada@example.org")
    Challenger(client.port).ask("new", email="bob")
    rows = [line.split(",")[:3] for line in client("GET /live/rota.csv").text.splitlines()[1:]]
    assert rows == [["1", '"ada"', "1"], ["2", '"bob"', "0"]]


def test_a_head_request_plays_nothing(client):
    assert client("HEAD /rota/service/play.php", request="new", email="ada").status == 405
    assert "Nobody has joined" in client("GET /live/rota").text
