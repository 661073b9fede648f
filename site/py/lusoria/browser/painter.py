"""Brings a board in the page up to date, touching only the parts that changed."""

import json

from lusoria.browser.glue import dom
from lusoria.ui.view import Board

_RUN = 64


class BoardPainter:
    def __init__(self, stage_id: str) -> None:
        self._stage_id = stage_id
        self._drawn: Board | None = None

    def paint(self, board: Board) -> None:
        drawn, looks = self._drawn, board.looks
        if drawn is None or drawn.shape != board.shape or len(drawn.looks) != len(looks):
            dom.setBoard(self._stage_id, board.markup())
        elif changed := _differences(drawn, board):
            parts = [(index, board.part(index, looks[index])) for index in changed]
            dom.patchBoard(self._stage_id, json.dumps(parts))
        self._drawn = board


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
