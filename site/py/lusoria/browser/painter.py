"""Brings any screen up to date, touching only the regions and the board's parts that changed."""

import asyncio
import json
from collections.abc import Callable, Mapping

from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported
from lusoria.browser.glue import dom
from lusoria.ui.view import Board, Dialog

_STAGE = "stage"
_RUN = 64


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
        dom.beginDrawing()
        for name, markup in regions.items():
            if self._regions.get(name) != markup:
                dom.morph(name, markup)
        self._regions = regions
        if board is not None:
            self._paint_board(board)
        DIALOGS.underlay(dialog)
        dom.keepFocus()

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

    def _paint_board(self, board: Board) -> None:
        drawn, looks = self._board, board.looks
        if drawn is None or drawn.shape != board.shape or len(drawn.looks) != len(looks):
            dom.setBoard(_STAGE, board.markup())
        elif changed := _differences(drawn, board):
            parts = [(index, board.part(index, looks[index])) for index in changed]
            dom.patchBoard(_STAGE, json.dumps(parts))
        self._board = board


def _differences(old: Board, new: Board) -> list[int]:
    """Comparing runs first keeps most of the work out of the interpreter."""
    before, after = old.looks, new.looks
    return [
        index
        for start in range(0, len(after), _RUN)
        if before[start : start + _RUN] != after[start : start + _RUN]
        for index in range(start, min(start + _RUN, len(after)))
        if before[index] != after[index]
    ]
