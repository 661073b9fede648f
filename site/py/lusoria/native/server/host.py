"""What only the host may do. Each route needs the host's key."""

import secrets
from collections.abc import Callable, Sequence

from fastapi import Response

from lusoria.core.errors import BadInput
from lusoria.native.server.options import read_bots, read_order, read_seconds
from lusoria.native.server.routes import Call, Parameter, Protocol, Refusal, Route
from lusoria.native.server.server_state import ServerState

SECURITY = "Host key"
_STATUSES = {204: "Done.", 400: "A parameter is wrong.", 401: "The host's key is missing or wrong."}
_EVERY_GAME = "all"


def check_key(server: ServerState, call: Call) -> None:
    given = call.header("authorization").removeprefix("Bearer ").strip()
    if not secrets.compare_digest(
        given.encode("latin-1"), server.host_key.encode(errors="replace")
    ):
        raise Refusal(401, "This needs the host's key, as “Authorization: Bearer KEY”.")


def protocol(server: ServerState) -> Protocol:
    names = (*server.games, _EVERY_GAME)
    game = Parameter("game", "Which game.", {"type": "string", "enum": names})

    def games(name: str) -> list[str]:
        if name not in names:
            raise BadInput(f"Give game as one of {', '.join(names)}.")
        return list(server.games) if name == _EVERY_GAME else [name]

    def pause(name: str) -> None:
        """Refuse every action, and stop the clocks."""
        for each in games(name):
            server.games[each].pause(True)

    def resume(name: str) -> None:
        """Take actions again. The clocks start afresh."""
        for each in games(name):
            server.games[each].pause(False)

    def reset(name: str, order: str) -> None:
        """Deal a new Resk game, or erase the players and runs of the maze or of ROTA."""
        seats = read_order(order) if order else None
        for each in games(name):
            if each == "resk":
                server.resk.reset(seats)
            else:
                server.games[each].reset()

    def reveal() -> None:
        """Let everyone see the mazes of --mazes, on the live page and in replays."""
        server.maze.reveal(True)

    def conceal() -> None:
        """Hide those mazes again."""
        server.maze.reveal(False)

    def bots(seats: str) -> None:
        """Say which Resk seats the built-in bots hold."""
        server.resk.set_bots(read_bots(seats))

    def clock(seconds: str) -> None:
        """Set Resk's turn clock."""
        server.resk.set_clock(read_seconds(seconds, "The clock"))

    def route(command: Callable[..., None], parameters: Sequence[Parameter] = ()) -> Route:
        def handler(call: Call) -> Response:
            check_key(server, call)
            try:
                command(*(",".join(call.all(parameter.name)) for parameter in parameters))
            except BadInput as error:
                raise Refusal(400, str(error)) from None
            return Response(status_code=204)

        word, summary = command.__name__, command.__doc__ or ""
        name = f"Host_{word.title()}"
        return Route("POST", f"/host/{word}", handler, summary, parameters, _STATUSES, name=name)

    order = Parameter("order", "For Resk, such as RED,BLUE,GREEN,YELLOW.", required=False)
    routes = (
        route(pause, [game]),
        route(resume, [game]),
        route(reset, [game, order]),
        route(reveal),
        route(conceal),
        route(bots, [Parameter("seats", "Such as BLUE=best,GREEN=starter, or none.")]),
        route(clock, [Parameter("seconds", "For each turn; 0 is no clock.", {"type": "number"})]),
    )
    return Protocol("Host", routes, security=SECURITY)
