"""The page's one modal dialog."""

from lusoria.browser.glue import dom
from lusoria.shell import frame
from lusoria.ui.view import Dialog


class Dialogs:
    """A dialog of the shell, such as Share, covers that of the screen."""

    def __init__(self) -> None:
        self.covering: Dialog | None = None
        self._beneath: Dialog | None = None

    def cover(self, dialog: Dialog | None) -> None:
        self.covering = dialog
        self._paint()

    def underlay(self, dialog: Dialog | None) -> None:
        if dialog != self._beneath:
            self._beneath = dialog
            self._paint()

    def close(self) -> None:
        self._beneath = None
        self.cover(None)

    def _paint(self) -> None:
        shown = self.covering or self._beneath
        dom.setDialog(frame.dialog(shown) if shown else "")


DIALOGS = Dialogs()
