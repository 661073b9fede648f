"""The front page, whose unfinished games and streak are all that Python draws of it."""

from lusoria.browser.glue import glue
from lusoria.browser.screen import Screen
from lusoria.browser.world import STORAGE, context
from lusoria.shell import bin, front, saves
from lusoria.ui.events import Event, Hidden
from lusoria.ui.saved import SavedGame


class FrontScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._games: list[SavedGame] = []

    def show(self) -> None:
        glue.screens.showFront()
        self.refresh("")

    def handle(self, event: Event) -> None:
        if event == Hidden(False):
            # The day may have changed while the tab was out of sight.
            self.refresh("")

    def refresh(self, key: str) -> None:
        if not key:
            self._games = front.to_carry_on(STORAGE)
        offers = front.streak_offers(STORAGE, context("").today)
        binned = bin.rows(STORAGE)
        deleted = {saved.key for saved in self._games if saves.row_key(saved.key) in binned}
        self.painter.paint({"resume": front.resume_list(self._games, deleted), **offers})
