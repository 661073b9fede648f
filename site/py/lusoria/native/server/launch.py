"""Takes the port, says where everything is, and serves until interrupted."""

import asyncio
import errno
import ipaddress
import os
import signal
import socket
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from lusoria.core.errors import LusoriaError
from lusoria.core.text import counted
from lusoria.games.resk.state import COLOURS
from lusoria.native import built_site
from lusoria.native.server import store
from lusoria.native.server.app import make_app
from lusoria.native.server.connections import KEEP_ALIVE_SECONDS, Connection, Listener
from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.options import Options
from lusoria.native.server.rota.protocol import PATH as ROTA_PATH
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site

_BACKLOG = 2048
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def launch(
    host: str,
    port: int,
    grpc_port: int | None,
    data: Path,
    offers: Sequence[Offer],
    options: Options,
) -> None:
    """Ends in `KeyboardInterrupt`, whichever signal stopped it, once the store is closed."""
    site = Site(built_site.folder())
    with _stop_signals() as stop, listen(host, port) as listener, store.opened(data) as kept:
        try:
            server = ServerState(kept, offers, options)
        except sqlite3.Error as error:
            raise store.unusable(data, error) from None

        def greet() -> None:
            print(*_greeting(server, listener, data), sep="\n", flush=True)

        # Windows' own loop stops accepting once a client resets, and delays small replies.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(serve(server, site, listener, grpc_port, stop, greet))
    raise KeyboardInterrupt


async def serve(
    server: ServerState,
    site: Site,
    listener: Listener,
    grpc_port: int | None,
    stop: threading.Event,
    on_ready: Callable[[], object],
) -> None:
    def release_held_calls() -> None:
        for game in server.games.values():
            game.gate.close()

    async with AsyncExitStack() as stack:
        if grpc_port is not None:
            from lusoria.native.server.maze import grpc_service

            # gRPC does not say why it cannot have a port, so try it first.
            with listen(listener.getsockname()[0], grpc_port, "--grpc-port") as trial:
                address, server.grpc_port = _address(trial), trial.getsockname()[1]
            await stack.enter_async_context(
                grpc_service.serving(server.maze, server.store, address)
            )
        http = HttpServer(make_app(server, site), listener, stop, release_held_calls)
        stack.callback(asyncio.create_task(server.resk.keep_playing()).cancel)
        on_ready()
        await http.serve([listener])


class HttpServer(uvicorn.Server):
    """Serves until `stop` is set, and leaves signals to its caller."""

    def __init__(
        self, app: ASGIApp, listener: Listener, stop: threading.Event, on_stop: Callable[[], object]
    ) -> None:
        config = uvicorn.Config(
            app,
            http=Connection,
            ws="none",
            lifespan="off",
            # Addresses hold passwords.
            access_log=False,
            log_level="error",
            server_header=False,
            proxy_headers=False,
            backlog=_BACKLOG,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._stop, self._on_stop = stop, on_stop
        listener.connections = self.server_state.connections

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def on_tick(self, counter: int) -> bool:
        if self._stop.is_set():
            self._on_stop()
            return True
        return await super().on_tick(counter)


@contextmanager
def _stop_signals() -> Iterator[threading.Event]:
    stop = threading.Event()
    before = {each: signal.getsignal(each) for each in signal.Signals if each.name in _STOP_SIGNALS}
    for each, handler in before.items():
        is_under_nohup = each.name == "SIGHUP" and handler == signal.SIG_IGN
        if not is_under_nohup:
            signal.signal(each, lambda *_: stop.set())
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def listen(host: str, port: int, option: str = "--port") -> Listener:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, ValueError):
        raise LusoriaError(f"--host {host} is not an address of this machine.") from None
    # Most clients try IPv4 first where a name has both.
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    listener = Listener(family, kind, protocol)
    try:
        # This frees the port at once after a crash. On Windows it would share a port in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise LusoriaError(
                f"Port {port} is already in use: stop what has taken it, or give another {option}."
            ) from None
        raise LusoriaError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"[{host}]:{port}" if listener.family == socket.AF_INET6 else f"{host}:{port}"


def _greeting(server: ServerState, listener: socket.socket, data: Path) -> Iterator[str]:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    shown = "localhost" if bound.is_unspecified else _address(listener).rpartition(":")[0]
    address, resk = f"http://{shown}:{port}", server.resk
    yield f"Lusoria is serving at {address}/ (Ctrl-C stops it)"
    if bound.is_unspecified:
        yield f"Others can use http://{socket.gethostname()}:{port}/ or this machine's IP address."
    elif bound.is_loopback:
        yield "Only this machine can reach it; --host 0.0.0.0 opens it to your network."
    yield ""
    yield f"  Live page   {address}/live"
    yield f"  Every route {address}/docs"
    yield f"  ROTA        {address}{ROTA_PATH}"
    yield f"  Maze        {address}/rules ({counted(len(server.maze.offers), 'maze')})"
    if server.grpc_port:
        yield f"  Maze, gRPC  {shown}:{server.grpc_port}, described by {address}/maze.proto"
    yield f"  Resk        {address}/api/game"
    yield f"  Data        {data / store.FILE_NAME}"
    yield ""
    yield "Keep these off the projector:"
    yield f"  Host's page {address}/host"
    yield f"  Host's key  {server.host_key}"
    for colour, password, bot in zip(COLOURS, resk.passwords, resk.bots, strict=True):
        yield f"  {colour}_PASSWORD={password}" + (f" (the {bot} bot plays)" if bot else "")
    if resk.main.run.length:
        yield f"Resk carries on from round {resk.main.state.round}; the host's page can reset it."
    if resk.differs_from_options:
        yield "That game keeps its own turn order and rule for failed attacks until it is reset."
    for name, game in server.games.items():
        if not game.gate.is_open:
            yield f"The game {name} is still {game.gate.mode}; the host's page can resume it."
