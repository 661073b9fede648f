"""The JavaScript glue of `site/js/main.js`, as Python sees it."""

import json
from typing import Any

from pyscript import window

from lusoria.core.errors import LusoriaError


class _Namespace:
    """Looks each name up once, since that costs about as much as the call which follows."""

    def __init__(self, js: Any) -> None:
        self._js = js

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._js, name)
        setattr(self, name, found if callable(found) else _Namespace(found))
        return getattr(self, name)


glue: Any = _Namespace(window.lusoria)
dom: Any = glue.dom
notices: Any = glue.notices


class Unfetched(LusoriaError):
    """Part of the site could not be downloaded. Whatever asked for it may be good."""


async def load(*packages: str) -> None:
    """Fetch packages of Python, by the names that the build gives them, and mount them."""
    if failure := await window.lusoria.install(json.dumps(packages)):
        raise Unfetched(failure)
