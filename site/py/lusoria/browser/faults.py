"""Turns whatever goes wrong into a sentence on the page. A traceback goes to the console."""

import asyncio
import traceback
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

from pyscript import window

from lusoria.browser.glue import notices
from lusoria.core.errors import LusoriaError

_running: set[asyncio.Future[None]] = set()


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except LusoriaError as error:
        notices.refuse(str(error))
    except Exception:
        window.console.error(traceback.format_exc())
        notices.refuse("Something went wrong in Lusoria itself. Your game is as it was.")


def spawn(work: Awaitable[None]) -> None:
    async def guarded() -> None:
        with reported():
            await work

    task = asyncio.ensure_future(guarded())
    _running.add(task)
    task.add_done_callback(_running.discard)
