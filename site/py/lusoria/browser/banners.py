"""The notices that last."""

from lusoria.browser.glue import dom
from lusoria.ui.markup import Markup, join


class Banners:
    """The lasting notices, by name. One that is dismissed stays away until the next screen."""

    def __init__(self) -> None:
        self._shown: dict[str, Markup] = {}
        self._dismissed: set[str] = set()

    def show(self, name: str, banner: Markup | None) -> None:
        if self._shown.get(name) != banner:
            self._shown.pop(name, None)
            if banner:
                self._shown[name] = banner
            self._paint()

    def dismiss(self, name: str) -> None:
        self._dismissed.add(name)
        self._paint()

    def change_screen(self) -> None:
        if self._shown:
            self._shown = {name: kept for name, kept in self._shown.items() if name == "unsaved"}
            self._dismissed.clear()
            self._paint()

    def _paint(self) -> None:
        shown = (banner for name, banner in self._shown.items() if name not in self._dismissed)
        dom.morph("banners", join(shown))


BANNERS = Banners()
