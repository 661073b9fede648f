"""The JavaScript glue of `site/js/main.js`, as Python sees it."""

import json
import random
import time
from collections.abc import Iterable
from typing import Any

from pyodide.ffi import to_js
from pyscript import window

from lusoria.browser.packages import mount
from lusoria.core.errors import LusoriaError
from lusoria.ui.context import Context
from lusoria.ui.effects import Copy, Download, Effect, Focus, Say, Store

glue: Any = window.lusoria
dom: Any = glue.dom
notices: Any = glue.notices


class BrowserStorage:
    def get(self, key: str) -> str | None:
        text = glue.storage.get(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        glue.storage.put(key, text)

    def names(self) -> Iterable[str]:
        names: list[str] = json.loads(glue.storage.names())
        return names


STORAGE = BrowserStorage()


def context(owner: str) -> Context:
    """The present moment. `stored` reads the keys of `owner`, a game or another screen."""
    today, upright, address = json.loads(glue.surroundings())

    def stored(key: str) -> str | None:
        return STORAGE.get(f"{owner}/{key}")

    return Context(time.time(), today, random.getrandbits(53), stored, upright, address)


async def load(*packages: str) -> None:
    """Fetch packages of Python, by the names that the build gives them, and mount them."""
    outcome = json.loads(await glue.install(json.dumps(packages)))
    if "failure" in outcome:
        raise LusoriaError(outcome["failure"])
    for archive in outcome["archives"]:
        mount(archive)


def perform(effect: Effect, owner: str) -> None:
    """Carry out an effect that needs nothing but the browser."""
    match effect:
        case Store(key, text):
            STORAGE.put(f"{owner}/{key}", text)
        case Say(text, shown):
            notices.say(text, shown)
        case Focus(selector):
            dom.focus(selector)
        case Copy(text):
            glue.sharing.copy(text)
        case Download(filename, content):
            glue.sharing.download(filename, to_js(content))
