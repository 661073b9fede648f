"""The maze contest's ten routes."""

from collections.abc import Callable, Sequence
from typing import Any

from fastapi import Response
from pydantic import TypeAdapter

from lusoria.core.errors import BadInput
from lusoria.core.text import whole_number
from lusoria.games.maze.model import DIRECTION_NAMES, LETTERS
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Tag, Walk
from lusoria.games.maze.seen import doors_seen
from lusoria.native.server.maze.replies import MazeInfo, MoveAction, PlayerInfo
from lusoria.native.server.maze.replies import PossibleActionsAndCurrentScore as View
from lusoria.native.server.maze.service import MazeService, Player
from lusoria.native.server.players import NAME_CHARACTERS
from lusoria.native.server.routes import JSON, Call, Operation, Parameter, Protocol, Refusal

TITLE = "Maze"
SECURITY = "User token"
_LETTERS = {name.lower(): letter for name, letter in zip(DIRECTION_NAMES, LETTERS, strict=True)}
_NAME = Parameter("name", f"1 to {NAME_CHARACTERS} characters.")
_MAZE_NAME = Parameter("mazeName", "A name from the list of mazes.")
_DIRECTION = Parameter("direction", "Where to step.", {"type": "string", "enum": DIRECTION_NAMES})
_TAG_VALUE = Parameter(
    "tagValue", "Any number.", {"type": "integer", "format": "int64", "minimum": 0}
)
_SEEN = {200: "What you now see."}
_OUTSIDE = {412: "You are not in a maze."}
_UNREGISTERED = "You are not registered."
_STATUSES = {
    "Player_Register": {
        202: "You.",
        400: "The name is blank or too long.",
        409: "You are already registered.",
    },
    "Player_Get": {200: "You.", 404: _UNREGISTERED},
    "Player_Forget": {202: "You are forgotten."},
    "Mazes_All": {200: "Every maze, played or not."},
    "Mazes_Enter": {
        **_SEEN,
        400: "The name is missing.",
        412: _UNREGISTERED,
        404: "There is no such maze.",
        409: "You are in a maze, or have already played this one.",
    },
    "Maze_PossibleActions": _SEEN | _OUTSIDE,
    "Maze_Move": _SEEN | _OUTSIDE | {400: "The direction is missing or unknown."},
    "Maze_Tag": _SEEN | _OUTSIDE | {400: "The tag is missing, negative or not a 64-bit integer."},
    "Maze_CollectScore": _SEEN | _OUTSIDE | {403: "No collection point here, or an empty hand."},
    "Maze_ExitMaze": {200: "You have left.", **_OUTSIDE, 403: "There is no exit here."},
}
"""By operation, the success first."""


