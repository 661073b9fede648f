"""Notices that stay until they are dealt with."""

from lusoria.shell.actions import AppAction
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, el
from lusoria.ui.widgets import button

SAFARI_ERASES = (
    "Safari erases a site's games after seven days of browsing without a visit to it. "
    "Keep a backup, or add Lusoria to your Home Screen and import the backup there."
)
_DOWNLOAD = button("Download", AppAction.BACKUP, look="primary")


def unsaved() -> Markup:
    words = "Not saved: this browser's storage is full or blocked. Download a backup."
    return banner("unsaved", words, _DOWNLOAD)


def safari() -> Markup:
    return banner("safari", "Safari erases games after seven days away. Keep a backup.", _DOWNLOAD)


def deleted(key: str, what: str) -> Markup:
    undo = button("Undo", AppAction.RESTORE, key, icon=icons.UNDO)
    return banner("deleted", f"Deleted {what}.", undo)


def unfetched() -> Markup:
    retry = button("Retry", AppAction.RETRY, look="primary")
    return banner("unfetched", "The link is still in the address.", retry)


def banner(name: str, words: str, action: Content) -> Markup:
    close = button("Dismiss", AppAction.DISMISS, name, icon=icons.CLOSE, look="icon-only")
    return el("div", el("p", words), action, close, class_="notice banner", data_banner=name)
