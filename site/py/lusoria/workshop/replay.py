"""A bot's finished game, drawn by the game's own page, with the notes that the bot left."""

from dataclasses import fields

from lusoria import catalog
from lusoria.core.rng import Rng
from lusoria.runner.referee import Note, Played
from lusoria.shell.watching import Watching
from lusoria.ui.view import Mark
from lusoria.workshop.run import own_notes

_ORDINAL_ENDINGS = {2: "nd", 3: "rd"}


class Replay:
    def __init__(self, played: Played) -> None:
        self.played = played
        self.forfeits = [note for note in own_notes(played) if note.is_forfeit]
        self.prints = [note for note in own_notes(played) if not note.is_forfeit]
        record = catalog.read(played.link)
        self.marks = [Mark(note.move, "Forfeit", "forfeit") for note in self.forfeits]
        self.session = Watching(catalog.GAMES[record.game].page)
        self.session.open(record)

    @property
    def cursor(self) -> int:
        return self.session.timeline.cursor

    def last_asked(self) -> int | None:
        """The cursor at which the bot was last asked for a move: this one, if it is its turn."""
        asked = (*self.played.answers, *(note.move for note in self.forfeits))
        return max((move for move in asked if move <= self.cursor), default=None)

    def seen_at(self, cursor: int) -> dict[str, object]:
        """What the bot was given there, by name, but for its random source."""
        timeline = self.session.timeline.seek(cursor)
        arena = catalog.GAMES[timeline.game.name].arena
        seen = arena.observe(timeline.state, self.played.seating.index(0), Rng(0))
        members = vars(type(seen)).items()
        worked_out = [name for name, member in members if isinstance(member, property)]
        names = (*(each.name for each in fields(seen)), *worked_out)
        return {name: getattr(seen, name) for name in names if name != "random"}

    def prints_so_far(self) -> list[Note]:
        """The last of them may be about the position on the board."""
        return [note for note in self.prints if note.move <= self.cursor]


def verdict(played: Played) -> str:
    """What the user's bot did, as a verb."""
    seat, outcome = played.seating.index(0), played.outcome(0)
    if len(played.seating) > 2 and outcome == "lost":
        place = played.result.places[seat]
        return f"came {place}{_ORDINAL_ENDINGS.get(place, 'th')}"
    if outcome == "lost" and any(note.is_forfeit for note in own_notes(played)):
        return "forfeited"
    if played.is_called_off:
        return "was called off"
    if outcome == "drawn" and len(played.seating) > 2:
        return "shared first place"
    return "drew" if outcome == "drawn" else outcome
