"""What the app needs of a screen, and the simplest one: the front page."""

from lusoria.browser.glue import STORAGE, dom, glue
from lusoria.shell import frame, front, saves
from lusoria.ui.events import Act, Event
from lusoria.ui.view import Dialog


class Screen:
    """One address's worth of page. A screen draws itself into `#bar` and `#screen`."""

    def show(self) -> None:
        """Take over the page. The earlier screen has been closed."""

    def handle(self, event: Event) -> None:
        """React to the player."""

    def deliver(self, job: int, pickled: bytes | None) -> None:
        """Take a message from the worker."""

    def save(self) -> str:
        """Store what must not be lost, and return the fragment for the address bar.

        It is called a little after each `glue.address.changed()`, and on leaving.
        """
        return ""

    def close(self) -> None:
        """Stop whatever is running."""


class Dialogs:
    """The page's one modal dialog. A dialog of the shell covers that of a game's page."""

    def __init__(self) -> None:
        self.shell: Dialog | None = None
        self.page: Dialog | None = None

    def cover(self, dialog: Dialog | None) -> None:
        self.shell = dialog
        self.paint()

    def paint(self) -> None:
        shown = self.shell or self.page
        dom.setDialog(frame.dialog(shown) if shown else "")


DIALOGS = Dialogs()


class FrontScreen(Screen):
    def show(self) -> None:
        glue.screens.showFront()
        self._list_games()

    def handle(self, event: Event) -> None:
        if isinstance(event, Act) and event.name == "shell:forget":
            saves.forget(STORAGE, event.value)
            self._list_games()

    def _list_games(self) -> None:
        dom.morph("resume", front.resume_list(saves.saved_games(STORAGE)))
