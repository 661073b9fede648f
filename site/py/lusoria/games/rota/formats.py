"""A board of nine characters with `p` to move, bare or in a reply of the service."""

import re

from lusoria.core.errors import BadInput, quote
from lusoria.core.source import Source
from lusoria.games.rota.rules import SPOTS, Position, Rules, check_position

_LONGEST_BOARD_TEXT = 4096
_PUNCTUATION = re.compile(r"""[\s"'`“”‘’,;/|]|\.\s*$""")
_SMART_DASHES = str.maketrans({"–": "-", "−": "-", "—": "--"})
_NEARLY_A_BOARD = re.compile(r"[pc-]{6,12}|(?=.{9}$)[pc-]*[a-rt-z0-9][pc-]*")
"""A board of the wrong length, or with one stray character that is not the S of a maze."""


def find_board(source: Source) -> str | None:
    if len(source.text) > _LONGEST_BOARD_TEXT:
        return None
    if '"board"' in source.text and isinstance(reply := source.json, dict):
        data = reply.get("data", reply)
        board = data.get("board") if isinstance(data, dict) else None
        return board if isinstance(board, str) else None
    letters = _PUNCTUATION.sub("", source.text).lower().translate(_SMART_DASHES)
    return letters if _NEARLY_A_BOARD.fullmatch(letters) else None


def read_board(board: str, rules: Rules) -> Position:
    if len(board) != len(SPOTS):
        raise BadInput(f"A ROTA board has 9 characters, and {quote(board)} has {len(board)}.")
    for spot, held in enumerate(board, 1):
        if held not in "pc-":
            raise BadInput(f"Spot {spot} of this ROTA board is {quote(held)}, not p, c or -.")
    position = Position(board, "p", rules)
    if position.line("p"):
        position = position._replace(turn="c")
    check_position(position)
    return position
