"""What the app needs of a screen."""

from lusoria.browser.painter import Painter
from lusoria.shell.session import Place
from lusoria.ui.events import Event
from lusoria.ui.markup import NOTHING, Markup


class Screen:
    """One address's worth of page. A screen draws itself into `#bar` and `#screen`."""

    def __init__(self) -> None:
        self.painter = Painter()

    def show(self) -> None:
        """Take over the page. The earlier screen has been closed."""

    def handle(self, event: Event) -> None:
        """React to the player."""

    def menu(self) -> Markup:
        """What it adds to the menu."""
        return NOTHING

    def deliver(self, job: int, pickled: bytes | None) -> None:
        """Take a message from the worker."""

    def refresh(self, key: str) -> None:
        """Storage has changed behind this screen: under `key`, or with "" anywhere."""

    def save(self) -> Place:
        """Store what must not be lost, and say what this history entry is to keep.

        It is called a little after each `glue.address.changed()`, and on leaving.
        """
        return Place()

    def close(self) -> None:
        """Stop whatever is running."""
        self.painter.stop()
