"""The parts of the screen that are the same in every game: top bar, table and replay bar."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from lusoria.catalog import Entry
from lusoria.shell.routes import MY_GAMES
from lusoria.shell.session import Session
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.view import Dialog, Mark
from lusoria.ui.widgets import button

SITE_NAME = "Lusoria"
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
            button("Open", "shell:open", icon=icons.OPEN, look="quiet"),
            tools,
            class_="tools",
        ),
    )


def game_bar(entry: Entry) -> Markup:
    return top_bar(
        entry.title,
        button("Rules", "shell:rules", icon=icons.HELP, look="quiet"),
        button("Share", "shell:share", icon=icons.SHARE, look="quiet"),
    )


def regions(session: Session) -> dict[str, Markup]:
    """Everything around the board, by the id of the element that holds it."""
    view, timeline = session.view, session.timeline
    ruling = timeline.ruling if timeline.at_end else ""
    return {
        "readout": view.readout,
        "message": el("p", ruling, class_="ruling") if ruling else view.message,
        "replay": replay_bar(session),
        "controls": view.controls,
        "tabs": _tabs(view.panel),
        "panel": view.panel,
    }


def table(session: Session, with_board: bool = True) -> Markup:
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
        data_game=session.page.game.name,
        data_status=session.timeline.status,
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


def replay_bar(session: Session, more_marks: Sequence[Mark] = ()) -> Markup:
    """Nothing, until there is something to undo or to replay."""
    timeline, view, free = session.timeline, session.view, not session.locked
    if view.own_history:
        return _history(*view.own_history, free) if any(view.own_history) else NOTHING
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
        f'data-act="replay:seek" aria-label="Replay" aria-valuetext="Move {at} of {count}"'
        f"{'' if count and free else ' disabled'}></div>"
        f"{_playback(session.replaying, session.speed, free)}"
    )


@cache
def _history(can_undo: bool, can_redo: bool, free: bool) -> Markup:
    return join(
        _control("Undo", "undo", icons.UNDO, can_undo and free, "Ctrl+Z"),
        _control("Redo", "redo", icons.REDO, can_redo and free, "Ctrl+Y"),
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
        _control(label, "play", icon, free),
        el(
            "button",
            f"{speed:g}×",
            type="button",
            class_="button speed",
            data_act="replay:speed",
            aria_label=f"{speed:g}× replay speed",
            title="Replay speed",
        ),
    )


def _control(label: str, act: str, icon: Markup, enabled: bool, key: str = "") -> Markup:
    return button(label, f"replay:{act}", icon=icon, look="icon-only", enabled=enabled, key=key)


def dialog(content: Dialog) -> Markup:
    close = button("Close", "shell:close", icon=icons.CLOSE, look="icon-only")
    return join(
        el("div", el("h2", content.title, id="dialog-title"), close, class_="dialog-head"),
        el("div", content.body, class_="dialog-body"),
    )
