"""The workshop's dialogs."""

from lusoria.catalog import GAMES
from lusoria.core.text import counted
from lusoria.shell.sharing import link_box
from lusoria.ui import icons
from lusoria.ui.drafts import Draft
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, field, form, key_list, row, select
from lusoria.workshop.actions import DraftAction
from lusoria.workshop.files import file_of
from lusoria.workshop.model import Workshop
from lusoria.workshop.prose import prose
from lusoria.workshop.settings import settings_form

_KEYS = {
    "Ctrl+Enter": "Run one game",
    "Ctrl+Shift+Enter": "Run many",
    "Ctrl+Space": "Complete a name",
    "Ctrl+F": "Find and replace",
    "Esc, then Tab": "Leave the editor",
}


def dialog(shop: Workshop) -> Dialog | None:
    match shop.dialog:
        case "rules":
            return Dialog("How to write a bot", _rules(shop.game))
        case "settings":
            return Dialog(
                "Options", settings_form(shop.game, shop.settings, shop.opponents.controls())
            )
        case "tutorial":
            return Dialog(
                "Make your bot better", el("div", prose(shop.tutorial()), class_="workshop-topic")
            )
        case "drafts":
            return Dialog(f"Your {GAMES[shop.game].title} bots", _drafts(shop))
    return None


def share_dialog(address: str, qr: Markup, has_share_sheet: bool) -> Dialog:
    note = "The link holds the code. It opens in the editor, and waits for Run."
    download = row(button("Download the .py file", DraftAction.DOWNLOAD, icon=icons.DOWNLOAD))
    body = join(el("p", note, class_="muted"), link_box(address, qr, has_share_sheet), download)
    return Dialog("Share", body)


def game_menu(shop: Workshop) -> Markup:
    """Moves the bot in the editor to another game."""
    titles = {name: entry.title for name, entry in GAMES.items()}
    return select("Plays", "plays", titles, shop.game, DraftAction.MOVE)


def _rules(game: str) -> Markup:
    points = (
        (
            "Write ",
            el("code", "def move(seen)"),
            ". It is called at each of your turns, and returns your move. Reference lists what ",
            el("code", "seen"),
            " holds.",
        ),
        "Your module’s variables last for one game, so a bot can remember things. "
        "You may import the standard library and the game’s engine.",
        "An exception, an illegal move, a flood of prints or too long a think forfeits the game. "
        "In Resk it forfeits the turn, and three retire the bot.",
        "Here a bot runs in a sandbox, with no network and no access to your saved games.",
        (
            "Download the file, and ",
            el("code", f"lusoria play {game} mybot.py"),
            " runs it on your own machine. On a Mac or Windows, add --trust.",
        ),
    )
    return join(
        el("ul", (el("li", point) for point in points)),
        key_list(_KEYS),
        el(
            "details",
            el("summary", f"How to play {GAMES[game].title}"),
            el("div", GAMES[game].page.rules(), class_="form"),
        ),
    )


def _drafts(shop: Workshop) -> Markup:
    def choice(draft: Draft) -> Markup:
        return el(
            "button",
            el("span", file_of(draft).filename),
            el("span", counted(len(draft.text.splitlines()), "line")),
            type="button",
            class_="button",
            data_act=DraftAction.OPEN,
            data_value=draft.key,
            aria_pressed=draft.key == shop.draft.key,
        )

    drafts = [choice(draft) for draft in shop.drafts(shop.game)]
    return join(
        el("div", drafts, class_="workshop-drafts")
        if drafts
        else el("p", "Edit the code, and it saves itself here as a draft.", class_="muted"),
        row(
            button("New", DraftAction.OPEN, "", icon=icons.NEW),
            button("New from the starter", DraftAction.OPEN_STARTER),
            button("Delete", DraftAction.DELETE) if shop.draft.key else NOTHING,
        ),
        form(
            DraftAction.RENAME, field("Name of this bot", "name", shop.draft.name), submit="Rename"
        ),
        NOTHING if shop.is_first_bot else game_menu(shop),
    )
