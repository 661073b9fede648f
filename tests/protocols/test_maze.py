import json
import time

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.games.maze import collection
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.formats.graph import write_graph
from lusoria.games.maze.game import fresh
from lusoria.native.server.maze import service
from lusoria.native.server.maze.offers import from_folder
from tests.support.server import Walker

CLEARS_THE_EXAMPLE = "LRRDDRRRRRUURLLLLcRRRx"
IN_A_MAZE = (
    "GET /api/maze/possibleActions",
    "POST /api/maze/move",
    "POST /api/maze/tag",
    "POST /api/maze/collectScore",
    "POST /api/maze/exit",
)
DOOR = (
    '{"direction":"%s","isStart":false,"allowsExit":false,"allowsScoreCollection":false,'
    '"hasBeenVisited":false,"numberOfVisitsToTile":0,"rewardOnDestination":10,"tagOnTile":null}'
)


@pytest.fixture
def ada(client):
    return Walker(client.port, name="Ada", maze="Example Maze")


def standings(client):
    return client("GET /live/maze.csv").text.splitlines()[1:]


def test_entering_gives_every_key_in_order(client):
    reply = Walker(client.port, name="Ada")("POST /api/mazes/enter", mazeName="example MAZE")
    assert reply.headers["Content-Type"] == "application/json"
    assert reply.text == (
        f'{{"possibleMoveActions":[{DOOR % "Right"},{DOOR % "Left"}],"canCollectScoreHere":false,'
        '"canExitMazeHere":false,"currentScoreInHand":0,"currentScoreInBag":0,'
        '"tagOnCurrentTile":null,"numberOfVisitsToTile":1}'
    )


def test_a_player_from_registering_to_being_forgotten(client):
    ada = Walker(client.port)
    assert ada("GET /api/player").status == 404
    assert ada("DELETE /api/player/forget")[::2] == (202, b"")
    assert ada("POST /api/player/register?name=Ada+L%C3%B6%20x")[::2] == (
        202,
        '{"playerId":"1","name":"Ada Lö x","isInMaze":false,"maze":null,"hasFoundEasterEgg":false,'
        '"mazeScoreInHand":null,"mazeScoreInBag":null,"playerScore":0}'.encode(),
    )
    ada("POST /api/mazes/enter", mazeName="Example Maze")
    ada.walk(CLEARS_THE_EXAMPLE[:1])
    inside = {"isInMaze": True, "maze": "Example Maze", "mazeScoreInHand": 10, "mazeScoreInBag": 0}
    assert inside.items() <= ada("GET /api/player").json.items()
    assert ada.walk(CLEARS_THE_EXAMPLE[1:])[::2] == (200, b"")
    assert ada("GET /api/player").json["playerScore"] == 160
    again = ada("POST /api/mazes/enter", mazeName="Example Maze")
    assert again.status == 409
    assert "already played this maze" in again.text
    assert again.headers["Content-Type"].startswith("text/plain")

    assert ada("DELETE /api/player/forget").status == 202
    assert ada("GET /api/player").status == 404
    assert "Ada" not in client("GET /live/runs").text
    assert ada("POST /api/player/register", name="Ada").json["playerScore"] == 0
    assert ada("POST /api/mazes/enter", mazeName="Example Maze").status == 200


def test_refusals_come_in_the_order_of_the_description(client):
    ada = Walker(client.port)

    def status(request, **parameters):
        return ada(request, **parameters).status

    enter, register = "POST /api/mazes/enter", "POST /api/player/register"
    assert [status(request) for request in IN_A_MAZE] == [412] * 5
    assert (status(enter), status(enter, mazeName="Nowhere")) == (400, 412)
    assert [status(register, name=name) for name in ("", " \t", "x" * 51, "é" * 50)] == [
        400,
        400,
        400,
        202,
    ]
    assert (status(register), status(register, name="Bob")) == (400, 409)
    assert [status(request) for request in IN_A_MAZE] == [412] * 5
    assert [status(enter, mazeName=name) for name in ("Test", "Nowhere", "Exit")] == [200, 404, 409]
    assert [status(request) for request in IN_A_MAZE] == [200, 400, 400, 403, 403]
    assert status("POST /api/maze/move", direction="North") == 400
    assert (status("GET /api/maze/move"), status("GET /api/maze/nothing")) == (405, 404)


def test_walls_visits_rewards_and_an_empty_hand(ada):
    start = ada("GET /api/maze/possibleActions")
    assert ada.walk("U")[::2] == start[::2]
    back = ada.walk("RL").json
    assert (back["numberOfVisitsToTile"], back["currentScoreInHand"]) == (2, 10)
    right = back["possibleMoveActions"][0]
    assert (
        right["hasBeenVisited"],
        right["numberOfVisitsToTile"],
        right["rewardOnDestination"],
    ) == (True, 1, 0)
    banked = ada.walk("RRRc").json
    assert (banked["currentScoreInHand"], banked["currentScoreInBag"]) == (0, 20)
    assert banked["canCollectScoreHere"]
    assert ada.walk("c").status == 403
    assert ada.walk("RRRx").status == 200
    assert ada("GET /api/player").json["playerScore"] == 20


