"""What only the host may do. Each route needs the host's key."""

import secrets
from collections.abc import Callable

from fastapi import Response

from lusoria.core.errors import BadInput
from lusoria.core.text import seconds, whole_number
from lusoria.games.resk.state import COLOURS
from lusoria.native.server.gate import Mode
from lusoria.native.server.maze.service import MazeService
from lusoria.native.server.options import read_bots, read_order, read_seconds
from lusoria.native.server.rota.service import RotaService
from lusoria.native.server.routes import Call, Parameter, Protocol, Refusal, Route
from lusoria.native.server.server_state import ServerState

SECURITY = "Host key"
COUNTDOWN_SECONDS = 10
_LONGEST_COUNTDOWN = 600
_STATUSES = {204: "Done.", 400: "A parameter is wrong.", 401: "The host's key is missing or wrong."}
_NUMBER = {"type": "number"}
_GAME = Parameter(
    "game", "Which game.", {"type": "string", "enum": ("resk", "maze", "rota", "all")}
)
_ROSTER = Parameter("game", "Which game.", {"type": "string", "enum": ("maze", "rota")})
_ID = Parameter("id", "The player's number, as on the host's page.", {"type": "integer"})
_NAME = Parameter("name", "What the pages show. Blank takes it back.", required=False)
_ORDER = Parameter("order", "For Resk, such as RED,BLUE,GREEN,YELLOW.", required=False)
_COUNTDOWN = Parameter("seconds", f"{COUNTDOWN_SECONDS} by default.", _NUMBER, required=False)


def check_key(server: ServerState, call: Call) -> None:
    given = call.header("authorization").removeprefix("Bearer ").strip().encode("latin-1")
    if not secrets.compare_digest(given, server.host_key.encode(errors="replace")):
        raise Refusal(401, "This needs the host's key, as “Authorization: Bearer KEY”.")


class _Commands:
    """Each public method is a route, and its docstring is the summary."""

    def __init__(self, server: ServerState) -> None:
        self._server = server

    def start(self, game: str, countdown: str) -> None:
        """Reset, hold while the live pages count down, and then resume."""
        length = seconds(
            countdown or str(COUNTDOWN_SECONDS), "The countdown", most=_LONGEST_COUNTDOWN
        )
        for each in self._games(game):
            # A bot may already be waiting with the first move of this deal.
            if each != "resk" or self._server.resk.main.run.length:
                self.reset(each, "")
            self._server.games[each].gate.count_down(length)

    def hold(self, game: str) -> None:
        """Let actions wait, unanswered, until the resume, and stop the clocks."""
        self._set(game, "held")

    def pause(self, game: str) -> None:
        """Refuse every action, and stop the clocks."""
        self._set(game, "paused")

    def resume(self, game: str) -> None:
        """Take actions again, those that waited first. The clocks start afresh."""
        self._set(game, "open")

    def reset(self, game: str, order: str) -> None:
        """Deal a new Resk game, or erase the players and runs of the maze or of ROTA."""
        seats = read_order(order) if order else None
        for each in self._games(game):
            if each == "resk":
                self._server.resk.reset(seats)
            else:
                self._server.games[each].reset()

    def rename(self, game: str, id: str, name: str) -> None:
        """Show a player under another name, whatever their bot registers."""
        self._roster(game).rename(_player_number(id), name)

    def remove(self, game: str, id: str) -> None:
        """Erase one player, with their results and replays."""
        self._roster(game).remove(_player_number(id))

    def team(self, colour: str, name: str) -> None:
        """Name a Resk team."""
        if colour.upper() not in COLOURS:
            raise BadInput(f"Give colour as one of {', '.join(COLOURS)}.")
        self._server.resk.aliases.set(colour.upper(), name)

    def token(self, line: str) -> None:
        """Admit one more maze token, beside those of --tokens."""
        self._server.maze.tokens.add(line)

    def reveal(self) -> None:
        """Let everyone see the mazes of --mazes, on the live page and in replays."""
        self._server.maze.reveal(True)

    def conceal(self) -> None:
        """Hide those mazes again."""
        self._server.maze.reveal(False)

    def bots(self, seats: str) -> None:
        """Say which Resk seats the built-in bots hold."""
        self._server.resk.set_bots(read_bots(seats))

    def clock(self, length: str) -> None:
        """Set Resk's turn clock."""
        self._server.resk.set_clock(read_seconds(length, "The clock"))

    def _set(self, game: str, mode: Mode) -> None:
        for each in self._games(game):
            self._server.games[each].gate.set(mode)

    def _games(self, name: str) -> list[str]:
        games = list(self._server.games)
        if name not in (*games, "all"):
            raise BadInput(f"Give game as one of {', '.join(games)}, all.")
        return games if name == "all" else [name]

    def _roster(self, name: str) -> MazeService | RotaService:
        if name not in ("maze", "rota"):
            raise BadInput("Give game as maze or rota.")
        return self._server.maze if name == "maze" else self._server.rota


def protocol(server: ServerState) -> Protocol:
    def route(command: Callable[..., None], *parameters: Parameter) -> Route:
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

    host = _Commands(server)
    routes = (
        route(host.start, _GAME, _COUNTDOWN),
        route(host.hold, _GAME),
        route(host.pause, _GAME),
        route(host.resume, _GAME),
        route(host.reset, _GAME, _ORDER),
        route(host.rename, _ROSTER, _ID, _NAME),
        route(host.remove, _ROSTER, _ID),
        route(host.team, Parameter("colour", "Whose.", {"type": "string", "enum": COLOURS}), _NAME),
        route(host.token, Parameter("token", "As a line of the file, such as cy-3 # Cy.")),
        route(host.reveal),
        route(host.conceal),
        route(host.bots, Parameter("seats", "Such as BLUE=best,GREEN=starter, or none.")),
        route(host.clock, Parameter("seconds", "For each turn; 0 is no clock.", _NUMBER)),
    )
    return Protocol("Host", routes, security=SECURITY)


def _player_number(text: str) -> int:
    return whole_number(text, "A player's id", least=1, most=2**53)
