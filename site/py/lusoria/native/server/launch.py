"""Takes the port, says where everything is, and serves until interrupted."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterator, Sequence
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from lusoria.core.errors import LusoriaError
from lusoria.core.text import counted
from lusoria.games.resk.state import COLOURS
from lusoria.native import built_site
from lusoria.native.server import store
from lusoria.native.server.app import make_app
from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.options import Options
from lusoria.native.server.rota.protocol import PATH as ROTA_PATH
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site

_BACKLOG = 2048
_KEEP_ALIVE_SECONDS = 60


def launch(host: str, port: int, data: Path, offers: Sequence[Offer], options: Options) -> None:
    site = Site(built_site.folder())
    with listen(host, port) as listener, store.opened(data) as kept:
        server = ServerState(kept, offers, options)
        app = make_app(server, site)
        print(*_greeting(server, listener, data), sep="\n", flush=True)
        uvicorn.Server(configured(app)).run([listener])


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, ValueError):
        raise LusoriaError(f"--host {host} is not an address of this machine.") from None
    # Most clients try IPv4 first where a name has both.
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    listener = socket.socket(family, kind, protocol)
    try:
        # This frees the port at once after a crash. On Windows it would share a port in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise LusoriaError(
                f"Port {port} is already in use: stop what has taken it, or give another --port."
            ) from None
        raise LusoriaError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    return listener


def configured(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # Unlike httptools, h11 bounds a request's head, and keeps the body of a request that
        # offers HTTP/2, as Java's client does.
        http="h11",
        ws="none",
        # Addresses hold passwords.
        access_log=False,
        log_level="error",
        server_header=False,
        proxy_headers=False,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )


def _greeting(server: ServerState, listener: socket.socket, data: Path) -> Iterator[str]:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    shown = "localhost" if bound.is_unspecified else f"[{host}]" if bound.version == 6 else host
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
        if game.is_paused:
            yield f"The game {name} is still paused; the host's page can resume it."
