"""The OpenAPI descriptions: one of every route, and one of the maze's for client generators."""

from collections.abc import Iterator, Sequence
from typing import Any

from fastapi import Response
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from starlette.routing import BaseRoute

from lusoria.native.server import host
from lusoria.native.server.maze import protocol as maze
from lusoria.native.server.routes import JSON, Operation, Protocol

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


class _Json(Response):
    media_type = JSON


def described(protocol: Protocol) -> Iterator[APIRoute]:
    """Its routes in the form that FastAPI describes. These are never served."""
    for route in filter(lambda route: route.summary, protocol.routes):
        success = next(iter(route.statuses), 200)
        responses: dict[int | str, dict[str, Any]] = {
            status: {"description": meaning} for status, meaning in route.statuses.items()
        }
        if route.model is not None:
            responses[success]["model"] = route.model
        yield APIRoute(
            route.path,
            lambda: None,
            methods=[route.method],
            summary=route.summary,
            operation_id=route.name,
            tags=[protocol.title],
            status_code=success,
            responses=responses,
            response_class=Response if route.model is None else _Json,
            openapi_extra=_inputs(route, protocol),
        )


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


def _inputs(route: Operation, protocol: Protocol) -> dict[str, Any]:
    parameters = [
        {"name": name, "in": "query", "required": required, "description": about, "schema": schema}
        for name, about, schema, required in route.parameters
    ]
    security: list[dict[str, list[str]]] = [{protocol.security: []}] if protocol.security else []
    return {"parameters": parameters, "security": security}


def _describe(title: str, routes: Sequence[BaseRoute], schemes: Sequence[str]) -> dict[str, Any]:
    description = get_openapi(title=title, version=_VERSION, routes=routes)
    description["components"]["securitySchemes"] = {name: _SCHEMES[name] for name in schemes}
    return description
