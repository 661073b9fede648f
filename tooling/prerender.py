"""Fills in `index.html`, with the front page and each game's first screen already drawn."""

import json
import re
from importlib import import_module

from lusoria.catalog import GAMES, Entry
from lusoria.shell import frame, front
from lusoria.shell.session import Session
from lusoria.ui.markup import Markup, el, join
from tooling.environment import SITE
from tooling.scripts import integrity
from tooling.workshop import FRAME_HASH

# PyScript and Pyodide's script need 'unsafe-eval'. Boards carry their size in style attributes. The
# frame's hash and the workers from data: addresses are for the bots' sandbox, which inherits this.
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval' '{guard}' '{frame}'; "
    "worker-src 'self' data:; "
    "connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def index_page(app_folder: str, version: str, guard: str) -> str:
    emblems = {name: import_module(f"lusoria.games.{name}.emblem").EMBLEM for name in GAMES}
    values = {
        "app": app_folder,
        "version": version,
        "policy": _POLICY.format(guard=integrity(guard.encode()), frame=FRAME_HASH),
        "guard": guard,
        "bar": frame.top_bar(),
        "front": front.front_page(emblems),
        "first_screens": join(map(_first_screen, GAMES.values())),
    }
    template = (SITE / "index.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def _first_screen(entry: Entry) -> Markup:
    session = Session(entry.page)
    session.open()
    return el(
        "template",
        el("div", frame.game_bar(entry)),
        el("div", frame.table(session)),
        id=f"first-{entry.name}",
        data_title=entry.title,
        data_keys=json.dumps(list(session.view.keys)),
    )
