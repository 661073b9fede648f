"""The FastAPI application: the protocols, the server's own pages, then the site."""

from collections.abc import Iterable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from lusoria.core.errors import BadInput
from lusoria.native.server import host, openapi
from lusoria.native.server.maze import protocol as maze
from lusoria.native.server.origins import WelcomePages
from lusoria.native.server.pages import routes as pages
from lusoria.native.server.resk import protocol as resk
from lusoria.native.server.rota import protocol as rota
from lusoria.native.server.routes import Refusal, plain_error, served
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
    protocols = rota.protocol(server.rota), contest, *resk.protocols(server.resk)
    for protocol in protocols:
        app.routes.extend(served(protocol, server.store, server.origins))
    host.attach(app, server)
    described = [route for protocol in protocols for route in openapi.described(protocol)]
    # What no protocol answers is for browsers, and only that is compressed.
    own_pages = pages.routes(server, site, [*described, *app.routes])
    app.router.default = GZipMiddleware(
        Router(own_pages, redirect_slashes=False, default=site), compresslevel=1
    )
    app.add_middleware(Forgiving, any_case=[route.path for route in contest.routes])
    app.add_middleware(WelcomePages, named=server.origins)
    return app


def bare_app() -> FastAPI:
    return FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        exception_handlers={
            HTTPException: _no_route,
            Refusal: _refused,
            BadInput: _bad_input,
            RequestValidationError: _bad_parameter,
        },
        # A trace would carry the passwords that Resk puts in its addresses.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )


async def _no_route(request: Request, error: HTTPException) -> Response:
    sentence = _SENTENCES.get(error.status_code, error.detail)
    return Response(sentence, error.status_code, error.headers, "text/plain")


async def _refused(request: Request, refusal: Refusal) -> Response:
    return plain_error(refusal)


async def _bad_input(request: Request, error: BadInput) -> Response:
    return plain_error(Refusal(400, str(error)))


async def _bad_parameter(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return plain_error(Refusal(400, f"Check {first['loc'][-1]}: {first['msg']}."))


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
