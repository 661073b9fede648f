"""Keeps silent connections from using up the process's file descriptors.

uvicorn times a connection out only after a reply, and asyncio accepts until none is left.
"""

import asyncio
import select
import socket
import sys
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from uvicorn.protocols.http.h11_impl import H11Protocol

SILENT_SECONDS: float = 10
"""How long a request may take to arrive."""
KEEP_ALIVE_SECONDS = 60
_DESCRIPTORS = 8192
_WINDOWS_SOCKETS = 512
"""All that its `select` takes."""
_OWN_DESCRIPTORS = 32


class Capacity(NamedTuple):
    http: int
    grpc: int


def capacity() -> Capacity:
    """How many connections may be open. The process's limit is first raised, if it may be."""
    allowed = _WINDOWS_SOCKETS if sys.platform == "win32" else _DESCRIPTORS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _DESCRIPTORS:
            wanted = min(hard, _DESCRIPTORS) if hard >= 0 else _DESCRIPTORS
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    spare = max(allowed - _OWN_DESCRIPTORS, 4)
    return Capacity(spare - spare // 4, spare // 4)


class Connection(H11Protocol):
    """Unlike httptools, h11 bounds a request's head, and keeps the body of a request that
    offers HTTP/2, as Java's client does.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._was_answered, self._idle_since = False, time.monotonic()
        self._watch = self.loop.call_later(SILENT_SECONDS, self._check)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def on_response_complete(self) -> None:
        self._was_answered, self._idle_since = True, time.monotonic()
        super().on_response_complete()

    @property
    def is_owed_a_reply(self) -> bool:
        return bool(self.cycle and not self.cycle.more_body and not self.cycle.response_complete)

    @property
    def claim(self) -> tuple[bool, bool, float]:
        """To stay on a full server. The weakest is that of the longest silent newcomer."""
        return self.is_owed_a_reply, self._was_answered, self._idle_since

    def _check(self) -> None:
        patience = KEEP_ALIVE_SECONDS + SILENT_SECONDS if self._was_answered else 0
        if self.is_owed_a_reply or time.monotonic() < self._idle_since + patience:
            self._watch = self.loop.call_later(SILENT_SECONDS, self._check)
        else:
            self.transport.close()


class Listener(socket.socket):
    """At its capacity, it closes the connection with the weakest claim before it takes another."""

    def __init__(self, family: int, kind: int, protocol: int) -> None:
        super().__init__(family, kind, protocol)
        self.connections: Collection[Any] = ()
        """The server's open `Connection`s."""
        self._most = capacity().http
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        if len(self._accepted) >= self._most:
            self._accepted = [each for each in self._accepted if each.fileno() >= 0]
        if len(self._accepted) >= self._most:
            self._make_room()
            # The loop closes that one, and then asks again.
            raise BlockingIOError
        accepted, address = super().accept()
        self._accepted.append(accepted)
        return accepted, address

    def _make_room(self) -> None:
        # Those just accepted have no `Connection` yet, and one of them may be the weakest.
        are_all_known = len(self.connections) >= self._most
        is_anyone_waiting = select.select([self], [], [], 0)[0]
        if are_all_known and is_anyone_waiting:
            min(self.connections, key=lambda each: each.claim).transport.abort()
