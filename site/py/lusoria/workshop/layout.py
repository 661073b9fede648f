"""The workshop's screen: its fixed skeleton, and what goes in each region."""

from lusoria.catalog import GAMES
from lusoria.shell import frame
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.widgets import button, choices, row
from lusoria.workshop import panes, watch_pane
from lusoria.workshop.actions import DraftAction, HandAction, PaneAction, RunAction
from lusoria.workshop.dialogs import game_menu
from lusoria.workshop.model import Workshop

TITLE = "Bots"
EDITOR_ID = "workshop-editor"
_TABS = ("code", "reference", "watch", "results", "goals")
_FILES = icons.drawn("M8 3h7l4 4v10H8zM15 3v4h4M5 7v14h11")
_CHEVRON = icons.drawn("m7 10 5 5 5-5")
_RULES = button("Rules", Common.DIALOG, "rules", icon=icons.HELP, look="quiet")
_SHARE = button("Share", Common.SHARE, icon=icons.SHARE, look="quiet")
MENU = el("div", panes.TUTORIAL, _RULES, _SHARE)


def top_bar() -> Markup:
    return frame.top_bar(TITLE, _RULES, _SHARE)


def skeleton() -> Markup:
    """The editor and the board are drawn in place, so they lie outside every region."""

    def region(name: str, **attributes: str) -> Markup:
        return el("div", id=name, **attributes)

    code = el(
        "section",
        region("workshop-file"),
        region(EDITOR_ID),
        class_="workshop-code",
        aria_label="Code",
    )
    watch = el(
        "section",
        region("workshop-game"),
        region("readout"),
        el("div", id="stage", class_="stage", role="group", aria_label="Board", tabindex=0),
        region("replay"),
        region("workshop-console"),
        class_="workshop-watch",
        aria_label="Watch",
    )
    return el(
        "div",
        region("workshop-games"),
        region("workshop-tabs"),
        code,
        region("controls"),
        watch,
        region("workshop-pane"),
        class_="workshop",
        data_game="bots",
    )


def regions(shop: Workshop) -> dict[str, Markup]:
    titles = {name: entry.title for name, entry in GAMES.items()}
    return {
        "workshop-games": choices("Game", "game", titles, shop.game, DraftAction.CHOOSE_GAME),
        "workshop-tabs": _tabs(shop),
        "workshop-file": _file(shop),
        "controls": _controls(shop),
        "workshop-pane": panes.pane(shop),
        **watch_pane.regions(shop.replay, shop.is_inspecting),
    }


def _tabs(shop: Workshop) -> Markup:
    shown = _TABS if shop.upright else _TABS[1:]
    buttons = (
        button(tab.capitalize(), PaneAction.TAB, tab, look="quiet", pressed=tab == shop.tab)
        for tab in shown
    )
    # The style sheet shows and hides the panes by this attribute.
    showing = "game" if shop.tab == "watch" and shop.replay else shop.tab
    return el("nav", buttons, aria_label="Workshop", data_showing=showing)


def _file(shop: Workshop) -> Markup:
    name = el(
        "button",
        _FILES,
        el("span", shop.file.filename),
        _CHEVRON,
        type="button",
        id="drafts",
        class_="button quiet",
        data_act=Common.DIALOG,
        data_value="drafts",
        title="Your drafts",
    )
    state = "Saved" if shop.is_saved else "A first bot" if shop.is_first_bot else "Not saved"
    download = button("Download", DraftAction.DOWNLOAD, icon=icons.DOWNLOAD, look="icon-only")
    opened = el(
        "div",
        el("p", "Opened from a link or file. It runs only when you press Run, in a sandbox."),
        row(game_menu(shop), button("Keep", DraftAction.KEEP)),
        class_="workshop-opened",
    )
    heading = el("div", name, el("span", state, class_="muted"), download, class_="workshop-name")
    return join(heading, opened if shop.is_opened else NOTHING)


def _controls(shop: Workshop) -> Markup:
    if shop.is_running:
        first = button("Stop", RunAction.STOP, icon=icons.STOP, look="primary")
    else:
        first = button(
            "Run one", RunAction.RUN, "one", icon=icons.PLAY, look="primary", key="Ctrl+Enter"
        )
    many = button(
        "Run many",
        RunAction.RUN,
        "many",
        icon=icons.CHART,
        enabled=not shop.is_running,
        key="Ctrl+Shift+Enter",
    )
    by_hand = button("Play it", HandAction.PLAY, icon=icons.FRIENDS)
    return join(
        first,
        many,
        by_hand if GAMES[shop.game].is_seated else NOTHING,
        button("Options", Common.DIALOG, "settings", icon=icons.SETTINGS),
    )
