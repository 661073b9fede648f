"""The program that a bot file runs in: `python -m lusoria.native.bot_child MODULE FOLDER`."""

import os
import signal
import sys
import threading
import time
from importlib import import_module

from lusoria.runner.guest import Guest

SIZE_BYTES = 4
_SECONDS_BETWEEN_LOOKS = 0.5


def main(seen_module: str, bot_folder: str) -> None:
    # The pipes move to private descriptors, so that nothing a bot prints can get into them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    import_module(seen_module)
    sys.path.append(bot_folder)
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        # A fork that outlived this process would keep the pipes open, and the referee waiting.
        pipes = requests.fileno(), replies.fileno()
        os.register_at_fork(after_in_child=lambda: [os.dup2(nowhere, pipe) for pipe in pipes])
        threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    guest, reply = Guest(_alarm), "ready"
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
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
