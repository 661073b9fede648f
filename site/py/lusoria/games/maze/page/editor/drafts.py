"""The editor's latest drafts, kept in the browser as the text of their drawings."""

import json

from lusoria.core.text import stored_json
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

_KEY = "drafts"
_MOST_DRAFTS = 8


def stored_drafts(context: Context) -> tuple[str, ...]:
    """Newest first. Whatever is corrupt is left out."""
    stored = stored_json(context.stored(_KEY))
    return tuple(t for t in stored if isinstance(t, str)) if isinstance(stored, list) else ()


def store_draft(context: Context, text: str, before: str) -> Store:
    """`text` takes the place of the version `before` it, and of no other tab's or day's draft."""
    others = (draft for draft in stored_drafts(context) if draft not in (text, before))
    return Store(_KEY, json.dumps([text, *others][:_MOST_DRAFTS]))
