"""The FastAPI application: the protocols, the server's own pages, then the site."""

from collections.abc import Iterable

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from lusoria.native.server import host
from lusoria.native.server.maze import protocol as maze
from lusoria.native.server.pages import routes as pages
from lusoria.native.server.resk import protocol as resk
from lusoria.native.server.rota import protocol as rota
from lusoria.native.server.routes import PlainRoute, attach
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site

_SENTENCES = {
    404: "There is no such route. /docs lists them all.",
    405: "This route takes another method. /docs lists them all.",
}


def make_app(server: ServerState, site: Site) -> FastAPI:
    app = bare_app()
    contest = maze.protocol(server.maze)
    # Routes are searched in order, so the busy ones come first.
    for protocol in (
        rota.protocol(server.rota),
        contest,
        *resk.protocols(server.resk),
        maze.preflights(contest),
        host.protocol(server),
    ):
        attach(app, protocol, server.store)
    pages.attach(app, server, site, list(app.routes))
    site.attach(app)
    app.add_middleware(Forgiving, any_case=[route.path for route in contest.routes])
    return app


def bare_app() -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        exception_handlers={HTTPException: _no_route},
        # A trace would carry the passwords that Resk puts in its addresses.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.router.route_class = PlainRoute
    return app


async def _no_route(request: Request, error: HTTPException) -> Response:
    sentence = _SENTENCES.get(error.status_code, error.detail)
    return Response(sentence, error.status_code, error.headers, "text/plain")


class Forgiving:
    """Forgives extra slashes round any path, and any case in those of `any_case`."""

    def __init__(self, app: ASGIApp, any_case: Iterable[str]) -> None:
        self._app = app
        self._spellings = {path.lower(): path for path in any_case}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            path = "/" + scope["path"].strip("/")
            scope["path"] = self._spellings.get(path.lower(), path)
        await self._app(scope, receive, send)
