"""Playing matches at the command line, with each bot file in a child process of its own."""

import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import lusoria
from lusoria import catalog
from lusoria.core.errors import LusoriaError
from lusoria.native import bot_child
from lusoria.native.sandbox import SCRATCH_BYTES
from lusoria.runner.batch import Batch
from lusoria.runner.bot_file import BotFile
from lusoria.runner.house_rule import rule_modules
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
_SECONDS_BETWEEN_LOOKS = 0.25
_MOST_THREADS = 64
_MOST_FILES = 2_000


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
        if not file.is_trusted and sys.platform != "linux":
            raise _no_sandbox("it needs Linux")
        self._is_confined = not file.is_trusted
        self._scratch = TemporaryDirectory(prefix="lusoria-bot-", ignore_cleanup_errors=True)
        home = Path(self._scratch.name).resolve()
        if not file.folder or not Path(file.folder).is_dir():
            file.unpack(home)
        elif file.is_trusted:
            home = Path(file.folder)
        else:
            for each in Path(file.folder).iterdir():
                (home / each.name).symlink_to(each)
        mode = bot_child.HOUSE_RULE if file.no_solvers else bot_child.CONFINED
        arguments = bot_child.TRUSTED if file.is_trusted else mode, str(home), file.folder
        modules = [catalog.entry(game).arena.seen_type.__module__]
        modules += rule_modules(game) if file.no_solvers else []
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", bot_child.__name__, *arguments, *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=None if file.is_trusted else home,
            env=_environment(file.is_trusted),
            start_new_session=True,
        )
        self._is_ready = False
        self._killed_for = ""
        self._deadline, self._seconds = math.inf, 0.0
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, request: Request) -> Reply:
        requests, replies = self._child.stdin, self._child.stdout
        assert requests is not None and replies is not None
        if not self._is_ready:
            first = replies.readline().decode().strip()
            if first != bot_child.READY and self._is_confined:
                raise _no_sandbox(first or "its process did not start")
            self._is_ready = True
        self._seconds = request.seconds
        if request.seconds:
            # The child interrupts itself at the limit. This is for a bot that will not stop.
            self._deadline = time.monotonic() + request.seconds + _GRACE_SECONDS
        message = pickle.dumps([(0, request.call)])
        with suppress(OSError):
            requests.write(len(message).to_bytes(bot_child.SIZE_BYTES) + message)
            requests.flush()
        line = replies.readline(REPLY_CHARACTERS + 1)
        self._deadline = math.inf
        if self._killed_for:
            return lost(self._killed_for)
        return read_reply(line) if line else DIED

    def close(self) -> None:
        self._closed.set()
        self._kill()
        with suppress(OSError), self._child:
            self._child.wait()
        with suppress(OSError, RecursionError):
            self._scratch.cleanup()

    def _watch(self) -> None:
        while not self._closed.wait(_SECONDS_BETWEEN_LOOKS):
            if reason := self._limit_passed():
                self._killed_for = reason
                self._kill()
                return

    def _limit_passed(self) -> str:
        """Of those that the system cannot hold one process to."""
        if time.monotonic() > self._deadline:
            return overtime(self._seconds)
        if not self._is_confined:
            return ""
        with suppress(FileNotFoundError, ProcessLookupError):
            if Path(f"/proc/{self._child.pid}/task").stat().st_nlink - 2 > _MOST_THREADS:
                return f"It started more than the limit of {_MOST_THREADS} threads."
        try:
            sizes = list(islice(_sizes(self._scratch.name), _MOST_FILES + 1))
        except OSError:
            return "It made a folder that cannot be read."
        if len(sizes) > _MOST_FILES or sum(sizes) > SCRATCH_BYTES:
            most = f"{SCRATCH_BYTES >> 20} MB in {_MOST_FILES:,} files"
            return f"It wrote more than the limit of {most}."
        return ""

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)


def _sizes(top: str) -> Iterator[int]:
    folders = [top]
    for folder in folders:
        with suppress(FileNotFoundError), os.scandir(folder) as entries:
            for each in entries:
                folders += [each.path] * each.is_dir(follow_symlinks=False)
                if not each.is_symlink():
                    yield each.stat().st_size


def _environment(is_trusted: bool) -> dict[str, str]:
    # Some builds of Python cannot start without that one. The child forgets it.
    passed = {
        name: os.environ[name] for name in os.environ if is_trusted or name == "LD_LIBRARY_PATH"
    }
    paths = str(Path(lusoria.__file__).resolve().parents[1]), passed.get("PYTHONPATH")
    own = {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    # Without the second, each thread would reserve a sixteenth of the memory allowed.
    return passed | own | ({} if is_trusted else {"PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"})


def _no_sandbox(why: str) -> LusoriaError:
    return LusoriaError(
        f"No bot file was run, because there is no sandbox here ({why}). For your own code use "
        "--trust, or trust=True in Python; run other people's in the site's #tournament page."
    )
