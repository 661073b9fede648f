"""Fills in `index.html`, with the front page and each game's first screen already drawn."""

import json
import re
from importlib import import_module

from lusoria.catalog import GAMES, Entry
from lusoria.shell import frame, front, my_games
from lusoria.shell.playing import Playing
from lusoria.shell.routes import MY_GAMES, WORKSHOP
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.workshop import layout
from tooling.environment import SITE
from tooling.scripts import integrity
from tooling.workshop import FRAME_HASH

# PyScript and Pyodide's script need 'unsafe-eval'. Boards carry their size in style attributes. The
# frame's hash and the workers from data: addresses are for the bots' sandbox, which inherits this.
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval' '{guard}' '{frame}'; "
    "worker-src 'self' data:; "
    "connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_EMBED_POLICY = _POLICY.replace(" '{frame}'", "").replace(
    "worker-src 'self' data:", "worker-src 'self'"
)
"""With no way to start a bot's sandbox."""
_OTHER_SCREENS = {
    WORKSHOP: (layout.TITLE, "Opening the workshop. No bot runs until you press Run."),
    MY_GAMES: (my_games.TITLE, "Fetching your games from this browser…"),
}


def index_page(app_folder: str, version: str, guard: str) -> str:
    emblems = {name: import_module(f"lusoria.games.{name}.emblem").EMBLEM for name in GAMES}
    values = {
        "app": app_folder,
        "version": version,
        "policy": _POLICY.format(guard=integrity(guard.encode()), frame=FRAME_HASH),
        "guard": guard,
        "bar": frame.top_bar("", frame.GAMES_LINK, frame.OPEN_BUTTON),
        "front": front.front_page(emblems),
        "first_screens": join(
            *(map(_first_screen, GAMES.values())),
            *(
                _template(name, title, frame.top_bar(title), _waiting(opening))
                for name, (title, opening) in _OTHER_SCREENS.items()
            ),
        ),
    }
    return _filled("index.html", values)


def embed_page(app_folder: str, guard: str) -> str:
    policy = _EMBED_POLICY.format(guard=integrity(guard.encode()))
    return _filled("embed.html", {"app": app_folder, "policy": policy, "guard": guard})


def _filled(page: str, values: dict[str, str]) -> str:
    template = (SITE / page).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def _first_screen(entry: Entry) -> Markup:
    session = Playing(entry.page)
    session.open()
    rules = (
        el("h2", f"How to play {entry.title}"),
        el("div", entry.page.rules(), class_="dialog-body"),
    )
    waiting = _waiting("Setting up the board…", el("div", class_="emblem"), el("div", rules))
    bar, keys = frame.game_bar(entry.title), json.dumps(list(session.view.keys))
    return _template(entry.name, entry.title, bar, waiting, frame.table(session), data_keys=keys)


def _waiting(words: str, picture: Content = NOTHING, beside: Content = NOTHING) -> Markup:
    return el("div", el("div", picture, el("p", words, class_="muted")), beside, class_="waiting")


def _template(name: str, title: str, *parts: Markup, **data: str) -> Markup:
    """The parts are the top bar, what a link shows while Python starts, and a fresh game."""
    held = (el("div", part) for part in parts)
    return el("template", held, id=f"first-{name}", data_title=title, **data)
