"""The input that was last opened, kept so that the player can correct how it was read."""

from typing import Any

from lusoria import catalog
from lusoria.browser.banners import BANNERS
from lusoria.browser.dialogs import DIALOGS
from lusoria.core.reading import Doubt, Reading
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.core.timeline import AnyTimeline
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

    def keep_up(self, timeline: AnyTimeline | None) -> None:
        """The notice lies over the clock, so it goes once play or a replay has begun."""
        if self._last:
            from lusoria.shell.reading import BANNER, notice

            record = self._last[1].record
            as_opened = record.setup, len(record.moves)
            if timeline is None or (timeline.setup, timeline.cursor) != as_opened:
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
