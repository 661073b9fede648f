"""The OpenAPI descriptions: one of every route, and one of the maze's for client generators."""

from collections.abc import Sequence
from typing import Any

from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from starlette.routing import BaseRoute

from lusoria.native.server import host
from lusoria.native.server.maze import protocol as maze

_VERSION = "1"
_SCHEMES = {
    maze.SECURITY: {
        "type": "apiKey",
        "in": "header",
        "name": "Authorization",
        "description": "HTI Thanks You [your token]",
    },
    host.SECURITY: {"type": "http", "scheme": "bearer", "description": "Bearer KEY"},
}


def of_everything(routes: Sequence[BaseRoute]) -> dict[str, Any]:
    return _describe("Lusoria", routes, list(_SCHEMES))


def of_the_maze(routes: Sequence[BaseRoute]) -> dict[str, Any]:
    own = [route for route in routes if isinstance(route, APIRoute) and maze.TITLE in route.tags]
    description = _describe("Lusoria's maze", own, [maze.SECURITY])
    # Generators name a class after each tag, and existing bots import those of the original.
    for methods in description["paths"].values():
        for operation in methods.values():
            operation["tags"] = [operation["operationId"].partition("_")[0]]
    return description


def _describe(title: str, routes: Sequence[BaseRoute], schemes: Sequence[str]) -> dict[str, Any]:
    description = get_openapi(title=title, version=_VERSION, routes=routes)
    description["components"]["securitySchemes"] = {name: _SCHEMES[name] for name in schemes}
    return description
