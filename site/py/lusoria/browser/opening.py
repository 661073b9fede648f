"""The input that was last opened, kept so that the player can correct how it was read."""

from typing import Any

from lusoria import catalog
from lusoria.browser.banners import BANNERS
from lusoria.browser.dialogs import DIALOGS
from lusoria.core.reading import Doubt, Reading
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.core.toolkit import Options


class Opening:
    def __init__(self) -> None:
        self.source = Source("")
        """What the dialog is about."""
        self._last: tuple[Source, Reading] | None = None

    def read(self, source: Source, options: Options) -> Record[Any, Any]:
        reading = catalog.interpret(source, options)
        self._last = (source, reading) if reading.form else None
        return reading.record

    def keep_up(self, setup: object) -> None:
        """The notice stays for as long as the game that it is about, which has this `setup`."""
        if self._last:
            from lusoria.shell.reading import BANNER, notice

            if self._last[1].record.setup != setup:
                self._last = None
            BANNERS.show(BANNER, self._last and notice(self._last[1]))

    def offer_correction(self) -> None:
        from lusoria.shell.reading import correction

        if self._last:
            self.source, reading = self._last
            DIALOGS.cover(correction(reading))

    def ask(self, source: Source, doubt: Doubt) -> None:
        from lusoria.shell.reading import question

        self.source = source
        DIALOGS.cover(question(doubt))


OPENING = Opening()
