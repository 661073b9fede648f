"""A screen's timers and worker jobs, by name. What is cancelled never arrives."""

import asyncio
import json
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import to_js

from lusoria.browser.faults import reported
from lusoria.browser.glue import glue
from lusoria.ui.effects import After, Ask

_SEND_SECONDS = 0.005
_WORKER_DIED = "The background worker stopped. Your game is safe, so try that again."


class Background:
    def __init__(
        self,
        packages: Sequence[str],
        on_elapsed: Callable[[str], None],
        on_outcome: Callable[[str, str, Any], None],
    ) -> None:
        self._packages = json.dumps(packages)
        self._on_elapsed, self._on_outcome = on_elapsed, on_outcome
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._unsent: dict[str, Ask] = {}
        self._jobs: dict[str, int] = {}

    def wait(self, after: After) -> None:
        if earlier := self._timers.get(after.name):
            earlier.cancel()
        loop = asyncio.get_event_loop()
        self._timers[after.name] = loop.call_later(after.seconds, self._on_elapsed, after.name)

    def ask(self, ask: Ask) -> None:
        """The job is sent once the page is drawn: pickling, and a worker's start, can wait."""
        self._drop_job(ask.name)
        self._unsent[ask.name] = ask
        asyncio.get_event_loop().call_later(_SEND_SECONDS, self._send)

    def _send(self) -> None:
        import pickle

        with reported():
            while self._unsent:
                ask = self._unsent.pop(next(iter(self._unsent)))
                pickled = to_js(pickle.dumps(ask.job))
                self._jobs[ask.name] = glue.jobs.start(self._packages, pickled)

    def cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
        self._drop_job(name)

    def cancel_all(self) -> None:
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
        self._on_outcome(name, kind, value)

    def _drop_job(self, name: str) -> None:
        self._unsent.pop(name, None)
        if name in self._jobs:
            glue.jobs.drop(self._jobs.pop(name))
