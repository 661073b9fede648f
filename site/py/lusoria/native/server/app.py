"""The FastAPI application: the protocols, the server's own pages, then the site."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from lusoria.native.server import host
from lusoria.native.server.maze import protocol as maze
from lusoria.native.server.pages import routes as pages
from lusoria.native.server.resk import protocol as resk
from lusoria.native.server.rota import protocol as rota
from lusoria.native.server.routes import attach
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site

_SENTENCES = {
    404: "There is no such route. /docs lists them all.",
    405: "This route takes another method. /docs lists them all.",
}


def make_app(server: ServerState, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        turns = asyncio.create_task(server.resk.keep_playing())
        yield
        turns.cancel()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        exception_handlers={HTTPException: _no_route},
        # A trace would carry the passwords that Resk puts in its addresses.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    contest = maze.protocol(server.maze)
    for protocol in (
        rota.protocol(server.rota),
        contest,
        *resk.protocols(server.resk),
        host.protocol(server),
    ):
        attach(app, protocol, server.store)
    pages.attach(app, server, site, list(app.routes))
    site.attach(app)
    app.add_middleware(_Dispatcher, app.routes, [route.path for route in contest.routes])
    return app


async def _no_route(request: Request, error: HTTPException) -> Response:
    sentence = _SENTENCES.get(error.status_code, error.detail)
    return Response(sentence, error.status_code, error.headers, "text/plain")


class _Dispatcher:
    """Forgives extra slashes round any path, and any case in the maze's.

    It finds a protocol's route by one look-up, since FastAPI's search through the routes takes
    longer than a move does. Every other request goes on to FastAPI.
    """

    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute], any_case: Iterable[str]) -> None:
        self._app = app
        self._spellings = {path.lower(): path for path in any_case}
        self._endpoints = {
            (method, route.path): route.endpoint
            for route in routes
            if isinstance(route, APIRoute)
            for method in route.methods or ()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] == "http":
            path = "/" + scope["path"].strip("/")
            path = scope["path"] = self._spellings.get(path.lower(), path)
            if endpoint := self._endpoints.get((scope["method"], path)):
                answer = await endpoint(Request(scope, receive))
        await answer(scope, receive, send)
