"""Brings any screen up to date, touching only the regions and the board's parts that changed."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from pyodide.ffi import to_js

from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported
from lusoria.browser.glue import dom
from lusoria.ui.view import Board, Dialog

_RUN = 128


class Painter:
    def __init__(self) -> None:
        self._regions: Mapping[str, str] = {}
        self._board: Board | None = None
        self._due: asyncio.TimerHandle | None = None

    def assume(self, regions: Mapping[str, str]) -> None:
        """Take these regions to be in the page already, and all others to need painting."""
        self._regions = regions

    def paint(
        self, regions: Mapping[str, str], board: Board | None = None, dialog: Dialog | None = None
    ) -> None:
        """`regions` is markup by the id of the element that holds it."""
        self.stop()
        drawn = self._regions
        changed = [region for region in regions.items() if drawn.get(region[0]) != region[1]]
        whole, parts = _board_changes(self._board, board) if board else (None, [])
        if changed or whole or parts:
            # Pyodide hands a string over one character at a time, and bytes all at once.
            dom.paint(to_js(json.dumps((changed, whole, parts)).encode()))
        self._regions, self._board = regions, board or self._board
        DIALOGS.underlay(dialog)

    def soon(self, draw: Callable[[], None], seconds: float) -> None:
        """Call `draw` once for a whole burst of changes, which may come faster than frames."""

        def due() -> None:
            self._due = None
            with reported():
                draw()

        self._due = self._due or asyncio.get_event_loop().call_later(seconds, due)

    def stop(self) -> None:
        if self._due:
            self._due.cancel()
        self._due = None


def _board_changes(old: Board | None, new: Board) -> tuple[str | None, list[tuple[int, str]]]:
    """The whole board's markup, or else that of the parts which differ, with their numbers."""
    looks = new.looks
    if old is None or old.shape != new.shape or len(old.looks) != len(looks):
        return new.markup(), []
    return None, [(at, new.part(at, looks[at])) for at in _differences(old.looks, looks)]


def _differences(old: Sequence[Any], new: Sequence[Any]) -> list[int]:
    """Comparing runs first keeps most of the work out of the interpreter."""
    found: list[int] = []
    for start in range(0, len(new), _RUN):
        before, after = old[start : start + _RUN], new[start : start + _RUN]
        if before != after:
            found += compress(count(start), map(ne, before, after))
    return found
