"""What only the host may do. Each route needs the host's key."""

import secrets
from collections.abc import Callable
from functools import partial, wraps
from typing import Annotated, Literal

from fastapi import Depends, FastAPI, Query, Request

from lusoria.core import text
from lusoria.core.errors import BadInput
from lusoria.games.resk.state import COLOURS
from lusoria.native.server.gate import Mode
from lusoria.native.server.options import read_bots, read_order, read_seconds
from lusoria.native.server.routes import Refusal, stored
from lusoria.native.server.server_state import ServerState

SECURITY = "Host key"
COUNTDOWN_SECONDS = 10
_LONGEST_COUNTDOWN = 600

Games = Annotated[Literal["resk", "maze", "rota", "all"], Query(description="Which game.")]
Roster = Annotated[Literal["maze", "rota"], Query(description="Which game.")]
PlayerId = Annotated[int, Query(ge=1, le=2**53, description="As on the host's page.")]
Name = Annotated[str, Query(description="What the pages show. Blank takes it back.")]
Countdown = Annotated[str, Query(description=f"{COUNTDOWN_SECONDS} by default.")]
Order = Annotated[str, Query(description="For Resk, such as RED,BLUE,GREEN,YELLOW.")]
Colour = Annotated[str, Query(description="Whose.", json_schema_extra={"enum": list(COLOURS)})]
Token = Annotated[str, Query(description="As a line of the file, such as cy-3 # Cy.")]
Seats = Annotated[list[str], Query(description="Such as BLUE=best,GREEN=starter, or none.")]
Clock = Annotated[str, Query(description="For each turn; 0 is no clock.")]


def has_key(server: ServerState, request: Request) -> bool:
    given = request.headers.get("authorization", "").removeprefix("Bearer ").strip()
    return secrets.compare_digest(given.encode("latin-1"), server.host_key.encode(errors="replace"))


def attach(app: FastAPI, server: ServerState) -> None:
    async def needs_key(request: Request) -> None:
        if not has_key(server, request):
            raise Refusal(401, "This needs the host's key, as “Authorization: Bearer KEY”.")

    def post(command: Callable[..., None]) -> Callable[..., None]:
        """Serves `command` under its own name, as one stored step."""

        @wraps(command)
        async def endpoint(**parameters: object) -> None:
            await stored(server.store, partial(command, **parameters))

        app.post(
            f"/host/{command.__name__}",
            summary=command.__doc__,
            operation_id=f"Host_{command.__name__.title()}",
            tags=["Host"],
            dependencies=[Depends(needs_key)],
            openapi_extra={"security": [{SECURITY: []}]},
            status_code=204,
            response_description="Done.",
            responses={"4XX": {"description": "400 for a wrong parameter, 401 for a wrong key."}},
        )(endpoint)
        return command

    def chosen(game: str) -> list[str]:
        return list(server.games) if game == "all" else [game]

    def set_gates(game: str, mode: Mode) -> None:
        for each in chosen(game):
            server.games[each].gate.set(mode)

    @post
    def start(game: Games, seconds: Countdown = "") -> None:
        """Reset, hold while the live pages count down, and then resume."""
        typed = seconds or str(COUNTDOWN_SECONDS)
        length = text.seconds(typed, "The countdown", most=_LONGEST_COUNTDOWN)
        set_gates(game, "held")
        for each in chosen(game):
            # A bot may already be waiting with the first move of this deal.
            if each != "resk" or server.resk.main.run.length:
                reset(each)
            server.games[each].gate.count_down(length)

    @post
    def hold(game: Games) -> None:
        """Let actions wait, unanswered, until the resume, and stop the clocks."""
        set_gates(game, "held")

    @post
    def pause(game: Games) -> None:
        """Refuse every action, and stop the clocks."""
        set_gates(game, "paused")

    @post
    def resume(game: Games) -> None:
        """Take actions again, those that waited first. The clocks start afresh."""
        set_gates(game, "open")

    @post
    def reset(game: Games, order: Order = "") -> None:
        """Deal a new Resk game, or erase the players and runs of the maze or of ROTA."""
        seats = read_order(order) if order else None
        for each in chosen(game):
            if each == "resk":
                server.resk.reset(seats)
            else:
                server.games[each].reset()

    @post
    def rename(game: Roster, id: PlayerId, name: Name = "") -> None:
        """Show a player under another name, whatever their bot registers."""
        (server.maze if game == "maze" else server.rota).rename(id, name)

    @post
    def remove(game: Roster, id: PlayerId) -> None:
        """Erase one player, with their results and replays."""
        (server.maze if game == "maze" else server.rota).remove(id)

    @post
    def team(colour: Colour, name: Name = "") -> None:
        """Name a Resk team."""
        if colour.upper() not in COLOURS:
            raise BadInput(f"Give colour as one of {', '.join(COLOURS)}.")
        server.resk.aliases.set(colour.upper(), name)

    @post
    def token(token: Token) -> None:
        """Admit one more maze token, beside those of --tokens."""
        server.maze.tokens.add(token)

    @post
    def reveal() -> None:
        """Let everyone see the mazes of --mazes, on the live page and in replays."""
        server.maze.reveal(True)

    @post
    def conceal() -> None:
        """Hide those mazes again."""
        server.maze.reveal(False)

    @post
    def bots(seats: Seats) -> None:
        """Say which Resk seats the built-in bots hold."""
        server.resk.set_bots(read_bots(",".join(seats)))

    @post
    def clock(seconds: Clock) -> None:
        """Set Resk's turn clock."""
        server.resk.set_clock(read_seconds(seconds, "The clock"))
