"""Runs the Share dialog."""

from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.glue import glue, load
from lusoria.browser.world import perform
from lusoria.shell.session import Session
from lusoria.shell.sharing import QR_CHARACTERS, Abilities, Offer, qr_picture
from lusoria.ui.effects import Copy, Download
from lusoria.ui.events import Act
from lusoria.ui.markup import NOTHING, Markup


async def qr_code(address: str) -> Markup:
    if len(address) > QR_CHARACTERS:
        return NOTHING
    await load("qr")
    import segno

    # Trying all eight masks would take most of the time, and a masked link is random already.
    return qr_picture(segno.make_qr(address, error="l", mask=0).matrix)


class ShareBox:
    def __init__(self, session: Session) -> None:
        self._offer = Offer(session)

    async def add_qr_code(self) -> None:
        shown = DIALOGS.covering
        code = await qr_code(self._offer.address)
        if DIALOGS.covering is shown:
            self.show(code)

    def show(self, qr: Markup = NOTHING) -> None:
        picture = glue.sharing.picture
        can = Abilities(glue.sharing.hasSheet, picture.canSend, picture.canCopy)
        DIALOGS.cover(self._offer.dialog(qr, can))

    def choose(self, index: int) -> None:
        self._offer.choose(index)

    def handle(self, act: Act) -> None:
        match act.name:
            case "shell:copy":
                perform(Copy(self._offer.address), "")
            case "shell:send":
                glue.sharing.send(self._offer.address)
            case "shell:copy-picture":
                glue.sharing.picture.copy()
            case "shell:save-picture":
                glue.sharing.picture.save(self._offer.picture_name)
            case "shell:send-picture":
                glue.sharing.picture.send(self._offer.picture_name, self._offer.address)
            case "shell:export" | "shell:copy-export":
                export = self._offer.exports[int(act.value)]
                content = export.content()
                if act.name == "shell:export":
                    perform(Download(export.filename, content), "")
                else:
                    perform(Copy(content if isinstance(content, str) else content.hex(" ")), "")
