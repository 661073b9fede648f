"""The parts of the screen that are the same in every game: top bar, table and replay bar."""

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
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.view import Dialog, Mark
from lusoria.ui.widgets import button

SITE_NAME = "Lusoria"
PLAIN = el("div", id="plain", class_="plain")
GAMES_LINK = el("a", icons.LIST, el("span", "Your games"), href=f"#{MY_GAMES}", class_="button")
OPEN_BUTTON = button("Open", Common.OPEN, icon=icons.OPEN)
TABLE_TOOLS = join(
    button("Rules", TableAction.RULES, icon=icons.HELP, look="table-tool"),
    button("Share", Common.SHARE, icon=icons.SHARE, look="table-tool"),
)
"""In the header where it has room, and otherwise in the menu."""
_SHEET = el(
    "dialog",
    el("style"),
    el("button", icons.CLOSE, el("span", "Close"), type="button", class_="button icon-only"),
    id="sheet",
)


def top_bar(title: str = "", *tools: Content) -> Markup:
    """The way home, the screen's title, its tools and the menu."""
    name = el("span", SITE_NAME)
    return join(
        el("a", icons.WHEEL, name, href="#", class_="logo", aria_label=f"{SITE_NAME}: all games"),
        el("h1", title) if title else NOTHING,
        el("div", tools, button("Menu", AppAction.MENU, icon=icons.MENU), class_="tools"),
    )


def game_bar(title: str) -> Markup:
    return top_bar(title, TABLE_TOOLS)


def rules(screen: Screen) -> Dialog:
    is_game = screen.title == GAMES[screen.game].title
    return Dialog(f"How to play {screen.title}" if is_game else screen.title, screen.load().rules())


def status(session: Watching | Editing) -> str:
    if isinstance(session, Editing):
        return session.editor.status(session.doc)
    return session.timeline.status


def can_undo(session: Watching) -> bool:
    at = session.timeline.cursor
    return at > 0 and session.page.step(session.timeline, session.ui, -1) < at


def needs_replay_bar(session: Watching) -> bool:
    """Whether it shows without being asked for."""
    timeline = session.timeline
    is_over = timeline.game.status(timeline.end) not in ("new", "playing")
    is_stopped = session.is_watched and not session.replaying
    return is_over or is_stopped or bool(timeline.ruling) or session.view.replay


def regions(session: Watching | Editing, replay_asked: bool = False) -> dict[str, Markup]:
    """Everything around the board, by the id of the element that holds it."""
    view, ruling, play_on = session.view, "", NOTHING
    controls = view.controls
    if isinstance(session, Editing):
        history = _history(bool(session.document.past), bool(session.document.future))
    else:
        ruling = session.timeline.ruling if session.timeline.at_end else ""
        history = replay_bar(session) if replay_asked or needs_replay_bar(session) else NOTHING
        if history and session.can_play_on:
            play_on = button("Play on from here", ReplayAction.PLAY_ON)
        if view.undo:
            can = can_undo(session) and not session.locked
            undo = button("Undo", ReplayAction.UNDO, icon=icons.UNDO, enabled=can, key="Ctrl+Z")
            controls = join(undo, controls)
    return {
        "readout": view.readout,
        "message": el("p", ruling, class_="ruling") if ruling else join(view.message, play_on),
        "replay": history,
        "controls": controls,
        "panel": view.panel,
    }


def table(session: Watching | Editing, with_board: bool = True) -> Markup:
    """The whole game screen."""
    around = regions(session)
    held = {name: el("div", markup, id=name) for name, markup in around.items()}
    board = session.view.board.markup() if with_board else NOTHING
    stage = el(
        "div", board, id="stage", class_="stage", role="group", aria_label="Board", data_board=True
    )
    return el(
        "div",
        held["readout"],
        stage,
        el("div", held["message"], held["replay"], id="foot"),
        held["controls"],
        el("div", around["panel"], id="panel", role="region", aria_label="Details", tabindex=0),
        _SHEET,
        id="game",
        data_game=session.screen.game if isinstance(session, Editing) else session.page.game.name,
        data_document=isinstance(session, Editing),
        data_status=status(session),
        data_layout=session.view.layout,
    )


def replay_bar(session: Watching, more_marks: Sequence[Mark] = ()) -> Markup:
    """Nothing, until there is something to undo or to replay."""
    timeline, view, free = session.timeline, session.view, not session.locked
    at, count = timeline.cursor, len(timeline.moves)
    if not (count or session.replaying):
        return NOTHING
    marks = _marks((*view.marks, *more_marks), count) if view.marks or more_marks else ""
    # This is drawn at every move, and a plain string is several times quicker than `el`.
    return Markup(
        f'{_before(session.replaying, free, free and can_undo(session))}<div class="scrubber">'
        f'<span class="place" aria-hidden="true">{at:,} / {count:,}</span>'
        f'<span class="marks" aria-hidden="true">{marks}</span>'
        f'<input type="range" id="scrubber" min="0" max="{count}" value="{at}" '
        f'data-act="{ReplayAction.SEEK}" aria-label="Replay" aria-valuetext="Move {at} of {count}"'
        f"{'' if count and free else ' disabled'}></div>"
        f"{_after(free and at < count, session.speed, session.replaying)}"
    )


@cache
def _history(has_past: bool, has_future: bool) -> Markup:
    return join(
        _control("Undo", ReplayAction.UNDO, icons.UNDO, has_past, "Ctrl+Z"),
        _control("Redo", ReplayAction.REDO, icons.REDO, has_future, "Ctrl+Y"),
    )


@cache
def _before(replaying: bool, free: bool, has_past: bool) -> Markup:
    label, icon = ("Pause replay", icons.PAUSE) if replaying else ("Replay", icons.PLAY)
    return join(
        _control(label, Common.REPLAY, icon, free),
        _control("Step back", ReplayAction.BACK, icons.PREVIOUS, has_past),
    )


@lru_cache(maxsize=1)
def _marks(marks: tuple[Mark, ...], count: int) -> Markup:
    return join(
        el("i", class_=f"mark-{kind}", title=label, style=f"left:{cursor / max(count, 1):.2%}")
        for cursor, label, kind in marks
    )


@cache
def _after(has_future: bool, speed: float, replaying: bool) -> Markup:
    """A phone has room for one of these, and shows whichever has a meaning."""
    return el(
        "div",
        _control("Step forward", ReplayAction.REDO, icons.NEXT, has_future, "Ctrl+Y"),
        el(
            "button",
            f"{speed:g}×",
            type="button",
            class_="button speed",
            data_act=ReplayAction.SPEED,
            aria_label=f"{speed:g}× replay speed",
            title="Replay speed",
        ),
        class_=classes("onward", is_replaying=replaying),
    )


def _control(label: str, act: StrEnum, icon: Markup, enabled: bool, key: str = "") -> Markup:
    return button(label, act, icon=icon, look="icon-only", enabled=enabled, key=key)


def dialog(content: Dialog) -> Markup:
    close = button("Close", AppAction.CLOSE, icon=icons.CLOSE, look="icon-only")
    return join(
        el("div", el("h2", content.title, id="dialog-title"), close, class_="dialog-head"),
        el("div", content.body, class_="dialog-body"),
    )
