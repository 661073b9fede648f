"""The world outside a page's pure logic: what it may know of it, and what it may do to it."""

import json
import random
import time
from collections.abc import Sequence
from functools import lru_cache

from lusoria.browser.banners import BANNERS
from lusoria.browser.glue import glue
from lusoria.shell import banners, settings
from lusoria.shell.storage import scoped
from lusoria.ui.context import Context


class BrowserStorage:
    def get(self, key: str) -> str | None:
        text = glue.storage.get(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> bool:
        is_written = bool(glue.storage.put(key, text))
        BANNERS.show("unsaved", banners.unsaved() if glue.storage.isBehind() else None)
        if key == settings.KEY:
            glue.applySettings()
        return is_written

    def names(self, prefix: str) -> Sequence[str]:
        names: list[str] = json.loads(glue.storage.names(prefix))
        return names

    def unfinished(self, prefix: str, most: int) -> Sequence[str]:
        names: list[str] = json.loads(glue.storage.unfinished(prefix, most))
        return names


STORAGE = BrowserStorage()


def context(owner: str) -> Context:
    """The present moment. `stored` reads the keys of `owner`, a game or another screen."""
    lasting = _lasting_context(owner, glue.surroundings())
    return lasting._replace(now=time.time(), seed=random.getrandbits(53))


@lru_cache(maxsize=1)
def _lasting_context(owner: str, surroundings: str) -> Context:
    today, upright, address = json.loads(surroundings)
    return scoped(Context(today=today, upright=upright, address=address), STORAGE, owner)


def ask_to_persist() -> None:
    """There is now something worth keeping, so ask the browser not to erase it."""
    if glue.storage.persist() == "erases":
        BANNERS.show("safari", banners.safari())