def test_tags_are_64_bit_and_private(client, ada):
    for bad in ("-1", str(2**63), "1.0", "x", "", "9" * 5000):
        assert ada("POST /api/maze/tag", tagValue=bad).status == 400
    for value in (0, 2**63 - 1):
        assert ada("POST /api/maze/tag", tagValue=value).json["tagOnCurrentTile"] == value
    assert ada.walk("L").json["possibleMoveActions"][0]["tagOnTile"] == 2**63 - 1
    bob = Walker(client.port, "other", "Bob", "Example Maze")
    assert bob.walk("L").json["possibleMoveActions"][0]["tagOnTile"] is None


def test_the_easter_egg_counts_outside_a_maze_and_earns_nothing(client):
    ada = Walker(client.port, name="Ada")
    ada.walk("UUDDLRLLR")
    assert not ada("GET /api/player").json["hasFoundEasterEgg"]
    assert ada.walk("UUUDDLRLRD").status == 412
    player = ada("GET /api/player").json
    assert (player["hasFoundEasterEgg"], player["playerScore"]) == (True, 0)


def test_one_token_is_one_player_however_it_is_wrapped(client, ada):
    for header in (
        "HTI Thanks You secret-token",
        "Authorization HTI Thanks You [secret-token]",
        "secret-token",
    ):
        assert client("GET /api/player", None, {"Authorization": header}).json["name"] == "Ada"
    assert client("GET /api/player", None, {"Authorization": "HTI Thanks You"}).status == 404
    for request in (*IN_A_MAZE, "GET /api/mazes/all", "DELETE /api/player/forget"):
        assert client(request).status == client(request, None, {"Authorization": ""}).status == 401


def test_only_listed_tokens_are_admitted(serve):
    port = serve(tokens={"one": "", "HTI Thanks You [two]": ""}).port
    statuses = [
        Walker(port, token)("GET /api/mazes/all").status for token in ("one", "two", "three")
    ]
    assert statuses == [200, 200, 401]


def test_case_doubled_slashes_and_any_body_are_forgiven(ada):
    assert ada("POST //API/Maze/MOVE/?DIRECTION=left").json["currentScoreInHand"] == 10
    as_json = {"Content-Type": "application/json"}
    for body in (b"", b"{}", b"\xff not json", iter(()), iter([b"{", b"}"])):
        assert ada("POST /api/maze/move", body, as_json, direction="Up").status == 200
    assert ada("DELETE /api/player/forget", b"{}", as_json).status == 202
    assert ada("GET /api/player").status == 404


def test_the_shipped_collection_is_listed_and_can_be_entered(client):
    listed = Walker(client.port)("GET /api/mazes/all").json
    assert listed[0] == {"name": "Example Maze", "totalTiles": 17, "potentialReward": 160}
    assert [maze["name"] for maze in listed] == list(collection.NAMES)
    for name in collection.NAMES:
        assert Walker(client.port, name, "Ada", name)("GET /api/player").json["maze"] == name


def test_ranking_is_by_points_then_calls_and_calls_outlive_forget(client, ada):
    ada("DELETE /api/player/forget")
    Walker(client.port, name="Ada", maze="Example Maze").walk(CLEARS_THE_EXAMPLE)
    Walker(client.port, "b", "Bob", "Example Maze").walk(CLEARS_THE_EXAMPLE)
    Walker(client.port, "c", "Cy").walk("x")
    Walker(client.port, "d", "Di", "Example Maze").walk(CLEARS_THE_EXAMPLE)
    assert standings(client) == [
        '1,"Bob",160,24,1,0,160,2',
        '1,"Di",160,24,1,0,160,4',
        '3,"Ada",160,27,1,0,160,1',
        '4,"Cy",0,2,0,0,0,3',
    ]


def test_the_best_total_outlives_forget(client, ada):
    ada.walk(CLEARS_THE_EXAMPLE)
    ada("DELETE /api/player/forget")
    Walker(client.port, name="Ada", maze="Test").walk("UUDLcRRx")
    assert standings(client) == ['1,"Ada",1,35,1,0,160,1']
    assert "<td>160</td><td><b>1</b></td>" in client("GET /live").text


