"""What the app needs of a screen, and the simplest one: the front page."""

from lusoria.browser.glue import STORAGE, glue
from lusoria.browser.painter import Painter
from lusoria.shell import front, saves
from lusoria.ui.events import Act, Event


class Screen:
    """One address's worth of page. A screen draws itself into `#bar` and `#screen`."""

    def __init__(self) -> None:
        self.painter = Painter()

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
        self.painter.stop()


class FrontScreen(Screen):
    def show(self) -> None:
        glue.screens.showFront()
        self._list_games()

    def handle(self, event: Event) -> None:
        if isinstance(event, Act) and event.name == "shell:forget":
            saves.forget(STORAGE, event.value)
            self._list_games()

    def _list_games(self) -> None:
        self.painter.paint({"resume": front.resume_list(saves.saved_games(STORAGE))})
