"""How many requests the bot server takes, beside an empty FastAPI route."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path

from bench.figures import Figure, percentile
from lusoria.games.resk import orders, rules
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Position
from lusoria.native.server import store
from lusoria.native.server.options import Options
from lusoria.native.server.server_state import ServerState
from tooling.environment import SITE

TITLE = "Bot server"
METHOD = (
    "`lusoria serve` and an empty `async` FastAPI route each run in a process of their own, on "
    "loopback, with the same uvicorn settings and middleware. Ours are Starlette's plain routes, "
    "which skip FastAPI's injection. 50 clients keep a connection each and send 1,000 "
    "requests between them. Each kind is timed 31 times, in turn with the empty route, and the "
    "medians count. Every move and order is committed to SQLite before its reply, and any refusal "
    "stops the benchmark. One client plays the challenge, and one polls a long Resk log."
)
_LOOPBACK = "127.0.0.1"
_CLIENTS, _REQUESTS_EACH, _ROUNDS = 50, 20, 31
_LOG_ENTRIES, _POLLS = 60_000, 50
_LEAST_SHARE, _CHALLENGE_SECONDS, _PATIENCE_SECONDS = 0.6, 5, 600
_PLAY = "GET /rota/service/play.php?request="
_PASSWORDS = ("red", "blue", "green", "yellow")
_EMPTY_SERVER = f"""
import asyncio, threading
from fastapi import Request, Response
from lusoria.native.server.app import Forgiving, bare_app
from lusoria.native.server.launch import HttpServer, listen
app = bare_app()
app.add_middleware(Forgiving, ())
@app.get("/")
async def empty(request: Request):
    return Response("0", media_type="application/json")
listener = listen("{_LOOPBACK}", 0)
print("http://%s:%d/" % listener.getsockname(), flush=True)
asyncio.run(HttpServer(app, listener, threading.Event(), print).serve([listener]))
"""

Script = Generator[str, bytes, None]
"""Yields requests and is sent each reply's body. An empty request starts the timing."""