def test_a_run_longer_than_a_record_goes_on(serve, monkeypatch):
    monkeypatch.setattr(service, "RECORD_MOVES", 5)
    Walker(serve().port, name="Ada", maze="Example Maze").walk(CLEARS_THE_EXAMPLE[:12])
    ada = Walker(serve().port)
    ada.walk(CLEARS_THE_EXAMPLE[12:])
    assert ada("GET /api/player").json["playerScore"] == 160


def test_a_full_server_drops_only_an_idle_player_with_no_points(client, ada, monkeypatch):
    monkeypatch.setattr(service, "MOST_PLAYERS", 2)
    ada.walk(CLEARS_THE_EXAMPLE)
    Walker(client.port, "b", "Bob")
    late = Walker(client.port, "c")
    assert late("POST /api/player/register", name="Cy").status == 429
    later = time.time() + service.IDLE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert late("POST /api/player/register", name="Cy").status == 202
    assert [row.split(",")[1] for row in standings(client)] == ['"Ada"', '"Cy"']


def test_a_folder_of_mazes_skips_what_cannot_be_played_and_says_so(tmp_path):
    graph = json.loads(write_graph(read_drawing("S-C-E")))
    files = {
        "a.txt": "S-o-C-E",
        "b.txt": "name: A\nS-C-E",
        "broken.txt": "S-o-C-E-",
        "linked.lusoria": catalog.link(fresh(EXAMPLE)),
        "list.json": json.dumps([{**graph, "name": name} for name in ("One", "Two")]),
        "README.md": "Bring a laptop.",
        ".DS_Store": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-16")
    warnings = []
    offers = from_folder(tmp_path, warnings.append)
    assert [offer[:3] for offer in offers] == [
        ("a", 4, 40),
        ("A (2)", 3, 30),
        ("Example Maze", 17, 160),
        ("One", 3, 30),
        ("Two", 3, 30),
    ]
    assert len(warnings) == 3
    assert all(name in " ".join(warnings) for name in ("README.md", "b.txt", "broken.txt"))
    (tmp_path / "empty").mkdir()
    for folder in ("empty", "missing"):
        with pytest.raises(BadInput, match=folder):
            from_folder(tmp_path / folder, warnings.append)


GRAPH = json.dumps({**json.loads(write_graph(read_drawing("S-C-E"))), "name": ""})
LINK = catalog.link(fresh(read_drawing("S-C-E")))
MOUSE = "o---o---o\n| S   G |\no---o---o\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}\nhttps://site.test/{LINK}\n{LINK}\n",
        f"Lusoria replay\n{LINK[:20]}\n{LINK[20:]}\n" * 3,
        f"[{GRAPH}, {GRAPH}, {GRAPH}]",
        f'{{"mazes": [{GRAPH}, {GRAPH}, {GRAPH}]}}',
        f"{GRAPH}\n" * 3,
        "S-C-E\r\n\r\nrewards: o=1\r\n\r\n  o\r\n  |\r\nS-C-E\r\n \r\n\r\nE-C-S",
        "name: set 1\nS-C-E\nname: set 2\nS-C-E\nName: set 3\n\nS-C-E\n",
        "#####\n#S E#\n#####\n\n" * 3,
        f"{MOUSE}\n" * 3,
    ],
    ids=["links", "replays", "list", "object", "lines", "drawings", "named", "blocks", "mouse"],
)
def test_every_maze_of_a_file_in_a_subfolder_is_offered(tmp_path, text):
    for folder in ("week 1", ".git"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "set.txt").write_bytes(text.encode())
    offers = from_folder(tmp_path, pytest.fail)
    assert [offer.name for offer in offers] == ["set 1", "set 2", "set 3"]


def test_a_faulty_maze_is_named_and_does_not_take_the_others_with_it(tmp_path):
    (tmp_path / "set.txt").write_text("S-C-E\n\nS-C E\n\nS-C-E o-o")
    (tmp_path / "isle.txt").write_text("S-C-E\n\no")
    warnings = []
    assert [offer.name for offer in from_folder(tmp_path, warnings.append)] == [
        "isle",
        "set 1",
        "set 3",
    ]
    isle, sealed, unreached = warnings
    assert isle.startswith("isle.txt: 1 reward cannot be reached")
    assert sealed.startswith("Skipped set.txt, maze 2: Every exit")
    assert unreached.startswith("set.txt, maze 3: 2 rewards cannot be reached")


def test_a_walk_outlives_a_change_to_its_maze_file(serve, tmp_path):
    (tmp_path / "m.txt").write_text("S-o-C-E")
    Walker(serve(from_folder(tmp_path, print)).port, name="Ada", maze="m").walk("R")
    (tmp_path / "m.txt").write_text("E-C-S")
    ada = Walker(serve(from_folder(tmp_path, print)).port)
    assert ada.walk("RcRx").status == 200
    assert ada("GET /api/player").json["playerScore"] == 20
