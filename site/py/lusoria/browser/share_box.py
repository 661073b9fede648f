"""Runs the Share dialog."""

from collections.abc import Awaitable, Callable
from typing import assert_never

from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import spawn
from lusoria.browser.glue import glue, load
from lusoria.shell.actions import ShareAction
from lusoria.shell.editing import Editing
from lusoria.shell.effects import Port
from lusoria.shell.sharing import QR_CHARACTERS, Abilities, Offer, qr_picture
from lusoria.shell.watching import Watching
from lusoria.ui.markup import NOTHING, Markup


async def qr_code(address: str) -> Markup:
    if len(address) > QR_CHARACTERS:
        return NOTHING
    await load("qr")
    import segno

    # Trying all eight masks would take most of the time, and a masked link is random already.
    return qr_picture(segno.make_qr(address, error="l", mask=0).matrix)


class ShareBox:
    def __init__(self, session: Watching | Editing, port: Port, on_sent: Callable[[], None]):
        self._offer, self._port, self._on_sent = Offer(session), port, on_sent
        self._show()

    def handle(self, action: ShareAction, value: str) -> None:
        offer = self._offer
        match action:
            case ShareAction.CHOOSE:
                offer.choose(int(value))
                self._show()
            case ShareAction.COPY:
                self._port.copy(offer.address)
            case ShareAction.COPY_IFRAME:
                self._port.copy(offer.iframe)
            case ShareAction.SEND:
                spawn(self._follow(glue.sharing.send(offer.address)))
            case ShareAction.SCANNED:
                DIALOGS.cover(None)
            case ShareAction.COPY_PICTURE:
                glue.sharing.picture.copy()
            case ShareAction.SAVE_PICTURE:
                glue.sharing.picture.save(offer.picture_name)
            case ShareAction.SEND_PICTURE:
                glue.sharing.picture.send(offer.picture_name, offer.address)
            case ShareAction.EXPORT:
                export = offer.exports[int(value)]
                self._port.download(export.filename, export.content())
            case ShareAction.COPY_EXPORT:
                content = offer.exports[int(value)].content()
                self._port.copy(content if isinstance(content, str) else content.hex(" "))
            case _:
                assert_never(action)
        if action not in (ShareAction.CHOOSE, ShareAction.SEND):
            self._on_sent()

    async def _follow(self, sending: Awaitable[bool]) -> None:
        if await sending:
            self._on_sent()

    def _show(self) -> None:
        self._cover(NOTHING)
        spawn(self._add_qr_code())

    async def _add_qr_code(self) -> None:
        shown = DIALOGS.covering
        code = await qr_code(self._offer.address)
        if DIALOGS.covering is shown:
            self._cover(code)

    def _cover(self, qr: Markup) -> None:
        picture = glue.sharing.picture
        can = Abilities(glue.sharing.hasSheet, picture.canSend, picture.canCopy)
        DIALOGS.cover(self._offer.dialog(qr, can))
