"""The maze over gRPC, through a client generated from the file that the server hands out."""

import sys

import grpc
import pytest
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from tests.support.server import LOOPBACK, PATIENCE, Walker, until

SERVICES = {
    "Player": ["Register", "GetMyInfo", "ForgetMe"],
    "Mazes": ["GetAllAvailableMazes"],
    "Maze": ["EnterMaze", "GetPossibleActions", "Move", "CollectScore", "ExitMaze"],
}
ADA = [("authorization", "HTI Thanks You [ada]")]
UP, RIGHT, DOWN, LEFT = range(4)


@pytest.fixture
def client(serve):
    return serve(grpc_port=0, tokens={"ada": ""})


@pytest.fixture
def channel(client):
    address, direct = f"{LOOPBACK}:{client.server.grpc_port}", [("grpc.enable_http_proxy", 0)]
    with grpc.insecure_channel(address, direct) as channel:
        yield channel


@pytest.fixture
def call(client, channel, tmp_path, monkeypatch):
    """`call("Move", direction=UP)` is the response. `call.start` gives its future."""
    (tmp_path / "downloaded.proto").write_bytes(client("GET /maze.proto").body)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    messages, stubs = grpc.protos_and_services("downloaded.proto")

    def start(name, metadata=ADA, /, **fields):
        (service,) = (service for service, names in SERVICES.items() if name in names)
        method = getattr(getattr(stubs, f"{service}Stub")(channel), name)
        return method.future(getattr(messages, f"{name}Request")(**fields), PATIENCE, metadata)

    def call(*arguments, **fields):
        return start(*arguments, **fields).result()

    call.start = start
    return call


def failure(response):
    assert response.WhichOneof("outcome") == "failure_reason"
    return response.failure_reason


def test_a_walk_is_shared_with_http_and_reaches_the_leaderboard(client, call):
    assert call("Register", name="Ada").result == 0
    example, *others = call("GetAllAvailableMazes").available_mazes
    assert (example.name, example.total_tiles, example.potential_reward) == (
        "Example Maze",
        17,
        160,
    )
    assert len(others) == 16
    assert not call("GetMyInfo").player_info.HasField("playthrough_info")
    call("EnterMaze", maze_name="example maze")
    call("Move", direction=LEFT)
    Walker(client.port, "ada").walk("RRDDRRRRRUURLLLL")
    seen = call("CollectScore").possible_actions_and_current_score
    assert (seen.current_score_in_hand, seen.current_score_in_bag) == (0, 160)
    assert call("GetPossibleActions").possible_actions_and_current_score == seen
    inside = call("GetMyInfo").player_info.playthrough_info
    assert (inside.maze_name, inside.score_in_hand, inside.score_in_bag) == ("Example Maze", 0, 160)
    for _ in range(3):
        call("Move", direction=RIGHT)
    assert call("ExitMaze").result == 0
    assert client("GET /live/maze.csv").text.splitlines()[1].startswith('1,"Ada",160,28,1,')
    assert call("ForgetMe").result == 0
    assert Walker(client.port, "ada")("GET /api/player").status == 404


def test_each_failure_has_the_contests_number(call):
    stranger = [("authorization", "HTI Thanks You [bob]")]
    viewing = ("GetPossibleActions", "Move", "CollectScore")
    for metadata in ([], stranger):
        for name in ("Register", "ForgetMe", "ExitMaze"):
            assert call(name, metadata).result == 1
        for name in ("GetMyInfo", "EnterMaze", *viewing):
            assert failure(call(name, metadata)) == 0
        assert not call("GetAllAvailableMazes", metadata).available_mazes
    assert [failure(call(name)) for name in ("GetMyInfo", "EnterMaze", *viewing)] == [1] * 5
    assert call("ExitMaze").result == 2
    assert [call("Register", name=name).result for name in (" ", "Ada", "Ada")] == [2, 0, 3]
    assert [failure(call(name)) for name in ("EnterMaze", *viewing)] == [2] * 4
    assert call("ExitMaze").result == 3
    call("EnterMaze", maze_name="Test")
    assert failure(call("EnterMaze", maze_name="Egg")) == 3
    assert (failure(call("CollectScore")), call("ExitMaze").result) == (4, 4)
    for direction in (UP, LEFT):
        call("Move", direction=direction)
    assert failure(call("CollectScore")) == 5
    assert call.start("Move", direction=9).code() == grpc.StatusCode.INVALID_ARGUMENT
    for direction in (RIGHT, RIGHT):
        call("Move", direction=direction)
    call("ExitMaze")
    assert failure(call("EnterMaze", maze_name="Test")) == 4


def test_the_bytes_on_the_wire_have_the_contests_field_numbers(channel):
    def send(path, message=b""):
        return channel.unary_unary(f"/AmazeingEvening.{path}")(message, PATIENCE, ADA).hex(" ")

    def spelt(text):
        return text.encode().hex(" ")

    assert send("Player/Register", b"\x0a\x03Ada") == ""
    assert send("Mazes/GetAllAvailableMazes").startswith(
        f"0a 13 0a 0c {spelt('Example Maze')} 10 11 18 a0 01"
    )
    send("Maze/EnterMaze", b"\x0a\x04Test")
    up, right, down, left = "30 01", "08 01 18 01", "08 02 10 01 28 01", "08 03 20 01"
    assert send("Maze/Move") == f"12 18 0a 02 {up} 0a 04 {right} 0a 06 {down} 0a 04 {left}"
    for step in (b"", b"\x08\x02"):
        send("Maze/Move", step)
    assert send("Maze/Move", b"\x08\x03").endswith("10 01 20 01")
    assert send("Maze/CollectScore").endswith("10 01 28 01")
    assert send("Player/GetMyInfo") == (
        f"12 12 0a 01 31 12 03 {spelt('Ada')} 2a 08 0a 04 {spelt('Test')} 18 01"
    )


def test_the_easter_egg_is_found_outside_a_maze(call):
    call("Register", name="Ada")
    for direction in (UP, UP, DOWN, DOWN, LEFT, RIGHT, LEFT, RIGHT):
        call("Move", direction=direction)
    assert call("GetMyInfo").player_info.has_found_easter_egg


def test_a_pause_refuses_and_a_hold_waits(client, call):
    gate = client.server.maze.gate
    client.host("pause", game="maze")
    assert call.start("Register", name="Ada").code() == grpc.StatusCode.UNAVAILABLE
    client.host("hold", game="maze")
    given_up = call.start("Register", name="Gone")
    until(lambda: gate.waiting)
    given_up.cancel()
    until(lambda: not gate.waiting)
    waiting = call.start("Register", name="Ada")
    until(lambda: gate.waiting)
    assert failure(call("GetMyInfo")) == 1
    client.host("resume", game="maze")
    assert (waiting.result().result, call("GetMyInfo").player_info.name) == (0, "Ada")


def test_reflection_describes_all_nine_calls(channel):
    database = ProtoReflectionDescriptorDatabase(channel)
    pool = DescriptorPool(database)
    described = {
        name: [method.name for method in pool.FindServiceByName(name).methods]
        for name in database.get_services()
    }
    assert described.pop("grpc.reflection.v1alpha.ServerReflection")
    assert described == {f"AmazeingEvening.{name}": calls for name, calls in SERVICES.items()}
