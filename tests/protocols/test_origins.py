"""A page of another site cannot play or register through a visitor's browser."""

import pytest

from lusoria.core.errors import BadInput
from lusoria.native.server.origins import read_origin
from tests.support.server import Challenger, Client, Walker

OTHER = "https://other.example"


def statuses(port, headers):
    walker, rota = Walker(port), Client(port, headers)
    walker.headers |= headers
    return [
        walker("POST /api/player/register", name="Ada").status,
        rota("GET /rota/service/play.php", request="new", email="ada").status,
        rota.commit("RED", 0, 25).status,
    ]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": OTHER},
        {"Origin": "null"},
        {"Origin": "http://localhost.other.example"},
        {"Origin": "http://[:::]"},
        {"Referer": f"{OTHER}/page"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://other.example:8080", "Host": "other.example:8080"},
        {"Origin": "http://192.0.2.7:8000", "Host": "192.0.2.7:8080"},
    ],
    ids=str,
)
def test_another_site_is_refused_and_changes_nothing(client, headers):
    assert statuses(client.port, headers) == [403, 403, 403]
    server = client.server
    assert Walker(client.port)("GET /api/player").status == 404
    assert "Nobody has joined" in client("GET /live/rota").text
    assert server.resk.main.run.length == 0
    page = client("GET /live", None, headers)
    assert (page.status, page.headers["Access-Control-Allow-Origin"]) == (200, None)


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Sec-Fetch-Site": "none"},
        {"Origin": "http://localhost:5173", "Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://[::1]:3000"},
        {"Referer": "http://127.0.0.1:1/bot.html"},
        {"Origin": "http://192.0.2.7:8080", "Host": "192.0.2.7:8080"},
        {"Origin": "http://laptop.local:8080", "Host": "Laptop.local:8080"},
        {"Host": "contest.example"},
    ],
    ids=str,
)
def test_bots_our_own_pages_and_pages_on_loopback_play(client, headers):
    assert statuses(client.port, headers) == [202, 200, 200]


def test_the_host_names_another_site(serve):
    asked = {"Origin": OTHER, "Access-Control-Request-Method": "DELETE"}
    asked["Access-Control-Request-Headers"] = "authorization"
    client = serve()
    assert client("OPTIONS /api/player/forget", None, asked).status == 400
    assert f"--allow-origin {OTHER}" in Challenger(client.port, asked)("GET /api/game").text

    client = serve(origins=frozenset({read_origin("HTTPS://Other.example:443/")}))
    assert statuses(client.port, {"Origin": OTHER}) == [202, 200, 200]
    for reply in (
        client("OPTIONS /api/player/forget", None, asked),
        client("GET /api/player", None, {"Origin": OTHER}),
    ):
        assert reply.headers["Access-Control-Allow-Origin"] == OTHER
    with pytest.raises(BadInput, match="such as https"):
        read_origin("other.example")
