"""The one menu: a screen's own rarely used buttons, its cards, and what every screen has."""

import re
from html import unescape

from lusoria.shell import frame
from lusoria.shell.actions import AppAction, ReplayAction, TableAction
from lusoria.shell.editing import Editing
from lusoria.shell.watching import Watching
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, card_button

_TAB = re.compile(r' data-tab="([^"<]*)">')
_ZOOMS = (
    ("Zoom out", "out", icons.ZOOM_OUT, "-"),
    ("Fit the board", "fit", icons.FIT, "0"),
    ("Zoom in", "in", icons.ZOOM_IN, "+"),
)


def menu(own: Content = NOTHING) -> Dialog:
    everywhere = _group(
        frame.GAMES_LINK,
        frame.OPEN_BUTTON,
        button("Settings", AppAction.SETTINGS, icon=icons.SETTINGS),
    )
    return Dialog("Menu", el("div", own, everywhere, class_="menu"))


def at_table(session: Watching | Editing, replay_asked: bool = False) -> Markup:
    view = session.view
    cards = (card_button(tab, tab) for tab in map(unescape, _TAB.findall(view.panel)))
    zooms = (
        button(label, Common.ZOOM, way, icon=icon, key=key) for label, way, icon, key in _ZOOMS
    )
    history = _history(session, replay_asked) if isinstance(session, Watching) else NOTHING
    return join(
        _group(view.menu, history, frame.TABLE_TOOLS),
        _group(cards, kind="cards"),
        el("div", zooms, data_stays=True) if view.zooms else NOTHING,
    )


def _history(session: Watching, replay_asked: bool) -> Markup:
    if not session.timeline.moves or session.locked:
        return NOTHING
    undo = button("Undo", ReplayAction.UNDO, icon=icons.UNDO, key="Ctrl+Z")
    redo = button("Redo", ReplayAction.REDO, icon=icons.REDO, key="Ctrl+Y")
    replay = button("Replay", TableAction.REPLAY_BAR, icon=icons.REPLAY, pressed=replay_asked)
    return join(
        undo if frame.can_undo(session) and not session.view.undo else NOTHING,
        NOTHING if session.timeline.at_end else redo,
        NOTHING if frame.needs_replay_bar(session) else replay,
    )


def _group(*items: Content, kind: str | None = None) -> Markup:
    markup = join(items)
    return el("div", markup, class_=kind) if markup else NOTHING
