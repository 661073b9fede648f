"""The nine calls of `maze.proto`. Importing this needs the extra `grpc`.

The file is compiled at the start, so what guests download is what is served. The calls run on
the same event loop as HTTP's, and so also one at a time.
"""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import grpc
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message_factory import GetMessageClass
from grpc_reflection.v1alpha import reflection, reflection_pb2
from grpc_tools import protoc

from lusoria.core.errors import LusoriaError
from lusoria.games.maze.model import DIRECTIONS, LETTERS
from lusoria.games.maze.rules import COLLECT, EXIT, Walk
from lusoria.games.maze.seen import doors_seen
from lusoria.native.server.connections import KEEP_ALIVE_SECONDS, SILENT_SECONDS, capacity
from lusoria.native.server.maze import PROTO
from lusoria.native.server.maze.service import Failure, MazeService, Player
from lusoria.native.server.routes import BODY_BYTES, Refusal, stored
from lusoria.native.server.store import Store

Fields = Mapping[str, object]
"""Of a response. None is the success where the response has only a `result`."""
Answer = Callable[[MazeService, Player, Any], Fields | None]

_STATUSES = {
    400: grpc.StatusCode.INVALID_ARGUMENT,
    429: grpc.StatusCode.RESOURCE_EXHAUSTED,
    503: grpc.StatusCode.UNAVAILABLE,
}
"""For the refusals that no enum names."""


@asynccontextmanager
async def serving(maze: MazeService, store: Store, address: str) -> AsyncIterator[None]:
    options = {
        "grpc.so_reuseport": 0,
        "grpc.max_receive_message_length": BODY_BYTES,
        "grpc.max_allowed_incoming_connections": capacity().grpc,
        "grpc.server_handshake_timeout_ms": int(SILENT_SECONDS * 1000),
        "grpc.max_connection_idle_ms": KEEP_ALIVE_SECONDS * 1000,
    }
    pool, listener = _compiled(), grpc.aio.server(options=list(options.items()))
    services = pool.FindFileByName(PROTO.name).services_by_name.values()
    for service in services:
        handlers = {method.name: _handler(maze, store, method) for method in service.methods}
        listener.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service.full_name, handlers)]
        )
    names = [service.full_name for service in services]
    reflection.enable_server_reflection([*names, reflection.SERVICE_NAME], listener, pool)
    try:
        listener.add_insecure_port(address)
    except RuntimeError:
        raise LusoriaError(f"Cannot serve gRPC on {address}; give another --grpc-port.") from None
    await listener.start()
    try:
        yield
    finally:
        await listener.stop(grace=1)


def _compiled() -> DescriptorPool:
    with TemporaryDirectory() as folder:
        out = Path(folder, "descriptors")
        protoc.main(["protoc", f"-I{PROTO.parent}", f"-o{out}", PROTO.name])
        (described,) = FileDescriptorSet.FromString(out.read_bytes()).file
    pool = DescriptorPool()
    pool.Add(described)
    pool.AddSerializedFile(reflection_pb2.DESCRIPTOR.serialized_pb)
    return pool


def _handler(service: MazeService, store: Store, method: Any) -> Any:
    answer = _ANSWERS[method.name]
    is_action = not method.name.startswith("Get")
    response = GetMessageClass(method.output_type)
    enums = [field.name for field in method.output_type.fields if field.enum_type]

    async def handle(request: Any, context: Any) -> Any:
        authorization = dict(context.invocation_metadata()).get("authorization", "")

        def call() -> Fields | None:
            with service.calling(authorization, is_action) as player:
                return answer(service, player, request)

        if is_action and service.gate.mode == "held" and service.admits(authorization):
            await service.gate.wait()
        try:
            return response(**await stored(store, call) or {})
        except Failure as failure:
            return response(**dict.fromkeys(enums, failure.reason))
        except Refusal as refusal:
            await context.abort(_STATUSES[refusal.status], refusal.sentence)

    return grpc.unary_unary_rpc_method_handler(
        handle, GetMessageClass(method.input_type).FromString, response.SerializeToString
    )


def _my_info(service: MazeService, player: Player, request: Any) -> Fields:
    service.check_registered(player)
    info: dict[str, object] = {
        "player_id": str(player.id),
        "name": player.name,
        "has_found_easter_egg": bool(player.egg),
        "score": player.score,
    }
    if player.run is not None:
        run = service.run_of(player)
        info["playthrough_info"] = {
            "maze_name": run.title,
            "score_in_hand": run.state.hand,
            "score_in_bag": run.state.bag,
        }
    return {"player_info": info}


def _mazes(service: MazeService, player: Player, request: Any) -> Fields:
    mazes = [
        {"name": offer.name, "total_tiles": offer.tiles, "potential_reward": offer.reward}
        for offer in service.offers.values()
    ]
    return {"available_mazes": mazes}


def _move(service: MazeService, player: Player, request: Any) -> Fields:
    if request.direction not in DIRECTIONS:
        service.run_of(player)
        raise Refusal(400, "The direction is one of UP, RIGHT, DOWN, LEFT.")
    return _view(service.step(player, LETTERS[request.direction]))


def _exit(service: MazeService, player: Player, request: Any) -> None:
    service.play(player, EXIT)


def _view(walk: Walk) -> Fields:
    doors = [
        {
            "direction": door.direction.upper(),
            "is_start": door.is_start,
            "allows_exit": door.is_exit,
            "allows_score_collection": door.is_collection_point,
            "has_been_visited": door.visited,
            "reward": door.reward,
        }
        for door in doors_seen(walk)
    ]
    view = {
        "move_actions": doors,
        "can_collect_score_here": walk.on_collection_point,
        "can_exit_maze_here": walk.on_exit,
        "current_score_in_hand": walk.hand,
        "current_score_in_bag": walk.bag,
    }
    return {"possible_actions_and_current_score": view}


_ANSWERS: Mapping[str, Answer] = {
    "Register": lambda service, player, request: service.register(player, request.name),
    "GetMyInfo": _my_info,
    "ForgetMe": lambda service, player, request: service.forget(player),
    "GetAllAvailableMazes": _mazes,
    "EnterMaze": lambda service, player, request: _view(service.enter(player, request.maze_name)),
    "GetPossibleActions": lambda service, player, request: _view(service.run_of(player).state),
    "Move": _move,
    "CollectScore": lambda service, player, request: _view(service.play(player, COLLECT)),
    "ExitMaze": _exit,
}
