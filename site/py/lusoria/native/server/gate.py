"""Whether a game is open, paused or held, and the clock that runs only while it is open."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from lusoria.native.server.store import LOG, Store

Mode = Literal["open", "paused", "held"]
HOLD_SECONDS = 15 * 60


class Gate:
    """A paused game refuses actions. A held one lets them wait first, each in a place of `room`."""

    def __init__(self, store: Store, game: str, room: asyncio.Semaphore) -> None:
        self._store, self._game, self._room = store, game, room
        self._changed = asyncio.Event()
        self._countdown: asyncio.TimerHandle | None = None
        self._is_closing = False
        self.waiting = 0
        self.on_change: Callable[[], None] = lambda: None

    @property
    def mode(self) -> Mode:
        if not self._store.get(f"{self._game}.paused"):
            return "open"
        return "held" if self._store.get(f"{self._game}.held") else "paused"

    @property
    def is_open(self) -> bool:
        return self.mode == "open"

    @property
    def opens_in(self) -> float | None:
        """The seconds that are left of a countdown."""
        if self._countdown is None or self._countdown.cancelled():
            return None
        return max(0.0, self._countdown.when() - asyncio.get_running_loop().time())

    def now(self) -> float:
        """Seconds since 1970, less all the time that this game was paused, held or not served."""
        get, game = self._store.get, self._game
        return float(get(f"{game}.stopped_at", time.time()) - get(f"{game}.stopped_for", 0))

    def leave_out_downtime(self, last_action: float) -> None:
        """At a start. After a crash, the last that was stored is taken for when it stopped."""
        store, game = self._store, self._game
        served_until = max(store.get(f"{game}.served_at", 0), last_action)
        if self.is_open and served_until:
            down = max(time.time() - served_until, 0)
            store.set(f"{game}.stopped_for", store.get(f"{game}.stopped_for", 0) + down)
        self._note_served()

    def set(self, mode: Mode) -> None:
        """This also calls off a countdown."""
        store, game, now = self._store, self._game, time.time()
        stopped_at = store.get(f"{game}.stopped_at", now)
        if mode == "open":
            store.set(f"{game}.stopped_for", store.get(f"{game}.stopped_for", 0) + now - stopped_at)
        store.set(f"{game}.stopped_at", None if mode == "open" else stopped_at)
        store.set(f"{game}.paused", mode != "open")
        store.set(f"{game}.held", mode == "held")
        self._note_served()
        if self._countdown:
            self._countdown.cancel()
        self.on_change()
        self._wake()

    def count_down(self, seconds: float) -> None:
        """Hold, and open after `seconds`."""
        self.set("held")
        self._countdown = asyncio.get_running_loop().call_later(seconds, self._open)
        self._store.on_failure(self._countdown.cancel)

    async def wait(self) -> None:
        """Until the hold ends, within the bounds. The caller refuses what is still not let in."""
        if self._room.locked():
            return
        self.waiting += 1
        try:
            with suppress(TimeoutError):
                async with self._room, asyncio.timeout(HOLD_SECONDS):
                    while self.mode == "held" and not self._is_closing:
                        await self._changed.wait()
        finally:
            self.waiting -= 1

    def close(self) -> None:
        """The server is stopping, so nothing waits any longer."""
        self._is_closing = True
        self._wake()
        with suppress(sqlite3.Error), self._store.step():
            self._note_served()

    def _note_served(self) -> None:
        self._store.set(f"{self._game}.served_at", time.time())

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _open(self) -> None:
        self._countdown = None
        try:
            with self._store.step():
                self.set("open")
        except sqlite3.Error as error:
            LOG.error("The start of %s could not be stored, so it is held: %s.", self._game, error)
