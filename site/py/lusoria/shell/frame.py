"""The parts of the screen that are the same in every game: top bar, table and replay bar."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache

from lusoria.catalog import GAMES, Screen
from lusoria.shell.actions import AppAction, ReplayAction, TableAction
from lusoria.shell.editing import Editing
from lusoria.shell.routes import MY_GAMES
from lusoria.shell.watching import Watching
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.view import Dialog, Mark
from lusoria.ui.widgets import button

SITE_NAME = "Lusoria"
PLAIN = el("div", id="plain", class_="plain")
_UP = icons.drawn("m6 15 6-6 6 6")
_LIST = icons.drawn("M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1M4 17.5h1")
_TAB = re.compile(r' data-tab="([^"<]*)">')


def top_bar(title: str = "", *tools: Content) -> Markup:
    """The way home, the screen's title, and its tools. Games and Open are on every screen."""
    name = el("span", SITE_NAME)
    return join(
        el("a", icons.WHEEL, name, href="#", class_="logo", aria_label=f"{SITE_NAME}: all games"),
        el("h1", title) if title else NOTHING,
        el(
            "div",
            el("a", _LIST, el("span", "Games"), href=f"#{MY_GAMES}", class_="button quiet"),
            button("Open", Common.OPEN, icon=icons.OPEN, look="quiet"),
            tools,
            class_="tools",
        ),
    )


def game_bar(title: str) -> Markup:
    return top_bar(
        title,
        button("Rules", TableAction.RULES, icon=icons.HELP, look="quiet"),
        button("Share", Common.SHARE, icon=icons.SHARE, look="quiet"),
    )


def rules(screen: Screen) -> Dialog:
    is_game = screen.title == GAMES[screen.game].title
    return Dialog(f"How to play {screen.title}" if is_game else screen.title, screen.load().rules())


def status(session: Watching | Editing) -> str:
    return session.timeline.status if isinstance(session, Watching) else "playing"


def regions(session: Watching | Editing) -> dict[str, Markup]:
    """Everything around the board, by the id of the element that holds it."""
    view = session.view
    if isinstance(session, Editing):
        can = bool(session.document.past), bool(session.document.future)
        ruling, history = "", _history(*can, True) if any(can) else NOTHING
    else:
        ruling = session.timeline.ruling if session.timeline.at_end else ""
        history = replay_bar(session)
    return {
        "readout": view.readout,
        "message": el("p", ruling, class_="ruling") if ruling else view.message,
        "replay": history,
        "controls": view.controls,
        "tabs": _tabs(view.panel),
        "panel": view.panel,
    }


def table(session: Watching | Editing, with_board: bool = True) -> Markup:
    """The whole game screen."""
    around = regions(session)
    panel = around.pop("panel")
    held = {name: el("div", markup, id=name) for name, markup in around.items()}
    board = session.view.board.markup() if with_board else NOTHING
    stage = el("div", board, id="stage", class_="stage", role="group", aria_label="Board")
    first_screen = held.pop("readout"), stage, held.values()
    details = el("div", panel, id="panel", role="region", aria_label="Details", tabindex=0)
    back = el("button", _UP, "Board", type="button", id="to-board", class_="button")
    return el(
        "div",
        el("div", first_screen, class_="first-screen"),
        el("div", details, back, id="below"),
        id="game",
        data_game=session.screen.game if isinstance(session, Editing) else session.page.game.name,
        data_status=status(session),
        data_layout=session.view.layout,
    )


@lru_cache(maxsize=1)
def _tabs(panel: Markup) -> Markup:
    """Where the panel lies below the screen's edge, these name its cards and lead to them."""
    return join(
        el(
            "button",
            el("span", "Go to ", class_="unseen"),
            Markup(escaped),
            type="button",
            data_card=index,
        )
        for index, escaped in enumerate(_TAB.findall(panel))
    )


def replay_bar(session: Watching, more_marks: Sequence[Mark] = ()) -> Markup:
    """Nothing, until there is something to undo or to replay."""
    timeline, view, free = session.timeline, session.view, not session.locked
    at, count = timeline.cursor, len(timeline.moves)
    if not (count or session.replaying):
        return NOTHING
    can_undo = at > 0 and session.page.step(timeline, session.ui, -1) < at
    marks = _marks((*view.marks, *more_marks), count) if view.marks or more_marks else ""
    # This is drawn at every move, and a plain string is several times quicker than `el`.
    return Markup(
        f'{_history(can_undo, at < count, free)}<div class="scrubber">'
        f'<span class="place" aria-hidden="true">{at:,} / {count:,}</span>'
        f'<span class="marks" aria-hidden="true">{marks}</span>'
        f'<input type="range" id="scrubber" min="0" max="{count}" value="{at}" '
        f'data-act="{ReplayAction.SEEK}" aria-label="Replay" aria-valuetext="Move {at} of {count}"'
        f"{'' if count and free else ' disabled'}></div>"
        f"{_playback(session.replaying, session.speed, free)}"
    )


@cache
def _history(can_undo: bool, can_redo: bool, free: bool) -> Markup:
    return join(
        _control("Undo", ReplayAction.UNDO, icons.UNDO, can_undo and free, "Ctrl+Z"),
        _control("Redo", ReplayAction.REDO, icons.REDO, can_redo and free, "Ctrl+Y"),
    )


@lru_cache(maxsize=1)
def _marks(marks: tuple[Mark, ...], count: int) -> Markup:
    return join(
        el("i", class_=f"mark-{kind}", title=label, style=f"left:{cursor / max(count, 1):.2%}")
        for cursor, label, kind in marks
    )


@cache
def _playback(replaying: bool, speed: float, free: bool) -> Markup:
    label, icon = ("Pause replay", icons.PAUSE) if replaying else ("Replay", icons.PLAY)
    return join(
        _control(label, Common.REPLAY, icon, free),
        el(
            "button",
            f"{speed:g}×",
            type="button",
            class_="button speed",
            data_act=ReplayAction.SPEED,
            aria_label=f"{speed:g}× replay speed",
            title="Replay speed",
        ),
    )


def _control(label: str, act: StrEnum, icon: Markup, enabled: bool, key: str = "") -> Markup:
    return button(label, act, icon=icon, look="icon-only", enabled=enabled, key=key)


def dialog(content: Dialog) -> Markup:
    close = button("Close", AppAction.CLOSE, icon=icons.CLOSE, look="icon-only")
    return join(
        el("div", el("h2", content.title, id="dialog-title"), close, class_="dialog-head"),
        el("div", content.body, class_="dialog-body"),
    )
