"""Whatever arrives, the answer is the protocol's own, and the server carries on."""

import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria.native.server.routes import BODY_BYTES
from tests.support.server import HOST_KEY, LOOPBACK, Challenger, Client, Walker, threaded

LIKELY = ["0", "1", "25", "-1", "red", "RED", "Up", "new", "place", "move", "next", "Test", "1e999"]
VALUES = (
    st.sampled_from(LIKELY).map(str.encode) | st.binary(max_size=20) | st.text().map(str.encode)
)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_gets_each_protocols_error(client, chunked):
    ada = Walker(client.port, name="Ada", maze="Example Maze")

    def send(request, size):
        return ada(request, iter([b"x" * size]) if chunked else b"x" * size)

    step = "POST /api/maze/move?direction=Left"
    commit = "POST /api/troops/add?teamPassword=red&locationId=0&amount=25"
    for request, status in (
        (step, 400),
        (commit, 400),
        ("POST /rota/service/play.php?request=new", 200),
    ):
        for size in (BODY_BYTES + 1, 50 * BODY_BYTES):
            reply = send(request, size)
            assert reply.status == status
            assert "limit of 64 KB" in reply.text
    assert reply.json["status"] == "fail"
    assert send(step, BODY_BYTES).json["numberOfVisitsToTile"] == 1
    assert send(commit, BODY_BYTES).text == "true"


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"\x16\x03\x01 not HTTP\r\n\r\n",
        b"GET /api/board/size HTTP/1.1\r\nHost: a\r\nX: " + b"x" * 70_000,
        b"POST /api/troops/add HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n",
        b"POST /api/troops/add HTTP/1.1\r\nHost: a\r\nContent-Length: 1, 1\r\n\r\nx",
        b"POST /api/troops/add HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=["tls", "long head", "negative length", "repeated length", "bad chunk"],
)
def test_broken_http_is_a_400(client, request_bytes):
    with socket.create_connection((LOOPBACK, client.port), timeout=30) as connection:
        connection.sendall(request_bytes)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
    assert client("GET /api/board/size").text == "625"


def test_a_body_that_stops_halfway_plays_nothing(client):
    with socket.create_connection((LOOPBACK, client.port)) as connection:
        connection.sendall(
            b"POST /api/troops/add HTTP/1.1\r\nHost: a\r\nContent-Length: 38\r\n"
            b"Content-Type: application/x-www-form-urlencoded\r\n\r\n"
            b"teamPassword=red&locationId=0&amount=2"[:-1]
        )
        assert client("GET /api/actions").text == "[]"
    assert client("GET /api/troops/amount").text == "25"


def test_no_parameters_cause_a_server_error(site, tmp_path):
    with threaded(site, tmp_path) as client:
        rota = Challenger(client.port)
        rota.ask("new")
        caller = Client(client.port, {"Authorization": f"Bearer {HOST_KEY}", **rota.headers})
        routes = [
            (f"{method.upper()} {path}", [each["name"] for each in operation.get("parameters", ())])
            for path, methods in client("GET /openapi.json").json["paths"].items()
            for method, operation in methods.items()
        ]
        routes += [("GET /live/runs", ["page"]), ("GET /test/", ["teamPassword"])]

        @settings(max_examples=15)
        @given(st.lists(VALUES, min_size=5, max_size=5))
        def check(values):
            for request, names in routes:
                assert caller(request, **dict(zip(names, values, strict=False))).status < 500

        check()
