"""The host's controls, and what the public pages show and hide."""

import csv
import html
import re

import pytest

from lusoria import catalog
from lusoria.native.server.maze.offers import from_folder
from tests.support.server import HOST_KEY, Challenger, Walker, until

PAGES = [
    "/",
    "/live",
    "/live/maze",
    "/live/rota",
    "/live/runs",
    "/live/maze.csv",
    "/live/rota.csv",
    "/live/resk.csv",
    "/rules",
    "/dox/rules",
    "/docs",
    "/swagger",
    "/openapi.json",
    "/swagger/api/swagger.json",
    "/host",
    "/maze.proto",
    "/api/game",
]
COMMANDS = (
    *("start", "hold", "pause", "resume", "reset", "rename", "remove"),
    *("team", "token", "reveal", "conceal", "bots", "clock"),
)
AS_HOST = {"Authorization": f"Bearer {HOST_KEY}"}


def everything_public(client):
    replies = [client(f"GET {path}") for path in PAGES]
    assert {reply.status for reply in replies} == {200}
    replies += [client(f"GET /live/runs/{n}{end}") for n in range(12) for end in ("", "/file")]
    return "".join(f"{reply.headers}{reply.text}" for reply in replies)


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer wrong", "red", "Bearer \xe9"])
def test_nothing_is_done_without_the_key(client, header):
    client.commit("RED", 0, 1)
    for command in COMMANDS:
        reply = client(f"POST /host/{command}", None, {"Authorization": header}, game="all")
        assert reply.status == 401
    assert "Reset" not in client("GET /host", None, {"Authorization": header}).text
    assert client.commit("RED", 0, 1).text == "true"
    assert len(client("GET /api/actions").json) == 2


def test_bad_commands_are_refused_with_a_sentence(client):
    for query in (
        "pause",
        "reset?game=chess",
        "reset?game=all&order=RED",
        "clock?seconds=nan",
        "bots?seats=RED=x",
        "start?game=all&seconds=601",
        "rename?game=maze&id=1&name=Nobody",
        "remove?game=rota&id=1",
        "remove?game=resk&id=1",
        "team?colour=PINK&name=Pinks",
        f"team?colour=RED&name={'x' * 51}",
        "token?token=any-is-admitted",
    ):
        reply = client(f"POST /host/{query}", None, AS_HOST)
        assert (reply.status, reply.text[-1]) == (400, ".")


def test_a_pause_stops_actions_but_not_reads_and_outlives_a_restart(serve):
    client = serve()
    rota = Challenger(client.port)
    data = rota.ask("new")
    Walker(client.port, name="Ada", maze="Example Maze")
    client.host("pause", game="all")

    client = serve()
    rota, ada = Challenger(client.port, rota.headers), Walker(client.port)
    assert "paused" in rota.play(data)["request"]
    assert rota.ask("status") == data
    assert (ada.walk("L").status, ada("GET /api/maze/possibleActions").status) == (503, 200)
    assert client.commit("RED", 0, 25).text == "null"
    assert client.commit("RED", 0, 25, "/test").text == "true"
    assert client("GET /live").text.count("Paused") == 3

    client.host("resume", game="maze")
    assert (ada.walk("L").status, client.commit("RED", 0, 25).text) == (200, "null")
    client.host("resume", game="all")
    assert "p" in rota.play(data)["board"]
    assert client.commit("RED", 0, 25).text == "true"


def test_a_reset_starts_afresh_and_keeps_the_resk_game_as_a_replay(client):
    rota, ada = Challenger(client.port), Walker(client.port, name="Ada", maze="Test")
    rota.ask("new")
    client.host("bots", seats="RED,BLUE,GREEN,YELLOW")
    until(lambda: client("GET /api/game").json["round"] > 1)
    client.host("bots", seats="none")
    client.host("reset", game="all", order="GREEN,RED,BLUE,YELLOW")
    assert "No game available" in rota.ask("status")["request"]
    assert ada("GET /api/player").status == 404
    assert (client("GET /api/actions").text, client("GET /api/teams/current").text) == (
        "[]",
        "GREEN",
    )
    assert "Reset in round" in client("GET /live/runs").text
    assert catalog.replay(catalog.read(client("GET /live/runs/1/file").text)).end.round > 1


