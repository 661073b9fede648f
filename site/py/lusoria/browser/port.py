"""The browser as a screen's effects meet it."""

import asyncio
import json
import time
from collections.abc import Callable
from typing import Any, ClassVar

from pyodide.ffi import to_js

from lusoria.browser.banners import BANNERS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.glue import dom, glue, notices
from lusoria.browser.world import STORAGE, ask_to_persist
from lusoria.shell import banners, bin
from lusoria.shell.session import Place
from lusoria.ui import drafts
from lusoria.ui.effects import Back, Go

_SEND_SECONDS = 0.005
_WORKER_DIED = "The background worker stopped, or the network is down. Try that again."


class BrowserPort:
    """`owner` is the game whose keys and code it uses. What is cancelled never arrives."""

    navigate: ClassVar[Callable[[Go | Back, str], None]]
    """Set by the app, which alone changes screens."""

    def __init__(
        self,
        owner: str,
        on_elapsed: Callable[[str], None] = lambda name: None,
        on_message: Callable[[str, str, Any], None] = lambda name, kind, value: None,
    ) -> None:
        self._owner, self._on_elapsed, self._on_message = owner, on_elapsed, on_message
        self.packages = [owner]
        """What the worker needs for a job."""
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._unsent: dict[str, Callable[[], object]] = {}
        self._jobs: dict[str, int] = {}
        self._passing: object = None

    def start_job(self, name: str, job: Callable[[], object]) -> None:
        """The job is sent once the page is drawn: pickling, and a worker's start, can wait."""
        self._drop_job(name)
        self._unsent[name] = job
        asyncio.get_event_loop().call_later(_SEND_SECONDS, self._send_jobs)

    def start_timer(self, name: str, seconds: float) -> None:
        if earlier := self._timers.get(name):
            earlier.cancel()
        self._timers[name] = asyncio.get_event_loop().call_later(seconds, self._elapse, name)

    def cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
        self._drop_job(name)

    def store(self, key: str, text: str | None) -> bool:
        if key.startswith(drafts.PREFIX):
            ask_to_persist()
        return STORAGE.put(f"{self._owner}/{key}", text)

    def delete(self, key: str, what: str) -> None:
        bin.delete(STORAGE, f"{self._owner}/{key}", time.time())
        BANNERS.show("deleted", banners.deleted(f"{self._owner}/{key}", what))

    def say(self, text: str, shown: bool) -> None:
        notices.say(text, shown)

    def refuse(self, reason: str) -> None:
        notices.refuse(reason)

    def cue(self, name: str) -> None:
        glue.cue(name)

    def focus(self, selector: str) -> None:
        dom.focus(selector)

    def copy(self, text: str) -> None:
        glue.sharing.copy(text)

    def pass_on(self, name: str, link: str, by_sheet: bool) -> None:
        # The sheet opens here and now, while the tap still counts as the player's.
        outcome = self._passing = glue.sharing.passOn(link, by_sheet)

        async def report() -> None:
            if not await outcome and self._passing is outcome:
                self._on_message(name, "returned", False)

        spawn(report())

    def download(self, filename: str, content: str | bytes) -> None:
        glue.sharing.download(filename, to_js(content))

    def begin_game(self, left: Place | None) -> None:
        BANNERS.change_screen()
        if left:
            glue.address.push(" ".join(left))

    def leave(self, way: Go | Back) -> None:
        BrowserPort.navigate(way, self._owner)

    def close(self) -> None:
        self._passing = None
        for name in (*self._timers, *self._unsent, *self._jobs):
            self.cancel(name)

    def deliver(self, number: int, pickled: bytes | None) -> None:
        """Take one message from the worker. None means that it died."""
        import pickle

        name = next((name for name, job in self._jobs.items() if job == number), None)
        if name is None:
            return
        kind, value = ("failed", _WORKER_DIED) if pickled is None else pickle.loads(pickled)
        if kind != "yielded":
            self._drop_job(name)
        self._on_message(name, kind, value)

    def _elapse(self, name: str) -> None:
        with reported():
            self._on_elapsed(name)

    def _send_jobs(self) -> None:
        import pickle

        with reported():
            while self._unsent:
                name = next(iter(self._unsent))
                pickled = to_js(pickle.dumps(self._unsent.pop(name)))
                packages = json.dumps(self.packages)
                self._jobs[name] = glue.jobs.start(packages, pickled)

    def _drop_job(self, name: str) -> None:
        self._unsent.pop(name, None)
        if name in self._jobs:
            glue.jobs.drop(self._jobs.pop(name))