def protocol(service: MazeService) -> Protocol:
    routes: list[Operation] = []

    def is_action(call: Call) -> bool:
        return call.request.method != "GET" and service.admits(call.header("authorization"))

    def route(
        name: str,
        request: str,
        model: Any = None,
        parameters: Sequence[Parameter] = (),
    ) -> Callable[[Callable[..., object]], None]:
        """Adds a function of the player and the parameters. Its docstring is the summary."""
        (method, path), statuses = request.split(), _STATUSES[name]
        to_json = TypeAdapter(model).serializer.to_json

        def add(answer: Callable[..., object]) -> None:
            def handler(call: Call) -> Response:
                with service.calling(call.header("authorization"), method != "GET") as player:
                    given = {key.lower(): value for key, value in reversed(call.query)}
                    body = answer(player, *(given.get(p.name.lower(), "") for p in parameters))
                status = next(iter(statuses))
                if body is None:
                    return Response(None, status)
                return Response(to_json(body, by_alias=True), status, media_type=JSON)

            described = {**statuses, 401: "The token is missing, or not on the host's list."}
            summary = answer.__doc__ or name
            routes.append(
                Operation(
                    method, path, handler, summary, parameters, described, model, name, is_action
                )
            )

        return add

    @route("Player_Register", "POST /api/player/register", PlayerInfo, [_NAME])
    def register(player: Player, name: str) -> PlayerInfo:
        """Join under a name."""
        service.register(player, name)
        return _info(service, player)

    @route("Player_Get", "GET /api/player", PlayerInfo)
    def whoami(player: Player) -> PlayerInfo:
        """See your name, your score and where you are."""
        return _info(service, player)

    @route("Player_Forget", "DELETE /api/player/forget")
    def forget(player: Player) -> None:
        """Erase your name, score and mazes. Your token and your count of calls remain."""
        service.forget(player)

    @route("Mazes_All", "GET /api/mazes/all", list[MazeInfo])
    def mazes(player: Player) -> list[MazeInfo]:
        """List the mazes."""
        return [
            MazeInfo(name=offer.name, total_tiles=offer.tiles, potential_reward=offer.reward)
            for offer in service.offers.values()
        ]

    @route("Mazes_Enter", "POST /api/mazes/enter", View, [_MAZE_NAME])
    def enter(player: Player, name: str) -> View:
        """Enter a maze. Each can be played once."""
        if not name.strip():
            raise Refusal(400, "Give the mazeName.")
        return _view(service.enter(player, name))

    @route("Maze_PossibleActions", "GET /api/maze/possibleActions", View)
    def look(player: Player) -> View:
        """Look around."""
        return _view(service.run_of(player).state)

    @route("Maze_Move", "POST /api/maze/move", View, [_DIRECTION])
    def move(player: Player, direction: str) -> View:
        """Step through a door. A step into a wall succeeds, and leaves you where you are."""
        letter = _LETTERS.get(direction.lower())
        if letter is None:
            service.run_of(player)
            raise Refusal(400, f"The direction is one of {', '.join(DIRECTION_NAMES)}.")
        return _view(service.step(player, letter))

    @route("Maze_Tag", "POST /api/maze/tag", View, [_TAG_VALUE])
    def tag(player: Player, value: str) -> View:
        """Write a number on this tile, in place of any other. Only you see it."""
        service.run_of(player)
        try:
            number = whole_number(value.strip().removeprefix("+"), "The tagValue", most=MOST_TAG)
        except BadInput as error:
            raise Refusal(400, str(error)) from None
        return _view(service.play(player, Tag(number)))

    @route("Maze_CollectScore", "POST /api/maze/collectScore", View)
    def collect(player: Player) -> View:
        """Put what is in your hand into your bag."""
        return _view(service.play(player, COLLECT))

    @route("Maze_ExitMaze", "POST /api/maze/exit")
    def leave(player: Player) -> None:
        """Leave the maze. Your bag is added to your score, and your hand is lost."""
        service.play(player, EXIT)

    return Protocol(TITLE, routes, security=SECURITY, gate=service.gate)


def _view(walk: Walk) -> View:
    doors = [
        MoveAction(
            direction=door.direction,
            is_start=door.is_start,
            allows_exit=door.is_exit,
            allows_score_collection=door.is_collection_point,
            has_been_visited=door.visited,
            number_of_visits_to_tile=door.visits,
            reward_on_destination=door.reward,
            tag_on_tile=door.tag,
        )
        for door in doors_seen(walk)
    ]
    return View(
        possible_move_actions=doors,
        can_collect_score_here=walk.on_collection_point,
        can_exit_maze_here=walk.on_exit,
        current_score_in_hand=walk.hand,
        current_score_in_bag=walk.bag,
        tag_on_current_tile=walk.tag(walk.tile),
        number_of_visits_to_tile=walk.visits(walk.tile),
    )


def _info(service: MazeService, player: Player) -> PlayerInfo:
    service.check_registered(player)
    run = None if player.run is None else service.run_of(player)
    return PlayerInfo(
        player_id=str(player.id),
        name=player.name or "",
        is_in_maze=run is not None,
        maze=run.title if run else None,
        has_found_easter_egg=bool(player.egg),
        maze_score_in_hand=run.state.hand if run else None,
        maze_score_in_bag=run.state.bag if run else None,
        player_score=player.score,
    )