class _Client:
    """As light as a client can be, so that the server sets the pace."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, token: int
    ) -> None:
        self._reader, self._writer = reader, writer
        self._header = f"Authorization: HTI Thanks You [{token}]"

    async def send(self, request: str) -> bytes:
        self._writer.write(f"{request} HTTP/1.1\r\nHost: bench\r\n{self._header}\r\n\r\n".encode())
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        body = await self._reader.readexactly(int(length[1]) if length else 0)
        if head[9] != "2" or "resk-reason" in head or body.startswith(b'{"status":"fail"'):
            raise RuntimeError(f"{request} was refused: {head}{body[:200]!r}")
        if cookie := re.search("set-cookie: ([^;]+)", head):
            self._header = f"Cookie: {cookie[1]}"
        return body


@asynccontextmanager
async def _clients(port: int, count: int) -> AsyncIterator[list[_Client]]:
    streams = [await asyncio.open_connection(_LOOPBACK, port, limit=2**22) for _ in range(count)]
    try:
        yield [_Client(reader, writer, token) for token, (reader, writer) in enumerate(streams)]
    finally:
        for _, writer in streams:
            writer.close()


def _empty(number: int) -> Script:
    yield ""
    while True:
        yield "GET /"


def _maze_moves(number: int) -> Script:
    yield "DELETE /api/player/forget"
    yield f"POST /api/player/register?name=Bot{number}"
    yield "POST /api/mazes/enter?mazeName=Example+Maze"
    yield ""
    for direction in cycle(("Right", "Left")):
        yield f"POST /api/maze/move?direction={direction}"


def _rota_moves(number: int) -> Script:
    body = yield f"{_PLAY}new&email=bot{number}"
    yield ""
    while True:
        body = yield _safe_move(json.loads(body)["data"]["board"])


def _resk_reads(number: int) -> Script:
    yield ""
    for tile in cycle(range(625)):
        yield f"GET /api/board/troops?id={tile}"


def _resk_orders(number: int) -> Script:
    password = _PASSWORDS[number % len(_PASSWORDS)]
    yield f"POST /test/api?teamPassword={password}"
    yield ""
    while True:
        yield f"POST /test/api/troops/add?teamPassword={password}&locationId=0&amount=1"


@cache
def _safe_move(board: str) -> str:
    origin, to = solver.best_moves(Position(board))[0]
    return _PLAY + (f"move&from={origin}&to={to}" if origin else f"place&location={to}")


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        site, data = Path(name, "site"), Path(name, "data")
        site.mkdir()
        (site / "index.html").touch()
        _store_a_long_game(data)
        serve = ("serve", "--host", _LOOPBACK, "--port", "0", "--data", str(data))
        with (
            _started(site, "-m", "lusoria", *serve) as port,
            _started(site, "-c", _EMPTY_SERVER) as empty_port,
        ):
            return asyncio.run(asyncio.wait_for(_figures(port, empty_port), _PATIENCE_SECONDS))


def _store_a_long_game(data: Path) -> None:
    """Each army marches every turn, one troop to an order."""
    with store.opened(data) as kept:
        world = ServerState(kept, (), Options()).resk.main
        while (state := world.state).actions < _LOG_ENTRIES:
            marches = [
                orders.move(tile, state.links[tile][0], 1)
                for tile in state.territory(state.seat)
                for _ in range(state.troops[tile])
            ]
            with kept.step():
                world.play(orders.Move(state.seat, (*marches, *rules.stand_in(state).orders)))


@contextmanager
def _started(site: Path, *arguments: str) -> Iterator[int]:
    variables = {f"{password.upper()}_PASSWORD": password for password in _PASSWORDS}
    variables |= {"PYTHONPATH": str(SITE / "py"), "LUSORIA_SITE": str(site)}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout is not None
            yield int(re.findall(rb":(\d+)/", child.stdout.readline())[0])
        finally:
            child.kill()


async def _figures(port: int, empty_port: int) -> list[Figure]:
    kinds = {
        "Maze moves": _maze_moves,
        "ROTA moves": _rota_moves,
        "Resk orders": _resk_orders,
        "Resk reads": _resk_reads,
    }
    figures = [await _challenge(port)]
    for what, script in kinds.items():
        pairs = [
            (await _rate(port, script), await _rate(empty_port, _empty)) for _ in range(_ROUNDS)
        ]
        ours, empty = (percentile(rates, 50) for rates in zip(*pairs, strict=True))
        figures.append(
            Figure(
                f"{what}, {_CLIENTS} clients",
                f"{ours:,.0f} a second, {ours / empty:.2f} of the empty route",
                f"at least {_LEAST_SHARE}",
                ours >= empty * _LEAST_SHARE,
                f"{empty:,.0f} a second",
            )
        )
    return [*figures, await _polling(port)]


async def _rate(port: int, script: Callable[[int], Script]) -> float:
    async def play(client: _Client, requests: Script) -> None:
        body = b""
        for _ in range(_REQUESTS_EACH):
            body = await client.send(requests.send(body))

    async with _clients(port, _CLIENTS) as clients:
        scripts = list(map(script, range(_CLIENTS)))
        for client, requests in zip(clients, scripts, strict=True):
            request = next(requests)
            while request:
                request = requests.send(await client.send(request))
        began = time.perf_counter()
        await asyncio.gather(*map(play, clients, scripts))
        return _CLIENTS * _REQUESTS_EACH / (time.perf_counter() - began)


async def _challenge(port: int) -> Figure:
    async with _clients(port, 1) as (client,):
        began, request, count = time.perf_counter(), _PLAY + "new", 1
        while "hash" not in (data := json.loads(await client.send(request))["data"]):
            request = _PLAY + "next" if data["moves"] == 30 else _safe_move(data["board"])
            count += 1
        took = time.perf_counter() - began
    what, target = f"ROTA's challenge, {count:,} requests", f"under {_CHALLENGE_SECONDS} s"
    return Figure(what, f"{took:.2f} s", target, took < _CHALLENGE_SECONDS)


async def _polling(port: int) -> Figure:
    async with _clients(port, 1) as (client,):
        entries = json.loads(await client.send("GET /api/actions"))
        polls, encodings = [], []
        for _ in range(_POLLS):
            began = time.perf_counter()
            await client.send("GET /api/actions")
            answered = time.perf_counter()
            json.dumps(entries).encode()
            polls.append((answered - began) * 1000)
            encodings.append((time.perf_counter() - answered) * 1000)
    poll, encoding = percentile(polls, 50), percentile(encodings, 50)
    return Figure(
        f"A poll of `/api/actions`, {len(entries):,} entries",
        f"{poll:.1f} ms, transfer included",
        "less than encoding it",
        poll < encoding,
        f"{encoding:.1f} ms to encode it afresh",
    )