def roster(client, game):
    rows = csv.DictReader(client(f"GET /live/{game}.csv").body.decode("utf-8-sig").splitlines())
    return {int(row["id"]): row["name"] for row in rows}


def test_namesakes_are_told_apart_and_only_the_host_sees_more(serve):
    client = serve(tokens={"tok-a": "by the window", "tok-b": ""})
    for token, email in ("tok-a", "info@one.example"), ("tok-b", "info@two.example"):
        Walker(client.port, token, "Ada")
        Challenger(client.port).ask("new", email=email)
    public, private = everything_public(client), client("GET /host", None, AS_HOST).text
    shown = re.findall(r'>(\w+)</bdi><span class="live-id"> (#\d)', client("GET /live").text)
    assert shown == [("Ada", "#1"), ("Ada", "#2"), ("info", "#1"), ("info", "#2")]
    for detail in ("tok-a (by the window)", "tok-b", "info@one.example", "info@two.example"):
        assert (detail in private, detail in public) == (True, False)


def test_a_name_from_the_host_outlives_forget_a_reset_and_a_restart(serve):
    def play(port):
        Walker(port)("DELETE /api/player/forget")
        Walker(port, name="Rude", maze="Test").walk("URx")
        rota = Challenger(port)
        rota.ask("new", email="Rude@example.org")
        rota.ask("next")

    play((client := serve()).port)
    client.host("rename", game="maze", id=1, name="Ada")
    client.host("rename", game="rota", id=1, name=" Grace ")
    client.host("team", colour="red", name="<Rubies>")
    for path in ("/live", "/live/maze", "/live/rota", "/live/runs"):
        assert "Rude" not in client(f"GET {path}").text
    client.host("reset", game="all")
    play((client := serve()).port)
    assert (roster(client, "maze"), roster(client, "rota")) == ({2: "Ada"}, {2: "Grace"})
    assert "&lt;Rubies&gt;" in client("GET /live").text
    assert '"<Rubies>"' in client("GET /live/resk.csv").text
    client.host("rename", game="maze", id=2, name="")
    assert roster(client, "maze") == {2: "Rude"}


def test_a_name_from_the_host_outlives_a_removal(client):
    def join():
        Walker(client.port, name="Rude")
        Challenger(client.port).ask("new", email="Rude")

    join()
    for game in ("maze", "rota"):
        client.host("rename", game=game, id=1, name="Ada")
        client.host("remove", game=game, id=1)
    join()
    assert roster(client, "maze") == roster(client, "rota") == {2: "Ada"}


def test_removing_a_player_leaves_the_others(client):
    for name in ("Ada", "Bob"):
        Walker(client.port, name, name, "Test").walk("URx")
        rota = Challenger(client.port)
        rota.ask("new", email=name)
        rota.ask("next")
    for game in ("maze", "rota"):
        client.host("remove", game=game, id=2)
        assert roster(client, game) == {1: "Ada"}
    assert "No game" in rota.ask("status")["request"]
    assert Walker(client.port, "Bob")("GET /api/player").status == 404
    listed = client("GET /live/runs").text
    assert (listed.count("Replay: Ada"), "Bob" in listed) == (2, False)


def test_a_token_is_added_without_a_restart_and_kept(serve, tmp_path):
    client = serve(tokens={"ada": ""})
    assert Walker(client.port, "cy-3")("GET /api/mazes/all").status == 401
    client.host("token", token="cy-3  # came late")
    Walker(client.port, "cy-3", "Cy")
    client = serve(tokens={"ada": ""})
    assert Walker(client.port, "cy-3")("GET /api/player").status == 200
    assert "came late" in client("GET /host", None, AS_HOST).text
    assert not any(b"cy-3" in path.read_bytes() for path in (tmp_path / "data").iterdir())


