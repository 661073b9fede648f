from concurrent.futures import ThreadPoolExecutor

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.games.resk import driver
from lusoria.games.resk.formats import log
from lusoria.games.resk.state import COLOURS
from tests.support.server import PASSWORDS, Client, threaded, until

TEXT, JSON = "text/plain;charset=UTF-8", "application/json;charset=UTF-8"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
CORNERS = dict(zip(COLOURS, (0, 24, 600, 624), strict=True))


def open_all(client):
    assert [client.commit(colour, tile, 25).text for colour, tile in CORNERS.items()] == [
        "true"
    ] * 4


def test_reads_give_exact_bodies_and_types(client):
    open_all(client)
    expected = {
        "teams/order": '["RED","BLUE","GREEN","YELLOW"]',
        "teams/current/": "RED",
        "teams/territories?teamColor=BLUE": "[24]",
        "teams/territories?teamColor=blue": "null",
        "board/size": "625",
        "board/adjacencies?id=0": "[1,25]",
        "board/adjacencies?id=-1": "null",
        "board/troops?id=0&other=1": '{"owner":"RED","amount":25}',
        "board/troops?id=1": "null",
        "board/troops?id=625": "null",
        "cards/amount?teamColor=RED": "1",
        "troops/amount": "1",
    }
    for path, body in expected.items():
        reply = client(f"GET /api/{path}")
        kind = JSON if path in ("board/size", "troops/amount") else TEXT
        assert (reply.status, reply.text, reply.headers["Content-Type"]) == (200, body, kind)
    assert client("GET /api/actions").text.startswith('["RED commit 0 25","RED end","BLUE commit')
    asked = client("GET /api/teams/current", None, {"Accept": "application/json"})
    assert (asked.text, asked.headers["Content-Type"]) == ("RED", JSON)


def test_all_five_actions_from_a_query_or_a_form(client):
    open_all(client)

    def red(request, **given):
        return client(request, teamPassword="red", **given).text

    def end_round():
        for colour, tile in CORNERS.items():
            client.commit(colour, tile, client("GET /api/troops/amount").json)

    move = "teamPassword=red&fromId=0&toId=1&amount=20"
    assert client("POST /api/troops/move/", move, FORM).text == "true"
    for tile in range(1, 10):
        end_round()
        assert red("POST /api/troops/move", fromId=tile, toId=tile + 1, amount=20 - tile) == "true"
    assert red("PUT /api/cards/connect", tileId1=0, tileId2=5) == "true"
    assert red("POST /api/cards/inspireInsurgency", tileId=300) == "true"
    assert client("PUT /api/cards/disconnect", "teamPassword=red&tileId=25", FORM).text == "true"
    assert client("GET /api/board/adjacencies", id=0).text == "[1,5]"
    assert client("GET /api/board/troops", id=300).text == '{"owner":"null","amount":10}'


def test_a_refusal_keeps_its_body_and_gives_the_reason_in_a_header(client):
    stranger = client("POST /api/troops/add", teamPassword="RED", locationId=0, amount=1)
    for reply, body, reason in (
        (stranger, "null", "No colour has this password."),
        (client.commit("BLUE", 0, 25), "null", "It is Red's turn."),
        (client.commit("RED", 0, 0), "null", "at least 1 troop"),
        (client.commit("RED", 1, 25), "false", "no corner"),
    ):
        assert (reply.status, reply.text) == (200, body)
        assert reason in reply.headers["Resk-Reason"]
    assert client("GET /api/actions").text == "[]"


def test_errors_come_before_any_game_check(client):
    for bad in ("", "x", "1.0", "0x10", "1_0", "٣", 2**31, -(2**31) - 1, [1, 1], "9" * 5000):
        assert (
            client("POST /api/troops/add", teamPassword="?", locationId=0, amount=bad).status == 400
        )
    assert client.commit("RED", 0, 2**31 - 1).text == "false"
    assert client.commit("RED", -(2**31), 1).text == "null"
    expected = {
        "POST /api/troops/add?locationId=0&amount=1": 400,
        "GET /api/cards/amount": 400,
        "GET /api/board/troops?ID=0": 400,
        "GET /test/api/board/size": 400,
        "GET /api/Board/size": 404,
        "GET /api/troops/add": 405,
        "POST /api/cards/connect": 405,
        "GET /test/api": 405,
    }
    assert {request: client(request).status for request in expected} == expected
    as_json = '{"teamPassword":"red","locationId":0,"amount":25}'
    assert (
        client("POST /api/troops/add", as_json, {"Content-Type": "application/json"}).status == 400
    )


def test_a_client_that_offers_http2_keeps_its_form(client):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    form = "teamPassword=red&locationId=0&amount=25"
    assert client("POST /api/troops/add", form, FORM | offer).text == "true"
    assert client("GET /api/teams/current").text == "BLUE"


