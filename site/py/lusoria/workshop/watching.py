"""A bot's finished game, drawn by the game's own page, with the notes that the bot left."""

from collections.abc import Sequence
from typing import Any

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline
from lusoria.runner.referee import Note, Played
from lusoria.shell.session import Session
from lusoria.ui.effects import Effect
from lusoria.ui.events import Changed, Event
from lusoria.ui.markup import Markup
from lusoria.ui.page import AnyPage, Context, Page
from lusoria.ui.view import Mark, View

_ORDINAL_ENDINGS = {2: "nd", 3: "rd"}


class Watching:
    def __init__(self, played: Played) -> None:
        self.played = played
        self.forfeits = [note for note in played.notes if note.is_forfeit]
        self.prints = [note for note in played.notes if not note.is_forfeit]
        record = catalog.read(played.link)
        marks = [Mark(note.move, "Forfeit", "forfeit") for note in self.forfeits]
        self.session = Session(_Spectator(catalog.GAMES[record.game].page, marks), Context)
        self.session.open(record)

    @property
    def cursor(self) -> int:
        return self.session.timeline.cursor

    def prints_so_far(self) -> list[Note]:
        """The last of them may be about the position on the board."""
        return [note for note in self.prints if note.move <= self.cursor]


def verdict(played: Played) -> str:
    """What the user's bot did, as a verb."""
    seat, outcome = played.seating.index(0), played.outcome(0)
    if len(played.seating) > 2 and outcome == "lost":
        place = played.result.places[seat]
        return f"came {place}{_ORDINAL_ENDINGS.get(place, 'th')}"
    if outcome == "lost" and any(note.is_forfeit for note in played.notes):
        return "forfeited"
    return "drew" if outcome == "drawn" else outcome


class _Spectator(Page[Any, Any, Any, Any, Any]):
    """A page that follows the cursor and does nothing else: no move, no job, no best time."""

    def __init__(self, page: AnyPage, marks: Sequence[Mark]) -> None:
        self._page, self._marks = page, marks
        self.game, self.pace = page.game, page.pace

    def rules(self) -> Markup:
        return self._page.rules()

    def new(self, context: Context) -> Record[Any, Any]:
        return self._page.new(context)

    def open(self, timeline: AnyTimeline, notes: bytes, previous: Any, context: Context) -> Any:
        return self._page.open(timeline, notes, previous, context)

    def update(
        self, ui: Any, event: Event, timeline: AnyTimeline, context: Context
    ) -> tuple[Any, Sequence[Effect]]:
        if isinstance(event, Changed):
            ui, _ = self._page.update(ui, event, timeline, context)
        return ui, ()

    def observe(self, timeline: AnyTimeline, ui: Any) -> Any:
        return self._page.observe(timeline, ui)

    def view(self, sight: Any, ui: Any) -> View:
        view = self._page.view(sight, ui)
        return View(view.board, view.readout, marks=(*view.marks, *self._marks))
