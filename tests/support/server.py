"""A bot server on loopback, as its own process or in a thread, and plain clients for it."""

import asyncio
import http.client
import json
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from lusoria.games.resk.state import COLOURS
from lusoria.games.rota import solver
from lusoria.games.rota.rules import Position
from lusoria.native.server import launch, store
from lusoria.native.server.maze.offers import shipped
from lusoria.native.server.options import Options
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site
from lusoria.shell.front import HOST_LINK_PLACE
from tooling.environment import SITE

LOOPBACK = "127.0.0.1"
HOST_KEY = "the-hosts-own-key"
PASSWORDS = {colour: colour.lower() for colour in COLOURS}
ENVIRONMENT = {f"{colour}_PASSWORD": word for colour, word in PASSWORDS.items()}
ENVIRONMENT["LUSORIA_HOST_KEY"] = HOST_KEY
DIRECTIONS = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}
PATIENCE = 60


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """`client("POST /path", name=value)` is one request, on a connection that stays open."""

    def __init__(self, port, headers=None):
        self.port, self.headers = port, dict(headers or {})
        self.address = f"http://{LOOPBACK}:{port}"
        self.connection = http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)

    def __call__(self, request, /, body=None, headers=None, **parameters):
        method, path = request.split()
        query = f"?{urlencode(parameters, doseq=True)}" if parameters else ""
        self.connection.request(method, path + query, body, self.headers | (headers or {}))
        response = self.connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    def __del__(self):
        self.connection.close()

    def host(self, command, **parameters):
        reply = self(
            f"POST /host/{command}", None, {"Authorization": f"Bearer {HOST_KEY}"}, **parameters
        )
        assert reply.status == 204, reply.text

    def commit(self, colour, tile, amount, prefix=""):
        asked = {"teamPassword": PASSWORDS[colour], "locationId": tile, "amount": amount}
        return self(f"POST {prefix}/api/troops/add", **asked)


class Walker(Client):
    """A maze player."""

    def __init__(self, port, token="secret-token", name=None, maze=None):
        super().__init__(port, {"Authorization": f"HTI Thanks You [{token}]"})
        if name is not None:
            assert self("POST /api/player/register", name=name).status == 202
        if maze is not None:
            assert self("POST /api/mazes/enter", mazeName=maze).status == 200

    def walk(self, steps):
        """`steps` are letters of URDL, with c to collect and x to exit."""
        for step in steps:
            if step in DIRECTIONS:
                reply = self("POST /api/maze/move", direction=DIRECTIONS[step])
            else:
                reply = self(f"POST /api/maze/{'collectScore' if step == 'c' else 'exit'}")
        return reply


class Challenger(Client):
    """A ROTA player, who keeps the cookie."""

    def ask(self, request, **parameters):
        reply = self("GET /rota/service/play.php", request=request, **parameters)
        assert reply.status == 200
        if cookie := reply.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        self.last = reply.json
        return self.last["data"]

    def play(self, data, choose=solver.best_moves):
        origin, to = choose(Position(data["board"]))[0]
        return (
            self.ask("move", to=to, **{"from": origin})
            if origin
            else self.ask("place", location=to)
        )

    def survive(self, data, slides=30):
        while data["moves"] < slides:
            data = self.play(data)
        return data


def stand_in_site(folder):
    """The least that the server takes for a built site."""
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text(f"<main>{HOST_LINK_PLACE}</main>")
    return folder


def command(data, *arguments):
    serve = [sys.executable, "-m", "lusoria", "serve", "--host", LOOPBACK, "--port", "0"]
    return [*serve, "--data", str(data), *map(str, arguments)]


def environment(site, variables=ENVIRONMENT):
    inherited = {name: value for name, value in os.environ.items() if name not in ENVIRONMENT}
    return inherited | {"PYTHONPATH": str(SITE / "py"), "LUSORIA_SITE": str(site), **variables}


class Process(NamedTuple):
    port: int
    greeting: str
    child: subprocess.Popen


@contextmanager
def process(site, data, *arguments, variables=ENVIRONMENT, **popen):
    """`lusoria serve` itself. Leaving the block kills it, with no chance to tidy up."""
    with subprocess.Popen(
        command(data, *arguments),
        env=environment(site, variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **popen,
    ) as child:
        try:
            greeting = ""
            while "YELLOW_PASSWORD" not in greeting:
                line = child.stdout.readline()
                assert line, greeting
                greeting += line
            yield Process(int(re.search(r"http://[\d.]+:(\d+)/", greeting)[1]), greeting, child)
        finally:
            child.kill()


@contextmanager
def threaded(site, data, offers=None, grpc_port=None, **options):
    """The same application in a thread: it starts at once, and its limits can be patched."""
    given = {"passwords": PASSWORDS, "host_key": HOST_KEY, "resk_order": (0, 1, 2, 3), **options}
    started, stop = Future(), threading.Event()

    def serve(listener):
        try:
            with store.opened(data) as kept:
                state = ServerState(kept, offers or shipped(), Options(**given))
                ready = partial(started.set_result, state)
                asyncio.run(launch.serve(state, Site(site), listener, grpc_port, stop, ready))
        except BaseException as error:
            started.set_exception(error)

    with launch.listen(LOOPBACK, 0) as listener:
        thread = threading.Thread(target=serve, args=[listener], daemon=True)
        thread.start()
        client = Client(listener.getsockname()[1])
        client.server = started.result(PATIENCE)
        try:
            yield client
        finally:
            stop.set()
            thread.join()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
