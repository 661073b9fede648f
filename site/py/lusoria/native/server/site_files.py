"""The built site, sent with the headers of its `_headers` file."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from lusoria.shell.front import HOST_LINK_PLACE, wide_card
from lusoria.ui import icons

# The system's own table is often wrong about these, and a browser then refuses the file.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_RULES_FILE = "_headers"
_LIVE_LINK = wide_card(
    icons.CHART,
    "Live on this server",
    "Watch the bots play Resk, the maze and ROTA, and connect your own.",
    "/live",
)


class Site(StaticFiles):
    """Its front page gains a link to the server's own pages."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)
        rules = folder / _RULES_FILE
        self._rules = _read_rules(rules.read_text("utf-8")) if rules.exists() else {}
        page = (folder / "index.html").read_text("utf-8")
        self._front_page = page.replace(HOST_LINK_PLACE, _LIVE_LINK)
        self.app_folder = "/" + "".join(re.findall(r"app-[0-9a-f]+/", page)[:1])

    def headers(self, path: str) -> dict[str, str]:
        matching = (values for pattern, values in self._rules.items() if fnmatchcase(path, pattern))
        return {name: value for values in matching for name, value in values.items()}

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD") or path == _RULES_FILE:
            raise HTTPException(404)
        if path in (".", "index.html"):
            return HTMLResponse(self._front_page, headers=self.headers("/"))
        response = await super().get_response(path, scope)
        response.headers.update(self.headers(scope["path"]))
        if kind := _TYPES.get(Path(path).suffix):
            response.headers["content-type"] = kind
        return response


def _read_rules(text: str) -> dict[str, dict[str, str]]:
    rules: dict[str, dict[str, str]] = {}
    values: dict[str, str] = {}
    for line in text.splitlines():
        if line.startswith("/"):
            values = rules.setdefault(line.strip(), {})
        elif ":" in line:
            name, _, value = line.partition(":")
            values[name.strip().lower()] = value.strip()
    return rules
