"""Connections that say nothing neither stay nor keep anyone out."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from lusoria.native.server import connections
from tests.support.server import LOOPBACK, PATIENCE, Client, Walker, process, until

HEAD = b"POST /api/troops/add HTTP/1.1\r\nHost: a\r\n"


@pytest.mark.parametrize("said", [b"", HEAD, HEAD + b"Content-Length: 9\r\n\r\nx"])
def test_a_request_that_never_arrives_is_timed_out_but_a_held_one_is_not(client, monkeypatch, said):
    client.host("hold", game="maze")
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(connections, "SILENT_SECONDS", 0.5)
        ada = pool.submit(Walker, client.port, name="Ada")
        until(lambda: client.server.maze.gate.waiting or ada.done())
        with socket.create_connection((LOOPBACK, client.port), PATIENCE) as silent:
            silent.sendall(said)
            assert silent.recv(1) == b""
        client.host("resume", game="maze")
        assert ada.result()("GET /api/player").status == 200


def test_more_silent_connections_than_descriptors_keep_nobody_out(site, tmp_path):
    resource = pytest.importorskip("resource")
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (128, 128))
    with process(site, tmp_path, preexec_fn=limit) as server, ExitStack() as crowd:
        ada = Walker(server.port, name="Ada", maze="Test")
        for _ in range(150):
            crowd.enter_context(socket.create_connection((LOOPBACK, server.port), PATIENCE))
        assert Client(server.port)("GET /api/board/size").text == "625"
        assert ada.walk("U").status == 200
        server.child.send_signal(signal.SIGTERM)
        assert server.child.stdout.read() == ""
