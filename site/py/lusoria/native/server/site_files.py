"""The built site, held in memory and sent with the headers of its `_headers` file."""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from fastapi import FastAPI, Request, Response

from lusoria.shell.front import HOST_LINK_PLACE, wide_card
from lusoria.ui import icons

HTML = "text/html; charset=utf-8"
# The system's own table is often wrong about these, and a browser then refuses the file.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": HTML,
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = (".pack", ".png")
_WORTH_COMPRESSING = 1000
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")
_LIVE_LINK = wide_card(
    icons.CHART,
    "Live on this server",
    "Watch the bots play Resk, the maze and ROTA, and connect your own.",
    "/live",
)


class Content:
    """A body with its validator. It is compressed once, when a client first takes gzip."""

    def __init__(self, body: bytes, headers: Mapping[str, str], compress: bool = True) -> None:
        self._body = body
        self._may_compress = compress and len(body) > _WORTH_COMPRESSING
        self._compressed: asyncio.Future[bytes] | None = None
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        self._headers = {**headers, "etag": self._tag, "vary": "Accept-Encoding"}

    async def send(self, request: Request) -> Response:
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(None, 304, self._headers)
        if not self._may_compress or not _ACCEPTS_GZIP.search(
            request.headers.get("accept-encoding", "")
        ):
            return Response(self._body, 200, self._headers)
        if self._compressed is None:
            loop = asyncio.get_running_loop()
            self._compressed = loop.run_in_executor(None, gzip.compress, self._body, 6)
        body = await asyncio.shield(self._compressed)
        return Response(body, 200, {**self._headers, "content-encoding": "gzip"})


class Site:
    def __init__(self, folder: Path) -> None:
        bodies = {
            "/" + path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        self._rules = _read_rules(bodies.pop("/_headers", b"").decode())
        page = bodies["/index.html"].decode()
        bodies["/"] = bodies["/index.html"] = page.replace(HOST_LINK_PLACE, _LIVE_LINK).encode()
        self.app_folder = "/" + "".join(re.findall(r"app-[0-9a-f]+/", page)[:1])
        self._files = {path: self._content(path, body) for path, body in bodies.items()}

    def headers(self, path: str) -> dict[str, str]:
        matching = (values for pattern, values in self._rules.items() if fnmatchcase(path, pattern))
        return {name: value for values in matching for name, value in values.items()}

    def attach(self, app: FastAPI) -> None:
        """A route for each file, so that no address can reach past them."""
        for path, content in self._files.items():
            app.add_route(path, content.send, include_in_schema=False)

    def _content(self, path: str, body: bytes) -> Content:
        suffix = ".html" if path == "/" else Path(path).suffix
        kind = {"content-type": _TYPES.get(suffix, "application/octet-stream")}
        return Content(body, kind | self.headers(path), suffix not in _ALREADY_COMPRESSED)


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
