"""Serves a built site on loopback, with the headers that netlify.toml gives it."""

import shlex
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any

from tooling.environment import VENV_PYTHON, SetupError, install_python_packages, run
from tooling.site import header_rules

_USUAL_PORT = 8000
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES
    rules = header_rules()

    def send_head(self) -> Any:
        # Dates are only exact to the second, and two builds may fall in the same one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self) -> None:
        for pattern, values in self.rules:
            if fnmatchcase(self.path.partition("?")[0], pattern):
                for name, value in values.items():
                    self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _WatchHandler(Handler):
    def send_head(self) -> Any:
        """The service worker is swapped for one that does nothing, so a reload shows the change."""
        if self.path != "/service-worker.js":
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", _TYPES[".js"])
        self.end_headers()
        return BytesIO(b"skipWaiting();")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers hang up in mid-file whenever a page is left."""


def _server(folder: Path, port: int, handler: type[Handler] = Handler) -> _Server:
    return _Server(("127.0.0.1", port), partial(handler, directory=str(folder)))


def serve(folder: Path, port: int | None, watch: bool = False) -> None:
    handler = _WatchHandler if watch else Handler
    try:
        server = _server(folder, _USUAL_PORT if port is None else port, handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise SetupError(f"Port {port} cannot be used: {error}.") from None
        server = _server(folder, 0, handler)
    print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server:
        if watch:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            _rebuild_on_change(folder)
        else:
            server.serve_forever()


def _rebuild_on_change(folder: Path) -> None:
    """Each build is a new process, since the build imports the site's Python."""
    install_python_packages("watch")
    build = shlex.join((sys.executable, "build.py", "--out", str(folder.resolve())))
    run(VENV_PYTHON, "-m", "watchfiles", "--target-type=command", build, "site", "tooling")


@contextmanager
def serving(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve from a thread, on any free port, and give the address."""
    with _server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
