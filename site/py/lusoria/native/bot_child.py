"""The program that a bot file runs in. Its first line is "ready", or why there is no sandbox."""

import os
import signal
import sys
import threading
import time
from importlib import import_module
from pathlib import Path

import lusoria
from lusoria.runner.guest import Guest, forget_all_but

SIZE_BYTES = 4
READY = "ready"
TRUSTED, CONFINED, HOUSE_RULE = "trusted", "confined", "house-rule"
_SECONDS_BETWEEN_LOOKS = 0.5


def main(mode: str, home: str, own_folder: str, *modules: str) -> None:
    """The bot's files are in `home`. `modules` are those of its game that it may always use."""
    # The pipes move to private descriptors, so that nothing a bot prints can get into them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    for module in modules:
        import_module(module)
    if mode == HOUSE_RULE:
        forget_all_but(modules)
    sys.path.append(home)
    guest, reply = Guest(_alarm, home), READY
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, signal.default_int_handler)
    if mode != TRUSTED:
        from lusoria.native import sandbox

        os.environ.clear()
        os.environ.update(TMPDIR=home, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
        ours = Path(lusoria.__file__).parent
        guest.explain = sandbox.explain
        try:
            sandbox.enter([own_folder], [str(ours / "core" if mode == HOUSE_RULE else ours)])
        except (sandbox.Unconfined, OSError) as error:
            replies.write(f"{error}\n".encode())
            replies.flush()
            return
        os.environ["HOME"] = home
    elif sys.platform != "win32":
        # A fork that outlived this process would keep the pipes open, and the referee waiting.
        pipes = requests.fileno(), replies.fileno()
        os.register_at_fork(after_in_child=lambda: [os.dup2(nowhere, pipe) for pipe in pipes])
        threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    try:
        while True:
            replies.write(reply.encode() + b"\n")
            replies.flush()
            size = int.from_bytes(requests.read(SIZE_BYTES))
            if not size:
                break
            reply = guest.serve(requests.read(size))
    finally:
        _exit()


def _alarm(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    _exit()


def _exit() -> None:
    """End at once, with any thread or process that the bot started."""
    try:
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
