"""A maze, a position or a bot, as it is stored. Each has a key of its own, and none is dropped."""

import json
from itertools import count
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import stored_json
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

PREFIX = "draft/"


class Draft(NamedTuple):
    game: str
    name: str
    text: str
    key: str = ""
    """Where it is stored, or "" until it is."""
    time: float = 0.0

    def store(self) -> Store:
        fields = {"game": self.game, "name": self.name, "code": self.text, "time": self.time}
        return Store(self.key, json.dumps(fields))


def parse(key: str, stored: str | None) -> Draft | None:
    match stored_json(stored):
        case {
            "game": str(game),
            "name": str(name),
            "code": str(text),
            "time": int() | float() as t,
        }:
            return Draft(game, name, text, key, t)
    return None


def find(context: Context, key: str) -> Draft | None:
    return parse(key, context.stored(key)) if key.startswith(PREFIX) else None


def drafts(context: Context) -> list[Draft]:
    """Newest first. One that cannot be read is passed over, and left as it is."""
    found = (find(context, key) for key in context.names(PREFIX))
    return sorted(filter(None, found), key=lambda draft: -draft.time)


def holding(context: Context, text: str) -> Draft | None:
    return next((draft for draft in drafts(context) if text and draft.text == text), None)


def stamped(context: Context, draft: Draft) -> Draft:
    """`draft` ready for `store`. If another tab has changed it meanwhile, both are kept."""
    stored = find(context, draft.key)
    if stored is None or stored.time != draft.time:
        draft = draft._replace(key=f"{PREFIX}{context.seed:x}")
    return draft._replace(time=context.now)


def free_name(context: Context, draft: Draft) -> str:
    """The draft's name, numbered if another draft of its game has it."""
    taken = _names_in_use(context, draft)
    numbered = (f"{draft.name.rstrip('0123456789')}{number}" for number in count(2))
    return next(n for n in numbered if n not in taken) if draft.name in taken else draft.name


def renamed(context: Context, draft: Draft, name: str) -> Draft:
    if name in _names_in_use(context, draft):
        raise BadInput(f"Another draft is called {quote(name)}, so choose a different name.")
    return draft._replace(name=name)


def _names_in_use(context: Context, draft: Draft) -> set[str]:
    return {d.name for d in drafts(context) if d.game == draft.game and d.key != draft.key}
