"""Draws the pictures of the player's games, one at a time, as their rows come into view."""

import asyncio
from contextlib import suppress
from typing import Any

from lusoria.browser.faults import spawn
from lusoria.browser.glue import glue, load
from lusoria.browser.world import STORAGE
from lusoria.core.errors import LusoriaError
from lusoria.shell import my_games, saves

_PAUSE_SECONDS = 0.01


class Thumbnails:
    """A picture that cannot be had is left blank, since the list works without it."""

    def __init__(self) -> None:
        self._script: Any = None
        self._wanted: list[str] = []
        self._is_drawing = self._is_closed = False

    async def watch(self) -> None:
        with suppress(Exception):
            self._script = self._script or await glue.importScript("thumbnails")
        if self._script and not self._is_closed:
            self._script.watch()

    def want(self, key: str) -> None:
        self._wanted.append(key)
        if not self._is_drawing:
            self._is_drawing = True
            spawn(self._draw_wanted())

    def clear(self) -> None:
        self._wanted.clear()
        if self._script:
            self._script.clear()

    def close(self) -> None:
        self._is_closed = True
        self.clear()

    async def _draw_wanted(self) -> None:
        while self._wanted:
            # The latest are those in view, after a long scroll.
            with suppress(LusoriaError):
                await self._draw(self._wanted.pop())
            await asyncio.sleep(_PAUSE_SECONDS)
        self._is_drawing = False

    async def _draw(self, key: str) -> None:
        if (saved := saves.read(STORAGE, key)) is None:
            return
        await load(saved.game)
        if not self._is_closed and (picture := my_games.thumbnail(saved)):
            self._script.show(key, picture)
