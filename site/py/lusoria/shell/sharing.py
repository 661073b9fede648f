"""The Share and Open dialogs."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from lusoria import catalog
from lusoria.core import links
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.timeline import AnyTimeline
from lusoria.shell import embedding
from lusoria.shell.actions import AppAction, ShareAction
from lusoria.shell.editing import Editing
from lusoria.shell.watching import Watching
from lusoria.ui import icons
from lusoria.ui.interface import Export
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, choices, field, form

CHAT_CHARACTERS = 2000
"""The longest message that common chat programs take whole."""
QR_CHARACTERS = 1200
"""Past this a code is too fine for a phone to read from a screen."""
_QUIET_ZONE = 4
_SCANNED = button("My friend has scanned it", ShareAction.SCANNED, icon=icons.CHECK, look="once")


class Abilities(NamedTuple):
    """What this browser can do, beyond copying text and saving a file."""

    sends_links: bool = False
    sends_pictures: bool = False
    copies_pictures: bool = False


class Offer:
    """What Share offers for a game or a document, fixed at the moment the dialog opens."""

    def __init__(self, session: Watching | Editing) -> None:
        context = session.context()
        self._site, self._is_concealed = context.address, False
        self._timeline: AnyTimeline | None = None
        self._is_unsent = False
        if isinstance(session, Editing):
            game = session.screen.game
            self._shares = session.editor.shares(session.doc, session.link())
            self.exports = session.editor.exports(session.doc, context)
        else:
            page, game, self._timeline = session.page, session.page.game.name, session.kept
            self._is_concealed = page.conceals(page.memo(session.ui, context))
            self._is_unsent = bool((saved := session.saved) and saved.turn == "unsent")
            self._shares = session.shares()
            replay = partial(links.to_replay_file, page.game, session.record())
            self.exports = (
                Export("Replay file", game + links.REPLAY_SUFFIX, replay),
                *page.exports(session.kept, session.ui),
            )
        self.picture_name = f"{game}.png"
        self.choose(0)

    def choose(self, index: int) -> None:
        """The picture is of what the link opens, so a link to the start spoils nothing."""
        self._chosen, (_, _, record, link), timeline = index, self._shares[index], self._timeline
        if record is None:
            self.address, self.picture = self._site + link, NOTHING
            return
        self.address = self._site + (link or catalog.link(record))
        if timeline and (record.setup, record.moves) == (timeline.setup, timeline.moves):
            timeline = timeline.seek(len(record.moves) - record.undone)
        else:
            timeline = catalog.replay(record)
        self.picture = catalog.GAMES[record.game].picture(timeline, record.notes)

    @property
    def iframe(self) -> str:
        fragment = self.address.removeprefix(self._site)
        return embedding.iframe(self._site, fragment) if len(fragment) <= LINK_CHARACTERS else ""

    def dialog(self, qr: Markup, can: Abilities) -> Dialog:
        labels = {str(index): share.label for index, share in enumerate(self._shares)}
        exports = (
            el(
                "li",
                el("span", export.label, _dropped(export)),
                button(
                    f"Copy {export.label}",
                    ShareAction.COPY_EXPORT,
                    index,
                    icon=icons.COPY,
                    look="icon-only",
                ),
                button(
                    f"Download {export.label}",
                    ShareAction.EXPORT,
                    index,
                    icon=icons.DOWNLOAD,
                    look="icon-only",
                ),
            )
            for index, export in enumerate(self.exports)
        )
        more = el(
            "details",
            el("summary", "More"),
            el(
                "div",
                _qr_box(self.address, qr),
                _SCANNED if qr and self._is_unsent else NOTHING,
                _embed_box(self.iframe),
                el("ul", exports, class_="exports"),
            ),
            open=len(self.address) > CHAT_CHARACTERS,
            class_="more",
        )
        body = join(
            self._picture_box(can),
            choices("What to share", "share", labels, str(self._chosen), ShareAction.CHOOSE)
            if len(labels) > 1
            else NOTHING,
            el("p", self._shares[self._chosen].note, class_="muted share-note"),
            _link(self.address, can.sends_links),
            more,
        )
        return Dialog("Share", body)

    def _picture_box(self, can: Abilities) -> Markup:
        if self._is_concealed:
            return el("p", "There is no picture while the board is hidden.", class_="muted")
        if not self.picture:
            return NOTHING
        source = "data:image/svg+xml;base64," + b64encode(self.picture.encode()).decode()
        can_send = can.sends_pictures and len(self.address) <= LINK_CHARACTERS
        offers = (
            ("Send with picture", ShareAction.SEND_PICTURE, icons.SHARE, can_send),
            ("Copy picture", ShareAction.COPY_PICTURE, icons.COPY, can.copies_pictures),
            ("Save picture", ShareAction.SAVE_PICTURE, icons.DOWNLOAD, True),
        )
        buttons = (
            button(label, act, icon=icon, look="icon-only")
            for label, act, icon, works in offers
            if works
        )
        image = el("img", src=source, id="share-picture", alt="The board that the link opens")
        return el("div", image, el("div", buttons), class_="share-picture")


def link_box(address: str, qr: Markup, has_share_sheet: bool) -> Markup:
    """A link with the ways to pass it on: `shell:copy`, `shell:send` and its QR code."""
    return join(_link(address, has_share_sheet), _qr_box(address, qr))


def _embed_box(iframe: str) -> Markup:
    code = field("On your own page", "iframe", iframe, readonly=True)
    copy = button("Copy the iframe", ShareAction.COPY_IFRAME, icon=icons.COPY, look="icon-only")
    return el("div", code, copy, class_="share-embed") if iframe else NOTHING


def _qr_box(address: str, qr: Markup) -> Markup:
    if len(address) > QR_CHARACTERS:
        return el("p", "This link is too long for a QR code.", class_="muted")
    return el("div", qr, class_="qr")


def _link(address: str, has_share_sheet: bool) -> Markup:
    if len(address) > LINK_CHARACTERS:
        refusal = "This is past the 2 MB limit of a link. Send the file."
        return el("p", refusal, class_="warning")
    warning = (
        f"At {len(address):,} characters this link is too long for chat, which may cut it. "
        "Send the file instead."
    )
    return join(
        el("input", value=address, readonly=True, id="share-link", aria_label="Link"),
        el("p", warning, class_="warning") if len(address) > CHAT_CHARACTERS else NOTHING,
        el(
            "div",
            button("Copy link", ShareAction.COPY, icon=icons.COPY, look="primary"),
            button("Send…", ShareAction.SEND, icon=icons.SHARE) if has_share_sheet else NOTHING,
            class_="share-ways",
        ),
    )


def qr_picture(matrix: Sequence[Sequence[int]]) -> Markup:
    runs = []
    for y, modules in enumerate(matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(matrix) + 2 * _QUIET_ZONE
    path = el("path", d="".join(runs))
    return el(
        "svg", path, viewBox=f"0 0 {side} {side}", role="img", aria_label="QR code of the link"
    )


def _dropped(export: Export) -> Markup:
    return el("small", f" without {export.drops}", class_="muted") if export.drops else NOTHING


def open_dialog() -> Dialog:
    box = el("textarea", name="text", rows=7, spellcheck="false", wrap="off", autofocus=True)
    paste = el(
        "label", el("span", "Paste a link, a board, a maze, a replay or a log"), box, class_="field"
    )
    picker = el("input", type="file", data_open_file=True)
    pick = el("label", el("span", "Or pick a file or a screenshot"), picker, class_="field")
    return Dialog("Open", join(form(AppAction.READ, paste, submit="Open"), pick))
