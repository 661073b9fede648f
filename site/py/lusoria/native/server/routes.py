"""What the protocols share: a table of routes, and how a request becomes one stored step.

A handler is a plain function that runs on the event loop and never waits. So requests are
applied one at a time, and a reply leaves only after its transaction has been committed.
An action on a held game waits at its gate, before its handler runs.
"""

import asyncio
import json
import sqlite3
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from lusoria.native.server import origins
from lusoria.native.server.gate import Gate
from lusoria.native.server.store import LOG, Answer, Store

BODY_BYTES = 64 * 1024
JSON = "application/json"
_BODY_SECONDS = 30
_FORM = "application/x-www-form-urlencoded"

Fields = tuple[tuple[str, str], ...]
compact = json.JSONEncoder(separators=(",", ":")).encode


class Refusal(Exception):
    """Ends a request with its protocol's error. What the handler stored before it is kept."""

    def __init__(self, status: int, sentence: str) -> None:
        self.status, self.sentence = status, sentence


class Call(NamedTuple):
    request: Request
    query: Fields
    form: Fields

    def all(self, name: str) -> list[str]:
        """Each value of a parameter, in the form and then in the query string."""
        return [value for key, value in self.form + self.query if key == name]

    def last(self, name: str) -> str:
        return dict(self.form + self.query).get(name, "")

    def header(self, name: str) -> str:
        return self.request.headers.get(name, "")


Handler = Callable[[Call], Response]


class Parameter(NamedTuple):
    name: str
    about: str
    schema: Mapping[str, object] = {"type": "string"}
    required: bool = True


class Operation(NamedTuple):
    """A route with no `summary` is left out of the OpenAPI description."""

    method: str
    path: str
    handler: Handler
    summary: str = ""
    parameters: Sequence[Parameter] = ()
    statuses: Mapping[int, str] = {}
    """What each status means. The first is the success."""
    model: Any = None
    """The type of the success's JSON body."""
    name: str = ""
    is_action: Callable[[Call], bool] = lambda call: False
    """Whether a hold makes this call wait."""


def plain_error(refusal: Refusal) -> Response:
    return Response(refusal.sentence, refusal.status, media_type="text/plain")


class Protocol(NamedTuple):
    title: str
    routes: Sequence[Operation]
    error: Callable[[Refusal], Response] = plain_error
    security: str = ""
    """The name of its scheme in the OpenAPI description."""
    gate: Gate | None = None


def served(protocol: Protocol, store: Store, sites: Collection[str]) -> Iterator[Route]:
    """Starlette's routes: handlers read their own parameters, so FastAPI has none to inject."""
    for operation in protocol.routes:
        route = Route(operation.path, _endpoint(operation, protocol, store, sites))
        # Starlette would add HEAD to GET, and in ROTA a GET is a move.
        route.methods = {operation.method}
        yield route


def bodiless(request: Request) -> Call:
    return Call(request, _fields(request.scope["query_string"]), ())


async def stored(store: Store, action: Callable[[], Answer]) -> Answer:
    """What `action` gives. Raises its `Refusal`, or one for a step that could not be stored."""
    try:
        answer = await store.submit(partial(_attempt, action))
    except sqlite3.Error as error:
        LOG.error("A request could not be stored: %s.", error)
        raise Refusal(503, "The server cannot store this, so nothing changed.") from None
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _attempt(action: Callable[[], Answer]) -> Answer | Refusal:
    try:
        return action()
    except Refusal as refusal:
        return refusal


def _endpoint(
    route: Operation, protocol: Protocol, store: Store, sites: Collection[str]
) -> Callable[[Request], Awaitable[Response]]:
    gate = protocol.gate

    async def endpoint(request: Request) -> Response:
        headers = dict(request.headers.items())
        if why := origins.refusal(headers, sites):
            return plain_error(Refusal(403, why))
        try:
            form = await _form(request, headers)
            call = Call(request, _fields(request.scope["query_string"]), form)
            if gate and gate.mode == "held" and route.is_action(call):
                await _wait(gate, request)
            return await stored(store, lambda: route.handler(call))
        except Refusal as refusal:
            return protocol.error(refusal)

    return endpoint


async def _wait(gate: Gate, request: Request) -> None:
    """A caller who gives up may send the action again, so it must not run without them."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    released, gone = asyncio.create_task(gate.wait()), asyncio.create_task(hang_up())
    try:
        await asyncio.wait((released, gone), return_when=asyncio.FIRST_COMPLETED)
        if gone.done():
            raise Refusal(400, "The caller left while this request was held.")
    finally:
        released.cancel()
        gone.cancel()


async def _form(request: Request, headers: Mapping[str, str]) -> Fields:
    """Reads any body, within the limit, and keeps its fields if it is a form."""
    if headers.get("content-length", "0") == "0" and "transfer-encoding" not in headers:
        return ()
    too_large = Refusal(400, "This request's body is larger than the limit of 64 KB.")
    if int(headers.get("content-length", 0)) > BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > BODY_BYTES:
                    raise too_large
    except (ClientDisconnect, TimeoutError):
        raise Refusal(400, "This request's body never arrived in full.") from None
    is_form = headers.get("content-type", "").lower().startswith(_FORM)
    return _fields(bytes(body)) if is_form else ()


def _fields(encoded: bytes) -> Fields:
    """
    >>> _fields(b"name=A+b%20%C3%A9&&empty")
    (('name', 'A b é'), ('empty', ''))
    """
    return tuple(parse_qsl(encoded.decode(errors="replace"), keep_blank_values=True))
