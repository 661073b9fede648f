"""Numbered tasks spread over processes, with their results in order and a clean stop."""

import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from lusoria.core.errors import LusoriaError

Done = TypeVar("Done", covariant=True)
_SECONDS_A_CHUNK = 0.05
_CHUNKS_AHEAD = 8
_POLL_SECONDS = 0.1
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Task(Protocol[Done]):
    """Each process gets a copy, and closes it when the work is over."""

    def run(self, number: int) -> Done: ...

    def close(self) -> None: ...


def all_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more.


def spread(task: Task[Done], numbers: range, jobs: int | None) -> Generator[Done, None, None]:
    """`task.run(number)` for each number. After Ctrl-C: what was done, then KeyboardInterrupt."""
    jobs = min(jobs or all_cores(), len(numbers))
    signals: list[int] = []
    handlers = [signal.signal(each, lambda got, _: signals.append(got)) for each in _STOP_SIGNALS]
    sys.stdout.flush()
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(task,))
    waiting: deque[Future[tuple[list[Done], float]]] = deque()
    size = 1
    try:
        while (numbers or waiting) and not signals:
            while numbers and len(waiting) < jobs * _CHUNKS_AHEAD:
                waiting.append(pool.submit(_run_chunk, numbers[:size]))
                numbers = numbers[size:]
            if wait([waiting[0]], _POLL_SECONDS).done:
                results, seconds = waiting.popleft().result()
                fitting = int(_SECONDS_A_CHUNK * len(results) / max(seconds, 1e-6))
                size = max(1, min(fitting, size * 2))
                yield from results
        yield from _salvaged(waiting)
    except BrokenExecutor:
        yield from _salvaged(waiting)
        if not signals:
            raise LusoriaError("A worker process was ended from outside.") from None
    finally:
        _stop(waiting)
        pool.shutdown()
        for each, handler in zip(_STOP_SIGNALS, handlers, strict=True):
            signal.signal(each, handler)
    if signals:
        raise KeyboardInterrupt


def _salvaged(waiting: deque[Future[tuple[list[Done], float]]]) -> Iterator[Done]:
    _stop(waiting)
    for chunk in waiting:
        with suppress(BrokenExecutor):
            yield from chunk.result()[0]


def _stop(waiting: deque[Future[Any]]) -> None:
    # Workers are asked, not killed: one that died while it wrote a result would hang the pool.
    while not all(chunk.done() for chunk in waiting):
        for child in multiprocessing.active_children():
            # On Windows that would kill it, and Ctrl-C reaches every process of the console.
            if child.pid is not None and sys.platform != "win32":
                with suppress(ProcessLookupError):
                    os.kill(child.pid, signal.SIGINT)
        wait(waiting, _POLL_SECONDS)


class _Worker(Generic[Done]):
    def __init__(self, task: Task[Done]) -> None:
        self.task = task
        self.is_busy = self.is_stopped = False

    def run(self, numbers: range) -> tuple[list[Done], float]:
        results, started = [], time.perf_counter()
        with suppress(KeyboardInterrupt):
            self.is_busy = True
            try:
                for number in numbers:
                    if self.is_stopped:
                        break
                    results.append(self.task.run(number))
            finally:
                self.is_busy = False
        return results, time.perf_counter() - started

    def stop(self, *_: object) -> None:
        was_stopped, self.is_stopped = self.is_stopped, True
        if self.is_busy and not was_stopped:
            raise KeyboardInterrupt

    def exit_with(self, parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)


_worker: _Worker[Any]


def _start_worker(task: Task[Any]) -> None:
    global _worker
    _worker = _Worker(task)
    signal.signal(signal.SIGINT, _worker.stop)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    multiprocessing.util.Finalize(None, task.close, exitpriority=0)
    parent = multiprocessing.parent_process()
    threading.Thread(target=_worker.exit_with, args=(parent,), daemon=True).start()


def _run_chunk(numbers: range) -> tuple[list[Any], float]:
    return _worker.run(numbers)
