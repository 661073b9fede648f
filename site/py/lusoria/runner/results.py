"""A batch's games, told by the bots' names."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.scores import Tally
from lusoria.core.text import counted
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Played
from lusoria.runner.roster import Skipped
from lusoria.runner.standings import Standings


class Forfeit(NamedTuple):
    """`move` counts from 1. `line` is of the bot's file, where one is to blame."""

    bot: str
    move: int
    line: int | None
    reason: str
    traceback: str


class GameResult(NamedTuple):
    """One match. `bots`, `places`, `won` and `points` are by seat."""

    game: int
    """From 1. In a game for one, every bot has a match of each number, on the same board."""
    bots: tuple[str, ...]
    places: tuple[int, ...]
    won: tuple[bool, ...]
    points: tuple[int, ...]
    moves: int
    forfeits: tuple[Forfeit, ...]
    reason: str
    """Why it ended as it did, where that is more than the rules' usual end."""
    link: str

    @property
    def record(self) -> Record[Any, Any]:
        return catalog.read(self.link)

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        record = self.record
        return str(catalog.GAMES[record.game].picture(catalog.replay(record)))


def result_of(batch: Batch, played: Played) -> GameResult:
    bots = tuple(batch.names[player] for player in played.seating)
    forfeits = tuple(
        Forfeit(bots[note.seat], note.move + 1, note.line or None, note.text, note.traceback)
        for note in played.notes
        if note.is_forfeit
    )
    won, places, points, moves = played.result
    number, reason = played.number // batch.matches_a_game + 1, played.ruling or played.reason
    return GameResult(number, bots, places, won, points, moves, forfeits, reason, played.link)


class Tournament:
    """What a batch came to. `print` gives its standings."""

    def __init__(self, batch: Batch, skipped: Sequence[Skipped] = (), planned: int = 0) -> None:
        """`planned` is the number of games that were meant to be played."""
        self.batch, self.planned = batch, planned
        self.totals = Standings(batch)
        self.results: list[GameResult] = []
        self.skipped = list(skipped)

    @property
    def seed(self) -> int:
        return self.batch.seed

    @property
    def standings(self) -> list[Tally]:
        """One for each bot, best first."""
        return self.totals.ranked()

    @property
    def shortfall(self) -> str:
        """Empty unless it was stopped early."""
        if self.totals.matches >= self.planned * self.batch.matches_a_game:
            return ""
        whole = self.totals.matches // self.batch.matches_a_game
        return f"stopped after {counted(whole, 'game')} of {self.planned:,}"

    def add(self, played: Played, keep: bool = True) -> GameResult:
        self.totals.add(played)
        result = result_of(self.batch, played)
        self.results += [result] * keep
        return result

    def facts(self) -> dict[str, object]:
        keys = ("game", "bots", "places", "won", "points", "moves", "reason")
        return {
            **self.totals.facts(),
            "results": [{key: getattr(each, key) for key in keys} for each in self.results],
            "skipped": [each._asdict() for each in self.skipped],
        }

    def __str__(self) -> str:
        columns = [[heading, *cells] for heading, cells in self.totals.columns().items()]
        names, *figures = ((cells, max(map(len, cells))) for cells in columns)
        padded = [[name.ljust(names[1]) for name in names[0]]]
        padded += [[cell.rjust(width) for cell in cells] for cells, width in figures]
        notes = [f"Skipped {bot}: {reason}" for bot, reason in self.skipped]
        lines = (*map("  ".join, zip(*padded, strict=True)), self.totals.footnote, *notes)
        return "\n".join(filter(None, lines))
