"""Which try at a board this is. Opening a friend's link again does not make it the first."""

import json
from zlib import crc32

from lusoria.core.text import stored_json
from lusoria.games.mines.page.ui import MinesReaction, set_attempt
from lusoria.games.mines.rules import State
from lusoria.ui.effects import Store

KEY = "tries"
_KEPT_BOARDS = 500


def next_try(reaction: MinesReaction) -> int:
    stored = _parse(reaction.context.stored(KEY)).get(_name(reaction.timeline.end), 0)
    return max(stored, reaction.ui.attempt.tries) + 1


def count(reaction: MinesReaction) -> None:
    name, boards = _name(reaction.state), _parse(reaction.context.stored(KEY))
    boards.pop(name, None)
    set_attempt(reaction, reaction.ui.attempt._replace(tries=next_try(reaction)))
    reaction.do(Store(KEY, _text({**boards, name: reaction.ui.attempt.tries})))


def catch_up(reaction: MinesReaction) -> None:
    """A try that was set aside, and ends after later ones, is no longer the earlier."""
    set_attempt(reaction, reaction.ui.attempt._replace(tries=next_try(reaction) - 1))


def merged(mine: str | None, theirs: str) -> str:
    own, other = _parse(mine), _parse(theirs)
    added = {name: tries for name, tries in other.items() if name not in own}
    return _text(added | {name: max(tries, other.get(name, 0)) for name, tries in own.items()})


def _name(state: State) -> str:
    return f"{crc32(f'{state.setup.width} {state.layout or 0:x}'.encode()):x}"


def _parse(text: str | None) -> dict[str, int]:
    stored = stored_json(text)
    pairs = stored.items() if isinstance(stored, dict) else ()
    return {name: tries for name, tries in pairs if isinstance(tries, int) and 0 < tries < 10**6}


def _text(boards: dict[str, int]) -> str:
    return json.dumps(dict(list(boards.items())[-_KEPT_BOARDS:]), separators=(",", ":"))
