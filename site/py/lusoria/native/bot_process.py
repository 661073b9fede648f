"""Playing matches at the command line, with each bot file in a child process of its own."""

import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import lusoria
from lusoria import catalog
from lusoria.native import bot_child
from lusoria.runner.batch import Batch
from lusoria.runner.bot_file import BotFile
from lusoria.runner.referee import Played, Request, load_request, referee
from lusoria.runner.replies import (
    DIED,
    REPLY_CHARACTERS,
    BotFailure,
    Reply,
    lost,
    overtime,
    read_reply,
)

_GRACE_SECONDS = 1.0
_SECONDS_BETWEEN_LOOKS = 0.1


class BatchPlayer:
    """Plays a batch's matches. A bot's process lasts from game to game, unless it is lost."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._processes: dict[int, _BotProcess] = {}

    def run(self, number: int) -> Played:
        match = referee(self._batch, number)
        try:
            request = next(match)
            while True:
                request = match.send(self._ask(request))
        except StopIteration as ending:
            played: Played = ending.value
            return played

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1].close()

    def _ask(self, request: Request) -> Reply:
        player = request.player
        if player not in self._processes:
            file = self._batch.players[player].file
            assert file is not None
            self._processes[player] = _BotProcess(self._batch.game, file)
        reply = self._processes[player].ask(request)
        if reply.is_lost:
            self._processes.pop(player).close()
        return reply


def load_fault(game: str, file: BotFile, seconds: float) -> BotFailure | None:
    """Why `file` could never play, found by loading it once."""
    with closing(_BotProcess(game, file)) as process:
        return process.ask(load_request(file, seconds)).fault


class _BotProcess:
    """A new interpreter, never a fork, so the referee's secrets are not in its memory."""

    def __init__(self, game: str, file: BotFile) -> None:
        seen_module = catalog.entry(game).arena.seen_type.__module__
        paths = (str(Path(lusoria.__file__).parents[1]), os.environ.get("PYTHONPATH"))
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", bot_child.__name__, seen_module, file.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={
                **os.environ,
                "PYTHONHASHSEED": "0",
                "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            },
            start_new_session=True,
        )
        self._is_ready = self._is_late = False
        self._deadline = math.inf
        self._closed = threading.Event()
        threading.Thread(target=self._kill_when_late, daemon=True).start()

    def ask(self, request: Request) -> Reply:
        requests, replies = self._child.stdin, self._child.stdout
        assert requests is not None and replies is not None
        if not self._is_ready:
            self._is_ready = bool(replies.readline())
        if request.seconds:
            # The child interrupts itself at the limit. This is for a bot that will not stop.
            self._deadline = time.monotonic() + request.seconds + _GRACE_SECONDS
        message = pickle.dumps([(0, request.call)])
        with suppress(OSError):
            requests.write(len(message).to_bytes(bot_child.SIZE_BYTES) + message)
            requests.flush()
        line = replies.readline(REPLY_CHARACTERS + 1)
        self._deadline = math.inf
        if self._is_late:
            return lost(overtime(request.seconds))
        return read_reply(line) if line else DIED

    def close(self) -> None:
        self._closed.set()
        self._kill()
        with suppress(OSError), self._child:
            self._child.wait()

    def _kill_when_late(self) -> None:
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            if time.monotonic() > self._deadline:
                self._is_late = True
                self._kill()

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