@pytest.mark.parametrize("reset", ["/test/api", "/test/api/"])
def test_each_colour_has_a_world_of_its_own(client, reset):
    def read(path, password="green", **given):
        reply = client(f"GET /test/api/{path}", teamPassword=password, **given)
        assert reply.headers["Content-Type"] == TEXT
        return reply.text

    assert client.commit("GREEN", 0, 25, "/test").text == "true"
    assert (read("teams/order"), read("troops/amount")) == ('["GREEN"]', "1")
    assert read("actions") == '["GREEN commit 0 25","GREEN end"]'
    assert read("cards/amount", teamColor="RED") == read("board/size", "wrong") == "null"
    assert read("actions", "red") == client("GET /api/actions").text == "[]"
    assert client(f"POST {reset}", teamPassword="wrong").text == "null"
    assert client(f"POST {reset}", teamPassword="green").text == "true"
    assert (read("actions"), read("troops/amount")) == ("[]", "25")


def test_overlapping_commits_never_spill_into_the_next_turn(client):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: Client(client.port).commit("RED", 0, 1).text, range(60)))
    assert (replies.count("true"), replies.count("null")) == (25, 35)
    assert client("GET /api/actions").json == ["RED commit 0 1"] * 25 + ["RED end"]


def test_the_log_is_not_built_again_at_each_poll(client, monkeypatch):
    assert client("GET /api/actions").json == []
    monkeypatch.setattr(log, "whole_log", lambda *_: pytest.fail("the log was built again"))
    client.commit("RED", 0, 25)
    assert [client("GET /api/actions").json for _ in range(2)] == [
        ["RED commit 0 25", "RED end"]
    ] * 2


def test_the_new_route_tells_round_and_standings(client):
    open_all(client)
    game = client("GET /api/game").json
    assert (game["round"], game["current"], game["over"], game["secondsLeft"]) == (
        1,
        "RED",
        False,
        None,
    )
    assert game["standings"][0] == {
        "team": "RED",
        "place": 1,
        "tiles": 1,
        "troops": 25,
        "cash": 1,
        "eliminatedInRound": None,
        "bot": None,
    }
    assert client("GET /api/board/size").headers["Resk-Round"] == "1"


def test_the_order_is_shuffled_unless_given(site, tmp_path):
    def order(folder, seed):
        with threaded(site, tmp_path / folder, resk_order=None, seed=seed) as client:
            return client("GET /api/teams/order").text

    orders = [order(str(seed), seed) for seed in range(4)]
    assert len(set(orders)) > 1
    assert order("again", 0) == orders[0]


def test_a_new_order_replaces_only_a_game_that_has_not_begun(serve):
    serve()
    client = serve(resk_order=(3, 2, 1, 0))
    assert client.commit("YELLOW", 0, 1).text == "true"
    client = serve()
    assert client("GET /api/teams/current").text == "YELLOW"
    client.host("reset", game="resk")
    assert client("GET /api/teams/current").text == "RED"


def test_built_in_bots_fill_seats_and_wait_for_the_player(serve):
    client = serve(resk_bots=("starter", "", "best", "random"))
    until(lambda: client("GET /api/teams/current").text == "BLUE")
    corner = next(t for t in CORNERS.values() if client("GET /api/board/troops", id=t).json is None)
    assert client.commit("BLUE", corner, 25).text == "true"
    until(lambda: client("GET /api/actions").json.count("RED end") == 2)
    assert client("GET /api/teams/current").text == "BLUE"
    assert "built-in bot" in client.commit("RED", 0, 1).headers["Resk-Reason"]


def test_a_game_of_bots_ends_and_becomes_a_replay(serve):
    client = serve(resk_bots=("passive",) * 4)
    until(lambda: client("GET /api/game").json["over"])
    assert "share first place" in client("GET /live/runs").text
    record = catalog.read(client("GET /live/runs/1/file").text)
    assert list(log.whole_log(record.setup, record.moves)) == client("GET /api/actions").json
    assert len(record.moves) == 1028


def test_a_bot_that_fails_loses_only_its_turn(serve, monkeypatch):
    monkeypatch.setattr(driver, "replies", lambda *arguments: 1 / 0)
    client = serve(resk_bots=("best", "", "", ""))
    assert until(lambda: client("GET /api/actions").json) == ["RED commit 0 25", "RED end"]


def test_the_clock_keeps_the_queue_and_commits_the_rest(client):
    client.commit("RED", 624, 10)
    client.host("clock", seconds=1000)
    assert 900 < client("GET /api/game").json["secondsLeft"] <= 1000
    client.host("clock", seconds=0.01)
    until(lambda: client("GET /api/game").json["round"])
    client.host("pause", game="resk")
    entries = client("GET /api/actions").json
    assert entries[:4] == ["RED commit 624 10", "RED commit 624 15", "RED end", "BLUE commit 0 25"]
    client.host("resume", game="resk")
    until(lambda: client("GET /api/game").json["round"] > 1)
    page = client("GET /live").text
    assert ("<span>Red ran out of time.</span>" in page, "held its ground" in page) == (True, False)


def test_two_colours_cannot_share_a_password(serve):
    with pytest.raises(BadInput, match="same password"):
        serve(passwords=PASSWORDS | {"BLUE": "red"})