def test_no_public_page_gives_away_a_secret(serve, tmp_path):
    passwords = {colour: f"pw-{colour}-77" for colour in ("RED", "BLUE", "GREEN", "YELLOW")}
    client = serve(passwords=passwords)
    rota = Challenger(client.port)
    rota.ask("new", email="ada@hidden.example")
    rota.ask("next")
    Walker(client.port, "tok-4711", "Ada", "Example Maze").walk("RRRcRRRx")
    client("POST /test/api/troops/add", teamPassword="pw-RED-77", locationId=624, amount=25)
    world = client("GET /test/", teamPassword="pw-RED-77").text
    assert "Y25, Red 25" in world
    public = everything_public(client)
    assert "Y25, Red" not in public
    assert [client(f"GET /live/runs/{run}").status for run in range(2, 6)] == [404] * 4
    cookie = rota.headers["Cookie"].partition("=")[2]
    for secret in ("pw-", "tok-4711", HOST_KEY, cookie, "hidden.example"):
        assert secret not in public + world
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").glob("server.sqlite*"))
    assert not any(secret.encode() in stored for secret in ("pw-", "tok-4711", cookie))
    assert (client("GET /test/").status, client("GET /test/", teamPassword="x").status) == (
        400,
        403,
    )


def test_a_hosts_mazes_stay_secret_until_revealed(serve, tmp_path):
    (tmp_path / "Vault.txt").write_text("S-o-C-E")
    offers = from_folder(tmp_path, print)
    client = serve(offers)
    Walker(client.port, "a", "Ada", "Vault").walk("RRcRx")
    Walker(client.port, "b", "Bob", "Vault").walk("R")

    def is_shown():
        public = everything_public(client)
        assert "2 of 4 tiles" in public
        assert ("maze-slab" in public) == ("#maze/" in public)
        return "#maze/" in public

    assert not is_shown()
    client = serve()
    assert not is_shown()
    client.host("reveal")
    assert is_shown()
    (path,) = re.findall(r"/live/runs/\d+", client("GET /live/runs").text)
    link = re.search('href="/(#maze/[^"]+)"', client(f"GET {path}").text)[1]
    assert catalog.replay(catalog.read(link)).end.bag == 20
    client.host("conceal")
    assert not is_shown()


def test_names_stay_text_in_pages_and_in_csv(client):
    names = [
        '"><img src=x onerror=alert(1)>',
        "=1+1",
        " +1",
        "-2",
        "@SUM(A1)",
        "a,b;=c",
        "\t=x\r\ny\u202e\0",
    ]
    for number, name in enumerate(names):
        Walker(client.port, str(number), name, "Example Maze").walk("RRRRRRx")
        rota = Challenger(client.port)
        rota.ask("new", email=name)
        rota.ask("next")
    for path in ("/live", "/live/maze", "/live/rota", "/live/runs", "/host"):
        page = client(f"GET {path}", None, AS_HOST).text
        assert html.escape(names[0]) in page
        assert "<img" not in page
        assert "\u202e" not in page
    rows = list(csv.reader(client("GET /live/maze.csv").body.decode("utf-8-sig").splitlines()))
    assert [row[1] for row in rows] == [
        "name",
        names[0],
        "'=1+1",
        "' +1",
        "'-2",
        "'@SUM(A1)",
        "a,b;=c",
        "' =x  y  ",
    ]
    assert '"\'=1+1"' in client("GET /live/rota.csv").text


def test_the_maze_description_has_the_ten_routes_and_the_original_names(client):
    described = client("GET /swagger/api/swagger.json").json
    operations = [each for methods in described["paths"].values() for each in methods.values()]
    assert len(operations) == 10
    assert {each["tags"][0] for each in operations} == {"Player", "Mazes", "Maze"}
    enter = described["paths"]["/api/mazes/enter"]["post"]
    assert set(enter["responses"]) == {"200", "400", "401", "404", "409", "412"}
    assert [parameter["name"] for parameter in enter["parameters"]] == ["mazeName"]
    seen = Walker(client.port, name="Ada")("POST /api/mazes/enter", mazeName="Test").json
    schemas = described["components"]["schemas"]
    assert list(schemas["PossibleActionsAndCurrentScore"]["properties"]) == list(seen)
    assert list(schemas["MoveAction"]["properties"]) == list(seen["possibleMoveActions"][0])


def test_the_reference_page_lists_every_route_and_needs_no_other_host(client):
    page = client("GET /docs").text
    for path in client("GET /openapi.json").json["paths"]:
        assert f'data-try="{path}"' in page
    assert "//" not in page
