"""Which try at a board this is. Opening a friend's link again does not make it the first."""

import json
from zlib import crc32

from lusoria.core.text import stored_json
from lusoria.games.mines.page.ui import MinesReaction, note
from lusoria.games.mines.rules import State
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

KEY = "tries"
_KEPT_BOARDS = 500


def so_far(context: Context, state: State) -> int:
    return _parse(context.stored(KEY)).get(_name(state), 0)


def count(reaction: MinesReaction) -> None:
    name, boards = _name(reaction.state), _parse(reaction.context.stored(KEY))
    boards[name] = max(boards.pop(name, 0), reaction.ui.attempt.tries) + 1
    note(reaction, tries=boards[name])
    reaction.do(Store(KEY, _text(boards)))


def merged(mine: str | None, theirs: str) -> str:
    boards = _parse(theirs)
    for name, tries in _parse(mine).items():
        boards[name] = max(tries, boards.pop(name, 0))
    return _text(boards)


def _name(state: State) -> str:
    return f"{crc32(f'{state.setup.width} {state.layout or 0:x}'.encode()):x}"


def _parse(text: str | None) -> dict[str, int]:
    stored = stored_json(text)
    pairs = stored.items() if isinstance(stored, dict) else ()
    return {name: tries for name, tries in pairs if isinstance(tries, int) and 0 < tries < 10**6}


def _text(boards: dict[str, int]) -> str:
    return json.dumps(dict(list(boards.items())[-_KEPT_BOARDS:]), separators=(",", ":"))
